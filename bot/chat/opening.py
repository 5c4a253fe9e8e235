"""Opening a lobby in Discord: in this channel, in a new thread, or in a DM for practice."""

import logging
from itertools import count
from typing import Any

import discord
import msgspec

from bot.chat import errors
from bot.chat.audience import PUBLIC
from bot.chat.invitation import (
    PERMISSION_NAMES,
    PERMISSIONS,
    is_installed_without_bot,
    require_invited,
)
from bot.chat.places import answers_are_seen
from bot.chat.request import ChatHandler, ChatRequest
from bot.games.contract import Refusal
from bot.screens import controls
from bot.screens.blocks import Button, Row, Screen
from bot.screens.controls import routes
from bot.screens.handlers.practice import QUICK_OPTIONS, QUICK_VARIANT, PracticeScreens
from bot.screens.lobby import race_instead_button
from bot.screens.replies import Instead, Panel, PublicTable, Reply
from bot.service.lobbies import Lobbies
from bot.store.tables import ChannelTaken
from bot.tables.table import Location, Phase
from bot.text import Message, channel, listed, msg, sentences

log = logging.getLogger(__name__)

_ServerChannel = discord.abc.GuildChannel | discord.Thread


class StartButtons:
    """The buttons that start a game: a lobby in a server, or a practice game in a DM."""

    def __init__(self, lobbies: Lobbies, practice: PracticeScreens) -> None:
        self._lobbies = lobbies
        self._practice = practice
        self.handlers: dict[str, ChatHandler] = routes(
            controls.OPEN.to(self._any_game), controls.QUICK_GAME.to(self._quick_game)
        )

    async def _any_game(self, request: ChatRequest, variant: str) -> Reply:
        if request.in_dm:
            return await self._practice.open(request, variant)
        return await open_here(request, self._lobbies, variant, {})

    async def _quick_game(self, request: ChatRequest) -> Reply:
        if request.in_dm:
            return await self._practice.quick_game(request)
        return await open_here(request, self._lobbies, QUICK_VARIANT, QUICK_OPTIONS)


def this_channel(request: ChatRequest, lobbies: Lobbies) -> Location:
    """The request's channel, if the server allows games there and the bot can post."""
    interaction, channel = request.interaction, request.interaction.channel
    if request.place.is_group:
        return Location(request.guild_id, request.channel_id, "")
    if request.guild_id is None or not isinstance(channel, _ServerChannel):
        raise Refusal(msg("A game needs a channel. Use /play in a server."))
    lobbies.require_allowed_channel(request.guild_id, request.parent_channel_id or channel.id)
    if request.place.can_post or is_installed_without_bot(interaction):
        _require_permissions(request, in_thread=isinstance(channel, discord.Thread))
    elif not answers_are_seen(interaction):
        raise Refusal(
            msg(
                "Only you would see the game here, since you lack Use External Apps. Ask a "
                "moderator, or play in a group DM."
            )
        )
    return _location(request, channel)


async def open_here(
    request: ChatRequest, lobbies: Lobbies, variant: str, changes: dict[str, Any]
) -> Reply:
    location = this_channel(request, lobbies)
    request.hold_redraws(request.id, PUBLIC)
    try:
        table = await lobbies.open(request.id, request.person, variant, changes, location)
    except ChannelTaken:
        here = await request.tables.in_channel(request.channel_id or 0)
        offer = _offer_thread(request, variant, changes)
        if here is None or here.phase is not Phase.PLAYING or request.user_id in here.people:
            return offer
        return Screen.of(*offer.blocks, Row(race_instead_button(here)))
    return PublicTable(table)


async def open_in_thread(
    request: ChatRequest, variant: str, encoded: str | None, lobbies: Lobbies
) -> Reply:
    location = await _new_thread(request, variant)
    await lobbies.open(
        request.id, request.person, variant, msgspec.json.decode(encoded or "{}"), location
    )
    return Instead(
        Screen.of(msg("Your lobby is open in {channel}.", channel=channel(location.channel_id)))
    )


async def second_table(request: ChatRequest, lobbies: Lobbies) -> Reply:
    full = await request.table()

    async def new_thread() -> Location:
        if request.channel_id != full.channel_id:
            raise Refusal(
                msg(
                    "Ask for a second table in {channel}, where the first is.",
                    channel=channel(full.channel_id),
                )
            )
        return await _new_thread(request, full.variant)

    table = await lobbies.second_table(request.id, request.person, full, new_thread)
    return Panel(
        table,
        (
            msg(
                "You have a seat at a second table, in {channel}.",
                channel=channel(table.channel_id),
            ),
        ),
    )


