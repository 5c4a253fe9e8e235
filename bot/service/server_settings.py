"""The changes that a manager can make to a server's settings. Each returns the new settings."""

from collections.abc import Iterable
from datetime import timedelta

import msgspec
from msgspec.structs import replace

from bot.games.contract import Refusal
from bot.service.clock import Clock
from bot.store.servers import Server
from bot.tables.table import AnyTable, Phase
from bot.text import msg

#: The length of the list of added words, and of the list of banned ones.
MOST_WORDS = 500
MOST_CHANNELS = 50


def allow_channel(server: Server, channel_id: int) -> Server:
    if len(server.channels) >= MOST_CHANNELS:
        raise Refusal(msg("The list holds {most} channels at most.", most=MOST_CHANNELS))
    return replace(server, channels=tuple(dict.fromkeys((*server.channels, channel_id))))


def disallow_channel(server: Server, channel_id: int) -> Server:
    if not (others := tuple(each for each in server.channels if each != channel_id)):
        raise Refusal(msg("An empty list means everywhere. Add another channel first."))
    return replace(server, channels=others)


def set_time_zone(server: Server, zone: str, clock: Clock) -> Server:
    """Change the zone, and note the days that this shortens or skips."""
    before, after = clock.local_time(server.time_zone), clock.local_time(zone)
    short_days = set(server.short_days)
    if after.replace(tzinfo=None) - before.replace(tzinfo=None) > timedelta(minutes=1):
        days = range((after.date() - before.date()).days + 1)
        short_days.update(str(before.date() + timedelta(day)) for day in days)
    return replace(server, time_zone=zone, short_days=tuple(sorted(short_days)))


def save_defaults(server: Server, lobby: AnyTable | None) -> Server:
    if lobby is None or lobby.private or lobby.phase is not Phase.LOBBY:
        raise Refusal(msg("Open a lobby here and set its options. Then save them as defaults."))
    options = msgspec.to_builtins(lobby.all_options)
    if options["language"] == server.language:
        # So that this game follows a later change of the server's language.
        del options["language"]
    return replace(server, defaults=server.defaults | {lobby.variant: options})


def add_words(server: Server, words: Iterable[str]) -> Server:
    server = unlist_words(server, words)
    return replace(server, added_words=_word_list([*server.added_words, *words]))


def ban_words(server: Server, words: Iterable[str]) -> Server:
    server = unlist_words(server, words)
    return replace(server, banned_words=_word_list([*server.banned_words, *words]))


def unlist_words(server: Server, words: Iterable[str]) -> Server:
    return replace(
        server,
        added_words=_word_list(set(server.added_words).difference(words)),
        banned_words=_word_list(set(server.banned_words).difference(words)),
    )


def _word_list(words: Iterable[str]) -> tuple[str, ...]:
    listing = tuple(sorted(set(words)))
    if any(len(word) < 2 for word in listing):
        raise Refusal(msg("A word has two letters or more."))
    if len(listing) > MOST_WORDS:
        raise Refusal(msg("Each list holds {most} words at most.", most=MOST_WORDS))
    return listing
