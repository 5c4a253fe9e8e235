"""Opening a lobby: in this channel, in a new thread, or as a rematch."""

from typing import Any

import discord
import msgspec

from bot.chat.audience import PUBLIC
from bot.chat.request import Request
from bot.games.contract import Refusal
from bot.games.text import listed
from bot.screens.blocks import Button, Control, Row, Screen
from bot.screens.replies import Instead, Panel, PublicTable, Reply
from bot.store.tables import ChannelTaken
from bot.tables.actions import Join
from bot.tables.table import AnyTable, Phase

#: All that the bot needs, and so all that its invitation asks for.
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    create_public_threads=True,
)


async def open_here(request: Request, variant: str, changes: dict[str, Any]) -> Reply:
    channel = request.interaction.channel
    if request.in_dm or channel is None:
        raise Refusal("A game needs a channel. Use /play in a server.")
    _require_allowed_channel(request, request.guild_id, request.home_channel_id)
    _require_permissions(request, in_thread=isinstance(channel, discord.Thread))
    request.hold(request.interaction.id, PUBLIC)
    try:
        return PublicTable(await _open(request, variant, changes, channel))
    except ChannelTaken:
        return _offer_thread(request, variant, changes)


async def open_in_thread(request: Request) -> Reply:
    variant, _, changes = request.control.argument.partition(" ")
    parent = _thread_parent(request)
    if parent is None:
        raise Refusal("I can't make a thread here. Use /play in another channel.")
    _require_permissions(request, in_thread=True)
    name = f"{request.house.hall.variants[variant].title} with {request.person.name}"
    try:
        thread = await parent.create_thread(name=name[:100], type=discord.ChannelType.public_thread)
    except discord.Forbidden:
        raise Refusal(
            "I need Create Public Threads for that. Or make one, and /play there."
        ) from None
    await _open(request, variant, msgspec.json.decode(changes or "{}"), thread)
    return Instead(Screen.of(f"Your lobby is open in {thread.mention}."))


async def rematch(request: Request) -> Reply:
    """Open the same game again. Nobody is seated unasked: the others press Rematch or Join."""
    hall, old = request.house.hall, await request.table(or_latest=True)
    if old.live:
        raise Refusal("This game isn't over yet.")
    home = request.interaction.client.get_channel(old.channel_id)
    _require_allowed_channel(
        request, old.guild_id, getattr(home, "parent_id", None) or old.channel_id
    )
    try:
        table = await hall.open(
            request.interaction.id,
            request.person,
            hall.variants[old.variant],
            msgspec.to_builtins(vars(old.chosen)),
            guild_id=old.guild_id,
            channel_id=old.channel_id,
            venue=old.venue,
            computers=[p.level for p in old.players if p.user_id is None and not p.left],
        )
    except ChannelTaken:
        current = await hall.in_channel(old.channel_id)
        if current is None or current.phase is not Phase.LOBBY or current.variant != old.variant:
            raise Refusal(f"Another game is under way in <#{old.channel_id}>.") from None
        table = current
        if request.user_id not in table.people:
            table = await hall.submit(table.id, request.person, Join(), request.interaction.id)
    return Panel(table, afresh=True)


async def _open(request: Request, name: str, changes: dict[str, Any], channel: Any) -> AnyTable:
    hall, interaction = request.house.hall, request.interaction
    variant = hall.variants[name]
    assert interaction.guild_id is not None
    server = interaction.guild.name if interaction.guild else ""
    return await hall.open(
        interaction.id,
        request.person,
        variant,
        request.house.store.servers.of(interaction.guild_id).defaults.get(name, {}) | changes,
        guild_id=interaction.guild_id,
        channel_id=channel.id,
        venue=f"#{channel.name} · {server}" if server else f"#{channel.name}",
    )


def _offer_thread(request: Request, variant: str, changes: dict[str, Any]) -> Reply:
    taken = "This channel has a game already: /table shows it."
    if _thread_parent(request) is None:
        return f"{taken} Use /play in another channel."
    control = Control("thread", argument=f"{variant} {msgspec.json.encode(changes).decode()}")
    advice = "I can open yours in a new thread."
    if not control.fits:
        control = Control("thread", argument=variant)
        advice += " Set its options again there."
    return Screen.of(f"{taken} {advice}", Row(Button("Play in a new thread", control).primary()))


def _thread_parent(request: Request) -> discord.TextChannel | None:
    channel = request.interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    return parent if isinstance(parent, discord.TextChannel) else None


def _require_allowed_channel(request: Request, guild_id: int, channel_id: int) -> None:
    allowed = request.house.store.servers.of(guild_id).channels
    if allowed and channel_id not in allowed:
        raise Refusal(f"This server plays in {listed(f'<#{each}>' for each in allowed)}.")


def _require_permissions(request: Request, *, in_thread: bool) -> None:
    needed = ["view_channel", "send_messages" + "_in_threads" * in_thread, "attach_files"]
    granted = request.interaction.app_permissions
    if missing := [name.replace("_", " ").title() for name in needed if not getattr(granted, name)]:
        raise Refusal(f"To keep a table here I need {listed(missing)}. Ask a moderator.")
