"""What each person who has a record on a server is called there now."""

from cachetools import LRUCache

from bot.store.database import Database


class Names:
    def __init__(self, database: Database) -> None:
        self._database = database
        #: By server and user: the name and username that the database is known to agree with.
        self._checked: LRUCache[tuple[int, int], tuple[str, str]] = LRUCache(20_000)

    async def update(self, guild_id: int, user_id: int, name: str, username: str) -> None:
        """Nothing is stored for someone with no record there."""
        if self._checked.get((guild_id, user_id)) == (name, username):
            return
        rows = await self._database.rows(
            "SELECT name, username FROM names WHERE guild_id = ? AND user_id = ?", guild_id, user_id
        )
        if rows and tuple(rows[0]) != (name, username):
            await self._database.write(
                "UPDATE names SET name = ?, username = ? WHERE guild_id = ? AND user_id = ?",
                *(name, username, guild_id, user_id),
            )
        self._checked[guild_id, user_id] = name, username

    def recheck(self, guild_id: int, user_id: int) -> None:
        """They have a new record, under the name that they had when they sat down."""
        self._checked.pop((guild_id, user_id), None)
