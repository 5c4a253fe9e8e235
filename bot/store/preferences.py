"""What each person has chosen for themselves, across servers."""

import asyncio
from collections.abc import Callable
from weakref import WeakValueDictionary

from cachetools import LRUCache
from msgspec import Struct, json
from msgspec.structs import replace

from bot.store.database import Database
from bot.text import Locale, locale_for
from bot.workers.tasks import uninterrupted


class Preferences(Struct, frozen=True, omit_defaults=True):
    text_only: bool = False
    pings: bool = True
    #: Panels come by DM, as well as on request.
    dms: bool = True
    auto_peel: bool = False
    #: Others may challenge them to a duel.
    challenges: bool = True
    #: Which of their games their commands in a DM are for.
    dm_table: int | None = None
    #: The language that they chose to read. If blank, they read `discord_language`.
    messages: str = ""
    discord_language: str = "en"

    @property
    def locale(self) -> Locale:
        return locale_for(self.messages or self.discord_language)

    @property
    def habits(self) -> tuple[str, ...]:
        """The preferences that a game may act on at its start. See `HasHabits`."""
        return ("auto_peel",) if self.auto_peel else ()


class PreferenceStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        #: Each is called with a user's id and their preferences, before and after a change.
        self.watchers: list[Callable[[int, Preferences, Preferences], None]] = []
        self._known: LRUCache[int, Preferences] = LRUCache(20_000)
        #: By user. A lock exists only while one of their changes is under way.
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def of(self, user_id: int) -> Preferences:
        if user_id not in self._known:
            query = "SELECT document FROM preferences WHERE user_id = ?"
            document = await self._database.value(str, query, user_id)
            self._known.setdefault(user_id, json.decode(document or "{}", type=Preferences))
        return self._known[user_id]

    def in_memory(self, user_id: int) -> Preferences | None:
        """Those that were used lately, for when the database can't be asked."""
        return self._known.get(user_id)

    async def change(self, user_id: int, **changes: object) -> None:
        before = await self.of(user_id)
        if user_id in self._locks or replace(before, **changes) != before:
            await self._change(user_id, changes)

    @uninterrupted
    async def _change(self, user_id: int, changes: dict[str, object]) -> None:
        async with self._locks.setdefault(user_id, asyncio.Lock()):
            before = await self.of(user_id)
            if (after := replace(before, **changes)) != before:
                await self._database.write(
                    "REPLACE INTO preferences VALUES (?, ?)", user_id, json.encode(after).decode()
                )
                self._known[user_id] = after
                for watcher in self.watchers:
                    watcher(user_id, before, after)

    def forget(self, user_id: int) -> None:
        """Drop the copy in memory, once their row has been deleted."""
        self._known.pop(user_id, None)
