"""The computer player for crossword games: everyday words, one at a time, at a person's pace."""

from collections.abc import Container, Iterator
from random import Random

from bot.games.crossword import moves
from bot.games.crossword.grid import Grid, neighbours, non_words, parts, runs, runs_through
from bot.games.crossword.view import View
from bot.players.contract import Step
from bot.players.solver import solve
from bot.players.vocabulary import AWKWARDNESS, vocabulary_of
from bot.words.lexicon import load_everyday

#: It dumps a tile after this many attempts at rebuilding, and tries far longer when it can't dump.
_PATIENCE = 60
_LAST_PATIENCE = 300

_SECONDS_TO_CALL = 6.0
_SECONDS_TO_LIFT = 12.0
_SECONDS_TO_DUMP = 20.0
_SECONDS_PER_WORD = 14.0
_SECONDS_PER_TILE = 3.0


def decide(view: View, random: Random) -> list[Step[moves.Move]]:
    return [Step(move, seconds * random.uniform(1, 1.5)) for move, seconds in _plan(view, random)]


def _plan(view: View, random: Random) -> Iterator[tuple[moves.Move, float]]:
    hand = view.hand
    assert hand is not None
    if not hand.tiles and (hand.can_peel or hand.can_call_bananas):
        yield moves.Peel() if hand.can_peel else moves.Bananas(), _SECONDS_TO_CALL
        return

    vocabulary = vocabulary_of(load_everyday())
    grid = view.boards[hand.seat].grid
    if len(parts(grid)) > 1 or non_words(grid, vocabulary.words):
        # Only a plan that was cut short leaves this, and the solver needs a sound start.
        yield moves.Clear(), _SECONDS_TO_LIFT
        return
    patience = _PATIENCE if hand.can_dump else _LAST_PATIENCE
    goal, left_over = solve(hand.tiles, vocabulary, random, grid, patience)

    kept = {cell: letter for cell, letter in grid.items() if goal.get(cell) == letter}
    if lifted := tuple(cell for cell in grid if cell not in kept):
        yield moves.LiftTiles(lifted), _SECONDS_TO_LIFT
    for tiles in _word_by_word(kept, goal, vocabulary.words):
        yield moves.Place(tiles), _SECONDS_PER_WORD + _SECONDS_PER_TILE * len(tiles)
    if left_over and hand.can_dump:
        yield moves.Dump(max(left_over, key=AWKWARDNESS.__getitem__)), _SECONDS_TO_DUMP


def _word_by_word(start: Grid, goal: Grid, words: Container[str]) -> Iterator[dict[int, str]]:
    """Placements that lead from `start` to `goal`, each of which makes only real words."""
    grid = dict(start)
    while len(grid) < len(goal):
        unfinished = [
            tiles
            for run in runs(goal)
            if (tiles := {cell: goal[cell] for cell in run.cells if cell not in grid})
            and all(made.word in words for made in runs_through(grid | tiles, tiles))
        ]
        # Words that are only real once all of them lie side by side go down together.
        everything = {cell: letter for cell, letter in goal.items() if cell not in grid}
        step = max(
            unfinished,
            key=lambda tiles: (any(n in grid for c in tiles for n in neighbours(c)), len(tiles)),
            default=everything,
        )
        grid |= step
        yield step
