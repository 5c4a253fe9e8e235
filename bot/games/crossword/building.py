"""The moves that change a player's own grid."""

from typing import assert_never

from msgspec.structs import replace

from bot.games.contract import Refusal
from bot.games.crossword import laying, moves
from bot.games.crossword.borrowing import what_was_borrowed
from bot.games.crossword.cells import cell_name, has_name
from bot.games.crossword.grid import Cell, Grid, Run, letters, own_cells, runs, without_cells
from bot.games.crossword.hiding import hidden_cells
from bot.games.crossword.referee import Referee
from bot.games.crossword.spots import Fit
from bot.games.crossword.state import Board, Edit, Spot
from bot.games.crossword.weave import weave
from bot.games.tiles import holds, without

UNDO_DEPTH = 20


def build(board: Board, move: moves.GridMove, referee: Referee) -> Board:
    match move:
        case moves.Lay():
            return lay(board, move, referee)
        case moves.Place(tiles):
            return _edited(board, laying.place(board.grid, board.hand, tiles, referee))
        case moves.Shift(lifted, laid):
            return _slid(board, laying.shift(board.grid, board.hand, lifted, laid))
        case moves.Rework(lifted, laid):
            return _edited(board, laying.rework(board.grid, board.hand, lifted, laid, referee))
        case moves.Arrange(words):
            return _edited(board, laying.arrange(board.tiles, words, referee))
        case moves.OtherSpot():
            return other_spot(board, referee)
        case moves.LiftWord(word, at):
            return lift_word(board, word, at, referee)
        case moves.LiftTiles(cells):
            return lift_tiles(board, cells, referee)
        case moves.Clear():
            return lift_tiles(board, tuple(board.grid), referee)
        case moves.Undo():
            undone = undo(board)
            if board.edits[-1].lifted and not board.edits[-1].slid:
                referee.require_placement(board.grid, undone.grid)
            return undone
    assert_never(move)


def slides(board: Board, move: moves.GridMove) -> bool:
    """Whether the move, made on this board, moves tiles with no regard to what they spell."""
    if isinstance(move, moves.Undo):
        return bool(board.edits) and board.edits[-1].slid
    return isinstance(move, moves.Shift)


def lay(board: Board, move: moves.Lay, referee: Referee) -> Board:
    grid, hand = board.grid, board.hand
    match move:
        case moves.Lay((word,), None, direction):
            spots = laying.legal_spots(grid, hand, word, referee, direction)
            return _laid_on_spot(board, spots, 0)
        case moves.Lay((word,), int(start), direction):
            return _laid(board, laying.lay_at(grid, hand, word, start, direction, referee))
        case moves.Lay(words, None, None):
            return _laid(board, laying.lay_several(grid, hand, words, referee))
    raise Refusal("A place is for one word. Lay the words one at a time, or leave the place out.")


def as_meant(board: Board, move: moves.Lay, referee: Referee) -> moves.Lay:
    """Settle whether the move's `or_word` is a word to lay, or the instruction it was read as."""
    words = (*move.words, move.or_word)
    if (
        move.or_word in referee
        and holds(board.tiles, move.or_word)
        and weave(board.grid, board.hand, words, referee)
    ):
        return moves.Lay(words)
    return move


def other_spot(board: Board, referee: Referee) -> Board:
    if board.spot is None:
        raise Refusal("Other spot moves a word that I have just placed for you. Lay one first.")
    current = board.spot.run
    before = undo(board)
    spots = laying.legal_spots(before.grid, before.hand, current.word, referee)
    places = [spot.run for spot in spots]
    if places == [current]:
        raise Refusal(f"That is the only spot for {current.word}.")
    following = places.index(current) + 1 if current in places else 0
    return _laid_on_spot(before, spots, following % len(spots))


def lift_word(board: Board, word: str | None, at: Cell | None, referee: Referee) -> Board:
    run = _find(board, word, at)
    if cells := own_cells(board.grid, run):
        return lift_tiles(board, tuple(cells), referee)
    raise Refusal(f"Other words use every tile of {run.word}. Lift one of those, or a single tile.")


def lift_tiles(board: Board, cells: tuple[Cell, ...], referee: Referee) -> Board:
    if not cells:
        raise Refusal("Your grid is empty.")
    if empty := [cell for cell in cells if cell not in board.grid]:
        raise Refusal(f"There is no tile on {cell_name(empty[0]) if has_name(empty[0]) else 'it'}.")
    grid = without_cells(board.grid, set(cells))
    # Lifting is never refused. So if what is left spells a filtered word, that is lifted too.
    filtered = referee.lexicon.filtered
    rude = hidden_cells(grid, filtered) - hidden_cells(board.grid, filtered)
    return _edited(board, without_cells(grid, rude))


def undo(board: Board) -> Board:
    """Reverse the latest edit of the grid. Tiles that were drawn since then stay in the hand."""
    if not board.edits:
        raise Refusal("There is nothing to undo. Undo stops where a tile changed hands.")
    *earlier, last = board.edits
    restored = _with_grid(board, without_cells(board.grid, set(last.laid)) | last.lifted)
    return replace(restored, edits=tuple(earlier))


def difference(old: Grid, new: Grid) -> Edit:
    return Edit(
        laid=dict(sorted(new.items() - old.items())), lifted=dict(sorted(old.items() - new.items()))
    )


def _find(board: Board, word: str | None, at: Cell | None) -> Run:
    """The run that a player means. Of several that match, the one most recently laid."""
    found = [
        run for run in runs(board.grid) if word in (None, run.word) and at in (None, *run.cells)
    ]
    if not found:
        where = "on your grid" if at is None else "there"
        raise Refusal(f"{word} isn't {where}." if word else f"There is no word {where}.")
    age = {cell: number for number, edit in enumerate(board.edits) for cell in edit.laid}
    return max(found, key=lambda run: sorted((age.get(c, -1) for c in run.cells), reverse=True))


def _laid_on_spot(board: Board, spots: list[Fit], index: int) -> Board:
    laid = _laid(board, spots[index].on(board.grid))
    return replace(laid, spot=Spot(spots[index].run, index + 1, len(spots)))


def _laid(board: Board, grid: dict[Cell, str]) -> Board:
    borrowed = difference(board.grid, grid).lifted
    remark = what_was_borrowed(board.grid, borrowed) if borrowed else ""
    return replace(_edited(board, grid), remark=remark)


def _slid(board: Board, grid: dict[Cell, str]) -> Board:
    """Putting tiles back where they were is no step to undo."""
    return board if grid == board.grid else _edited(board, grid, slid=True)


def _edited(board: Board, grid: dict[Cell, str], *, slid: bool = False) -> Board:
    edits = (*board.edits, replace(difference(board.grid, grid), slid=slid))
    return replace(_with_grid(board, grid), edits=edits[-UNDO_DEPTH:])


def _with_grid(board: Board, grid: dict[Cell, str]) -> Board:
    """Replace the grid, and move the difference to or from the hand, so no tile is made or lost."""
    edit = difference(board.grid, grid)
    laid = without(letters(edit.laid), letters(edit.lifted))
    hand = without(board.hand, laid) + without(letters(edit.lifted), letters(edit.laid))
    if laid:
        board = replace(board, fresh="", peelers=())
    return replace(board, hand=hand, grid=grid, spot=None, remark="", edition=board.edition + 1)
