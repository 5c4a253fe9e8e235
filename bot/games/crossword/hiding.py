"""Sliding tiles can spell a filtered word. Only the player who did so sees its letters."""

from collections.abc import Collection

from bot.games.contract import Seat
from bot.games.crossword.grid import Cell, Grid, runs, without_cells
from bot.games.crossword.state import Crossword
from bot.words import Lexicon

#: What everyone else sees in place of each letter.
FACE_DOWN = "?"


def hidden_cells(grid: Grid, filtered: frozenset[str]) -> frozenset[Cell]:
    """The cells of filtered words, and of any more that the other tiles would then spell."""
    hidden = frozenset[Cell]()
    while rude := [run for run in runs(grid) if run.word in filtered]:
        hidden = hidden.union(*(run.cells for run in rude))
        grid = without_cells(grid, hidden)
    return hidden


def hidden_from(
    game: Crossword, owner: Seat, reader: Seat | None, lexicon: Lexicon
) -> frozenset[Cell]:
    """The cells of `owner`'s grid whose letters `reader` may not see."""
    filtered = lexicon.filtered
    if reader == owner and not game.shared:
        return frozenset()
    if game.shared and reader is not None and (own := game.boards[reader].spelled):
        filtered = filtered.difference(own)
    return hidden_cells(game.board(owner).grid, filtered)


def face_down(grid: Grid, cells: Collection[Cell]) -> Grid:
    return {**grid, **dict.fromkeys(cells, FACE_DOWN)} if cells else grid


def as_others_see(grid: Grid, lexicon: Lexicon) -> Grid:
    return face_down(grid, hidden_cells(grid, lexicon.filtered))
