"""A server's leaderboards."""

from datetime import datetime, timedelta
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from bot.games.roles import team_event
from bot.games.text import abridged, counted, distinct_names
from bot.screens import controls
from bot.screens.blocks import Block, Button, Menu, Screen
from bot.screens.controls import routes
from bot.screens.lobby import unusual_options
from bot.screens.markup import dotted, duration, escape, lines, place, small
from bot.screens.paging import Page
from bot.screens.replies import Instead, Public, Reply
from bot.screens.request import Handlers, Request
from bot.service.clock import Clock
from bot.service.tables import TableNotFound
from bot.store.records import Measure, Ranking, Records, TeamTime
from bot.store.results import OVERALL, PROVISIONAL_GAMES
from bot.store.servers import Servers
from bot.tables.variant import Variant

LINES_A_PAGE = 10
_TEAM_EVENTS_A_PAGE = 4
PERIODS = ("all time", "this month", "this week", "today")
_ALL_ERASED = "Those who played the rated games here have erased their data."
_NONE_YET = {
    Measure.RATING: _ALL_ERASED,
    Measure.POINTS: _ALL_ERASED,
    Measure.WINS: "There have been rated games, but no wins to list.",
    Measure.FASTEST: "No times to list. Only a rated game that is played to its own end sets one.",
    Measure.LONGEST: "No words to list. Only dictionary words in rated games count.",
}


class Query(NamedTuple):
    """Which leaderboard, and which page of it."""

    game: str = OVERALL
    by: str = Measure.RATING
    period: str = PERIODS[0]
    page: int = 0

    def button(self, label: str, chosen: bool = False) -> Button:
        return Button(label, controls.LEADERBOARD(0, *self), chosen=chosen)


def period_start(period: str, now: datetime) -> float:
    """The Unix time at which a period began, in `now`'s zone. Weeks start on Monday."""
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0, fold=0)
    days = {"today": 0, "this week": now.weekday(), "this month": now.day - 1}.get(period)
    return 0 if days is None else (midnight - timedelta(days)).timestamp()


class Leaderboards:
    def __init__(self, records: Records, servers: Servers, clock: Clock) -> None:
        self._records = records
        self._servers = servers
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
        games = [first_page._replace(game=OVERALL).button("All games", not variant)]
        games += [
            first_page._replace(game=each.name).button(each.title, each is variant)
            for each in variants.values()
            if each.has_lobby
        ]
        if variant and team_event(variant.game, variant.defaults):
            times = await self._records.team_times(guild_id, 3)
            return Screen.of(*await _team_times(request, times, query), Menu("Game", games))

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
        by = "rating gained" if since and query.by == Measure.RATING else query.by
        title = variant.title if variant else "All games"
        names = distinct_names([(each.name, each.username) for each in rankings])
        rows = [
            _row(each, name, query, own=each.user_id == request.user_id)
            for each, name in zip(rankings, names, strict=True)
        ]
        if not rankings:
            rows = [await self._why_empty(guild_id, query, since, variant)]
        elif all(each.user_id != request.user_id for each in rankings):
            rows.append(small("You aren't on this board yet."))
        measures = (first_page._replace(by=m).button(f"By {m}", m == query.by) for m in Measure)
        periods = (
            first_page._replace(period=each).button(each.capitalize(), each == query.period)
            for each in PERIODS
        )
        caption = dotted(title, f"by {by}", query.period, page.caption)
        return Screen.of(
            lines("### 🏆 Leaderboard", small(caption), *rows),
            page.turns(lambda label, to: query._replace(page=to).button(label)),
            Menu("Game", games),
            Menu("Rank by", measures),
            Menu("Period", periods),
        )

    async def _why_empty(
        self, guild_id: int, query: Query, since: float, variant: Variant | None
    ) -> str:
        if await self._records.has_rated_games(guild_id, query.game, since):
            return _NONE_YET[Measure(query.by)]
        when = query.period if since else "yet"
        if variant and variant.game.why_unrated(variant.defaults, 2):
            needs = "three people and no hints"
        else:
            needs = "two people, or three if people judge it, and no hints"
        return f"No rated games {when}. To be rated, a game needs {needs}."


def _row(ranking: Ranking, name: str, query: Query, *, own: bool) -> str:
    all_time = query.period == PERIODS[0]
    figure = {
        Measure.RATING: f"{ranking.rating:.0f}" if all_time else f"{ranking.figure:+.0f}",
        Measure.WINS: "",
        Measure.POINTS: counted(int(ranking.figure), "point"),
        Measure.FASTEST: duration(abs(ranking.figure)),
        Measure.LONGEST: ranking.longest_word,
    }[Measure(query.by)]
    is_rating = all_time and query.by == Measure.RATING
    who = f"{place(ranking.place)} **{escape(name)}**"
    return dotted(
        f"{who} (you)" if own else who,
        figure,
        f"{counted(ranking.wins, 'win')} in {counted(ranking.games, 'game')}",
        counted(ranking.bonus, "bonus point") if ranking.bonus else None,
        "provisional" if is_rating and ranking.games < PROVISIONAL_GAMES else None,
    )


async def _team_times(request: Request, times: list[TeamTime], query: Query) -> list[Block]:
    if not times:
        return ["No team has finished yet. Try /play collaboration."]
    events = [list(teams) for _, teams in groupby(times, key=lambda it: (it.event, it.options))]
    page, rows = Page(query.page, len(events), _TEAM_EVENTS_A_PAGE), []
    for teams in events[page.span]:
        rows += [f"**{teams[0].event}**", small(await _options_of(request, teams[0]))]
        for rank, team in enumerate(teams, start=1):
            names = abridged([escape(name) for name in team.names])
            rows.append(f"{place(rank)} {duration(team.seconds)} · {names}")
    return [
        lines("### 🏆 Fastest teams", small(page.caption), *rows),
        page.turns(lambda label, to: query._replace(page=to).button(label)),
    ]


async def _options_of(request: Request, team: TeamTime) -> str:
    try:
        table = await request.tables.get(team.table_id)
    except TableNotFound:
        return ""
    table = replace(table, shared_options=replace(table.shared_options, chat_only=False))
    variant = request.tables.variants[table.variant]
    return unusual_options(table, variant, request.screens.settings(table))
