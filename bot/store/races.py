"""Stored races: open ones, duels, time trials, and each day's puzzle in each language."""

from typing import NamedTuple

from bot.games.text import FORMER_PLAYER
from bot.store.database import REQUEST_SCRUB, Database
from bot.store.people import marker
from bot.store.results import FinishedGame, record, strike


class RaceRow(NamedTuple):
    id: int
    guild_id: int | None
    channel_id: int | None
    host_id: int | None
    rival_id: int | None
    rules: str | None
    closes_at: float | None
    changed_at: float
    document: str


_SAVE = """
    INSERT INTO races VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
    ON CONFLICT (id) DO UPDATE
    SET host_id = ?4, rival_id = ?5, closes_at = ?7, changed_at = ?8, document = ?9
"""


class RaceStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, race_id: int) -> str | None:
        return await self._database.value(str, "SELECT document FROM races WHERE id = ?", race_id)

    async def save(self, race: RaceRow, result: FinishedGame | None = None) -> None:
        """Store a race and any result, together or not at all."""
        async with self._database.transaction() as connection:
            await connection.execute(_SAVE, race)
            if race.closes_at is None:
                await connection.execute("DELETE FROM spent_runs WHERE race_id = ?", [race.id])
            if result:
                await record(connection, result)

    async def strike(self, race: RaceRow) -> None:
        async with self._database.transaction() as connection:
            await connection.execute(_SAVE, race)
            await strike(connection, race.id)

    async def erase_from(self, race: RaceRow, user_id: int, anonymous_id: int) -> None:
        """Store a race that no longer names a user, and keep any run of theirs under no name."""
        async with self._database.transaction() as connection:
            await connection.execute(_SAVE, race)
            has_run = await connection.execute_fetchall(
                "UPDATE runs SET user_id = ?, name = ?, username = ''"
                " WHERE race_id = ? AND user_id = ? RETURNING 1",
                [anonymous_id, FORMER_PLAYER, race.id, user_id],
            )
            if has_run and race.closes_at is not None:
                spent = race.id, marker(user_id, race.id)
                await connection.execute("INSERT OR IGNORE INTO spent_runs VALUES (?, ?)", spent)
            await connection.execute(REQUEST_SCRUB)

    async def ran_before_erasure(self, race_id: int, user_id: int) -> bool:
        query = "SELECT 1 FROM spent_runs WHERE race_id = ? AND marker = ?"
        return bool(await self._database.rows(query, race_id, marker(user_id, race_id)))

    async def delete(self, race_id: int) -> None:
        await self._database.write("DELETE FROM races WHERE id = ?", race_id)

    async def set_aside(self, race_id: int) -> None:
        """Stop waiting for a race that can't be read. Its document stays."""
        await self._database.write("UPDATE races SET closes_at = NULL WHERE id = ?", race_id)

    async def open_ids(self) -> list[int]:
        return await self._database.column("SELECT id FROM races WHERE closes_at IS NOT NULL")

    async def open_or_changed_since(self, reading: float) -> list[int]:
        query = "SELECT id FROM races WHERE closes_at IS NOT NULL UNION"
        return await self._database.column(
            f"{query} SELECT id FROM races WHERE changed_at >= ?", reading
        )

    async def due(self, reading: float) -> list[int]:
        return await self._database.column("SELECT id FROM races WHERE closes_at <= ?", reading)

    async def next_close(self, after: float) -> float | None:
        query = "SELECT min(closes_at) FROM races WHERE closes_at > ?"
        return await self._database.value(float, query, after)

    async def open_in_guild(self, guild_id: int) -> list[int]:
        """The latest first."""
        query = "SELECT id FROM races WHERE guild_id = ? AND closes_at IS NOT NULL ORDER BY id DESC"
        return await self._database.column(query, guild_id)

    async def open_with(self, user_id: int) -> list[int]:
        """The open races that a user began or was challenged to, the latest first."""
        return await self._database.column(
            "SELECT id FROM races WHERE (host_id = ?1 OR rival_id = ?1) AND +closes_at IS NOT NULL"
            " ORDER BY id DESC",
            user_id,
        )

    async def latest_in_channel(self, guild_id: int, channel_id: int) -> int | None:
        query = "SELECT max(id) FROM races WHERE guild_id = ? AND channel_id = ?"
        return await self._database.value(int, query, guild_id, channel_id)

    async def latest_few_in_channel(self, guild_id: int, channel_id: int, most: int) -> list[int]:
        query = (
            "SELECT id FROM races WHERE guild_id = ? AND channel_id = ? ORDER BY id DESC LIMIT ?"
        )
        return await self._database.column(query, guild_id, channel_id, most)

    async def latest_duels(self, host_id: int, rival_id: int, most: int) -> list[int]:
        query = "SELECT id FROM races WHERE host_id = ? AND rival_id = ? ORDER BY id DESC LIMIT ?"
        return await self._database.column(query, host_id, rival_id, most)

    async def naming(self, user_id: int) -> list[int]:
        """The races that a user began, was challenged to or ran, apart from daily puzzles."""
        return await self._database.column(
            "SELECT id FROM races WHERE host_id = ?1 OR rival_id = ?1"
            " UNION SELECT race_id FROM runs JOIN races ON id = race_id"
            " WHERE user_id = ?1 AND host_id IS NOT NULL",
            user_id,
        )
