"""Erasing all that is stored about one person. It goes a table at a time, so no move waits long."""

from datetime import date, timedelta

from bot.games.text import FORMER_PLAYER
from bot.store.database import REQUEST_SCRUB, Database
from bot.store.logs import Edit, Logs
from bot.store.people import THEIRS, marker

_TABLES_OF_PERSONAL_ROWS = (
    "ratings",
    "runs",
    "reminders",
    "dm_channels",
    "glossary",
    "links",
    "names",
    "preferences",
)


class Erasure:
    def __init__(self, database: Database, logs: Logs) -> None:
        self._database = database
        self._logs = logs

    async def tables_naming(self, user_id: int, *, unrecorded_only: bool) -> list[int]:
        """The tables that name a user. An unrecorded one has no stored result or run."""
        return await self._database.column(
            "SELECT table_id FROM visits WHERE user_id = ?"
            " AND NOT (? AND (EXISTS (SELECT 1 FROM results WHERE table_id = visits.table_id)"
            " OR EXISTS (SELECT 1 FROM runs WHERE table_id = visits.table_id)))",
            *(user_id, unrecorded_only),
        )

    async def copy_ratings(self, user_id: int, to_id: int, guild_id: int, variant: str) -> None:
        """Copy ratings to an anonymous id, so that an unfinished game still rates rivals fairly."""
        await self._database.write(
            "INSERT OR IGNORE INTO ratings SELECT guild_id, variant, ?, mu, sigma, rating"
            " FROM ratings WHERE guild_id = ? AND variant IN ('', ?) AND user_id = ?",
            *(to_id, guild_id, variant, user_id),
        )

    async def delete_table(self, table_id: int) -> None:
        async with self._database.transaction() as connection:
            await connection.execute("DELETE FROM tables WHERE id = ?", [table_id])
            await connection.execute(REQUEST_SCRUB)

    async def erase_from_table(
        self, table_id: int, user_id: int, document: str, edit_log: Edit
    ) -> None:
        """Remove a user from a table's log and rows, and store the cleaned `document`."""
        async with self._logs.erasing(table_id, user_id, edit_log) as connection:
            await connection.execute(
                "UPDATE tables SET document = ? WHERE id = ?", [document, table_id]
            )
            for table in "messages", "paces", "seats", "visits":
                await connection.execute(
                    f"DELETE FROM {table} WHERE {THEIRS} AND table_id = ?2", [user_id, table_id]
                )
            await connection.execute(REQUEST_SCRUB)

    async def erase_records(self, user_id: int, today: date) -> None:
        """Delete a user's rows. Their results are made anonymous, to keep rivals' complete."""
        async with self._database.transaction() as connection:
            # A day on either side of today covers every time zone.
            yesterday = str(today - timedelta(1))
            tried = await connection.execute_fetchall(
                # An unranked try shows the tiles too, and its day may still be going on elsewhere.
                "SELECT coalesce(day, json_extract(document, '$.day')) AS puzzle_day"
                " FROM runs LEFT JOIN races ON id = race_id WHERE user_id = ? AND puzzle_day >= ?",
                [user_id, yesterday],
            )
            await connection.executemany(
                "INSERT OR IGNORE INTO spent_tries VALUES (?, ?)",
                [(day, marker(user_id, day)) for (day,) in tried],
            )
            await connection.execute(
                f"UPDATE results SET user_id = -1 - abs(random() % ?2), name = ?3 WHERE {THEIRS}",
                [user_id, 2**62, FORMER_PLAYER],
            )
            # A server's streak rests on these.
            await connection.execute(
                "UPDATE runs SET user_id = -1 - abs(random() % ?2), name = ?3, username = ''"
                " WHERE user_id = ?1 AND day > '' AND guild_id IS NOT NULL AND seconds IS NOT NULL",
                [user_id, 2**62, FORMER_PLAYER],
            )
            for table in _TABLES_OF_PERSONAL_ROWS:
                await connection.execute(f"DELETE FROM {table} WHERE {THEIRS}", [user_id])
            await connection.execute(REQUEST_SCRUB)
