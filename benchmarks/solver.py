"""The crossword solver: `python -m benchmarks.solver`.

The baseline is the same solver with no rebuilding: it lays words greedily, and stops.
"""

import time
from collections import Counter
from functools import partial
from random import Random

from benchmarks.measure import spread, timed
from bot.games.crossword.game import CrosswordGame
from bot.games.crossword.grid import letters, non_words, parts
from bot.games.crossword.options import Options
from bot.games.tiles import TILE_SET
from bot.players.crossword import decide
from bot.players.simulation import play_out
from bot.players.solver import MOST_REBUILDS, Layout, solve
from bot.players.vocabulary import vocabulary_of
from bot.words import load_lexicon

SEEDS = range(200)
SOLO_SEEDS = range(50)


def draw(size: int, seed: int) -> str:
    return "".join(Random(seed).sample(TILE_SET, size))


def at_once(size: int, rebuilds: int, seed: int) -> Layout:
    return solve(draw(size, seed), vocabulary_of(load_lexicon()), Random(seed), rebuilds=rebuilds)


def is_complete(layout: Layout, tiles: str) -> bool:
    return (
        Counter(letters(layout.grid)) == Counter(tiles)
        and len(parts(layout.grid)) == 1
        and not non_words(layout.grid, load_lexicon())
    )


def solo_game(seed: int) -> bool:
    """The computer player, with everyday words only. The rules check every move."""
    return play_out(CrosswordGame(), Options(), [decide], seed, load_lexicon()).finished


def main() -> None:
    _, [loading] = timed(lambda _: vocabulary_of(load_lexicon()), [None])
    print(f"Loading and indexing the dictionary, once: {loading:.0f} ms")
    for size in (21, 144):
        for name, rebuilds in (("baseline", 0), ("solver", MOST_REBUILDS)):
            layouts, times = timed(partial(at_once, size, rebuilds), SEEDS)
            solved = sum(is_complete(layouts[seed], draw(size, seed)) for seed in SEEDS)
            print(f"{size} tiles at once, {name}: {solved} of {len(SEEDS)} solved, {spread(times)}")
    finished, times = timed(solo_game, SOLO_SEEDS, time.process_time)
    print(f"Solo games, peel by peel: {sum(finished)} of {len(times)} finished, {spread(times)}")


if __name__ == "__main__":
    main()
