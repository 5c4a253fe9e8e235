"""Private links to the live table. Only hashes of their keys are stored."""

from typing import NamedTuple

from bot.store.database import Database


class StoredLink(NamedTuple):
    user_id: int
    table_id: int
    name: str
    username: str
    link_hash: bytes | None
    salt: bytes
    page_hash: bytes


class LinkStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(self, link: StoredLink) -> list[bytes]:
        """Store a link, and return the page hashes of the links that it replaces.

        It replaces the user's links to the same table and to any closed one, since a page at a
        closed table could move on to this one.
        """
        async with self._database.transaction() as connection:
            replaced = await connection.execute_fetchall(
                "DELETE FROM links WHERE user_id = ? AND (table_id = ?"
                " OR NOT (SELECT live FROM tables WHERE id = table_id)) RETURNING page_hash",
                [link.user_id, link.table_id],
            )
            await connection.execute("INSERT INTO links VALUES (?, ?, ?, ?, ?, ?, ?)", link)
        return [page_hash for (page_hash,) in replaced]

    async def delete_all(self, user_id: int) -> list[bytes]:
        """Delete a user's links, and return their page hashes."""
        async with self._database.transaction() as connection:
            query = "DELETE FROM links WHERE user_id = ? RETURNING page_hash"
            deleted = await connection.execute_fetchall(query, [user_id])
        return [page_hash for (page_hash,) in deleted]

    async def find(self, key_hash: bytes) -> StoredLink | None:
        rows = await self._database.rows(
            "SELECT * FROM links WHERE link_hash = ?1 OR page_hash = ?1", key_hash
        )
        return StoredLink(*rows[0]) if rows else None

    async def move(self, page_hash: bytes, from_table_id: int, to_table_id: int) -> None:
        """Move a page's link to another table, unless its owner has a link there."""
        await self._database.write(
            "UPDATE OR IGNORE links SET table_id = ?, link_hash = NULL"
            " WHERE page_hash = ? AND table_id = ?",
            *(to_table_id, page_hash, from_table_id),
        )

    async def delete_for_tables_closed_before(self, reading: float) -> None:
        await self._database.write(
            "DELETE FROM links WHERE"
            " (SELECT NOT live AND changed_at < ? FROM tables WHERE id = table_id)",
            reading,
        )
