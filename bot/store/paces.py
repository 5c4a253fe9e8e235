"""What has been measured of each person in their finished games."""

from collections.abc import Collection
from typing import NamedTuple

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


class InPublic(NamedTuple):
    """The games that may be shown in one place: its own, if their deals are no longer secret."""

    guild_id: int
    #: Whether games that were played alone, in no place, count too.
    with_private: bool
    #: A Unix time. A daily puzzle that was begun since may still be someone's ranked try.
    secret_since: float


class PaceStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def latest_games(
        self, user_id: int, variants: Collection[str], shown: InPublic | None, most: int
    ) -> list[tuple[int, Measured | None]]:
        """A person's closed tables, and whatever has been measured.

        A run in an open duel is left out, since its pace would give away its time.
        """
        rows = await self._database.rows(
            """
            SELECT id, paces.document FROM visits
                CROSS JOIN tables ON id = visits.table_id LEFT JOIN paces USING (user_id, table_id)
            WHERE user_id = ?1 AND NOT live AND variant IN (SELECT value FROM json_each(?2))
                AND (?4 IS NULL OR guild_id = ?4 OR (?5 AND guild_id IS NULL))
                AND iif(json_valid(tables.document), json_type(tables.document, '$.state'), '')
                    = 'object'
                AND NOT EXISTS (
                    SELECT 1 FROM runs JOIN races ON races.id = race_id
                    WHERE runs.table_id = tables.id AND (
                        (closes_at IS NOT NULL AND (rival_id OR ?4))
                        OR (json_extract(races.document, '$.day') AND started_at > ?6)
                    )
                )
            ORDER BY visits.table_id DESC LIMIT ?3
            """,
            *(user_id, json.encode(sorted(variants)).decode(), most),
            *(shown or (None, None, None)),
        )
        return [(table_id, text and json.decode(text, type=Measured)) for table_id, text in rows]

    async def save(self, user_id: int, table_id: int, measured: Measured) -> None:
        """Store what was measured, unless the person has erased their data meanwhile."""
        await self._database.write(
            "REPLACE INTO paces SELECT user_id, table_id, ? FROM visits"
            " WHERE user_id = ? AND table_id = ?",
            *(json.encode(measured).decode(), user_id, table_id),
        )
