"""Opening a lobby: in this channel, in a new thread, or as a rematch."""

from typing import Any

import discord
import msgspec

from bot.games.contract import Refusal
from bot.games.text import listed
from bot.store.tables import ChannelTaken
from bot.tables.actions import Join
from bot.tables.table import AnyTable, Phase
from bot.ui.audience import PUBLIC
from bot.ui.replies import Instead, Panel, PublicTable, Reply
from bot.ui.screen import Button, Control, Row, Screen
from bot.ui.visit import Visit

#: All that the bot needs, and so all that its invitation asks for.
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    create_public_threads=True,
)


async def open_here(visit: Visit, variant: str, changes: dict[str, Any]) -> Reply:
    channel = visit.interaction.channel
    if visit.in_dm or channel is None:
        raise Refusal("A game needs a channel. Use /play in a server.")
    _require_allowed_channel(visit, visit.guild_id, visit.home_channel_id)
    _require_permissions(visit, in_thread=isinstance(channel, discord.Thread))
    visit.hold(visit.interaction.id, PUBLIC)
    try:
        return PublicTable(await _open(visit, variant, changes, channel))
    except ChannelTaken:
        return _offer_thread(visit, variant, changes)


async def open_in_thread(visit: Visit) -> Reply:
    variant, _, changes = visit.control.argument.partition(" ")
    parent = _thread_parent(visit)
    if parent is None:
        raise Refusal("I can't make a thread here. Use /play in another channel.")
    _require_permissions(visit, in_thread=True)
    name = f"{visit.house.hall.variants[variant].title} with {visit.person.name}"
    try:
        thread = await parent.create_thread(name=name[:100], type=discord.ChannelType.public_thread)
    except discord.Forbidden:
        raise Refusal(
            "I need Create Public Threads for that. Or make one, and /play there."
        ) from None
    await _open(visit, variant, msgspec.json.decode(changes or "{}"), thread)
    return Instead(Screen.of(f"Your lobby is open in {thread.mention}."))


async def rematch(visit: Visit) -> Reply:
    """Open the same game again. Nobody is seated unasked: the others press Rematch or Join."""
    hall, old = visit.house.hall, await visit.table(or_latest=True)
    if old.live:
        raise Refusal("This game isn't over yet.")
    home = visit.interaction.client.get_channel(old.channel_id)
    _require_allowed_channel(
        visit, old.guild_id, getattr(home, "parent_id", None) or old.channel_id
    )
    try:
        table = await hall.open(
            visit.interaction.id,
            visit.person,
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
        if visit.user_id not in table.people:
            table = await hall.submit(table.id, visit.person, Join(), visit.interaction.id)
    return Panel(table, afresh=True)


async def _open(visit: Visit, name: str, changes: dict[str, Any], channel: Any) -> AnyTable:
    hall, interaction = visit.house.hall, visit.interaction
    variant = hall.variants[name]
    assert interaction.guild_id is not None
    server = interaction.guild.name if interaction.guild else ""
    return await hall.open(
        interaction.id,
        visit.person,
        variant,
        visit.house.store.servers.of(interaction.guild_id).defaults.get(name, {}) | changes,
        guild_id=interaction.guild_id,
        channel_id=channel.id,
        venue=f"#{channel.name} · {server}" if server else f"#{channel.name}",
    )


def _offer_thread(visit: Visit, variant: str, changes: dict[str, Any]) -> Reply:
    taken = "This channel has a game already: /table shows it."
    if _thread_parent(visit) is None:
        return f"{taken} Use /play in another channel."
    control = Control("thread", argument=f"{variant} {msgspec.json.encode(changes).decode()}")
    advice = "I can open yours in a new thread."
    if not control.fits:
        control = Control("thread", argument=variant)
        advice += " Set its options again there."
    return Screen.of(f"{taken} {advice}", Row(Button("Play in a new thread", control).primary()))


def _thread_parent(visit: Visit) -> discord.TextChannel | None:
    channel = visit.interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    return parent if isinstance(parent, discord.TextChannel) else None


def _require_allowed_channel(visit: Visit, guild_id: int, channel_id: int) -> None:
    allowed = visit.house.store.servers.of(guild_id).channels
    if allowed and channel_id not in allowed:
        raise Refusal(f"This server plays in {listed(f'<#{each}>' for each in allowed)}.")


def _require_permissions(visit: Visit, *, in_thread: bool) -> None:
    needed = ["view_channel", "send_messages" + "_in_threads" * in_thread, "attach_files"]
    granted = visit.interaction.app_permissions
    if missing := [name.replace("_", " ").title() for name in needed if not getattr(granted, name)]:
        raise Refusal(f"To keep a table here I need {listed(missing)}. Ask a moderator.")
