"""The real process under load, against the loopback Discord: `python -m benchmarks.load [TRIAL]`.

The stand-in and its players share the machine with the bot. It needs Linux.
"""

import asyncio
import gc
import sqlite3
import statistics
import sys
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from itertools import count
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.solver import at_once
from bot.games.crossword.grid import letters, words_of
from bot.games.crossword.referee import Referee
from bot.games.crossword.weave import weave_afresh
from bot.games.tiles import in_order
from bot.words import load_lexicon
from tests.loopback.games import seed
from tests.loopback.process import Bot
from tests.loopback.server import DEADLINE, Discord, slash
from tests.loopback.trials import was_played

TABLES = 1000
_AT_ONCE = 32


class Crowd:
    """Moves go round the tables, one at a time at each.

    A table drops out if its move is refused, as when a Banapples jam takes it off its script.
    """

    def __init__(self, bot: Any, games: list[Any], playing: int) -> None:
        self.bot, self.discord, self.games = bot, bot.discord, games
        self.idle = deque(Random(0).sample(games[:playing], playing))
        self.reset()

    def reset(self) -> None:
        self.seconds: list[float] = []
        self.played = 0
        #: For each table, when the earliest move was made that its public message doesn't show.
        self.unshown: dict[int, float] = {}
        self.discord.counts.clear()
        self.started, self.processor = time.perf_counter(), self.bot.processor_seconds()

    async def move(self) -> None:
        game = self.idle.popleft()
        exchange = await self.discord.interact(game.next_move())
        answer = await exchange.answer
        self.seconds.append(time.perf_counter() - exchange.sent_at)
        if was_played(answer):
            self.played, game.played = self.played + 1, game.played + 1
            if not self._is_behind(game.id):
                self.unshown[game.id] = exchange.sent_at
            if not game.over:
                self.idle.append(game)

    async def flat_out(self, seconds: float) -> None:
        async def keep_moving(until: float) -> None:
            while time.perf_counter() < until and self.idle:
                await self.move()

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
        return self.played / (time.perf_counter() - self.started)

    def report(self, name: str) -> None:
        counts, cost = self.discord.counts, self.bot.processor_seconds() - self.processor
        percentiles = statistics.quantiles(self.seconds, n=100)
        print(
            f"{name}: {self.rate:.0f} moves a second, {self.played} of {len(self.seconds)} played; "
            f"median {1000 * percentiles[49]:.0f} ms, 99th {1000 * percentiles[98]:.0f} ms, "
            f"{sum(s > DEADLINE for s in self.seconds)} over 3 s; a move takes "
            f"{1000 * cost / self.played:.1f} ms of processor, "
            f"{counts['limited'] / self.played:.2f} limited requests and "
            f"{counts['free'] / self.played:.2f} free ones; "
            f"{counts['429']} 429s; {self.bot.megabytes():.0f} MB",
            flush=True,
        )

    def report_staleness(self) -> None:
        now = time.perf_counter()
        ages = [now - at for table, at in self.unshown.items() if self._is_behind(table)]
        print(f"  {len(ages)} public tables are behind, the worst by {max(ages, default=0):.0f} s")

    def _is_behind(self, table: int) -> bool:
        return bool(self.discord.latest.get(table, (0,))[0] < self.unshown.get(table, 0))


@asynccontextmanager
async def crowd(
    stored: int, playing: int, module: str = "tests.loopback.launch"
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
                people = Crowd(bot, games, playing)
                # Every table is read in, and every word index is built, before the clock starts.
                await people.steadily(20, 2)
                await people.steadily(60, max(playing / 60 - 2, 2))
                await asyncio.sleep(5 if playing < TABLES else 0)
                people.reset()
                yield people
            assert "Traceback" not in bot.log.read_text(), bot.log.read_text()


async def throughput() -> None:
    rates = []
    for name, module in (("Floor", "benchmarks.floor"), ("Bunchbot", "tests.loopback.launch")):
        async with crowd(TABLES, TABLES, module) as people:
            await people.flat_out(15)
            rates.append(people.rate)
            people.report(f"{name}, flat out")
    print(f"Bunchbot makes {rates[1] / rates[0]:.0%} of the floor's moves")


async def steady() -> None:
    async with crowd(TABLES, TABLES) as people:
        for minutes in (2, 4, 6, 8):
            await people.steadily(100, 120)
            people.report(f"100 a second, for {minutes} minutes")
            people.report_staleness()
        print(f"  {len(people.idle)} tables are still playing")


async def idle_games() -> None:
    for stored in (1000, 10_000):
        async with crowd(stored, 100) as people:
            await people.steadily(12, 20)
            people.report(f"{stored} stored")
            people.report_staleness()
            starts = []
            for _ in range(7):
                await people.bot.kill()
                starts.append(await people.bot.start())
            print(f"  It starts in a median of {statistics.median(starts):.1f} s")


def _hard_puzzle() -> tuple[str, str]:
    """Words that `/arrange` searches its longest for and still can't lay, and the tiles."""
    for number in count():
        grid = at_once(72, 400, number).grid
        tiles, words = in_order(letters(grid)), tuple(words_of(grid))
        if weave_afresh(tiles, words, Referee(load_lexicon())).left_out:
            break
    return ", ".join(words), tiles


async def flood() -> None:
    """Twenty costly solves a second from one player, while others play at ten moves a second."""
    words, hand = _hard_puzzle()
    async with crowd(TABLES, 100) as people:
        await people.steadily(10, 30)
        people.report("Undisturbed")
        # A classic table that the bot has yet to read.
        game, solves = people.games[500], []
        with closing(sqlite3.connect(people.bot.database)) as database, database:
            database.execute(
                "UPDATE tables SET document = json_set(document, '$.state.boards[0]',"
                " json_object('hand', ?)) WHERE id = ?",
                (hand, game.id),
            )

        async def keep_asking() -> None:
            while True:
                payload = slash(game.user(0), game.id, game.id, "arrange", words=words)
                solves.append(await people.discord.interact(payload))
                await asyncio.sleep(0.05)

        people.reset()
        flooding = asyncio.create_task(keep_asking())
        await people.steadily(10, 30)
        flooding.cancel()
        people.report("Beside a flood")
        answers = await asyncio.gather(*(each.answer for each in solves))
        refused = sum("too fast" in (answer or "") for answer in answers)
        searched = sum("leaves out" in (answer or "") for answer in answers)
        assert searched, "No solve ran in full, so this wasn't the worst case."
        print(f"  Of {len(solves)} solves, {refused} were turned away and {searched} ran in full")


TRIALS = {"throughput": throughput, "steady": steady, "idle": idle_games, "flood": flood}

if __name__ == "__main__":
    for trial in sys.argv[1:] or TRIALS:
        asyncio.run(TRIALS[trial]())
