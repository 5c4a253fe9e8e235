"""The daily puzzle's screens: its announcement, its ranking, and sharing a time."""

from datetime import date, datetime, time, timedelta

from bot.games.contract import Refusal
from bot.screens import controls
from bot.screens.blocks import Row, Screen
from bot.screens.controls import routes
from bot.screens.markup import (
    bold,
    countdown,
    dotted,
    heading,
    lines,
    local_time,
    marked,
    place,
    small,
)
from bot.screens.replies import Panel, Public, Reply
from bot.screens.request import Handlers, Request
from bot.service.daily import DailyPuzzles
from bot.text import Message, Text, abridged, channel, duration, joined, msg, plural, sentences
from bot.words.language import ENGLISH

_SOLVERS_LISTED = 10
_PLAY = controls.DAILY.button(msg("Play today's puzzle"), 0).primary()


class DailyScreens:
    def __init__(self, puzzles: DailyPuzzles) -> None:
        self._puzzles = puzzles
        self._store = puzzles.store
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
        attempt = await self._store.try_of(request.user_id, day) if day else None
        if day is None or attempt is None or attempt.seconds is None:
            raise Refusal(
                msg("You haven't solved it, so there is nothing to share. /daily starts it.")
            )
        streak = await self._puzzles.streak(request.user_id, day)
        solved = msg(
            "**{name}** solved it in **{time}**", name=request.name, time=duration(attempt.seconds)
        )
        text = lines(
            await self._heading(day, attempt.language), dotted(solved, marked("🔥", _days(streak)))
        )
        screen = Screen.of(text, Row(_PLAY))
        if request.guild_id:
            await self._store.list_in_server(request.user_id, day, request.guild_id, request.name)
            return Public(screen)
        if attempt.channel_id is None:
            raise Refusal(msg("Type /daily share:True in the channel where you want it."))
        return Public(screen, attempt.channel_id)

    async def announcement(self, guild_id: int, day: date) -> Screen:
        language = self._puzzles.language_in(guild_id)
        yesterday = await self._store.ranking(guild_id, day - timedelta(1), language)
        best = None
        if yesterday:
            name, taken = yesterday[0].name, duration(yesterday[0].seconds)
            best = msg("Yesterday's fastest: {name}, in {time}", name=name, time=taken)
        return Screen.notice(lines(await self._heading(day, language), small(best)), Row(_PLAY))

    async def _heading(self, day: date, language: str) -> Message:
        """The day, and what its puzzle asks, with nothing of its hand."""
        options = await self._puzzles.puzzle(day, language)
        rules = joined(" + ", (each.label for each in options.constraints)) or msg("Classic")
        size = len(options.puzzle)
        if language == ENGLISH.code:
            puzzle = msg("{rules}, with {size} tiles", rules=rules, size=size)
        else:
            title = self._puzzles.title_of(language)
            puzzle = msg(
                "{rules}, with {size} tiles, in {language}", rules=rules, size=size, language=title
            )
        shown_day = local_time(datetime.combine(day, time()), "MMMMd")
        return lines(heading(msg("🍌 Daily puzzle, {day}", day=shown_day)), puzzle)

    async def _summary(self, request: Request, day: date) -> Screen:
        attempt = await self._store.try_of(request.user_id, day)
        if attempt is None:
            raise Refusal(msg("You haven't tried that day's puzzle."))
        if request.guild_id and attempt.guild_id is None:
            await self._store.list_in_server(request.user_id, day, request.guild_id, request.name)
        guild_id = request.guild_id or attempt.guild_id
        solvers = await self._store.ranking(guild_id, day, attempt.language) if guild_id else []
        rows = [
            dotted(marked(place(each.place), bold(each.name)), duration(each.seconds))
            for number, each in enumerate(solvers)
            if number < _SOLVERS_LISTED or each.user_id == request.user_id
        ]
        streak = msg("🔥 Streak: {days}", days=_days(await self._puzzles.streak(request.user_id)))
        own, everywhere, share = msg("Your try is over."), None, None
        if attempt.seconds is not None:
            own = msg("You solved it in **{time}**.", time=duration(attempt.seconds))
            rank, count = await self._store.place_among_all(day, attempt.language, attempt.seconds)
            everywhere = msg(
                "Among all who have solved it, anywhere, you are {rank} of {count}.",
                rank=rank,
                count=count,
            )
            if request.guild_id or attempt.channel_id:
                share = controls.DAILY_SHARE.button(msg("Share"), attempt.table_id).primary()
        title = await self._heading(day, attempt.language)
        how_to_join = msg("To join a server's ranking, type /daily there today.")
        next_puzzle = countdown(self._puzzles.next_puzzle_at(guild_id))
        return Screen.of(
            lines(title, sentences(own, streak), *rows, everywhere),
            small(None if guild_id or request.on_page else how_to_join),
            small(msg("A new one comes {when}.", when=next_puzzle)),
            Row(share),
        )


def _days(count: int) -> Message:
    return plural("{count} day", "{count} days", count)


async def _other_games_note(request: Request) -> tuple[Text, ...]:
    """A note on which game the player's typed moves are for, if that could be in doubt."""
    tables = await request.tables.of_player(request.user_id)
    if not (channels := [channel(each.channel_id) for each in tables if not each.private]):
        return ()
    note = msg(
        "These buttons are for the puzzle. So is /word, except in {channels} "
        "while your game there is being played.",
        channels=abridged(channels),
    )
    return (small(note),)
