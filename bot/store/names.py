"""What each person who has a record on a server is called there now."""

from cachetools import LRUCache

from bot.store.database import Database


class Names:
    def __init__(self, database: Database) -> None:
        self._database = database
        #: By server and user: the name and username that the database is known to agree with.
        self._checked: LRUCache[tuple[int, int], tuple[str, str]] = LRUCache(20_000)

    async def of(self, guild_id: int, user_id: int) -> tuple[str, str] | None:
        """A person's name and username, if they have a record in that server."""
        rows = await self._database.rows(
            "SELECT name, username FROM names WHERE guild_id = ? AND user_id = ?", guild_id, user_id
        )
        return (rows[0][0], rows[0][1]) if rows else None

    async def update(self, guild_id: int, user_id: int, name: str, username: str) -> None:
        """Store a person's current names, if they have a record in that server."""
        if self._checked.get((guild_id, user_id)) == (name, username):
            return
        if await self.of(guild_id, user_id) not in (None, (name, username)):
            await self._database.write(
                "UPDATE names SET name = ?, username = ? WHERE guild_id = ? AND user_id = ?",
                *(name, username, guild_id, user_id),
            )
        self._checked[guild_id, user_id] = name, username

    def recheck(self, guild_id: int, user_id: int) -> None:
        """Make the next `update` read the database, since a new record may hold an old name."""
        self._checked.pop((guild_id, user_id), None)
