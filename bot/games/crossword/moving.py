"""The move `Slide`, on a player's board. `sliding.py` works out where the tiles go."""

from msgspec.structs import replace

from bot.games.contract import Refusal
from bot.games.crossword import sliding
from bot.games.crossword.editing import edited, find_word, require_tiles
from bot.games.crossword.grid import ACROSS, Cell, Grid, Run, loose
from bot.games.crossword.joining import with_all_joined
from bot.games.crossword.laying import shift
from bot.games.crossword.moves import Slide
from bot.games.crossword.referee import Referee
from bot.games.crossword.side_effects import Exchanged
from bot.games.crossword.spots import Fit
from bot.games.crossword.state import Board, Spot
from bot.games.tiles import without
from bot.text import msg

JOIN_UP = Slide()


def slide(board: Board, move: Slide, referee: Referee) -> Board:
    if move.to is None:
        return slid_to_spot(board, move, spots_for(board, move, referee), 0, referee)
    each = sliding.fit_at(board.grid, board.hand, _what(board, move), move.to, move.direction)
    return _moved(board, shift(board.grid, board.hand, each.lifted, each.tiles))


def spots_for(board: Board, move: Slide, referee: Referee) -> list[Fit]:
    run = _what(board, move)
    if move == JOIN_UP:
        return sliding.loose_fits(board.grid, referee)
    return sliding.fits_for(board.grid, board.hand, run, move.direction, referee)


def slid_to_spot(
    board: Board, move: Slide, spots: list[Fit], index: int, referee: Referee
) -> Board:
    each = spots[index]
    grid = shift(board.grid, board.hand, each.lifted, each.tiles)
    if move == JOIN_UP:
        grid = with_all_joined(grid, referee)
    return replace(_moved(board, grid), spot=Spot(each.run, index + 1, len(spots), move))


def _what(board: Board, move: Slide) -> Run:
    """The word to move, or a single tile as a run of one letter."""
    if move.word and len(move.word) > 1:
        return find_word(board, move.word, move.at)
    if move.at is None:
        return _only_tile(board.grid, move.word) if move.word else sliding.loose_handle(board.grid)
    require_tiles(board, [move.at])
    if move.word and move.word != board.grid[move.at]:
        raise Refusal(msg("The {letter} isn't there any more.", letter=move.word))
    return Run(board.grid[move.at], move.at, ACROSS)


def _only_tile(grid: Grid, letter: str) -> Run:
    """The tile that a letter names: a loose one, or else the only one on the grid."""
    cells = [cell for cell in grid if grid[cell] == letter]
    strays = sorted(loose(tuple(grid)).intersection(cells))
    if not cells:
        raise Refusal(msg("There is no {letter} on your grid.", letter=letter))
    if len(cells) > 1 and not strays:
        raise Refusal(
            msg("Your grid has several {letter}s. Name the tile's cell, such as H8.", letter=letter)
        )
    return Run(letter, (strays or cells)[0], ACROSS)


def _moved(board: Board, grid: dict[Cell, str]) -> Board:
    """The board after a slide, with a note of any change to the hand."""
    if grid == board.grid:
        raise Refusal(msg("That would leave the grid as it is."))
    after = edited(board, grid, slid=True)
    used, freed = without(board.hand, after.hand), without(after.hand, board.hand)
    return replace(after, side_effect=Exchanged(used, freed) if used or freed else None)
