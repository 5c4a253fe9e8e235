"""The daily puzzle's screens: its announcement, its ranking, and sharing a time."""

from datetime import date, timedelta

from bot.games.contract import Refusal
from bot.games.crossword.options import Options
from bot.games.text import abridged, counted
from bot.screens import controls
from bot.screens.blocks import Row, Screen
from bot.screens.controls import routes
from bot.screens.markup import countdown, duration, escape, lines, place, small
from bot.screens.replies import Panel, Public, Reply
from bot.screens.request import Handlers, Request
from bot.service.daily import DailyPuzzles
from bot.words.language import ENGLISH

_SOLVERS_LISTED = 10
_PLAY = controls.DAILY.button("Play today's puzzle", 0).primary()


def describe_puzzle(options: Options) -> str:
    """What the puzzle asks, with nothing of its hand."""
    rule = " + ".join(
        each.title if each.switch is True else f"{each.title} ({each.switch})"
        for each in options.constraints
    )
    return f"{rule or 'Classic'}, with {len(options.puzzle)} tiles"


class DailyScreens:
    def __init__(self, puzzles: DailyPuzzles) -> None:
        self._puzzles = puzzles
        self.handlers: Handlers = routes(
            controls.DAILY.to(self.play),
            controls.DAILY_RESULT.to(self.result),
            controls.DAILY_SHARE.to(self.share),
        )

    async def play(self, request: Request) -> Reply:
        channel_id = request.channel_id if request.guild_id else None
        table = await self._puzzles.play(request.id, request.person, request.guild_id, channel_id)
        if table.is_open:
            return Panel(table, await _other_games_note(request), as_new_message=True)
        return await self._summary(request, await self._puzzles.day_of(table.id))

    async def result(self, request: Request) -> Reply:
        return await self._summary(request, await self._puzzles.day_of(request.control.table_id))

    async def share(self, request: Request) -> Reply:
        if request.control.table_id:
            day: date | None = await self._puzzles.day_of(request.control.table_id)
        else:
            day = await self._puzzles.latest_day_solved(request.user_id)
        attempt = await self._puzzles.try_of(request.user_id, day) if day else None
        if day is None or attempt is None or attempt.seconds is None:
            raise Refusal("You haven't solved it, so there is nothing to share. /daily starts it.")
        streak = await self._puzzles.streak(request.user_id, day)
        solved = f"**{escape(request.name)}** solved it in **{duration(attempt.seconds)}**"
        text = lines(
            await self._heading(day, attempt.language), f"{solved} · 🔥 {counted(streak, 'day')}"
        )
        screen = Screen.of(text, Row(_PLAY))
        if request.guild_id:
            await self._puzzles.list_in_server(request.person, day, request.guild_id)
            return Public(screen)
        if attempt.channel_id is None:
            raise Refusal("Type /daily share:True in the channel where you want it.")
        return Public(screen, attempt.channel_id)

    async def announcement(self, guild_id: int, day: date) -> Screen:
        language = self._puzzles.language_in(guild_id)
        yesterday = await self._puzzles.ranking(guild_id, day - timedelta(1), language)
        best = [
            small(f"Yesterday's fastest: {escape(solver.name)}, in {duration(solver.seconds)}")
            for solver in yesterday[:1]
        ]
        return Screen.notice(lines(await self._heading(day, language), *best), Row(_PLAY))

    async def _heading(self, day: date, language: str) -> str:
        puzzle = describe_puzzle(await self._puzzles.puzzle(day, language))
        if language != ENGLISH.code:
            puzzle += f", in {self._puzzles.name_of(language)}"
        return lines(f"### 🍌 Daily puzzle, {day.day} {day:%B}", puzzle)

    async def _summary(self, request: Request, day: date) -> Screen:
        attempt = await self._puzzles.try_of(request.user_id, day)
        if attempt is None:
            raise Refusal("You haven't tried that day's puzzle.")
        if request.guild_id and attempt.guild_id is None:
            await self._puzzles.list_in_server(request.person, day, request.guild_id)
        guild_id = request.guild_id or attempt.guild_id
        solvers = await self._puzzles.ranking(guild_id, day, attempt.language) if guild_id else []
        rows = [
            f"{place(each.place)} **{escape(each.name)}** · {duration(each.seconds)}"
            for number, each in enumerate(solvers)
            if number < _SOLVERS_LISTED or each.user_id == request.user_id
        ]
        streak = counted(await self._puzzles.streak(request.user_id), "day")
        own, everywhere, share = "Your try is over.", None, None
        if attempt.seconds is not None:
            own = f"You solved it in **{duration(attempt.seconds)}**."
            rank, count = await self._puzzles.place_among_all(
                day, attempt.language, attempt.seconds
            )
            everywhere = f"Among all who have solved it, anywhere, you are {rank} of {count}."
            if request.guild_id or attempt.channel_id:
                share = controls.DAILY_SHARE.button("Share", attempt.table_id).primary()
        heading = await self._heading(day, attempt.language)
        return Screen.of(
            lines(heading, f"{own} 🔥 Streak: {streak}", *rows, everywhere),
            small(
                None
                if guild_id or request.on_page
                else "To join a server's ranking, type /daily there today."
            ),
            small(f"A new one comes {countdown(self._puzzles.next_puzzle_at(guild_id))}."),
            Row(share),
        )


async def _other_games_note(request: Request) -> tuple[str, ...]:
    """A note on which game the player's typed moves are for, if that could be in doubt."""
    tables = await request.tables.of_player(request.user_id)
    if not (channels := [f"<#{each.channel_id}>" for each in tables if not each.private]):
        return ()
    return (
        small(
            f"These buttons are for the puzzle. So is /word, except in {abridged(channels)} "
            "while your game there is being played."
        ),
    )
