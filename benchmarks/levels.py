"""How often each level beats the one below: `python -m benchmarks.levels [VARIANT ...]`.

Two players, who swap seats each game. Only an outright win counts: a tie or a game that doesn't
finish counts against the stronger level. Crosswords are played at the quick length, to save time.
"""

import argparse
import time
from itertools import pairwise

from msgspec.structs import replace

from bot.games.crossword.options import Length, Options
from bot.games.roles import is_team_game
from bot.players.contract import FIXED_LEVELS, Level
from bot.players.simulation import play_out
from bot.tables.variant import Variant
from bot.variants import VARIANTS
from bot.words import load_lexicon

COMPETITIVE = [
    name
    for name, variant in VARIANTS.items()
    if not variant.game.why_no_computers(variant.defaults)
    and not is_team_game(variant.game, variant.defaults)
]


def duel(variant: Variant, stronger: Level, weaker: Level, games: int) -> tuple[int, int]:
    """The stronger level's outright wins, and how many games finished."""
    options = variant.defaults
    if isinstance(options, Options):
        options = replace(options, length=Length.QUICK)
    wins = finished = 0
    for seed in range(games):
        own = seed % 2
        computers = [variant.computers[stronger if seat == own else weaker] for seat in range(2)]
        playout = play_out(variant.game, options, computers, seed, load_lexicon())
        standings = variant.game.result(playout.state) or ()
        if [seat for seat, standing in enumerate(standings) if standing.won] == [own]:
            wins += 1
        if playout.finished:
            finished += 1
    return wins, finished


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", metavar="VARIANT", default=COMPETITIVE)
    parser.add_argument("--games", type=int, default=200)
    arguments = parser.parse_args()
    if arguments.games < 1 or not set(arguments.variants) <= set(COMPETITIVE):
        parser.error(f"play one game or more, of any of: {', '.join(COMPETITIVE)}")
    for name in arguments.variants:
        for weaker, stronger in pairwise(FIXED_LEVELS):
            started = time.perf_counter()
            wins, finished = duel(VARIANTS[name], stronger, weaker, arguments.games)
            print(
                f"{name}: {stronger} beat {weaker} in {wins} of {arguments.games} "
                f"({wins / arguments.games:.1%}); {finished} finished; "
                f"{time.perf_counter() - started:.0f} s",
                flush=True,
            )


if __name__ == "__main__":
    main()
