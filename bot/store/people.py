"""Finding and erasing all that is stored about one person."""

from bot.store.database import Database

FORMER_PLAYER = "A former player"

#: Conditions on a row, given a user's id as the first parameter.
THEIRS = "user_id = ?1"
AT_THEIR_TABLES = "table_id IN (SELECT table_id FROM visits WHERE user_id = ?1)"


class People:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def tables_visited(self, user_id: int) -> list[int]:
        rows = await self._database.rows("SELECT table_id FROM visits WHERE user_id = ?", user_id)
        return [table_id for (table_id,) in rows]

    async def erase(self, user_id: int) -> None:
        """Their results stay, with nothing to say whose they were, so that rivals' stay whole."""
        async with self._database.transaction() as connection:
            await connection.execute(
                "UPDATE results SET user_id = -1 - abs(random() % ?2), name = ?3"
                " WHERE user_id = ?1",
                [user_id, 2**62, FORMER_PLAYER],
            )
            for statement in (
                "DELETE FROM tables WHERE id IN (SELECT table_id FROM dailies WHERE user_id = ?1)",
                # A substitute's request and a removal name the person.
                f"UPDATE moves SET events = '[]' WHERE {AT_THEIR_TABLES} AND instr(events, ?1)",
                f"UPDATE moves SET action = '{{}}' WHERE {AT_THEIR_TABLES} AND instr(action, ?1)",
                f"UPDATE moves SET user_id = NULL, interaction_id = NULL, action = '{{}}'"
                f" WHERE {THEIRS} AND {AT_THEIR_TABLES}",
                f"DELETE FROM messages WHERE {THEIRS} AND {AT_THEIR_TABLES}",
                *(
                    f"DELETE FROM {table} WHERE {THEIRS}"
                    for table in ("ratings", "dailies", "glossary", "preferences", "visits")
                ),
            ):
                await connection.execute(statement, [user_id])
