"""All that is stored about one person: a copy for them, or its removal."""

from typing import Any

from bot.store.database import Database

FORMER_PLAYER = "A former player"

_OWN = "user_id = ?1"
_MOVES = "user_id = ?1 AND table_id IN (SELECT table_id FROM visits WHERE user_id = ?1)"
_EXPORTED = {
    "preferences": ("document", _OWN),
    "results": (
        "guild_id, table_id, variant, finished_at, seconds, name, rank, won, points, longest_word,"
        " bonus, rating",
        _OWN,
    ),
    "ratings": ("guild_id, variant, rating, mu, sigma", _OWN),
    "dailies": ("day, guild_id, name, seconds", _OWN),
    "glossary": ("guild_id, word, meaning, name", _OWN),
    "messages": ("table_id, document", _MOVES),
    "moves": ("table_id, version, action", _MOVES),
}


class People:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def export(self, user_id: int) -> dict[str, list[dict[str, Any]]]:
        return {
            table: [
                dict(zip(columns.split(", "), row, strict=True))
                for row in await self._database.rows(
                    f"SELECT {columns} FROM {table} WHERE {whose}", user_id
                )
            ]
            for table, (columns, whose) in _EXPORTED.items()
        }

    async def tables_visited(self, user_id: int) -> list[int]:
        rows = await self._database.rows("SELECT table_id FROM visits WHERE user_id = ?", user_id)
        return [table_id for (table_id,) in rows]

    async def erase(self, user_id: int) -> None:
        """Their results stay, with nothing to say whose they were, so that rivals' stay whole."""
        visited = "table_id IN (SELECT table_id FROM visits WHERE user_id = ?1)"
        async with self._database.transaction() as connection:
            await connection.execute(
                "UPDATE results SET user_id = -1 - abs(random() % ?2), name = ?3"
                " WHERE user_id = ?1",
                [user_id, 2**62, FORMER_PLAYER],
            )
            for statement in (
                "DELETE FROM tables WHERE id IN (SELECT table_id FROM dailies WHERE user_id = ?1)",
                # A substitute's request and a removal name the person.
                f"UPDATE moves SET events = '[]' WHERE {visited} AND instr(events, ?1)",
                f"UPDATE moves SET action = '{{}}' WHERE {visited} AND instr(action, ?1)",
                f"UPDATE moves SET user_id = NULL, interaction_id = NULL, action = '{{}}'"
                f" WHERE {_MOVES}",
                f"DELETE FROM messages WHERE {_MOVES}",
                *(
                    f"DELETE FROM {table} WHERE {_OWN}"
                    for table in ("ratings", "dailies", "glossary", "preferences", "visits")
                ),
            ):
                await connection.execute(statement, [user_id])
