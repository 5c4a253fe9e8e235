"""A server's leaderboards."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from bot.games.roles import is_team_game
from bot.games.text import as_written, distinct_names
from bot.screens import controls
from bot.screens.blocks import Block, Button, Menu, Screen
from bot.screens.controls import routes
from bot.screens.lobby import unusual_options
from bot.screens.markup import bold, dotted, heading, lines, marked, place, small
from bot.screens.paging import Page
from bot.screens.races.wording import RECORDED_KINDS, days
from bot.screens.replies import Instead, Public, Reply
from bot.screens.request import Handlers, Request
from bot.service.clock import Clock
from bot.service.tables import TableNotFound
from bot.store import Store
from bot.store.dailies import Solver
from bot.store.records import Measure, Ranking, TeamTime, Winner
from bot.store.results import OVERALL, PROVISIONAL_GAMES, Team
from bot.tables.table import Kind
from bot.tables.variant import Variant
from bot.text import Message, Text, abridged, duration, msg, plural, sentences

LINES_A_PAGE = 10
_TEAM_EVENTS_A_PAGE = 4
_ALL_TIME = "all time"
#: For each period: its name, and what is said when it has no rated games.
_PERIODS = {
    _ALL_TIME: (msg("All time"), msg("No rated games yet.")),
    "this month": (msg("This month"), msg("No rated games this month.")),
    "this week": (msg("This week"), msg("No rated games this week.")),
    "today": (msg("Today"), msg("No rated games today.")),
}
_MEASURES = {
    Measure.RATING: msg("By rating"),
    Measure.WINS: msg("By wins"),
    Measure.POINTS: msg("By points"),
    Measure.FASTEST: msg("By fastest win"),
    Measure.LONGEST: msg("By longest word"),
}
_ALL_ERASED = msg("Those who played the rated games here have erased their data.")
_NONE_YET = {
    Measure.RATING: _ALL_ERASED,
    Measure.POINTS: _ALL_ERASED,
    Measure.WINS: msg("There have been rated games, but no wins to list."),
    Measure.FASTEST: msg(
        "No times to list. Only a rated game that is played to its own end sets one."
    ),
    Measure.LONGEST: msg("No words to list. Only dictionary words in rated games count."),
}


class Query(NamedTuple):
    """Which leaderboard, and which page of it."""

    game: str = OVERALL
    by: str = Measure.RATING
    period: str = _ALL_TIME
    page: int = 0

    def button(self, label: Text, chosen: bool = False) -> Button:
        return Button(label, controls.LEADERBOARD(0, *self), chosen=chosen)


def period_start(period: str, now: datetime) -> float:
    """The Unix time at which a period began, in `now`'s zone. Weeks start on Monday."""
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0, fold=0)
    days = {"today": 0, "this week": now.weekday(), "this month": now.day - 1}.get(period)
    return 0 if days is None else (midnight - timedelta(days)).timestamp()


class Leaderboards:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._records = store.records
        self._dailies = store.dailies
        self._servers = store.servers
        self._clock = clock
        self.handlers: Handlers = routes(controls.LEADERBOARD.to(self._change))

    async def show(self, request: Request, query: Query) -> Reply:
        return Public(await self._screen(request, query))

    async def _change(self, request: Request, game: str, by: str, period: str, page: int) -> Reply:
        """Show a private copy of the leaderboard, with the rank of whoever pressed."""
        return Instead(await self._screen(request, Query(game, by, period, page)))

    async def _screen(self, request: Request, query: Query) -> Screen:
        guild_id, variants = request.require_server(), request.tables.variants
        variant, first_page = variants.get(query.game), query._replace(page=0)
        titles = {each.name: each.title for each in variants.values() if each.has_lobby}
        titles = {OVERALL: msg("All games"), **titles, **RECORDED_KINDS}
        games = [
            first_page._replace(game=name).button(title, name == query.game)
            for name, title in titles.items()
        ]
        if query.game in (Kind.DAILY, Kind.RACE):
            return Screen.of(*await self._unrated_board(request, query), Menu(msg("Game"), games))
        if variant and is_team_game(variant.game, variant.defaults):
            times = await self._records.team_times(guild_id, 3)
            return Screen.of(*await _team_times(request, times, query), Menu(msg("Game"), games))

        now = self._clock.local_time(self._servers.of(guild_id).time_zone)
        since = period_start(query.period, now)
        first = query.page * LINES_A_PAGE + 1
        wanted = range(first, first + LINES_A_PAGE)
        rankings = await self._records.leaderboard(
            guild_id, query.game, wanted, request.user_id, Measure(query.by), since
        )
        if query.page and not any(each.line in wanted for each in rankings):
            return await self._screen(request, first_page)
        page = Page(query.page, rankings[0].lines if rankings else 0, LINES_A_PAGE)
        is_gain = since and query.by == Measure.RATING
        by = msg("By rating gained") if is_gain else _MEASURES[Measure(query.by)]
        names = distinct_names([(each.name, each.username) for each in rankings])
        rows = [
            _row(each, name, query, own=each.user_id == request.user_id)
            for each, name in zip(rankings, names, strict=True)
        ]
        if not rankings:
            rows = [await self._why_empty(guild_id, query, since, variant)]
        elif all(each.user_id != request.user_id for each in rankings):
            rows.append(small(msg("You aren't on this board yet.")))
        measures = (first_page._replace(by=m).button(_MEASURES[m], m == query.by) for m in Measure)
        caption = dotted(titles.get(query.game), by, _PERIODS[query.period][0], page.caption)
        return Screen.of(
            lines(heading(msg("🏆 Leaderboard")), small(caption), *rows),
            page.turns(lambda label, to: query._replace(page=to).button(label)),
            Menu(msg("Game"), games),
            Menu(msg("Rank by"), measures),
            _period_menu(query, _PERIODS),
        )

    async def _unrated_board(self, request: Request, query: Query) -> list[Block]:
        """The board of the daily puzzle or of open races. The puzzle's is weekly, not all-time."""
        guild_id, is_daily = request.require_server(), query.game == Kind.DAILY
        periods = [each for each in _PERIODS if not (is_daily and each == _ALL_TIME)]
        query = query if query.period in periods else query._replace(period="this week")
        now = self._clock.local_time(self._servers.of(guild_id).time_zone)
        since = period_start(query.period, now)
        people: Sequence[Solver | Winner]
        if is_daily:
            first_day = datetime.fromtimestamp(since, now.tzinfo).date()
            people = await self._dailies.solvers_since(guild_id, first_day)
        else:
            people = await self._records.winners(guild_id, Kind.RACE, since)
        page = Page(query.page, len(people), LINES_A_PAGE)
        by = msg("By days solved, then by time") if is_daily else _MEASURES[Measure.WINS]
        caption = dotted(RECORDED_KINDS[query.game], by, _PERIODS[query.period][0], page.caption)
        rows = _unrated_rows(people, page, request.user_id) or [msg("Nobody is on this board yet.")]
        return [
            lines(heading(msg("🏆 Leaderboard")), small(caption), *rows),
            page.turns(lambda label, to: query._replace(page=to).button(label)),
            _period_menu(query, periods),
        ]

    async def _why_empty(
        self, guild_id: int, query: Query, since: float, variant: Variant | None
    ) -> Text:
        if await self._records.has_rated_games(guild_id, query.game, since):
            return _NONE_YET[Measure(query.by)]

        if variant and variant.game.why_unrated(variant.defaults, 2):
            needs = msg("To be rated, a game needs three people and no hints.")
        else:
            needs = msg(
                "To be rated, a game needs two people, or three if people judge it, and no hints."
            )
        return sentences(_PERIODS[query.period][1], needs)


