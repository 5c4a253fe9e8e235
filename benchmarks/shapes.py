"""The Shape pass mark: `python -m benchmarks.shapes`.

Grids that the solver built for each silhouette should reach it. The baseline, which shouldn't, is
grids that it built with no regard to any, each slid to wherever it fits best within two cells.
"""

import statistics
from random import Random

from benchmarks.solver import draw
from bot.games.crossword.grid import Grid, cell_at
from bot.games.crossword.silhouettes import PASS_MARK, SILHOUETTES, Outline, outline_for
from bot.players.solver import ANY_CROSSWORD, Requirements, solve
from bot.players.vocabulary import vocabulary_of
from bot.words.lexicon import load_everyday

SIZES = (11, 15, 21, 36, 48, 72)
SEEDS = range(40)


def build(tiles: int, seed: int, requirements: Requirements = ANY_CROSSWORD) -> Grid | None:
    """None if tiles were left over, as when the draw has a Q and no U."""
    vocabulary = vocabulary_of(load_everyday())
    grid, left_over = solve(
        draw(tiles, seed), vocabulary, Random(seed), rebuilds=600, requirements=requirements
    )
    return None if left_over else grid


def best_fit(outline: Outline, grid: Grid) -> float:
    shifts = (cell_at(down, across) for down in range(-2, 3) for across in range(-2, 3))
    return max(outline.fit([cell + shift for cell in grid]) for shift in shifts)


def summary(fits: list[float]) -> str:
    passed = sum(fit >= PASS_MARK for fit in fits)
    return f"{passed} of {len(fits)} pass, median fit {statistics.median(fits):.0%}"


def main() -> None:
    unshaped = {size: [g for seed in SEEDS if (g := build(size, seed))] for size in SIZES}
    rows: dict[str, tuple[list[float], list[float]]] = {}
    for name in SILHOUETTES:
        for size in SIZES:
            outline = outline_for(name, size)
            built = (
                build(size, seed, Requirements(outline=outline, fit=PASS_MARK)) for seed in SEEDS
            )
            fits = [outline.fit(grid) for grid in built if grid]
            baseline = [best_fit(outline, grid) for grid in unshaped[size]]
            for row in (name, f"{size} tiles", "all"):
                rows.setdefault(row, ([], []))[0].extend(fits)
                rows[row][1].extend(baseline)
    for row, (fits, baseline) in sorted(rows.items()):
        print(f"{row}: built for it, {summary(fits)}; no regard, {summary(baseline)}")


if __name__ == "__main__":
    main()
