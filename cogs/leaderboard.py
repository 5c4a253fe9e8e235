"""A server's leaderboards."""

from datetime import datetime, timedelta
from itertools import groupby
from typing import Literal, NamedTuple

import discord
from discord import Interaction, app_commands

from bot.chat.cog import Cog, control
from bot.chat.request import Request
from bot.chat.variants import VariantName
from bot.games.text import counted, listed
from bot.screens.blocks import Button, Control, Menu, Screen
from bot.screens.markup import duration, escape, lines, place, small
from bot.screens.paging import Page
from bot.screens.replies import Instead, Public, Reply
from bot.store.records import Measure, Ranking, TeamTime
from bot.store.results import OVERALL
from bot.variants import VARIANTS

LINES_A_PAGE = 10
PERIODS = ("all time", "this month", "this week")


class Board(NamedTuple):
    game: str = OVERALL
    by: str = Measure.RATING
    period: str = PERIODS[0]
    page: int = 0

    def button(self, label: str, chosen: bool = False) -> Button:
        return Button(label, Control("leaderboard", 0, ",".join(map(str, self))), chosen=chosen)


def period_start(period: str, now: datetime) -> float:
    """Weeks start on Monday, and days at midnight UTC."""
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0)
    days = {"this week": now.weekday(), "this month": now.day - 1}.get(period)
    return 0 if days is None else (midnight - timedelta(days)).timestamp()


class Leaderboard(Cog):
    @app_commands.command(description="This server's best players")
    @app_commands.describe(
        game="All games together, if you leave this out",
        by="What to rank by; rating, if you leave this out",
        period="All time, if you leave this out",
        page="The first, if you leave this out",
    )
    @app_commands.allowed_contexts(guilds=True, dms=False)
    async def leaderboard(
        self,
        interaction: Interaction,
        game: VariantName | None = None,
        by: Literal["rating", "wins", "points", "fastest win", "longest word"] = "rating",
        period: Literal["this week", "this month", "all time"] = "all time",
        page: app_commands.Range[int, 1, 100_000] = 1,
    ) -> None:
        async def show(request: Request) -> Reply:
            return Public(await self._screen(request, Board(game or OVERALL, by, period, page - 1)))

        await self.desk.answer(interaction, show)

    @control("leaderboard")
    async def change(self, request: Request) -> Reply:
        """A private copy, with the presser's own rank on it."""
        game, by, period, page = request.control.argument.split(",")
        return Instead(await self._screen(request, Board(game, by, period, int(page))))

    async def _screen(self, request: Request, board: Board) -> Screen:
        variants, records = self.house.hall.variants, self.house.store.records
        variant = variants.get(board.game)
        games = [board._replace(game=OVERALL, page=0).button("All games", not variant)]
        games += [
            board._replace(game=n, page=0).button(v.title, v is variant)
            for n, v in VARIANTS.items()
        ]
        if variant and variant.game.team_event(variant.defaults):
            return Screen.of(
                _team_times(await records.team_times(request.guild_id, 3)), Menu("Game", games)
            )

        first, since = (
            board.page * LINES_A_PAGE + 1,
            period_start(board.period, discord.utils.utcnow()),
        )
        wanted = range(first, first + LINES_A_PAGE)
        rankings = await records.leaderboard(
            request.guild_id, board.game, wanted, request.user_id, Measure(board.by), since
        )
        if board.page and not any(each.line in wanted for each in rankings):
            return await self._screen(request, board._replace(page=0))
        page = Page(board.page, rankings[0].lines if rankings else 0, LINES_A_PAGE)
        by = "rating gained" if since and board.by == Measure.RATING else board.by
        caption = [
            variant.title if variant else "All games",
            f"by {by}",
            board.period,
            page.caption,
        ]
        rows = [_row(each, board, own=each.user_id == request.user_id) for each in rankings]
        if not rankings:
            rows = ["No rated games yet. A game is rated when two people or more play it out."]
        elif all(each.user_id != request.user_id for each in rankings):
            rows.append(small("You aren't on this board yet."))
        return Screen.of(
            lines("### 🏆 Leaderboard", small(" · ".join(filter(None, caption))), *rows),
            page.turns(lambda label, to: board._replace(page=to).button(label)),
            Menu("Game", games),
            Menu(
                "Rank by",
                (board._replace(by=m, page=0).button(f"By {m}", m == board.by) for m in Measure),
            ),
            Menu(
                "Period",
                (
                    board._replace(period=p, page=0).button(p.capitalize(), p == board.period)
                    for p in PERIODS
                ),
            ),
        )


def _row(ranking: Ranking, board: Board, *, own: bool) -> str:
    all_time = board.period == PERIODS[0]
    figure = {
        Measure.RATING: f"{ranking.rating:.0f}" if all_time else f"{ranking.figure:+.0f}",
        Measure.WINS: "",
        Measure.POINTS: counted(int(ranking.figure), "point"),
        Measure.FASTEST: duration(abs(ranking.figure)),
        Measure.LONGEST: ranking.longest_word,
    }[Measure(board.by)]
    parts = [
        f"{place(ranking.place)} **{escape(ranking.name)}**" + " (you)" * own,
        figure,
        f"{counted(ranking.wins, 'win')} in {counted(ranking.games, 'game')}",
        counted(ranking.bonus, "bonus point") * bool(ranking.bonus),
    ]
    return " · ".join(filter(None, parts))


def _team_times(times: list[TeamTime]) -> str:
    if not times:
        return "No team has finished yet. Try /play collaboration."
    rows = []
    for event, teams in groupby(times, key=lambda team: team.event):
        rows.append(f"**{event}**")
        for rank, team in enumerate(teams, start=1):
            rows.append(
                f"{place(rank)} {duration(team.seconds)} · {listed(map(escape, team.names))}"
            )
    return lines("### 🏆 Fastest teams", *rows)
