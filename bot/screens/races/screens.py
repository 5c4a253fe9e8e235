"""The screens and handlers of races, put together."""

from bot.games.contract import Refusal
from bot.screens import controls
from bot.screens.controls import routes
from bot.screens.races.daily import DailyScreens
from bot.screens.races.grids import Grids
from bot.screens.races.opening import Opening
from bot.screens.races.playing import Playing
from bot.screens.races.records import RaceRecords
from bot.screens.races.reminders import ReminderScreens
from bot.screens.races.standings import RaceStandings
from bot.screens.replies import Public, Reply
from bot.screens.request import Handlers, Request
from bot.service.game_service import GameService
from bot.text import msg


class RaceScreens:
    def __init__(self, service: GameService) -> None:
        races, tables, store = service.races, service.tables, service.store
        grids = Grids(tables, service.lexicons)
        self._races = races
        self.standings = RaceStandings(tables, grids, store, service.clock)
        self.daily = DailyScreens(races, tables, grids)
        self.playing = Playing(races, self.standings, self.daily, grids, store.preferences)
        self.opening = Opening(races, self.playing)
        self.reminders = ReminderScreens(races.reminders)
        self.records = RaceRecords(races, self.standings, self.playing, store.records)
        #: For both chat and the live table.
        self.handlers: Handlers = {**self.playing.handlers, **self.opening.handlers}
        #: For what needs Discord: a channel to post in, a DM or a file.
        self.chat_handlers: Handlers = {
            **self.reminders.handlers,
            **self.records.handlers,
            **routes(controls.DAILY_SHARE.to(self.share)),
        }

    async def share(self, request: Request) -> Reply:
        """Post today's time at the daily puzzle. A button shares only the try that it was for."""
        puzzles = self._races.daily
        today = await puzzles.today_for(request.user_id, request.guild_id)
        attempt = await self._races.runs.store.ranked_try(request.user_id, str(today))
        if request.control.table_id not in (0, attempt and attempt.table_id):
            raise Refusal(msg("Only today's try can be shared. /daily starts it."))
        if attempt is None or attempt.seconds is None:
            raise Refusal(
                msg("You haven't solved today's, so there is nothing to share. /daily starts it.")
            )
        screen = await self.daily.shared(request, attempt)
        if request.guild_id:
            await puzzles.list_in_server(request.person, request.guild_id)
            return Public(screen)
        if attempt.channel_id is None or not request.tables.servers.of(attempt.guild_id).can_post:
            raise Refusal(msg("Type /daily share:True in the channel where you want it."))
        request.tables.require_not_barred(attempt.guild_id, request.user_id)
        return Public(screen, attempt.channel_id)
