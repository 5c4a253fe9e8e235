"""Relations: words that cross are related, as the other players see it."""

from bot.games.crossword.claims import Case, Notes, crossing
from bot.games.crossword.constraints.base import Constraint
from bot.games.crossword.grid import ACROSS, Grid, runs
from bot.text import msg


class Relations(Constraint, frozen=True):
    title = msg("Relations")
    judged = True
    judges_meanings = True
    needs_definitions = True

    relations: bool = False

    def cases(self, grid: Grid, notes: Notes) -> list[Case]:
        words = runs(grid)
        across = {cell: run.word for run in words if run.direction is ACROSS for cell in run.cells}
        pairs = [
            (cell, across[cell], run.word)
            for run in words
            if run.direction is not ACROSS
            for cell in run.cells
            if cell in across
        ]
        return [
            Case(crossing(one, other), (cell,), (notes.sense(one), notes.sense(other)))
            for cell, one, other in sorted(pairs)
        ]
