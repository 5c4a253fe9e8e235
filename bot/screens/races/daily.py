"""The daily puzzle's screens: its post in a channel, a person's summary, and what they share."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from bot.races.race import Race, daily_race_id
from bot.races.standings import Placed, standings
from bot.render.daily import draw_share
from bot.render.theme import printable
from bot.screens import controls as table_controls
from bot.screens.blocks import Block, Button, Menu, Picture, Row, Screen
from bot.screens.crossword.run_rules import run_rules
from bot.screens.markup import countdown, dotted, heading, lines, marked, small
from bot.screens.places import in_place_of_commands
from bot.screens.races import controls, wording
from bot.screens.races.grids import Grids
from bot.screens.request import Request
from bot.screens.results import REVIEW
from bot.service.races.services import RaceServices
from bot.service.tables import TableService
from bot.store.records import Measure
from bot.store.runs import StoredRun
from bot.tables.table import Kind
from bot.text import Message, Text, duration, msg, sentences

PLAY = table_controls.DAILY.button(msg("Play today's puzzle"), 0).primary()
_PODIUM = 3
_PAST_DAYS_OFFERED = 14
#: A post has room for the solvers of this many languages besides the server's.
_OTHER_LANGUAGES_LISTED = 2


class Post(NamedTuple):
    screen: Screen
    #: Yesterday's winning grid is held back, because that puzzle can still be tried somewhere.
    awaits_grid: bool


class DailyScreens:
    def __init__(self, races: RaceServices, tables: TableService, grids: Grids) -> None:
        self._puzzles = races.daily
        self._races = races.documents
        self._runs = races.runs.store
        self._reminders = races.reminders.store
        self._languages = tables.languages.catalogue
        self._servers = tables.servers
        self._grids = grids

    async def post(self, guild_id: int, day: date, all_guild_ids: Iterable[int]) -> Post:
        """A day's message in a server's channel. It has no letter of that day's puzzle."""
        language = self._puzzles.language_in(guild_id)
        puzzle = await self._puzzles.puzzle(day, language)
        tries = await self._runs.ranked_tries(guild_id, str(day))
        streak = await self._puzzles.streak_of_server(guild_id, day)
        place, days = self._servers.of(guild_id), wording.days(streak)
        kept_up = msg("🔥 This server's streak: {days}", days=days)
        if place.is_group:
            kept_up = msg("🔥 This group's streak: {days}", days=days)
        today = lines(
            self._heading(puzzle), *self._solvers(tries, language), kept_up if streak else None
        )
        yesterday, awaits_grid = await self._yesterday(guild_id, day, language, all_guild_ids)
        remind = controls.REMIND.button(msg("Remind me daily"), 0) if place.can_post else None
        blocks = (today, *yesterday, Row(PLAY, remind), in_place_of_commands(place))
        return Post(Screen.notice(*blocks, notification_key="open"), awaits_grid)

    async def summary(self, request: Request, puzzle: Race, attempt: StoredRun) -> Screen:
        """For someone whose try is over."""
        assert puzzle.day is not None
        guild_id = request.guild_id or attempt.guild_id
        placed = standings(await self._runs.of_race(puzzle.id, guild_id)) if guild_id else []
        streak = wording.days(await self._puzzles.streak(request.user_id))
        own = msg("Your try is over.")
        if attempt.seconds is not None:
            own = msg("You solved it in **{time}**.", time=duration(attempt.seconds))
        how_to_join = msg("To join a server's ranking, type /daily there today.")
        home = await self._puzzles.home_of(request.user_id, guild_id)
        next_puzzle = countdown(self._puzzles.next_puzzle_at(home))
        may_share = await self.may_share(attempt) and (request.guild_id or attempt.channel_id)
        return Screen.of(
            lines(
                self._heading(puzzle),
                sentences(own, msg("🔥 Streak: {days}", days=streak)),
                *wording.rows(placed, request.user_id),
                await self._among_all(attempt),
            ),
            self._grids.solution(await self._puzzles.with_solution(puzzle), guild_id) or "",
            small(None if guild_id or request.on_page else how_to_join),
            small(msg("A new one comes {when}.", when=next_puzzle)),
            Row(
                table_controls.DAILY_SHARE.button(msg("Share"), attempt.table_id).primary()
                if may_share
                else None,
                controls.GRIDS.button(msg("Friends' grids"), 0, puzzle.id, 0)
                if any(each.run.user_id != request.user_id for each in placed)
                else None,
            ),
            Row(
                controls.REVIEW.button(REVIEW, 0, puzzle.id),
                await self._reminder_button(request.user_id) if request.place.can_post else None,
                _week_button(request),
            ),
            self._past_days(self._puzzles.today_in(home)),
        )

    async def may_share(self, attempt: StoredRun) -> bool:
        """Whether it is a solved, ranked try at today's puzzle."""
        today = await self._puzzles.today_for(attempt.user_id, attempt.guild_id)
        return attempt.seconds is not None and attempt.day == str(today)

    async def shared(self, request: Request, attempt: StoredRun) -> Screen:
        puzzle = await self._races.get(attempt.race_id)
        assert puzzle.day is not None
        assert attempt.seconds is not None
        tries = await self._puzzles.store.history(request.user_id)
        solved = {each.day for each in tries if each.seconds is not None}
        days = (puzzle.day - timedelta(ago) for ago in reversed(range(7)))
        week = [(wording.day_name(day, "E"), day in solved) for day in days]
        streak, time = await self._puzzles.streak(request.user_id), duration(attempt.seconds)
        said = dotted(
            msg("**{name}** solved it in **{time}**", name=request.name, time=time),
            marked("🔥", wording.days(streak)),
        )
        subject = (_title(puzzle), printable(request.name, request.username), time, streak, week)
        alt = msg(
            "A card with their time, their streak, and the days of this week that they solved."
        )
        picture = Picture(draw_share, subject, alt)
        return Screen.of(lines(self._heading(puzzle), said), picture, Row(PLAY))

    def _heading(self, puzzle: Race) -> Message:
        rules = run_rules(puzzle.options, puzzle.shared_options, self._languages)
        return lines(heading(marked("🍌", _title(puzzle))), rules)

    def _solvers(self, tries: list[StoredRun], language: str) -> list[Text]:
        rows = wording.rows(_solved_in(tries, language))
        others = sorted({each.language for each in tries if each.seconds is not None} - {language})
        for code in others[:_OTHER_LANGUAGES_LISTED]:
            name = self._languages.titles.get(code, code)
            rows += [small(name), *wording.rows(_solved_in(tries, code), most=_PODIUM)]
        return rows or [small(msg("Nobody here has solved it yet."))]

    async def _yesterday(
        self, guild_id: int, today: date, language: str, all_guild_ids: Iterable[int]
    ) -> tuple[list[Block], bool]:
        """Its podium and winning grid, and whether the grid is still held back."""
        day = today - timedelta(1)
        fastest = await self._runs.fastest_tries(guild_id, str(day), language, _PODIUM)
        if not (podium := standings(fastest)):
            return [], False
        text = lines(heading(msg("Yesterday")), *wording.rows(podium))
        puzzle = await self._races.get(daily_race_id(day, language))
        if not await self._puzzles.is_over_everywhere(puzzle, all_guild_ids):
            later = msg("The winning grid comes here once nobody can still be trying that puzzle.")
            return [text, small(later)], True
        return [
            text,
            await self._grids.picture(msg("Yesterday"), podium[:1], guild_id) or "",
        ], False

    async def _among_all(self, attempt: StoredRun) -> Text:
        if attempt.day is None:
            return small(msg("That try wasn't ranked."))
        if attempt.seconds is None:
            return ""
        rank, count = await self._puzzles.store.place_among_all(attempt.race_id, attempt.seconds)
        return msg(
            "Among all who have solved it, anywhere, you are {rank} of {count}.",
            rank=rank,
            count=count,
        )

    async def _reminder_button(self, user_id: int) -> Button:
        if await self._reminders.of(user_id):
            return controls.STOP_REMINDING.button(msg("Stop reminding me"), 0)
        return controls.REMIND.button(msg("Remind me daily"), 0)

    def _past_days(self, today: date) -> Menu:
        days = (today - timedelta(ago) for ago in range(1, _PAST_DAYS_OFFERED + 1))
        return Menu(msg("Play a past day…"), map(day_button, days))


def day_button(day: date) -> Button:
    return controls.PAST_DAY.button(wording.day_name(day, "MMMEd"), 0, str(day))


def _title(puzzle: Race) -> Message:
    return wording.title(Kind.DAILY, "", puzzle.day)


def _solved_in(tries: list[StoredRun], language: str) -> list[Placed]:
    return standings(t for t in tries if t.language == language and t.seconds is not None)


def _week_button(request: Request) -> Button | None:
    control = table_controls.LEADERBOARD(0, Kind.DAILY, Measure.RATING, "this week", 0)
    return Button(msg("This week"), control) if request.guild_id else None
