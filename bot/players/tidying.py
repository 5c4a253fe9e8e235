"""Making a solver's crossword look like a good player's: longer words, in a compact grid."""

from random import Random

from bot.games.crossword.cells import has_name
from bot.games.crossword.grid import Grid, box_around, neighbours, runs, tiles_not_in
from bot.games.tiles import without
from bot.players.solver import Layout, Requirements, Solver
from bot.players.vocabulary import Vocabulary

#: What each of these costs, where every word costs 1.
_COST_OF_A_TWO_LETTER_WORD = 1.5
_COST_OF_A_TILE_MOVED = 0.25
#: Rows cost more, because a wide grid is drawn larger than a tall one.
_COST_OF_A_ROW = 0.7
_COST_OF_A_COLUMN = 0.25


def tidied(
    goal: Layout,
    now: Grid,
    vocabulary: Vocabulary,
    random: Random,
    attempts: int,
    requirements: Requirements,
) -> Layout:
    """A layout that is as complete as `goal`, and tidier. It moves few of the tiles in `now`."""
    if not goal.grid:
        return goal
    solver = Solver(vocabulary, random, requirements)

    def cost(layout: Layout) -> tuple[float, float]:
        return requirements.cost(layout, solver.tile_set), _untidiness(layout.grid, now)

    best = goal
    for _ in range(attempts):
        pruned = solver.prune(best, random.randint(1, 3), shortest_first=random.random() < 0.7)
        trial = solver.grow(_with_words_lengthened(pruned, vocabulary, random))
        if trial.grid:
            best = min(best, trial, key=cost)
    return best


def _untidiness(grid: Grid, now: Grid) -> float:
    words, (rows, columns) = runs(grid), box_around(grid)
    return (
        len(words)
        + _COST_OF_A_TWO_LETTER_WORD * sum(len(run.word) == 2 for run in words)
        + _COST_OF_A_TILE_MOVED * len(tiles_not_in(now, grid))
        + _COST_OF_A_ROW * len(rows)
        + _COST_OF_A_COLUMN * len(columns)
    )


def _with_words_lengthened(layout: Layout, vocabulary: Vocabulary, random: Random) -> Layout:
    """Add a tile to the start or the end of a few words, where that makes no other word."""
    grid, hand = dict(layout.grid), layout.hand
    words = runs(grid)
    for run in random.sample(words, len(words)):
        before, after = run.start - run.direction, run.cells.stop
        longer = [(before, c) for c in sorted(set(hand)) if c + run.word in vocabulary]
        longer += [(after, c) for c in sorted(set(hand)) if run.word + c in vocabulary]
        for cell, letter in longer:
            is_clear = sum(near in grid for near in neighbours(cell)) == 1 and cell not in grid
            if is_clear and has_name(cell) and random.random() < 0.5:
                grid[cell], hand = letter, without(hand, letter)
                break
    return Layout(grid, hand)
