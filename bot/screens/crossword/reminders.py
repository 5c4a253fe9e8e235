"""What a form repeats from the panel that it covers."""

from bot.games.crossword.claims import Claim, words_in
from bot.games.crossword.grid import box_around, runs, runs_through, words_of
from bot.games.crossword.view import BoardView, View
from bot.games.tiles import spaced
from bot.screens.crossword import sketch
from bot.screens.markup import lines, small
from bot.text import Text, msg

#: A diagram with more columns would wrap on a phone.
_WIDEST_DIAGRAM = 16


def for_building(view: View, *, with_cells: bool) -> Text:
    """The hand and the grid. `with_cells` is for a form in which a cell must be named."""
    assert view.hand is not None
    board, tiles = view.boards[view.hand.seat], view.hand.tiles
    return lines(
        msg("**You hold {tiles}**", tiles=spaced(tiles)) if tiles else msg("Your hand is empty."),
        _grid(board, with_cells) if board.grid else None,
        sketch.constraint_summary(board),
    )


def for_defining(board: BoardView, word: str) -> Text:
    """The theme, and what the words that cross this one mean."""
    cells = [cell for run in runs(board.grid) if run.word == word for cell in run.cells]
    crossing = [run.word for run in runs_through(board.grid, cells) if run.word != word]
    return lines(
        sketch.constraint_summary(board),
        msg("{word} crosses {others}.", word=word, others=", ".join(crossing))
        if crossing
        else None,
        sketch.meanings(board, crossing),
    )


def for_explaining(board: BoardView, claim: Claim) -> Text:
    return lines(sketch.constraint_summary(board), sketch.meanings(board, words_in(claim)))


def _grid(board: BoardView, with_cells: bool) -> Text:
    if not with_cells:
        words = ", ".join(words_of(board.grid)) or spaced(board.grid.values())
        return small(msg("On the grid: {words}", words=words))
    if len(box_around(board.grid).columns) <= _WIDEST_DIAGRAM:
        return sketch.in_text(board)
    return sketch.in_words(board)
