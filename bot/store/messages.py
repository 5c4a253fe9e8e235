"""Where the messages of tables, nights and races are, so that they outlive a restart."""

from msgspec import Struct, field, json

from bot.store.database import Database


class Posting(Struct, frozen=True, omit_defaults=True):
    channel_id: int | None = None
    message_id: int | None = None
    #: The `Screen.notification_key` for which it was posted.
    notification_key: str = field(default="", name="occasion")
    #: Discord refused the bot here. It doesn't try again until someone uses the place.
    is_blocked: bool = field(default=False, name="shut")
    #: See `Screen.plain`.
    plain: bool = False


class Messages:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, table_id: int, user_id: int) -> Posting:
        query = "SELECT document FROM messages WHERE table_id = ? AND user_id = ?"
        document = await self._database.value(str, query, table_id, user_id)
        return json.decode(document or "{}", type=Posting)

    async def save(self, table_id: int, user_id: int, posting: Posting) -> None:
        """Store a posting, unless its user erased their data while it was being sent."""
        await self._database.write(
            "REPLACE INTO messages SELECT ?1, ?2, ?3 FROM tables WHERE id = ?1 AND (?2 IN (0, 1)"
            " OR EXISTS (SELECT 1 FROM visits WHERE user_id = ?2 AND table_id = ?1))",
            table_id,
            user_id,
            json.encode(posting).decode(),
        )

    async def of_night(self, night_id: int) -> dict[str, Posting]:
        """A night's postings, by name."""
        rows = await self._database.rows(
            "SELECT name, document FROM night_messages WHERE night_id = ?", night_id
        )
        return {name: json.decode(document, type=Posting) for name, document in rows}

    async def save_for_night(self, night_id: int, name: str, posting: Posting) -> None:
        await self._database.write(
            "REPLACE INTO night_messages VALUES (?, ?, ?)",
            *(night_id, name, json.encode(posting).decode()),
        )

    async def of_race(self, guild_id: int, subject: str) -> Posting:
        query = "SELECT document FROM race_messages WHERE guild_id = ? AND subject = ?"
        document = await self._database.value(str, query, guild_id, subject)
        return json.decode(document or "{}", type=Posting)

    async def save_for_race(self, guild_id: int, subject: str, posting: Posting) -> None:
        await self._database.write(
            "REPLACE INTO race_messages VALUES (?, ?, ?)",
            *(guild_id, subject, json.encode(posting).decode()),
        )

    async def dm_channel(self, user_id: int) -> int | None:
        query = "SELECT channel_id FROM dm_channels WHERE user_id = ?"
        return await self._database.value(int, query, user_id)

    async def save_dm_channel(self, user_id: int, channel_id: int) -> None:
        """Store a user's DM channel, but only if a table or a game night names them."""
        await self._database.write(
            "REPLACE INTO dm_channels SELECT ?1, ?2"
            " WHERE EXISTS (SELECT 1 FROM visits WHERE user_id = ?1)"
            " OR EXISTS (SELECT 1 FROM night_entries WHERE user_id = ?1)",
            *(user_id, channel_id),
        )

    async def forget_dm_channel(self, user_id: int) -> None:
        await self._database.write("DELETE FROM dm_channels WHERE user_id = ?", user_id)
