"""What has been measured of each person in their finished games."""

from collections.abc import Collection

from msgspec import Struct, json

from bot.store.database import Database


class Measured(Struct, frozen=True, omit_defaults=True):
    #: See `Pacing`. None if the game told nothing.
    pace: float | None = None
    #: The rest are for a crossword.
    tiles_a_minute: float = 0
    language: str = "en"
    #: For each letter: the seconds that it held them up, and how many of it they had.
    letters: dict[str, tuple[float, int]] = {}


class PaceStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def latest_games(
        self, user_id: int, variants: Collection[str], guild_id: int | None, most: int
    ) -> list[tuple[int, Measured | None]]:
        """A person's closed tables, in one server or anywhere, and whatever has been measured.

        A run in an open duel is left out, since its pace would give away its time.
        """
        rows = await self._database.rows(
            """
            SELECT id, paces.document FROM visits
                CROSS JOIN tables ON id = visits.table_id LEFT JOIN paces USING (user_id, table_id)
            WHERE user_id = ?1 AND NOT live AND variant IN (SELECT value FROM json_each(?2))
                AND (?3 IS NULL OR guild_id = ?3)
                AND iif(json_valid(tables.document), json_type(tables.document, '$.state'), '')
                    = 'object'
                AND NOT EXISTS (
                    SELECT 1 FROM runs JOIN races ON races.id = race_id
                    WHERE runs.table_id = tables.id AND rival_id AND closes_at IS NOT NULL
                )
            ORDER BY visits.table_id DESC LIMIT ?4
            """,
            *(user_id, json.encode(sorted(variants)).decode(), guild_id, most),
        )
        return [(table_id, text and json.decode(text, type=Measured)) for table_id, text in rows]

    async def save(self, user_id: int, table_id: int, measured: Measured) -> None:
        """Store what was measured, unless the person has erased their data meanwhile."""
        await self._database.write(
            "REPLACE INTO paces SELECT user_id, table_id, ? FROM visits"
            " WHERE user_id = ? AND table_id = ?",
            *(json.encode(measured).decode(), user_id, table_id),
        )
