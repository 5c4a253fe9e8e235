"""The moves that change a player's own grid."""

from typing import assert_never

from msgspec.structs import replace

from bot.games.contract import Refusal
from bot.games.crossword import laying, moves, moving
from bot.games.crossword.arranging import arrange
from bot.games.crossword.borrowing import what_was_borrowed
from bot.games.crossword.editing import (
    difference,
    edited,
    find_word,
    require_tiles,
    slid_further,
    undo,
)
from bot.games.crossword.grid import Cell, letters, own_cells, without_cells
from bot.games.crossword.hiding import hidden_cells
from bot.games.crossword.referee import Referee
from bot.games.crossword.side_effects import Replaced
from bot.games.crossword.spots import Fit
from bot.games.crossword.state import Board, Spot
from bot.games.crossword.weave import weave
from bot.games.tiles import holds, without
from bot.text import msg


def build(board: Board, move: moves.GridMove, referee: Referee) -> Board:
    match move:
        case moves.Lay():
            return lay(board, move, referee)
        case moves.Place(tiles):
            return edited(board, laying.place(board.grid, board.hand, tiles, referee))
        case moves.Shift(lifted, laid, continues):
            grid = laying.shift(board.grid, board.hand, lifted, laid)
            return slid_further(board, grid) if continues else edited(board, grid, slid=True)
        case moves.Slide():
            return moving.slide(board, move, referee)
        case moves.Rework(lifted, laid):
            return edited(board, laying.rework(board.grid, board.hand, lifted, laid, referee))
        case moves.Arrange(words):
            return arrange(board, words, referee)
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
    if isinstance(move, moves.OtherSpot):
        return board.spot is not None and board.spot.slide is not None
    return isinstance(move, moves.Shift | moves.Slide)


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
    raise Refusal(
        msg("A place is for one word. Lay the words one at a time, or leave the place out.")
    )


def as_meant(board: Board, move: moves.Lay, referee: Referee) -> moves.Lay:
    """Decide whether the move's `or_word` is a word to lay, or an instruction such as `down`."""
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
        raise Refusal(
            msg("Other spot moves a word that I have just placed for you. Lay one first.")
        )
    current, move, before = board.spot.run, board.spot.slide, undo(board)
    if move:
        spots = moving.spots_for(before, move, referee)
    else:
        spots = laying.legal_spots(before.grid, before.hand, current.word, referee)
    places = [spot.run for spot in spots]
    if places == [current]:
        raise Refusal(msg("That is the only spot for {word}.", word=current.word))
    following = (places.index(current) + 1) % len(spots) if current in places else 0
    if move:
        after = moving.slid_to_spot(before, move, spots, following, referee)
    else:
        after = _laid_on_spot(before, spots, following)
    # The tiles that stay in the hand keep their order.
    gained, lost = without(after.hand, board.hand), without(board.hand, after.hand)
    return replace(after, hand=without(board.hand, lost) + gained)


def lift_word(board: Board, word: str | None, at: Cell | None, referee: Referee) -> Board:
    run = find_word(board, word, at)
    if cells := own_cells(board.grid, run):
        return lift_tiles(board, tuple(cells), referee)
    raise Refusal(
        msg(
            "Other words use every tile of {word}. Lift one of those, or a single tile.",
            word=run.word,
        )
    )


def lift_tiles(board: Board, cells: tuple[Cell, ...], referee: Referee) -> Board:
    if not cells:
        raise Refusal(msg("Your grid is empty."))
    require_tiles(board, cells)
    grid = without_cells(board.grid, set(cells))
    # Lifting is never refused. So if what is left spells a filtered word, that is lifted too.
    filtered = referee.lexicon.filtered
    rude = hidden_cells(grid, filtered) - hidden_cells(board.grid, filtered)
    return edited(board, without_cells(grid, rude))


def _laid_on_spot(board: Board, spots: list[Fit], index: int) -> Board:
    laid = _laid(board, spots[index].on(board.grid))
    return replace(laid, spot=Spot(spots[index].run, index + 1, len(spots)))


def _laid(board: Board, grid: dict[Cell, str]) -> Board:
    edit = difference(board.grid, grid)
    if freed := without(letters(edit.lifted), letters(edit.laid)):
        return replace(edited(board, grid), side_effect=Replaced(freed))
    borrowed = what_was_borrowed(board.grid, edit.lifted) if edit.lifted else None
    return replace(edited(board, grid), side_effect=borrowed)