def _period_menu(query: Query, periods: Iterable[str]) -> Menu:
    buttons = (
        query._replace(period=each, page=0).button(_PERIODS[each][0], each == query.period)
        for each in periods
    )
    return Menu(msg("Period"), buttons)


def _unrated_rows(people: Sequence[Solver | Winner], page: Page, reader: int) -> list[Text]:
    """A page of people, and the reader wherever they are."""
    on_page = range(len(people))[page.span]
    shown = [(n, each) for n, each in enumerate(people) if n in on_page or each.user_id == reader]
    names = distinct_names([(each.name, each.username) for _, each in shown])
    rows: list[Text] = []
    for (number, person), name in zip(shown, names, strict=True):
        who = marked(place(number + 1), bold(name))
        if isinstance(person, Solver):
            figures = dotted(days(person.days), duration(person.seconds))
        else:
            figures = _wins_in_games(person.wins, person.games)
        rows.append(
            dotted(msg("{name} (you)", name=who) if person.user_id == reader else who, figures)
        )
    return rows


def _wins_in_games(wins: int, games: int) -> Message:
    return msg(
        "{wins} in {games}",
        wins=plural("{count} win", "{count} wins", count=wins),
        games=plural("{count} game", "{count} games", count=games),
    )


def _row(ranking: Ranking, name: Text, query: Query, *, own: bool) -> Text:
    all_time = query.period == _ALL_TIME
    figures: dict[Measure, Text] = {
        Measure.RATING: f"{ranking.rating:.0f}" if all_time else f"{ranking.figure:+.0f}",
        Measure.WINS: "",
        Measure.POINTS: plural("{count} point", "{count} points", count=int(ranking.figure)),
        Measure.FASTEST: duration(abs(ranking.figure)),
        Measure.LONGEST: ranking.longest_word,
    }
    is_rating = all_time and query.by == Measure.RATING
    who = marked(place(ranking.place), bold(name))
    return dotted(
        msg("{name} (you)", name=who) if own else who,
        figures[Measure(query.by)],
        _wins_in_games(ranking.wins, ranking.games),
        plural("{count} bonus point", "{count} bonus points", count=ranking.bonus)
        if ranking.bonus
        else None,
        msg("provisional") if is_rating and ranking.games < PROVISIONAL_GAMES else None,
    )


async def _team_times(request: Request, times: list[TeamTime], query: Query) -> list[Block]:
    if not times:
        return [msg("No team has finished yet. Try /play collaboration.")]
    events = [list(teams) for _, teams in groupby(times, key=lambda it: it.team)]
    page = Page(query.page, len(events), _TEAM_EVENTS_A_PAGE)
    rows: list[Text] = []
    for teams in events[page.span]:
        rows += [
            bold(_size_of(teams[0].team)),
            small(await _options_of(request, teams[0])),
        ]
        for rank, team in enumerate(teams, start=1):
            names = abridged([as_written(name) for name in team.names])
            rows.append(dotted(marked(place(rank), duration(team.seconds)), names))
    return [
        lines(heading(msg("🏆 Fastest teams")), small(page.caption), *rows),
        page.turns(lambda label, to: query._replace(page=to).button(label)),
    ]


def _size_of(team: Team) -> Message:
    if team.has_computers:
        return plural(
            "{count} player with computers", "{count} players with computers", team.players
        )
    return plural("{count} player", "{count} players", team.players)


async def _options_of(request: Request, team: TeamTime) -> Text:
    try:
        table = await request.tables.get(team.table_id)
    except TableNotFound:
        return ""
    table = replace(table, shared_options=replace(table.shared_options, chat_only=False))
    variant = request.tables.variants[table.variant]
    return dotted(variant.title, unusual_options(table, variant, request.screens.settings(table)))
