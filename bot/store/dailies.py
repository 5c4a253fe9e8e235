"""What is asked of ranked tries at the daily puzzle, across days and servers."""

from datetime import date
from typing import NamedTuple

from bot.store.database import Database
from bot.store.people import marker


class PastTry(NamedTuple):
    day: date
    guild_id: int | None
    #: None unless it was solved.
    seconds: float | None


class Solver(NamedTuple):
    """One person's days in a period."""

    user_id: int
    name: str
    username: str
    days: int
    seconds: float


class Dailies:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def list_in_server(self, user_id: int, day: date, guild_id: int, name: str) -> None:
        """Add a try to this server's ranking, unless it is in another's."""
        await self._database.write(
            "UPDATE runs SET guild_id = ?, name = ?"
            " WHERE user_id = ? AND day = ? AND guild_id IS NULL",
            *(guild_id, name, user_id, str(day)),
        )

    async def last_server(self, user_id: int, since: float) -> int | None:
        """The server of the user's newest table that changed after this clock reading."""
        return await self._database.value(
            int,
            "SELECT guild_id FROM visits JOIN tables ON id = table_id WHERE user_id = ?"
            " AND guild_id IS NOT NULL AND changed_at >= ? ORDER BY table_id DESC LIMIT 1",
            *(user_id, since),
        )

    async def place_among_all(self, race_id: int, seconds: float) -> tuple[int, int]:
        """A time's place among a puzzle's ranked solvers everywhere, and how many they are."""
        [(faster, solvers)] = await self._database.rows(
            "SELECT count(*) FILTER (WHERE seconds < ?), count(seconds) FROM runs"
            " WHERE race_id = ? AND day IS NOT NULL",
            *(seconds, race_id),
        )
        return faster + 1, solvers

    async def is_being_tried(self, race_id: int) -> bool:
        """Whether a ranked try at this puzzle is running anywhere."""
        rows = await self._database.rows(
            "SELECT 1 FROM runs JOIN tables ON id = table_id"
            " WHERE race_id = ? AND day IS NOT NULL AND lasted IS NULL AND live LIMIT 1",
            race_id,
        )
        return bool(rows)

    async def tried_before_erasure(self, user_id: int, day: date) -> bool:
        query = "SELECT 1 FROM spent_tries WHERE day = ? AND marker = ?"
        return bool(await self._database.rows(query, str(day), marker(user_id, str(day))))

    async def forget_spent_tries(self, before: date) -> None:
        await self._database.write("DELETE FROM spent_tries WHERE day < ?", str(before))

    async def history(self, user_id: int) -> list[PastTry]:
        """A user's tries, the latest first."""
        rows = await self._database.rows(
            "SELECT day, guild_id, seconds FROM runs WHERE user_id = ? AND day IS NOT NULL"
            " ORDER BY day DESC",
            user_id,
        )
        return [PastTry(date.fromisoformat(day), *rest) for day, *rest in rows]

    async def last_started_at(self, user_id: int) -> float | None:
        """The Unix time at which a user last began a ranked try."""
        query = "SELECT max(started_at) FROM runs WHERE user_id = ? AND day IS NOT NULL"
        return await self._database.value(float, query, user_id)

    async def days_solved(
        self, guild_id: int, *, longest_gap: int | None = None, most: int = -1, skip: int = 0
    ) -> list[date]:
        """The days on which anyone in a server solved it, from the latest back to any longer gap.

        Each day is one step in an index, however many solved it.
        """
        days = await self._database.column(
            """
            WITH RECURSIVE solved (day) AS (
                SELECT max(day) FROM runs WHERE guild_id = ?1 AND day > '' AND seconds IS NOT NULL
                UNION ALL
                SELECT (
                    SELECT max(day) FROM runs WHERE guild_id = ?1 AND seconds IS NOT NULL
                        AND day < solved.day AND day >= coalesce(date(solved.day, ?2), '')
                ) FROM solved WHERE day IS NOT NULL
            )
            SELECT day FROM solved WHERE day IS NOT NULL LIMIT ?3 OFFSET ?4
            """,
            *(guild_id, None if longest_gap is None else f"-{longest_gap + 1} days", most, skip),
        )
        return list(map(date.fromisoformat, days))

    async def best_of_day(self, guild_id: int, day: date) -> tuple[str, float, int]:
        """The fastest solver's name and time, and how many solved it."""
        [(name, seconds, solvers)] = await self._database.rows(
            "SELECT (SELECT name FROM runs"
            " WHERE race_id = best.race_id AND user_id = best.user_id),"
            " seconds, solvers FROM ("
            " SELECT race_id, user_id, min(seconds) AS seconds, count(seconds) AS solvers"
            " FROM runs WHERE guild_id = ? AND day = ?) AS best",
            *(guild_id, str(day)),
        )
        return name, seconds, solvers

    async def solvers_since(self, guild_id: int, day: date) -> list[Solver]:
        """The most days first, and then the least time."""
        rows = await self._database.rows(
            "SELECT user_id, name, username, count(*), sum(seconds), max(day) FROM runs"
            " WHERE guild_id = ? AND day >= ? AND seconds IS NOT NULL AND +user_id > 0"
            " GROUP BY +user_id ORDER BY 4 DESC, 5",
            *(guild_id, str(day)),
        )
        return [Solver(*row[:-1]) for row in rows]