async def _new_thread(request: ChatRequest, variant: str) -> Location:
    parent = _thread_parent(request)
    if parent is None:
        raise Refusal(msg("I can't make a thread here. Use /play in another channel."))
    _require_permissions(request, in_thread=True)
    name = await _thread_name(request, variant)
    try:
        thread = await create_thread(parent, name)
    except errors.FAILURES as error:
        log.info("Couldn't open a thread in %d: %s", parent.id, errors.describe(error))
        raise Refusal(_why_no_thread(error)) from None
    return _location(request, thread)


async def _thread_name(request: ChatRequest, variant: str) -> str:
    """An unused name. It names no person, since a thread outlasts the erasure of their data."""
    title = request.tables.variants[variant].title
    venues = [table.venue for table in await request.tables.in_guild(request.require_server())]
    say = request.tables.locales.of_server(request.guild_id).plain
    names = (say(msg("{title}, table {number}", title=title, number=n)) for n in count(2))
    return next(name for name in names if not any(name in venue for venue in venues))


async def create_thread(
    parent: discord.TextChannel, name: str, *, brief: bool = False
) -> discord.Thread:
    """Create a public thread. With `brief`, it is archived after an idle hour."""
    kinds = discord.ChannelType
    return await parent.create_thread(
        name=name[:100],
        type=kinds.news_thread if parent.is_news() else kinds.public_thread,
        auto_archive_duration=60 if brief else discord.utils.MISSING,
    )


def _why_no_thread(error: Exception) -> Message:
    if getattr(error, "code", None) in errors.TOO_MANY_THREADS:
        return msg(
            "This server has as many active threads as Discord allows. Ask a moderator to "
            "close some, or use /play in another channel."
        )
    if isinstance(error, discord.Forbidden):
        return msg("I need Create Public Threads for that. Or make one, and /play there.")
    return msg("Discord wouldn't open a thread. Try again, or use /play in another channel.")


def night_location(request: ChatRequest) -> Location:
    """This channel, as a game night's location. Refuses if the bot can't make threads here."""
    channel = request.interaction.channel
    if not isinstance(channel, discord.TextChannel):
        raise Refusal(
            msg("A game night has a thread for each table, so open it in a text channel.")
        )
    if missing := _missing(request, [name for name, needed in PERMISSIONS if needed]):
        raise Refusal(
            msg(
                "A game night has a thread for each table, so I need {permissions} here. Ask a "
                "moderator.",
                permissions=listed(missing),
            )
        )
    return _location(request, channel)


def _location(request: ChatRequest, channel: _ServerChannel) -> Location:
    guild, name = request.interaction.guild, channel.name
    if isinstance(channel, discord.Thread) and guild and channel.owner_id == guild.me.id:
        # Threads from before release 0.3.0 are called "<game> with <person>".
        name = name.partition(" with ")[0]
    venue = f"#{name} · {guild.name}" if guild and guild.name else f"#{name}"
    return Location(request.require_server(), channel.id, venue)


def _offer_thread(request: ChatRequest, variant: str, changes: dict[str, Any]) -> Screen:
    taken = msg("This channel has a game already: /table shows it.")
    if request.place.is_group:
        return Screen.of(taken)
    if _thread_parent(request) is None:
        if isinstance(request.interaction.channel, discord.Thread):
            return Screen.of(sentences(taken, msg("Use /play in another post.")))
        return Screen.of(sentences(taken, msg("Use /play in another channel.")))
    control = controls.OPEN_IN_THREAD(0, variant, msgspec.json.encode(changes).decode())
    advice = msg("I can open yours in a new thread.")
    if not control.fits:
        control = controls.OPEN_IN_THREAD(0, variant, None)
        advice = sentences(advice, msg("Set its options again there."))
    return Screen.of(
        sentences(taken, advice), Row(Button(msg("Play in a new thread"), control).primary())
    )


def _thread_parent(request: ChatRequest) -> discord.TextChannel | None:
    channel = request.interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    return parent if isinstance(parent, discord.TextChannel) and request.place.can_post else None


def _require_permissions(request: ChatRequest, *, in_thread: bool) -> None:
    sending = "send_messages_in_threads" if in_thread else "send_messages"
    needed = ["view_channel", sending, "attach_files"]
    if isinstance(request.interaction.channel, discord.VoiceChannel | discord.StageChannel):
        # A voice channel's chat is closed to anyone who couldn't join the call.
        needed.append("connect")
    if missing := _missing(request, needed):
        raise Refusal(
            msg(
                "To keep a table here I need {permissions}. Ask a moderator.",
                permissions=listed(missing),
            )
        )


def _missing(request: ChatRequest, needed: list[str]) -> list[Message]:
    """The needed permissions that the bot lacks. Raises `NotInvited` if it isn't in the server."""
    require_invited(request.interaction)
    granted = request.interaction.app_permissions
    return [PERMISSION_NAMES[name] for name in needed if not getattr(granted, name)]
