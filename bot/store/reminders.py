"""Who has asked to be reminded of the daily puzzle, and when."""

from typing import NamedTuple

from bot.store.database import Database


class Reminder(NamedTuple):
    user_id: int
    #: Where they asked. The channel is used if their DMs are closed.
    guild_id: int | None
    channel_id: int | None
    #: As in "08:30", in `time_zone`.
    time_of_day: str
    time_zone: str
    #: Both are Unix times.
    asked_at: float
    due_at: float


class ReminderStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, user_id: int) -> Reminder | None:
        rows = await self._database.rows("SELECT * FROM reminders WHERE user_id = ?", user_id)
        return Reminder(*rows[0]) if rows else None

    async def save(self, reminder: Reminder) -> None:
        await self._database.write("REPLACE INTO reminders VALUES (?, ?, ?, ?, ?, ?, ?)", *reminder)

    async def put_off(self, reminder: Reminder, due_at: float) -> None:
        """Set its next time, unless it has been changed or stopped meanwhile."""
        await self._database.write(
            "UPDATE reminders SET due_at = ? WHERE user_id = ? AND due_at = ?",
            *(due_at, reminder.user_id, reminder.due_at),
        )

    async def delete(self, user_id: int) -> None:
        await self._database.write("DELETE FROM reminders WHERE user_id = ?", user_id)

    async def due(self, unix_time: float) -> list[Reminder]:
        rows = await self._database.rows("SELECT * FROM reminders WHERE due_at <= ?", unix_time)
        return list(map(Reminder._make, rows))

    async def next_due(self) -> float | None:
        return await self._database.value(float, "SELECT min(due_at) FROM reminders")
