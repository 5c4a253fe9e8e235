"""The daily puzzle: one hand for everyone, one try, against the clock."""

import asyncio
import logging
from datetime import date, timedelta
from random import SystemRandom

import discord
import msgspec
from discord import Interaction, app_commands
from discord.ext import commands

from bot.chat import errors
from bot.chat.cog import Cog, control
from bot.chat.request import Request
from bot.chat.router import InteractionRouter
from bot.games.contract import Refusal
from bot.games.crossword.constraints import constraints_of
from bot.games.crossword.options import Options
from bot.games.text import counted
from bot.players.daily import set_puzzle
from bot.screens.blocks import Button, Control, Row, Screen
from bot.screens.crossword.presenter import CrosswordPresenter
from bot.screens.markup import duration, escape, lines, place, small
from bot.screens.replies import Panel, Public, Reply
from bot.service.tables import TableNotFound
from bot.tables.actions import Start
from bot.tables.table import AnyTable, Phase
from bot.variants import DAILY

log = logging.getLogger(__name__)

_SOLVERS_LISTED = 10
_PLAY = Button("Play today's puzzle", Control("daily")).primary()


def today() -> date:
    return discord.utils.utcnow().date()


def brief(options: Options) -> str:
    """What the puzzle asks, with nothing of its hand."""
    rule = " + ".join(each.title for each in constraints_of(options)) or "Classic"
    detail = options.shape or options.min_length or options.word_limit
    return f"{rule}{f' ({detail})' * bool(detail)}, with {len(options.puzzle)} tiles"


class Daily(Cog):
    def __init__(self, desk: InteractionRouter) -> None:
        super().__init__(desk)
        self.house.screens.presenters[DAILY.name] = CrosswordPresenter("")
        self._dailies = self.house.store.dailies

    @app_commands.command(description="Today's puzzle: the same hand for everyone, and one try")
    @app_commands.describe(share="Once you have solved it: post your time in this channel")
    @app_commands.allowed_contexts(guilds=True, dms=False)
    async def daily(self, interaction: Interaction, share: bool = False) -> None:
        await self.desk.answer(interaction, self.share if share else self.play_today)

    @control("daily")
    async def play_today(self, request: Request) -> Reply:
        """A puzzle that was begun before midnight is finished first, and counts for its own day."""
        hall, day = self.house.hall, today()
        for table in await hall.of_player(request.user_id):
            if table.private and table.phase is Phase.PLAYING:
                return Panel(table, afresh=True)
        options = await self._puzzle(day)
        if await self._dailies.try_of(request.user_id, day) is None and not request.in_dm:
            name = request.person.name
            await self._dailies.claim(
                request.user_id, day, request.guild_id, request.interaction.id, name
            )
        if (attempt := await self._dailies.try_of(request.user_id, day)) is None:
            raise Refusal("Start today's puzzle in a server, with /daily.")
        request.hold(attempt.table_id, request.user_id)
        table = await self._table(request, attempt.table_id, attempt.guild_id, options)
        return Panel(table, afresh=True) if table.live else await self._summary(request, day)

    @control("daily-result")
    async def result(self, request: Request) -> Reply:
        return await self._summary(request, await self._day(request))

    @control("daily-share")
    async def share(self, request: Request) -> Reply:
        day = await self._day(request)
        attempt = await self._dailies.try_of(request.user_id, day)
        if attempt is None or attempt.seconds is None:
            raise Refusal("You haven't solved it, so there is nothing to share. /daily starts it.")
        streak = await self._dailies.streak(request.user_id, day)
        solved = f"**{escape(request.person.name)}** solved it in **{duration(attempt.seconds)}**"
        text = lines(await self._heading(day), f"{solved} · 🔥 {counted(streak, 'day')}")
        return Public(Screen.of(text, Row(None if request.in_dm else _PLAY)))

    @commands.Cog.listener()
    async def on_new_day(self, day: date, present: frozenset[int]) -> None:
        servers = self.house.store.servers
        for guild_id, server in list(servers.known.items()):
            if server.daily_channel and server.announced != str(day) and guild_id in present:
                # Marked first: a missed announcement is better than a double one.
                await servers.change(guild_id, announced=str(day))
                await self._announce(guild_id, server.daily_channel, day)

    async def _announce(self, guild_id: int, channel_id: int, day: date) -> None:
        yesterday = await self._dailies.ranking(guild_id, day - timedelta(1))
        best = [
            f"Yesterday's fastest: {escape(s.name)}, in {duration(s.seconds)}"
            for s in yesterday[:1]
        ]
        screen = Screen.of(lines(await self._heading(day), *map(small, best)), Row(_PLAY))
        try:
            await self.house.delivery.post(channel_id, await self.house.studio.draw(screen))
        except errors.FAILURES as error:
            log.info("Couldn't announce the daily puzzle in %d: %s", guild_id, error)
            if getattr(error, "code", None) in errors.SHUT_OUT | errors.CHANNEL_GONE:
                await self.house.store.servers.change(guild_id, daily_channel=None)

    async def _day(self, request: Request) -> date:
        return await self._dailies.day_of(request.control.table_id) or today()

    async def _puzzle(self, day: date) -> Options:
        while (stored := await self._dailies.puzzle(day)) is None:
            options = await asyncio.to_thread(set_puzzle, day.toordinal(), SystemRandom())
            await self._dailies.set_puzzle(day, msgspec.json.encode(options).decode())
        return msgspec.json.decode(stored, type=Options)

    async def _heading(self, day: date) -> str:
        return lines(f"### 🍌 Daily puzzle, {day.day} {day:%B}", brief(await self._puzzle(day)))

    async def _table(
        self, request: Request, table_id: int, guild_id: int, options: Options
    ) -> AnyTable:
        """Each step is taken only once, so a crash between them costs nobody their try."""
        hall = self.house.hall
        try:
            table = await hall.table(table_id)
        except TableNotFound:
            changes = msgspec.to_builtins(options)
            table = await hall.open(
                table_id,
                request.person,
                DAILY,
                changes,
                guild_id=guild_id,
                channel_id=0,
                venue="On your own",
            )
        if table.phase is Phase.LOBBY:
            table = await hall.submit(table_id, request.person, Start(), None)
        return table

    async def _summary(self, request: Request, day: date) -> Screen:
        attempt = await self._dailies.try_of(request.user_id, day)
        if attempt is None:
            raise Refusal("You haven't tried that day's puzzle.")
        solvers = await self._dailies.ranking(request.guild_id or attempt.guild_id, day)
        rows = [
            f"{place(each.place)} **{escape(each.name)}** · {duration(each.seconds)}"
            for number, each in enumerate(solvers)
            if number < _SOLVERS_LISTED or each.user_id == request.user_id
        ]
        streak = counted(await self._dailies.streak(request.user_id, today()), "day")
        solved = attempt.seconds is not None
        own = (
            f"You solved it in **{duration(attempt.seconds or 0)}**."
            if solved
            else "Your try is over."
        )
        share = Button("Share", Control("daily-share", attempt.table_id)).primary()
        return Screen.of(
            lines(await self._heading(day), f"{own} 🔥 Streak: {streak}", *rows),
            small("A new one comes at midnight UTC."),
            Row(share if solved else None),
        )
