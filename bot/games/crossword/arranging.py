"""The move `Arrange`: a new crossword from a list of words."""

from itertools import product

from msgspec.structs import replace

from bot.games.contract import Refusal
from bot.games.crossword.cells import CENTRE
from bot.games.crossword.editing import edited
from bot.games.crossword.grid import ACROSS, DOWN, Cell, Grid, Run, box_around, cell_at
from bot.games.crossword.joining import carried
from bot.games.crossword.laying import require_usable
from bot.games.crossword.referee import Referee
from bot.games.crossword.side_effects import LeftOut
from bot.games.crossword.silhouettes import Outline
from bot.games.crossword.state import Board
from bot.games.crossword.weave import weave_afresh
from bot.games.tiles import in_order, spaced, without
from bot.text import Message, msg, sentences


def arrange(board: Board, words: tuple[str, ...], referee: Referee) -> Board:
    """Rebuild the grid from these words. The board's side effect names any that wouldn't go in."""
    tiles = in_order(board.tiles)
    require_usable(words, tiles, tiles, referee)
    # Try the words on separate rows. A constraint that refuses that would refuse any arrangement.
    rows = (Run(word, cell_at(2 * number, 0), ACROSS) for number, word in enumerate(words))
    referee.require_placement({}, {cell: c for run in rows for cell, c in run.tiles.items()})
    best = weave_afresh(tiles, words, referee)
    if best.left_out and len(best.laid) < 2:
        reason = proof_of_no_way(tiles, words) or _no_way_found(tiles, words)
        raise Refusal(sentences(reason, msg("Drop a word or swap one. Your grid is unchanged.")))
    grid = _nudged(best.grid, referee.outline) if referee.outline else _centred_and_wide(best.grid)
    if not best.left_out:
        return edited(board, grid)
    replaced_a_grid = bool(board.grid) and grid != board.grid
    left_out = LeftOut(tuple(best.left_out), words, tiles, replaced_a_grid)
    return replace(edited(board, grid), side_effect=left_out)


def proof_of_no_way(tiles: str, words: tuple[str, ...]) -> Message | None:
    """Why the tiles can't make one crossword of these words, if there is a simple reason."""
    for number, word in enumerate(words):
        if set(word).isdisjoint("".join(words[:number] + words[number + 1 :])):
            return msg(
                "{word} shares no letter with the other words, so it can't cross them.", word=word
            )
    for letter in sorted(set("".join(words))):
        uses = sum(word.count(letter) for word in words)
        if uses > 2 * tiles.count(letter):
            return msg(
                "Those words use {letter} {uses} times, and you have {held}. "
                "Even where words cross, one tile serves only two.",
                letter=letter,
                uses=uses,
                held=tiles.count(letter),
            )
    return None


def _no_way_found(tiles: str, words: tuple[str, ...]) -> Message:
    if short := without("".join(words), tiles):
        return msg(
            "I found no way to cross all those words with your tiles. "
            "They would have to share {tiles}.",
            tiles=spaced(in_order(short)),
        )
    return msg("I found no way to cross all those words.")


def _nudged(grid: Grid, outline: Outline) -> dict[Cell, str]:
    """The grid, slid or turned a little if that fits the outline better."""
    middle, nudges = Run("", CENTRE, ACROSS), (0, -1, 1, -2, 2)
    places = (
        Run("", CENTRE + cell_at(down, across), way)
        for way, down, across in product((ACROSS, DOWN), nudges, nudges)
    )
    return max((carried(grid, middle, place) for place in places), key=outline.fit)


def _centred_and_wide(grid: Grid) -> dict[Cell, str]:
    """The grid, centred, and turned if it is tall, since a wide grid is drawn larger."""
    rows, columns = box_around(grid)
    middle = cell_at(rows[len(rows) // 2], columns[len(columns) // 2])
    way = DOWN if len(rows) > len(columns) else ACROSS
    return carried(grid, Run("", middle, ACROSS), Run("", CENTRE, way))
