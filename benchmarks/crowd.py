"""Scripted people at many tables of the real process, and what they see. It needs Linux."""

import asyncio
import gc
import statistics
import time
from collections import Counter, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from tests.loopback.games import seed
from tests.loopback.process import Bot
from tests.loopback.rules import EPHEMERAL, LAYOUT
from tests.loopback.server import DEADLINE, Change, Discord, snowflake
from tests.loopback.trials import was_played

TABLES = 1000
_AT_ONCE = 32
_SECONDS_OF_PATIENCE = 90
_PRESSED, _TYPED = "pressed", "typed"
_VERBS = {"POST": "sent", "PATCH": "edited", "DELETE": "deleted"}


class Crowd:
    """Moves go round the tables, one at a time at each.

    A table drops out if its move is refused, as when a Banapples jam takes it off its script.
    With `typing`, half of the people type their words in a DM, and not as commands.
    """

    def __init__(self, bot: Any, games: list[Any], playing: int, *, typing: bool) -> None:
        self.bot, self.discord, self.games, self._typing = bot, bot.discord, games, typing
        self.idle = deque(Random(0).sample(games[:playing], playing))
        self._by_channel = {
            channel: game
            for game in games[:playing]
            for channel in (game.id, *map(game.user, range(game.script.players)))
        }
        #: By DM: a typed move's id, and its answer, which is the first panel below it.
        self._answers: dict[int, tuple[int, asyncio.Future[str]]] = {}
        #: By table: how its latest move was made, which is charged with the requests that follow.
        self._latest: dict[int, str] = {}
        #: By table: when the earliest move was made that its public message doesn't show.
        self._unshown: dict[int, float] = {}
        self.discord.followers.append(self._see)
        self.reset()

    def reset(self) -> None:
        self.seconds: list[float] = []
        self.played: Counter[str] = Counter()
        self._lags: list[float] = []
        self._requests: dict[str, Counter[str]] = {_PRESSED: Counter(), _TYPED: Counter()}
        self.discord.counts.clear()
        self.started, self.processor = time.perf_counter(), self.bot.processor_seconds()

    async def move(self, *, follows_table: bool = True) -> None:
        if not self.idle:
            return
        game, started = self.idle.popleft(), time.perf_counter()
        seat, line = game.next_line()
        is_typed = self._typing and line and (game.id // 100 + seat) % 2
        self._latest[game.id] = how = _TYPED if is_typed else _PRESSED
        if follows_table and game.changes_public_view():
            self._unshown.setdefault(game.id, started)
        if is_typed:
            typed_id, answer = self._answers[game.user(seat)] = snowflake(), asyncio.Future()
            await self.discord.write_in_dm(game.user(seat), line, typed_id)
        else:
            answer = (await self.discord.interact(game.next_move())).answer
        is_played = was_played(await asyncio.wait_for(answer, _SECONDS_OF_PATIENCE))
        self.seconds.append(time.perf_counter() - started)
        if is_played:
            self.played[how] += 1
            game.played += 1
            if not game.over:
                self.idle.append(game)
        else:
            self._unshown.pop(game.id, None)

    def _see(self, change: Change) -> None:
        game = self._by_channel.get(change.channel_id)
        if game is None or change.shown.flags & EPHEMERAL:
            return
        is_public, is_layout = change.channel_id == game.id, change.shown.flags & LAYOUT
        if change.is_limited and game.id in self._latest:
            message = ("table" if is_layout else "ping") if is_public else "DM"
            self._requests[self._latest[game.id]][f"{message} {_VERBS[change.method]}"] += 1
        if change.method == "DELETE" or not is_layout:
            return
        if is_public:
            if since := self._unshown.pop(game.id, None):
                self._lags.append(time.perf_counter() - since)
            return
        game.panels[change.channel_id - game.user(0)] = change.message_id
        typed = self._answers.get(change.channel_id)
        if typed and change.message_id > typed[0]:
            self._answers.pop(change.channel_id)[1].set_result(change.shown.components)

    async def flat_out(self, seconds: float) -> None:
        async def keep_moving(until: float) -> None:
            while time.perf_counter() < until and self.idle:
                await self.move(follows_table=False)

        await asyncio.gather(*(keep_moving(time.perf_counter() + seconds) for _ in range(_AT_ONCE)))

    async def steadily(self, rate: float, seconds: float) -> None:
        """Moves arrive at random, whether or not the earlier ones have been answered."""
        random, due, moves = Random(1), time.perf_counter(), []
        for _ in range(round(rate * seconds)):
            due += random.expovariate(rate)
            await asyncio.sleep(due - time.perf_counter())
            moves.append(asyncio.create_task(self.move()))
        await asyncio.gather(*moves)

    @property
    def rate(self) -> float:
        return self.played.total() / (time.perf_counter() - self.started)

    def report(self, name: str) -> None:
        counts, cost = self.discord.counts, self.bot.processor_seconds() - self.processor
        percentiles, played = statistics.quantiles(self.seconds, n=100), self.played.total()
        print(
            f"{name}: {self.rate:.0f} moves a second, {played} of {len(self.seconds)} played; "
            f"median {1000 * percentiles[49]:.0f} ms, 99th {1000 * percentiles[98]:.0f} ms, "
            f"{sum(s > DEADLINE for s in self.seconds)} over 3 s; a move takes "
            f"{1000 * cost / played:.1f} ms of processor, "
            f"{counts['limited'] / played:.2f} limited requests and "
            f"{counts['free'] / played:.2f} free ones; {counts['429']} 429s "
            f"({counts['global 429']} global) in {counts['limited']}; "
            f"{self.bot.megabytes():.0f} MB",
            flush=True,
        )

    def report_requests(self) -> None:
        for how, moves in self.played.items():
            requests = self._requests[how]
            parts = (f"{name} {count / moves:.2f}" for name, count in requests.most_common())
            print(f"  {moves} {how}: {requests.total() / moves:.2f} each ({', '.join(parts)})")

    def report_staleness(self) -> None:
        """A table that is still behind counts with the time that it has waited so far."""
        waiting = [time.perf_counter() - since for since in self._unshown.values()]
        lags = statistics.quantiles(self._lags + waiting, n=100)
        print(
            f"  A move shows in the channel after a median of {lags[49]:.1f} s, 95th "
            f"{lags[94]:.1f}, 99th {lags[98]:.1f}; {len(waiting)} tables are behind",
            flush=True,
        )


@asynccontextmanager
async def crowd(
    stored: int, playing: int, module: str = "tests.loopback.launch", *, typing: bool = False
) -> AsyncIterator[Crowd]:
    with TemporaryDirectory() as folder:
        async with Discord() as discord:
            bot = Bot(discord, folder, module)
            games = await seed(bot.database, stored)
            discord.guild_ids = [game.id for game in games[:TABLES]]
            # Or this process would stop to go through its scripts, and blame the bot for the wait.
            gc.freeze()
            async with bot:
                await asyncio.sleep(2.5)
                people = Crowd(bot, games, playing, typing=typing)
                # Every table is read in, and every word index is built, before the clock starts.
                await people.steadily(20, 2)
                await people.steadily(60, max(playing / 60 - 2, 2))
                await asyncio.sleep(5 if playing < TABLES else 0)
                people.reset()
                yield people
            assert "Traceback" not in bot.log.read_text(), bot.log.read_text()
