"""Stored game nights, and each person's record at them."""

from typing import NamedTuple

from bot.store.database import Database


class Entry(NamedTuple):
    user_id: int
    name: str
    points: float = 0
    #: None unless the night is over, and counts in their record.
    place: int | None = None
    won: bool = False


class NightRow(NamedTuple):
    id: int
    guild_id: int
    channel_id: int
    live: bool
    changed_at: float
    finished_at: float | None
    document: str
    entries: list[Entry]


class NightRecord(NamedTuple):
    played: int
    won: int


class NightStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(self, *nights: NightRow) -> None:
        """Store nights in one transaction, so that a weekly one never ends without the next."""
        async with self._database.transaction() as connection:
            for night in nights:
                await connection.execute(
                    "INSERT INTO nights VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (id) DO"
                    " UPDATE SET changed_at = iif(live, ?5, changed_at), live = ?4,"
                    " finished_at = ?6, document = ?7",
                    night[:-1],
                )
                await connection.execute("DELETE FROM night_entries WHERE night_id = ?", [night.id])
                await connection.executemany(
                    "INSERT INTO night_entries VALUES (?3, ?1, ?2, ?4, ?5, ?6, ?7)",
                    [(night.id, night.guild_id, *entry) for entry in night.entries],
                )

    async def load(self, night_id: int) -> str | None:
        return await self._database.value(str, "SELECT document FROM nights WHERE id = ?", night_id)

    async def set_aside(self, night_id: int) -> None:
        """Free the channel of a night that can't be read. Its document stays."""
        await self._database.write(
            "UPDATE nights SET live = 0, finished_at = NULL WHERE id = ?", night_id
        )

    async def erase_unreadable(self, night_id: int, user_id: int) -> None:
        """Blank a damaged night's whole document, since one user can't be removed from it."""
        async with self._database.transaction() as connection:
            await connection.execute("UPDATE nights SET document = '{}' WHERE id = ?", [night_id])
            await connection.execute(
                "DELETE FROM night_entries WHERE night_id = ? AND user_id = ?", [night_id, user_id]
            )

    async def live(self) -> list[int]:
        return await self._database.column("SELECT id FROM nights WHERE live")

    async def changed_since(self, reading: float) -> list[int]:
        return await self._database.column("SELECT id FROM nights WHERE changed_at >= ?", reading)

    async def naming(self, user_id: int) -> list[int]:
        query = "SELECT night_id FROM night_entries WHERE user_id = ?"
        return await self._database.column(query, user_id)

    async def finished(self, guild_id: int, user_id: int, skip: int, most: int) -> list[int]:
        """Ids of finished nights, the latest first. A `user_id` of 0 means anyone's."""
        return await self._database.column(
            "SELECT id FROM nights WHERE guild_id = ?1 AND finished_at IS NOT NULL AND (?2 = 0"
            " OR id IN (SELECT night_id FROM night_entries WHERE user_id = ?2 AND place))"
            " ORDER BY finished_at DESC LIMIT ?3 OFFSET ?4",
            *(guild_id, user_id, most, skip),
        )

    async def last_finished_in(self, guild_id: int, channel_id: int) -> int | None:
        return await self._database.value(
            int,
            "SELECT id FROM nights WHERE guild_id = ? AND finished_at IS NOT NULL"
            " AND channel_id = ? ORDER BY finished_at DESC LIMIT 1",
            *(guild_id, channel_id),
        )

    async def record(self, guild_id: int, user_id: int) -> NightRecord:
        [row] = await self._database.rows(
            "SELECT count(place), coalesce(sum(won), 0) FROM night_entries"
            " WHERE user_id = ? AND guild_id = ?",
            *(user_id, guild_id),
        )
        return NightRecord(*row)
