"""Where each table's messages are, so that they can be edited after a restart."""

from msgspec import Struct, json

from bot.store.database import Database


class Posting(Struct, frozen=True, omit_defaults=True):
    channel_id: int | None = None
    message_id: int | None = None
    #: The `Screen.occasion` for which it was posted.
    occasion: str = ""
    #: Discord refused the bot here. It doesn't try again until someone uses the place.
    shut: bool = False


class Messages:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, table_id: int, user_id: int) -> Posting:
        rows = await self._database.rows(
            "SELECT document FROM messages WHERE table_id = ? AND user_id = ?", table_id, user_id
        )
        return json.decode(rows[0][0], type=Posting) if rows else Posting()

    async def save(self, table_id: int, user_id: int, posting: Posting) -> None:
        await self._database.write(
            "REPLACE INTO messages VALUES (?, ?, ?)",
            table_id,
            user_id,
            json.encode(posting).decode(),
        )
