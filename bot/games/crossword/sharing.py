"""What one player's change to a shared grid means for the others."""

from itertools import takewhile

from msgspec.structs import replace

from bot.games.contract import Seat
from bot.games.crossword.grid import neighbours
from bot.games.crossword.state import Board, Crossword, Edit


def update_teammates(game: Crossword, seat: Seat, edit: Edit) -> Crossword:
    """Mark the others' buttons as stale, and drop their undo steps that this edit touches."""
    changed = edit.laid.keys() | edit.lifted.keys()
    near = changed.union(*map(neighbours, changed))

    def untouched(own: Edit) -> bool:
        return near.isdisjoint(own.laid) and near.isdisjoint(own.lifted)

    def updated(board: Board) -> Board:
        edits = tuple(takewhile(untouched, reversed(board.edits)))[::-1]
        spot = board.spot if edits else None
        return replace(board, edits=edits, spot=spot, edition=board.edition + 1)

    boards = (board if other == seat else updated(board) for other, board in enumerate(game.boards))
    return replace(game, boards=tuple(boards))
