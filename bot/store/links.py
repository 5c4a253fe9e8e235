"""The stored halves of private links to the live table."""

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

    async def save(self, link: StoredLink) -> None:
        """It replaces that person's earlier link to that table."""
        await self._database.write("REPLACE INTO links VALUES (?, ?, ?, ?, ?, ?, ?)", *link)

    async def find(self, key_hash: bytes) -> StoredLink | None:
        rows = await self._database.rows(
            "SELECT * FROM links WHERE link_hash = ?1 OR page_hash = ?1", key_hash
        )
        return StoredLink(*rows[0]) if rows else None

    async def move(self, page_hash: bytes, table_id: int) -> None:
        await self._database.write(
            "UPDATE OR REPLACE links SET table_id = ?, link_hash = NULL WHERE page_hash = ?",
            *(table_id, page_hash),
        )

    async def delete_for_tables_closed_before(self, reading: float) -> None:
        await self._database.write(
            "DELETE FROM links WHERE"
            " (SELECT NOT live AND changed_at < ? FROM tables WHERE id = table_id)",
            reading,
        )
