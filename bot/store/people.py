"""Finding and erasing all that is stored about one person."""

from datetime import date, timedelta
from hashlib import blake2b

from bot.store.database import Database

FORMER_PLAYER = "A former player"

#: Conditions on a row, given a user's id as the first parameter.
THEIRS = "user_id = ?1"
AT_THEIR_TABLES = "table_id IN (SELECT table_id FROM visits WHERE user_id = ?1)"


def marker(user_id: int, occasion: int | str) -> str:
    """Recognises an erased person at one table or on one day, without holding their id."""
    return blake2b(f"{user_id} {occasion}".encode(), digest_size=8).hexdigest()


class People:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def tables_visited(self, user_id: int) -> list[int]:
        rows = await self._database.rows("SELECT table_id FROM visits WHERE user_id = ?", user_id)
        return [table_id for (table_id,) in rows]

    async def copy_ratings(self, user_id: int, to_id: int, guild_id: int, variant: str) -> None:
        """So that a game which they have left changes their rivals' ratings as it would have."""
        await self._database.write(
            "INSERT OR IGNORE INTO ratings SELECT guild_id, variant, ?, mu, sigma, rating"
            " FROM ratings WHERE guild_id = ? AND variant IN ('', ?) AND user_id = ?",
            *(to_id, guild_id, variant, user_id),
        )

    async def erase(self, user_id: int, today: date) -> None:
        """Their results stay, with nothing to say whose they were, so that rivals' stay whole."""
        async with self._database.transaction() as connection:
            # A day on either side of today covers every time zone.
            yesterday = str(today - timedelta(1))
            tried = await connection.execute_fetchall(
                "SELECT day FROM dailies WHERE user_id = ? AND day >= ?", [user_id, yesterday]
            )
            await connection.executemany(
                "INSERT OR IGNORE INTO spent_tries VALUES (?, ?)",
                [(day, marker(user_id, day)) for (day,) in tried],
            )
            await connection.execute(
                "UPDATE results SET user_id = -1 - abs(random() % ?2), name = ?3"
                " WHERE user_id = ?1",
                [user_id, 2**62, FORMER_PLAYER],
            )
            for statement in (
                "DELETE FROM tables WHERE id IN (SELECT table_id FROM dailies WHERE user_id = ?1)",
                "DELETE FROM tables WHERE guild_id IS NULL"
                " AND id IN (SELECT table_id FROM visits WHERE user_id = ?1)",
                # A substitute's request and a removal name the person.
                f"UPDATE moves SET events = '[]' WHERE {AT_THEIR_TABLES} AND instr(events, ?1)",
                f"UPDATE moves SET action = '{{}}' WHERE {AT_THEIR_TABLES} AND instr(action, ?1)",
                f"UPDATE moves SET user_id = NULL, interaction_id = NULL, action = '{{}}'"
                f" WHERE {THEIRS} AND {AT_THEIR_TABLES}",
                f"DELETE FROM messages WHERE {THEIRS} AND {AT_THEIR_TABLES}",
                *(
                    f"DELETE FROM {table} WHERE {THEIRS}"
                    for table in (
                        "ratings",
                        "dailies",
                        "dm_channels",
                        "glossary",
                        "links",
                        "names",
                        "preferences",
                        "visits",
                    )
                ),
            ):
                await connection.execute(statement, [user_id])
