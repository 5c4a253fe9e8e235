"""Asking for a reminder of the daily puzzle, getting it, and stopping it."""

from bot.games.text import means
from bot.screens.blocks import Field, Form, Row, Screen
from bot.screens.controls import routes
from bot.screens.markup import countdown, lines, mention, small
from bot.screens.races import controls
from bot.screens.races.daily import PLAY
from bot.screens.races.playing import asker_of
from bot.screens.replies import Reply
from bot.screens.request import Handlers, Request
from bot.service.races.reminders import DueReminder, Reminders
from bot.service.zones import describe_zone
from bot.text import msg, sentences, typed

_OFF = typed("off, stop, no, none, never")
_STOP = controls.STOP_REMINDING.button(msg("Stop reminding me"), 0)


class ReminderScreens:
    def __init__(self, reminders: Reminders) -> None:
        self._reminders = reminders
        self.handlers: Handlers = routes(
            controls.REMIND.to(self._ask), controls.STOP_REMINDING.to(self._stop)
        )

    async def set(self, request: Request, text: str) -> Reply:
        if means(text, _OFF, request.locale):
            return await self._stop(request)
        reminder = await self._reminders.set(asker_of(request), text, request.locale)
        said = sentences(
            msg(
                "⏰ I'll remind you of the daily puzzle at {time} in {zone}, first {when}.",
                time=reminder.time_of_day,
                zone=describe_zone(reminder.time_zone),
                when=countdown(reminder.due_at),
            ),
            msg("I skip any day that you have played, and stop after a week with no play."),
        )
        return Screen.of(said, Row(controls.REMIND.button(msg("Change the hour"), 0), _STOP))

    async def _ask(self, request: Request) -> Reply:
        if request.fields:
            return await self.set(request, request.fields.get("hour", ""))
        field = Field(
            "hour",
            msg("At what hour?"),
            msg("8am, 20:30 or 7pm Paris"),
            longest=60,
            hint=msg("Add your city if your clock isn't the server's."),
        )
        return Form(msg("Daily reminder"), request.control, (field,))

    async def _stop(self, request: Request) -> Reply:
        await self._reminders.store.delete(request.user_id)
        return msg("I won't remind you of the daily puzzle any more.")


def reminder_notice(due: DueReminder, *, in_channel: bool) -> Screen:
    user_id = due.reminder.user_id
    said = msg("⏰ Today's puzzle is waiting for you.")
    if in_channel:
        said = msg("⏰ {name}, today's puzzle is waiting for you.", name=mention(user_id))
    last = msg("You haven't played for a week, so this is the last reminder, unless you do.")
    text = lines(said, small(last if due.is_last else None))
    return Screen.notice(text, Row(PLAY, _STOP), pings=[user_id] if in_channel else [])
