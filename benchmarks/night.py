"""A game night of 64, on the loopback Discord: `python -m benchmarks.night`."""

import asyncio
import time
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from bot.nights import seating
from bot.nights.night import MOST_ENTRANTS, MOST_ROUNDS
from bot.nights.rounds import READY_SECONDS
from tests.loopback.night import GUILD, open_a_night
from tests.loopback.process import Bot
from tests.loopback.server import Discord

_NIGHTS_SEATED = 5


async def opening(players: int, *, press_ready: bool, pairs: bool = False) -> None:
    with TemporaryDirectory() as folder:
        async with Discord([GUILD]) as discord, Bot(discord, folder):
            found = await open_a_night(discord, players, press_ready=press_ready, pairs=pairs)
    hands, counts = found.hands.values(), found.counts
    how = "ready at once" if press_ready else f"dealt after {READY_SECONDS} s"
    print(
        f"{players} players{' in pairs' if pairs else ''}, {how}: "
        f"last call {max(found.calls.values()):.1f} s; hands: median {median(hands):.1f} s, "
        f"last {max(hands):.1f} s; {counts['threads']} threads, {counts['limited']} limited "
        f"requests, {counts.get('DMs opened', 0)} DMs opened, {counts.get('429', 0)} 429s, "
        f"{counts.get('late', 0)} late answers",
        flush=True,
    )


def repeat_meetings(players: int, rounds: int) -> None:
    """The baseline seats everyone strictly by their place. Results are random."""
    random, sizes = Random(players), seating.table_sizes(players, 4)
    repeats, slowest = {"search": 0, "baseline": 0}, 0.0
    for method in [*repeats] * _NIGHTS_SEATED:
        points, played = dict.fromkeys(range(players), 0), list[list[int]]()
        for _ in range(rounds):
            order = sorted(points, key=lambda player: -points[player])
            meetings, started = seating.meetings_at(played), time.process_time()
            tables = seating.in_order(order, sizes)
            if method == "search":
                tables = seating.by_standing(order, sizes, meetings)
            slowest = max(slowest, time.process_time() - started)
            repeats[method] += seating.repeats(tables, meetings)
            played += tables
            for table in tables:
                for gained, player in enumerate(random.sample(table, len(table))):
                    points[player] += gained
    each = ", ".join(f"{name} {count / _NIGHTS_SEATED:.1f}" for name, count in repeats.items())
    print(f"{players} players, {rounds} rounds: repeats a night: {each}; slowest {slowest:.2f} s")


if __name__ == "__main__":
    for size, length in ((16, 3), (MOST_ENTRANTS, 3), (MOST_ENTRANTS, MOST_ROUNDS)):
        repeat_meetings(size, length)
    asyncio.run(opening(4, press_ready=True))
    asyncio.run(opening(MOST_ENTRANTS, press_ready=True))
    asyncio.run(opening(MOST_ENTRANTS, press_ready=False))
    asyncio.run(opening(MOST_ENTRANTS, press_ready=True, pairs=True))
