"""What each server's managers have chosen, and the removal of a server's data.

A group DM is kept here as a server is, with its channel's id in place of a guild's.
"""

import asyncio
from collections.abc import Callable
from enum import StrEnum
from typing import Any

from msgspec import Struct, json
from msgspec.structs import replace

from bot.store.database import REQUEST_SCRUB, Database
from bot.store.people import marker
from bot.workers.tasks import uninterrupted

#: A server's data is kept this long after the bot is removed, in case it is invited back.
GRACE_SECONDS = 30 * 24 * 60 * 60
#: Nothing says when a group DM is abandoned, so its data is kept this long after its last use.
UNUSED_SECONDS = 365 * 24 * 60 * 60
_SECONDS_BETWEEN_NOTED_VISITS = 24 * 60 * 60

_TABLES_BY_SERVER = (
    "results",
    "ratings",
    "team_times",
    "glossary",
    "races",
    "runs",
    "race_messages",
    "reminders",
    "names",
    "nights",
    "servers",
)


class Reach(StrEnum):
    """How the bot comes to be in a place."""

    MEMBER = "member"
    #: In a server, only through someone's own install.
    VISITOR = "visitor"
    #: In a group DM or a DM between two people, through someone's own install.
    GROUP = "group"


class Server(Struct, frozen=True, omit_defaults=True):
    #: Where lobbies may open, threads included. Empty means anywhere.
    channels: tuple[int, ...] = ()
    #: By variant: the options that a lobby starts with.
    defaults: dict[str, dict[str, Any]] = {}
    #: None leaves it to the bot's config.
    family_filter: bool | None = None
    added_words: tuple[str, ...] = ()
    banned_words: tuple[str, ...] = ()
    daily_channel: int | None = None
    #: The role that a lobby's host may call, and the Unix time at which one last did.
    ping_role: int | None = None
    role_called_at: float = 0
    removed_at: float | None = None
    time_zone: str = "UTC"
    #: Days that a change of time zone shortened or skipped. Missing one breaks no streak.
    short_days: tuple[str, ...] = ()
    #: When Discord last refused a picture because it has blocked the server's uploads.
    uploads_blocked_at: float | None = None
    #: The code of the language that its lobbies start in, and of its daily puzzle.
    language: str = "en"
    #: The language of its public messages. If blank, it is that of its words.
    messages: str = ""
    #: Whether a lobby's host may invite people who have no Discord.
    guests: bool = True
    #: A one-way hash for each member who may not play here, so that it outlasts their data.
    barred: tuple[str, ...] = ()
    reach: Reach = Reach.MEMBER
    #: Unless the bot is a member: the Unix time at which it was last used there, to within a day.
    visited_at: float = 0

    @property
    def can_post(self) -> bool:
        """Whether the bot can post unasked, open threads, ping a role and send members DMs."""
        return self.reach is Reach.MEMBER

    @property
    def is_group(self) -> bool:
        return self.reach is Reach.GROUP


_DEFAULTS = Server()


class Servers:
    """Every server's settings, cached in memory. Only servers that changed one have a row."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.known: dict[int, Server] = {}
        #: Each is called after any server's settings have changed.
        self.watchers: list[Callable[[], None]] = []
        self._changing = asyncio.Lock()

    async def load(self) -> None:
        rows = await self._database.rows("SELECT guild_id, document FROM servers")
        self.known = {guild_id: json.decode(document, type=Server) for guild_id, document in rows}

    def of(self, guild_id: int | None) -> Server:
        """A server's settings, or the defaults for None."""
        return _DEFAULTS if guild_id is None else self.known.get(guild_id, _DEFAULTS)

    def has_barred(self, guild_id: int | None, user_id: int) -> bool:
        barred = self.of(guild_id).barred
        return bool(barred) and marker(user_id, str(guild_id)) in barred

    async def set_barred(self, guild_id: int, user_id: int, is_barred: bool) -> None:
        theirs = marker(user_id, str(guild_id))

        def edit(server: Server) -> Server:
            others = tuple(each for each in server.barred if each != theirs)
            return replace(server, barred=(*others, theirs) if is_barred else others)

        await self.update(guild_id, edit)

    async def note_visit(self, guild_id: int, reach: Reach, unix_time: float) -> None:
        known = self.of(guild_id)
        if reach is Reach.MEMBER:
            if not known.can_post:
                await self.change(guild_id, reach=reach, visited_at=0)
        elif (
            known.reach is not reach or unix_time - known.visited_at > _SECONDS_BETWEEN_NOTED_VISITS
        ):
            await self.change(guild_id, reach=reach, visited_at=unix_time)

    async def change(self, guild_id: int, **changes: object) -> None:
        await self.update(guild_id, lambda server: replace(server, **changes))

    @uninterrupted
    async def update(self, guild_id: int, edit: Callable[[Server], Server]) -> None:
        """Apply an edit and store it. Edits run one at a time, so none is lost."""
        async with self._changing:
            before = self.of(guild_id)
            if (after := edit(before)) != before:
                await self._database.write(
                    "REPLACE INTO servers VALUES (?, ?)", guild_id, json.encode(after).decode()
                )
                self.known[guild_id] = after
                for watcher in self.watchers:
                    watcher()

    async def with_data(self) -> set[int]:
        guild_ids = await self._database.column(
            "SELECT guild_id FROM tables WHERE guild_id IS NOT NULL"
            " UNION SELECT guild_id FROM nights"
            " UNION SELECT guild_id FROM races WHERE guild_id IS NOT NULL"
        )
        return {*guild_ids, *self.known}

    async def erase(self, guild_id: int) -> None:
        """Delete a server's data, a few tables at a time so that other servers needn't wait."""
        while await self._database.rows(
            "SELECT 1 FROM tables WHERE guild_id = ? LIMIT 1", guild_id
        ):
            await self._database.write(
                "DELETE FROM tables"
                " WHERE id IN (SELECT id FROM tables WHERE guild_id = ? LIMIT 20)",
                guild_id,
            )
        async with self._database.transaction() as connection:
            for table in _TABLES_BY_SERVER:
                await connection.execute(f"DELETE FROM {table} WHERE guild_id = ?", [guild_id])
            await connection.execute(REQUEST_SCRUB)
        self.known.pop(guild_id, None)
