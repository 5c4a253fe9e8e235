"""Lobbies' links for guests, and the guests who have yet to be forgotten."""

from typing import NamedTuple

from bot.store.database import REQUEST_SCRUB, Database


class Invitation(NamedTuple):
    table_id: int
    secret_hash: bytes
    seats_left: int
    #: How many people had been removed from the lobby when it was made.
    removals: int


class GuestStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save_invitation(self, invitation: Invitation) -> None:
        """Store a lobby's invitation, in place of any earlier one."""
        await self._database.write("REPLACE INTO invitations VALUES (?, ?, ?, ?)", *invitation)

    async def find_invitation(self, secret_hash: bytes) -> Invitation | None:
        query = "SELECT * FROM invitations WHERE secret_hash = ?"
        rows = await self._database.rows(query, secret_hash)
        return Invitation(*rows[0]) if rows else None

    async def delete_invitation(self, table_id: int) -> None:
        await self._database.write("DELETE FROM invitations WHERE table_id = ?", table_id)

    async def delete_invitations_to_closed_tables(self) -> None:
        await self._database.write(
            "DELETE FROM invitations WHERE (SELECT NOT live FROM tables WHERE id = table_id)"
        )

    async def add(self, user_id: int, table_id: int, now: float) -> None:
        """Note a new guest, who uses up one seat of the lobby's invitation."""
        async with self._database.transaction() as connection:
            await connection.execute("INSERT INTO guests VALUES (?, ?)", [user_id, now])
            await connection.execute(
                "UPDATE invitations SET seats_left = seats_left - 1 WHERE table_id = ?", [table_id]
            )

    async def arrived_before(self, cutoff: float) -> list[int]:
        query = "SELECT user_id FROM guests WHERE arrived_at <= ?"
        return await self._database.column(query, cutoff)

    async def delete(self, user_id: int) -> None:
        async with self._database.transaction() as connection:
            await connection.execute("DELETE FROM guests WHERE user_id = ?", [user_id])
            await connection.execute(REQUEST_SCRUB)
