"""Opening a lobby in Discord: in this channel, in a new thread, or in a DM for practice."""

from typing import Any

import discord
import msgspec

from bot.chat.audience import PUBLIC
from bot.chat.request import ChatHandler, ChatRequest
from bot.games.contract import Refusal
from bot.games.text import listed
from bot.screens.blocks import Button, Control, Row, Screen
from bot.screens.handlers.practice import QUICK_OPTIONS, QUICK_VARIANT, PracticeScreens
from bot.screens.replies import Instead, PublicTable, Reply
from bot.service.lobbies import Lobbies
from bot.store.tables import ChannelTaken
from bot.tables.table import Location

#: All that the bot needs, and so all that its invitation asks for.
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    create_public_threads=True,
)


class StartButtons:
    """In a server they open a lobby for everyone, and in a DM a practice game."""

    def __init__(self, lobbies: Lobbies, practice: PracticeScreens) -> None:
        self._lobbies = lobbies
        self._practice = practice
        self.handlers: dict[str, ChatHandler] = {"open": self._any_game, "quick": self._quick_game}

    async def _any_game(self, request: ChatRequest) -> Reply:
        if request.in_dm:
            return await self._practice.open(request, request.control.argument)
        return await open_here(request, self._lobbies, request.control.argument, {})

    async def _quick_game(self, request: ChatRequest) -> Reply:
        if request.in_dm:
            return await self._practice.quick_game(request)
        return await open_here(request, self._lobbies, QUICK_VARIANT, QUICK_OPTIONS)


async def open_here(
    request: ChatRequest, lobbies: Lobbies, variant: str, changes: dict[str, Any]
) -> Reply:
    channel = request.interaction.channel
    if request.guild_id is None or channel is None:
        raise Refusal("A game needs a channel. Use /play in a server.")
    lobbies.require_allowed_channel(request.guild_id, request.parent_channel_id or channel.id)
    _require_permissions(request, in_thread=isinstance(channel, discord.Thread))
    request.hold_redraws(request.id, PUBLIC)
    location = _location(request, channel)
    try:
        table = await lobbies.open(request.id, request.person, variant, changes, location)
    except ChannelTaken:
        return _offer_thread(request, variant, changes)
    return PublicTable(table)


async def open_in_thread(request: ChatRequest, lobbies: Lobbies) -> Reply:
    variant, _, encoded = request.control.argument.partition(" ")
    parent = _thread_parent(request)
    if parent is None:
        raise Refusal("I can't make a thread here. Use /play in another channel.")
    _require_permissions(request, in_thread=True)
    name = f"{request.tables.variants[variant].title} with {request.name}"
    try:
        thread = await parent.create_thread(name=name[:100], type=discord.ChannelType.public_thread)
    except discord.Forbidden:
        raise Refusal(
            "I need Create Public Threads for that. Or make one, and /play there."
        ) from None
    changes = msgspec.json.decode(encoded or "{}")
    await lobbies.open(request.id, request.person, variant, changes, _location(request, thread))
    return Instead(Screen.of(f"Your lobby is open in {thread.mention}."))


def _location(request: ChatRequest, channel: Any) -> Location:
    guild = request.interaction.guild
    venue = f"#{channel.name} · {guild.name}" if guild and guild.name else f"#{channel.name}"
    return Location(request.require_server(), channel.id, venue)


def _offer_thread(request: ChatRequest, variant: str, changes: dict[str, Any]) -> Reply:
    taken = "This channel has a game already: /table shows it."
    if _thread_parent(request) is None:
        return f"{taken} Use /play in another channel."
    control = Control("thread", argument=f"{variant} {msgspec.json.encode(changes).decode()}")
    advice = "I can open yours in a new thread."
    if not control.fits:
        control = Control("thread", argument=variant)
        advice += " Set its options again there."
    return Screen.of(f"{taken} {advice}", Row(Button("Play in a new thread", control).primary()))


def _thread_parent(request: ChatRequest) -> discord.TextChannel | None:
    channel = request.interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    return parent if isinstance(parent, discord.TextChannel) else None


def _require_permissions(request: ChatRequest, *, in_thread: bool) -> None:
    sending = "send_messages_in_threads" if in_thread else "send_messages"
    granted = request.interaction.app_permissions
    missing = [
        name.replace("_", " ").title()
        for name in ("view_channel", sending, "attach_files")
        if not getattr(granted, name)
    ]
    if missing:
        raise Refusal(f"To keep a table here I need {listed(missing)}. Ask a moderator.")
