"""The real process under load, against the loopback Discord: `python -m benchmarks.load [TRIAL]`.

The stand-in and its players share the machine with the bot. It needs Linux.
"""

import asyncio
import sqlite3
import statistics
import sys
from contextlib import closing
from itertools import count

from benchmarks.crowd import TABLES, crowd
from benchmarks.solver import at_once
from bot.games.crossword.grid import letters, words_of
from bot.games.crossword.referee import Referee
from bot.games.crossword.weave import weave_afresh
from bot.games.tiles import in_order
from bot.words import load_lexicon
from tests.loopback.server import slash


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
        for minutes in (2, 4):
            await people.steadily(100, 120)
            people.report(f"100 a second, for {minutes} minutes")
            people.report_staleness()
        print(f"  {len(people.idle)} tables are still playing")


async def idle_games() -> None:
    for stored in (1000, 10_000):
        async with crowd(stored, 100, typing=True) as people:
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
