"""Listing every word in a Setanagrams grid: `python -m benchmarks.word_search`.

The baseline is a NumPy scan of a table with a row of 26 letter counts for each word.
"""

import statistics
from functools import partial
from itertools import chain
from random import Random

import numpy as np
from numpy.typing import NDArray

from benchmarks.measure import speed_up, spread, timed
from bot.games.setanagrams.grid import MOST_TILES
from bot.games.setanagrams.options import MINIMUMS
from bot.games.tiles import TILE_SET
from bot.words import load_lexicon
from bot.words.anagrams import anagrams

SEEDS = range(100)


def letter_counts(word: str) -> NDArray[np.uint8]:
    letters = np.frombuffer(word.encode(), np.uint8) - ord("A")
    return np.bincount(letters, minlength=26).astype(np.uint8)


def scan(words: NDArray[np.object_], counts: NDArray[np.uint8], tiles: str) -> list[str]:
    found: list[str] = words[(counts <= letter_counts(tiles)).all(axis=1)].tolist()
    return found


def search(minimum: int, tiles: str) -> list[str]:
    return list(
        chain.from_iterable(anagrams(tiles, range(minimum, len(tiles) + 1), load_lexicon()))
    )


def main() -> None:
    words = np.array(sorted(load_lexicon()), dtype=object)
    counts = np.array([letter_counts(word) for word in words])
    _, [loading] = timed(partial(search, 4), [TILE_SET])
    print(f"Indexing the dictionary, once: {loading:.0f} ms")
    cases = [(size.value, size.tiles, minimum) for size, minimum in MINIMUMS.items()]
    for name, tiles, minimum in [*cases, ("fully grown", MOST_TILES, 4)]:
        grids = ["".join(Random(seed).sample(TILE_SET, tiles)) for seed in SEEDS]
        long_enough = counts.sum(axis=1) >= minimum
        expected, baseline = timed(partial(scan, words[long_enough], counts[long_enough]), grids)
        found, ours = timed(partial(search, minimum), grids)
        if list(map(sorted, found)) != expected:
            raise SystemExit(f"{name}: the search and the scan disagree")
        print(
            f"{name}, median {statistics.median(map(len, found)):.0f} words: {spread(ours)}; "
            f"baseline {spread(baseline)}; {speed_up(baseline, ours)}"
        )


if __name__ == "__main__":
    main()
