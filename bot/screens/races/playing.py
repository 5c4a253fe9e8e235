"""Running a deal, and looking at it afterwards, whatever kind of race it is in."""

from datetime import date

from bot.games.contract import Refusal
from bot.races.race import Race, RacePhase
from bot.races.standings import standings
from bot.screens import controls as table_controls
from bot.screens.blocks import Row, Screen
from bot.screens.controls import routes
from bot.screens.handlers import seating
from bot.screens.markup import heading, lines, marked, small
from bot.screens.paging import Page
from bot.screens.races import controls, wording
from bot.screens.races.daily import DailyScreens
from bot.screens.races.grids import GRIDS_A_PICTURE, Grids
from bot.screens.races.standings import RaceStandings
from bot.screens.replies import Instead, Panel, Reply
from bot.screens.request import Handlers, Request
from bot.service.races.daily import Asker
from bot.service.races.documents import RaceNotFound
from bot.service.races.past_days import read_day
from bot.service.races.runs import AlreadyRun, RankedTryPassed
from bot.service.races.services import RaceServices
from bot.store.preferences import PreferenceStore
from bot.tables import actions
from bot.tables.table import AnyTable, Kind, Phase
from bot.text import Text, abridged, channel, msg


class Playing:
    def __init__(
        self,
        races: RaceServices,
        standings: RaceStandings,
        daily: DailyScreens,
        grids: Grids,
        preferences: PreferenceStore,
    ) -> None:
        self._races = races
        self._runs = races.runs
        self._standings = standings
        self._daily = daily
        self._grids = grids
        self._preferences = preferences
        self.handlers: Handlers = routes(
            controls.RUN.to(self._press_run),
            controls.START.to(self._press_start),
            controls.STANDINGS.to(self.standings_of),
            controls.GRIDS.to(self._show_grids),
            controls.GHOSTS.to(_show_ghosts),
            controls.PAST_DAY.to(self.daily),
            table_controls.DAILY.to(self.daily),
            table_controls.DAILY_RESULT.to(self._result_of_table),
        )

    async def run(self, request: Request, race: Race, *, start: bool = False) -> Reply:
        """The person's panel for this race or, if they have had their run, how it stands."""
        try:
            table = await self._enter(request, race)
        except AlreadyRun:
            return await self._standings_for(request, race)
        if start:
            table = await self._start(request, table)
        return Panel(table, await _other_games_note(request, table), as_new_message=True)

    async def daily(
        self, request: Request, day: str = "", language: str = "", *, start: bool = False
    ) -> Reply:
        """`day` and `language` are as typed, or blank."""
        puzzles, languages = self._races.daily, request.tables.languages
        today = await puzzles.today_for(request.user_id, request.guild_id)
        wanted: date | None = read_day(day, today, request.locale) if day else None
        code = languages.read(language) if language else None
        if request.guild_id:
            await puzzles.list_in_server(request.person, request.guild_id)
        puzzle = await puzzles.wanted_by(asker_of(request), wanted, code)
        return await self.run(request, puzzle, start=start)

    async def run_next(self, request: Request) -> Reply:
        """The channel's latest race that they can run, or else a duel that waits for them."""
        waiting = await self._runs.waiting_for(request.user_id, request.guild_id)
        here = [race for race in waiting if race.channel_id == request.channel_id]
        duels = [race for race in reversed(waiting) if race.rival]
        for table in await request.tables.of_player(request.user_id):
            if table.run and not table.run.day and table.phase is Phase.PLAYING:
                return Panel(table)
        race = next(iter(here or duels), None) or await self._latest(request)
        return await (self.run if race.is_open else self._standings_for)(request, race)

    async def latest_standings(self, request: Request) -> Reply:
        return await self.standings_of(request, (await self._latest(request)).id)

    async def standings_of(self, request: Request, race_id: int) -> Reply:
        return await self._standings_for(request, await self.visible(request, race_id))

    async def start_whatever_waits(self, request: Request) -> Reply:
        """`/start`, which starts a run as it does any lobby."""
        if not (table := await request.table()).awaits_start:
            return await seating.act(request, actions.Start())
        return Panel(await self._start(request, table))

    async def visible(self, request: Request, race_id: int) -> Race:
        """A race in this server, or one that the person has a part in. A page may send any id."""
        race, user_id = await self._races.documents.get(race_id), request.user_id
        is_here = race.guild_id is not None and race.guild_id == request.guild_id
        is_theirs = any(each and each.user_id == user_id for each in (race.host, race.rival))
        if not (
            race.day or is_here or is_theirs or await self._runs.store.of_person(race.id, user_id)
        ):
            raise RaceNotFound
        request.tables.require_not_barred(race.guild_id, user_id)
        return race

    async def _latest(self, request: Request) -> Race:
        store, race_id = self._races.documents.store, None
        if request.guild_id and request.channel_id:
            race_id = await store.latest_in_channel(request.guild_id, request.channel_id)
        theirs = await self._races.documents.readable(await store.open_with(request.user_id))
        if race_id := race_id or next((each.id for each in theirs if each.rival), None):
            return await self._races.documents.get(race_id)
        raise Refusal(
            msg("There is no race here, and no duel waits for you."),
            in_chat=msg("/race open starts one, and /race solo is a time trial."),
        )

    async def _press_run(self, request: Request, race_id: int) -> Reply:
        return await self.run(request, await self.visible(request, race_id))

    async def _press_start(self, request: Request, race_id: int, is_ranked: int) -> Reply:
        race = await self.visible(request, race_id)
        try:
            waiting = await self._runs.waiting_table(request.user_id, race_id)
            table = waiting or await self._enter(request, race)
            if is_ranked and not (table.run and table.run.is_ranked):
                raise RankedTryPassed
            table = await self._start(request, table)
        except AlreadyRun:
            return await self._standings_for(request, race)
        except RankedTryPassed as refusal:
            today = await self.daily(request)
            note = (marked("🌙", refusal.text),)
            return Panel(today.table, note) if isinstance(today, Panel) else today
        return Panel(table, await _other_games_note(request, table))

    async def _enter(self, request: Request, race: Race) -> AnyTable:
        if race.day:
            return await self._races.daily.enter(asker_of(request), race)
        return await self._runs.enter(request.person, race)

    async def _start(self, request: Request, table: AnyTable) -> AnyTable:
        request.found = table
        await request.table()
        await request.require_table_running()
        table = await self._runs.start(request.person, table)
        # Send this person's next typed moves to the run, whatever else they are playing.
        await self._preferences.change(request.user_id, dm_table=table.id)
        return table

    async def _result_of_table(self, request: Request) -> Reply:
        if (attempt := await self._runs.store.at_table(request.control.table_id)) is None:
            raise Refusal(msg("You haven't tried that day's puzzle."))
        return await self.standings_of(request, attempt.race_id)

    async def _standings_for(self, request: Request, race: Race) -> Screen:
        if race.kind is Kind.TIME_TRIAL:
            raise AlreadyRun
        if race.day:
            attempt = await self._runs.store.of_person(race.id, request.user_id)
            if attempt is None or attempt.is_running:
                raise Refusal(msg("You haven't tried that day's puzzle."))
            screen = await self._daily.summary(request, race, attempt)
        else:
            race = await self._races.closing.settle(race.id)
            screen = await self._standings.private(race, request.user_id)
        return screen.without_pictures() if request.preferences.text_only else screen

    async def _show_grids(self, request: Request, race_id: int, number: int) -> Reply:
        race = await self._races.closing.settle((await self.visible(request, race_id)).id)
        own = await self._runs.store.of_person(race.id, request.user_id)
        if race.is_open and (own is None or own.is_running):
            secret = msg(
                "The tiles are a secret until you have had your run, or the race has closed."
            )
            return Screen.of(secret, Row(controls.RUN.button(msg("Run"), 0, race.id).primary()))
        if race.rival and race.phase is not RacePhase.FINISHED:
            raise Refusal(msg("A duel's grids are shown once it has a result."))
        guild_id = (
            race.guild_id or (race.day and (request.guild_id or (own and own.guild_id))) or None
        )
        placed = standings(await self._runs.store.of_race(race.id, guild_id)) if guild_id else []
        page = Page(number, len(placed), GRIDS_A_PICTURE)
        picture = await self._grids.picture(wording.KINDS[race.kind], placed[page.span], guild_id)
        is_last_page = page.number + 1 == page.count
        solution = self._grids.solution(race, guild_id) if is_last_page and not race.day else None
        screen = Screen.of(
            lines(heading(self._standings.title(race)), small(page.caption)),
            picture or "",
            solution or "",
            page.turns(lambda label, to: controls.GRIDS.button(label, 0, race.id, to)),
        )
        screen = screen.without_pictures() if request.preferences.text_only else screen
        return Instead(screen) if number else screen


def asker_of(request: Request) -> Asker:
    return Asker(request.person, request.guild_id, request.channel_id if request.guild_id else None)


async def _show_ghosts(request: Request) -> Reply:
    table = await request.table()
    scene = request.screens.scene(table, await request.seat())
    if not scene.ghosts:
        raise Refusal(msg("This run has no ghosts."))
    screen = Screen.of(*request.screens.presenter(table).ghost_boards(scene))
    return screen.without_pictures() if request.preferences.text_only else screen


async def _other_games_note(request: Request, table: AnyTable) -> tuple[Text, ...]:
    """A note on which game the player's typed moves are for, if that could be in doubt."""
    tables = await request.tables.of_player(request.user_id)
    channels = [channel(each.channel_id) for each in tables if not each.private]
    if not channels or request.on_page or table.awaits_start:
        return ()
    note = msg(
        "These buttons are for this run. So is /word, except in {channels} "
        "while your game there is being played.",
        channels=abridged(channels),
    )
    return (small(note),)
