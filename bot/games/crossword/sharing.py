"""What one player's change to a shared grid means for the others."""

from itertools import takewhile

from msgspec.structs import replace

from bot.games.contract import Refusal, Seat
from bot.games.crossword.building import build
from bot.games.crossword.editing import difference
from bot.games.crossword.grid import Cell, Grid, neighbours, words_of
from bot.games.crossword.moves import GridMove
from bot.games.crossword.referee import Referee
from bot.games.crossword.state import Board, Crossword, Edit
from bot.games.tiles import in_order
from bot.text import msg
from bot.words import Lexicon


def update_team(game: Crossword, seat: Seat, before: Grid, lexicon: Lexicon) -> Crossword:
    """Drop the others' undo steps that `seat`'s edit touches, and note who made a filtered word."""
    grid = game.board(seat).grid
    edit = difference(before, grid)
    changed = edit.laid.keys() | edit.lifted.keys()
    near = changed.union(*map(neighbours, changed))
    rude = lexicon.filtered.intersection(words_of(grid))

    def untouched(own: Edit) -> bool:
        return near.isdisjoint(own.laid) and near.isdisjoint(own.lifted)

    def updated(player: Seat, board: Board) -> Board:
        spelled = rude.intersection(board.spelled)
        if player == seat:
            made = rude.difference(words_of(before))
            return replace(board, spelled=tuple(sorted(spelled | made)))
        edits = tuple(takewhile(untouched, reversed(board.edits)))[::-1]
        spot = board.spot if edits else None
        return replace(board, edits=edits, spot=spot, spelled=tuple(sorted(spelled)))

    return replace(game, boards=tuple(updated(*each) for each in enumerate(game.boards)))


def build_beside_hidden_tiles(
    board: Board, move: GridMove, referee: Referee, hidden: frozenset[Cell]
) -> Board:
    """Make a move without giving away a team-mate's filtered word, in a refusal or in the hand."""
    try:
        after = build(board, move, referee)
    except Refusal:
        raise Refusal(
            msg(
                "That doesn't work. Some tiles are face down, because they spell a word that "
                "isn't allowed here. Lift those first."
            )
        ) from None
    if any(after.grid.get(cell) != board.grid[cell] for cell in hidden):
        after = replace(after, hand=in_order(after.hand), edits=())
    return replace(after, spot=None, side_effect=None)
