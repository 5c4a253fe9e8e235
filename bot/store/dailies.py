"""Each day's puzzle, and everyone's one try at it."""

from dataclasses import dataclass
from datetime import date

from bot.store.database import Database
from bot.store.people import marker


@dataclass(frozen=True)
class Try:
    table_id: int
    #: The server whose ranking lists it, if any.
    guild_id: int | None
    #: None unless it was solved.
    seconds: float | None
    #: The server's channel where it was begun, if any.
    channel_id: int | None
    #: The code of its puzzle's language. It is ranked only against tries in the same.
    language: str = "en"


@dataclass(frozen=True)
class PastTry:
    day: date
    guild_id: int | None
    solved: bool


@dataclass(frozen=True)
class Solver:
    place: int
    user_id: int
    name: str
    seconds: float


class Dailies:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def puzzle(self, day: date, language: str) -> str | None:
        query = "SELECT options FROM puzzles WHERE day = ? AND language = ?"
        return await self._database.value(str, query, str(day), language)

    async def set_puzzle(self, day: date, language: str, options: str) -> None:
        """Store a day's puzzle, unless it has one."""
        await self._database.write(
            "INSERT OR IGNORE INTO puzzles VALUES (?, ?, ?)", str(day), options, language
        )

    async def try_of(self, user_id: int, day: date) -> Try | None:
        rows = await self._database.rows(
            "SELECT table_id, guild_id, seconds, channel_id, language FROM dailies"
            " WHERE user_id = ? AND day = ?",
            *(user_id, str(day)),
        )
        return Try(*rows[0]) if rows else None

    async def claim(self, user_id: int, name: str, day: date, attempt: Try) -> None:
        """Store a user's try, unless they have had that day's in any server."""
        await self._database.write(
            "INSERT OR IGNORE INTO dailies VALUES (?, ?, ?, ?, ?, NULL, ?, ?)",
            *(user_id, str(day), attempt.guild_id, attempt.table_id, name, attempt.channel_id),
            attempt.language,
        )

    async def list_in_server(self, user_id: int, day: date, guild_id: int, name: str) -> None:
        """Add a try to this server's ranking, unless it is in another's."""
        await self._database.write(
            "UPDATE dailies SET guild_id = ?, name = ?"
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

    async def place_among_all(self, day: date, language: str, seconds: float) -> tuple[int, int]:
        """A time's place among that day's solvers everywhere, and how many they are."""
        [(faster, solvers)] = await self._database.rows(
            "SELECT count(*) FILTER (WHERE seconds < ?), count(seconds) FROM dailies"
            " WHERE day = ? AND language = ?",
            *(seconds, str(day), language),
        )
        return faster + 1, solvers

    async def tried_before_erasure(self, user_id: int, day: date) -> bool:
        query = "SELECT 1 FROM spent_tries WHERE day = ? AND marker = ?"
        return bool(await self._database.rows(query, str(day), marker(user_id, str(day))))

    async def forget_spent_tries(self, before: date) -> None:
        await self._database.write("DELETE FROM spent_tries WHERE day < ?", str(before))

    async def day_of(self, table_id: int) -> date | None:
        rows = await self._database.rows("SELECT day FROM dailies WHERE table_id = ?", table_id)
        return date.fromisoformat(rows[0][0]) if rows else None

    async def ranking(self, guild_id: int, day: date, language: str) -> list[Solver]:
        rows = await self._database.rows(
            "SELECT rank() OVER (ORDER BY seconds), user_id, name, seconds FROM dailies"
            " WHERE guild_id = ? AND day = ? AND language = ? AND seconds IS NOT NULL"
            " ORDER BY seconds",
            *(guild_id, str(day), language),
        )
        return [Solver(*row) for row in rows]

    async def history(self, user_id: int) -> list[PastTry]:
        """A user's tries, the latest first."""
        rows = await self._database.rows(
            "SELECT day, guild_id, seconds IS NOT NULL FROM dailies WHERE user_id = ?"
            " ORDER BY day DESC",
            user_id,
        )
        return [PastTry(date.fromisoformat(day), *rest) for day, *rest in rows]
