"""Each person's one run of a deal, in a race, a duel, a time trial or the daily puzzle."""

from typing import NamedTuple

import aiosqlite
from msgspec import json

from bot.games.contract import Standing
from bot.store.database import Database


class RunStarted(NamedTuple):
    race_id: int
    user_id: int
    table_id: int
    guild_id: int | None
    channel_id: int | None
    name: str
    username: str
    day: str | None
    language: str
    started_at: float


class RunEnded(NamedTuple):
    table_id: int
    lasted: float
    standing: Standing
    splits: tuple[float, ...]


class StoredRun(NamedTuple):
    race_id: int
    #: Negative once they have erased their data.
    user_id: int
    table_id: int
    #: The server whose standings list it, and the channel where it was begun.
    guild_id: int | None
    channel_id: int | None
    name: str
    username: str
    #: The ISO date of a ranked try at the daily puzzle. None for any other run.
    day: str | None
    language: str
    #: A Unix time.
    started_at: float
    #: Real seconds from Start to its end, and the same only if it was finished.
    lasted: float
    seconds: float | None
    #: In its largest valid part.
    tiles: int
    longest_word: str
    splits_json: str
    is_running: bool

    @property
    def splits(self) -> tuple[float, ...]:
        return json.decode(self.splits_json, type=tuple[float, ...])


#: A run whose table has been set aside is over, though it never ended.
_SELECT = """
    SELECT race_id, user_id, table_id, runs.guild_id, runs.channel_id, name, username, day,
        language, started_at, coalesce(lasted, 0), seconds, tiles, longest_word, splits,
        lasted IS NULL AND EXISTS (SELECT 1 FROM tables WHERE tables.id = table_id AND live)
    FROM runs
"""


async def record_run(connection: aiosqlite.Connection, run: RunStarted | RunEnded) -> None:
    if isinstance(run, RunStarted):
        values = ", ".join("?" * len(run))
        await connection.execute(
            f"INSERT INTO runs ({', '.join(run._fields)}) VALUES ({values})", run
        )
        return
    standing = run.standing
    await connection.execute(
        "UPDATE runs SET lasted = ?1, seconds = iif(?2, ?1, NULL), tiles = ?3, longest_word = ?4,"
        " splits = ?5 WHERE table_id = ?6",
        [
            *(run.lasted, standing.won, standing.points, standing.longest_word),
            *(json.encode(run.splits).decode(), run.table_id),
        ],
    )


class RunStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_person(self, race_id: int, user_id: int) -> StoredRun | None:
        return await self._first("WHERE race_id = ? AND user_id = ?", race_id, user_id)

    async def at_table(self, table_id: int) -> StoredRun | None:
        return await self._first("WHERE table_id = ?", table_id)

    async def of_race(self, race_id: int, guild_id: int | None) -> list[StoredRun]:
        """The runs that a server's standings list."""
        return await self._all("WHERE race_id = ? AND guild_id IS ?", race_id, guild_id)

    async def count(self, race_id: int) -> int:
        query = "SELECT count(*) FROM runs WHERE race_id = ?"
        return await self._database.value(int, query, race_id) or 0

    async def best_time_trial(self, user_id: int, rules: str) -> StoredRun | None:
        return await self._first(
            "JOIN races ON races.id = race_id AND host_id = user_id"
            " WHERE host_id = ? AND rules = ? AND seconds IS NOT NULL ORDER BY seconds LIMIT 1",
            *(user_id, rules),
        )

    async def recent_paces(self, user_id: int, most: int) -> list[float]:
        """Seconds a tile, in a person's latest finished runs."""
        return await self._database.column(
            "SELECT seconds / tiles FROM runs WHERE user_id = ? AND seconds IS NOT NULL AND tiles"
            " ORDER BY table_id DESC LIMIT ?",
            *(user_id, most),
        )

    async def trace(self, table_id: int) -> bytes | None:
        query = "SELECT trace FROM traces WHERE table_id = ?"
        return await self._database.value(bytes, query, table_id)

    async def save_trace(self, table_id: int, trace: bytes) -> None:
        """Store a trace, unless its table has been erased meanwhile."""
        await self._database.write(
            "INSERT OR IGNORE INTO traces SELECT id, ? FROM tables WHERE id = ?", trace, table_id
        )

    async def ranked_try(self, user_id: int, day: str) -> StoredRun | None:
        return await self._first("WHERE user_id = ? AND day = ?", user_id, day)

    async def ranked_tries(self, guild_id: int, day: str) -> list[StoredRun]:
        """A server's tries at a day's puzzles, in every language."""
        return await self._all("WHERE guild_id = ? AND day = ?", guild_id, day)

    async def fastest_tries(
        self, guild_id: int, day: str, language: str, most: int
    ) -> list[StoredRun]:
        return await self._all(
            "WHERE guild_id = ? AND day = ? AND language = ? AND seconds IS NOT NULL"
            " ORDER BY seconds LIMIT ?",
            *(guild_id, day, language, most),
        )

    async def _first(self, condition: str, *values: object) -> StoredRun | None:
        return next(iter(await self._all(condition, *values)), None)

    async def _all(self, condition: str, *values: object) -> list[StoredRun]:
        rows = await self._database.rows(f"{_SELECT} {condition}", *values)
        return list(map(StoredRun._make, rows))
