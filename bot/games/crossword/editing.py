"""Changing a board's grid in a way that can be undone, and finding what a player names on it."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.games.contract import Refusal
from bot.games.crossword.cells import cell_name, has_name
from bot.games.crossword.grid import Cell, Grid, Run, letters, runs, without_cells
from bot.games.crossword.state import Board, Edit
from bot.games.tiles import without
from bot.text import Message, msg

UNDO_DEPTH = 20


def edited(board: Board, grid: dict[Cell, str], *, slid: bool = False) -> Board:
    """The board with this grid, as one step to undo. An unchanged grid adds no step."""
    if grid == board.grid:
        return board
    edits = (*board.edits, replace(difference(board.grid, grid), slid=slid))
    return replace(_with_grid(board, grid), edits=edits[-UNDO_DEPTH:])


def slid_further(board: Board, grid: dict[Cell, str]) -> Board:
    """The board with this grid, as part of its latest step if that too slid tiles freely."""
    if grid == board.grid or not board.edits or not board.edits[-1].slid:
        return edited(board, grid, slid=True)
    return replace(_with_grid(board, grid), edits=edited(undo(board), grid, slid=True).edits)


def undo(board: Board) -> Board:
    """Reverse the latest edit of the grid. Tiles that were drawn since then stay in the hand."""
    if not board.edits:
        raise Refusal(msg("There is nothing to undo. Undo stops where a tile changed hands."))
    *earlier, last = board.edits
    restored = _with_grid(board, without_cells(board.grid, set(last.laid)) | last.lifted)
    return replace(restored, edits=tuple(earlier))


def difference(old: Grid, new: Grid) -> Edit:
    return Edit(
        laid=dict(sorted(new.items() - old.items())), lifted=dict(sorted(old.items() - new.items()))
    )


def find_word(board: Board, word: str | None, at: Cell | None) -> Run:
    """The run that a player means. Of several that match, the one most recently laid."""
    found = [
        run for run in runs(board.grid) if word in (None, run.word) and at in (None, *run.cells)
    ]
    if not found:
        raise Refusal(_not_found(word, at))
    age = {cell: number for number, edit in enumerate(board.edits) for cell in edit.laid}
    return max(found, key=lambda run: sorted((age.get(c, -1) for c in run.cells), reverse=True))


def require_tiles(board: Board, cells: Iterable[Cell]) -> None:
    if empty := [cell for cell in cells if cell not in board.grid]:
        if not has_name(empty[0]):
            raise Refusal(msg("There is no tile on it."))
        raise Refusal(msg("There is no tile on {cell}.", cell=cell_name(empty[0])))


def _not_found(word: str | None, at: Cell | None) -> Message:
    if not word:
        return (
            msg("There is no word on your grid.") if at is None else msg("There is no word there.")
        )
    if at is None:
        return msg("{word} isn't on your grid.", word=word)
    return msg("{word} isn't there.", word=word)


def _with_grid(board: Board, grid: dict[Cell, str]) -> Board:
    """Replace the grid, and move the difference to or from the hand, so no tile is made or lost."""
    edit = difference(board.grid, grid)
    laid = without(letters(edit.laid), letters(edit.lifted))
    hand = without(board.hand, laid) + without(letters(edit.lifted), letters(edit.laid))
    if laid:
        board = replace(board, fresh="", peelers=())
    return replace(
        board, hand=hand, grid=grid, spot=None, side_effect=None, edition=board.edition + 1
    )
