"""What one seat, or a spectator, may know of a crossword game."""

from dataclasses import dataclass
from typing import Any, Literal

from bot.games.contract import Seat
from bot.games.crossword.calls import DUMP_DRAW, why_incomplete
from bot.games.crossword.grid import Cell, Grid, Run, non_words, parts
from bot.games.crossword.options import Options
from bot.games.crossword.state import Board, Crossword, Spot
from bot.words import Lexicon

#: More than this is a rebuilt grid, where a highlight would pick nothing out.
_MOST_HIGHLIGHTED = 12


@dataclass(frozen=True)
class BoardView:
    """What everyone sees of one player."""

    grid: Grid
    hand_size: int
    #: These two are empty in a game on the players' honour, until it ends.
    non_words: tuple[Run, ...] = ()
    loose: frozenset[Cell] = frozenset()
    #: The tiles laid by the latest edit.
    latest: frozenset[Cell] = frozenset()
    out: Literal["rotten", "left"] | None = None
    won: bool = False


@dataclass(frozen=True)
class HandView:
    """What only its owner sees of one player."""

    seat: Seat
    tiles: str
    fresh: str
    spot: Spot | None
    edition: int
    auto_peel: bool
    can_undo: bool
    can_peel: bool
    can_dump: bool
    can_call_bananas: bool


@dataclass(frozen=True)
class View:
    options: Options
    bunch: int
    bunch_is_low: bool
    boards: tuple[BoardView, ...]
    #: None for a spectator.
    hand: HandView | None


def view(game: Crossword, seat: Seat | None, lexicon: Lexicon) -> View:
    marked = game.strict or game.result is not None
    boards = tuple(
        _board_view(board, lexicon, marked, game.result and game.result[number])
        for number, board in enumerate(game.boards)
    )
    hand = None if seat is None else _hand_view(game, seat, lexicon)
    return View(game.options, len(game.bunch), game.bunch_is_low, boards, hand)


def _board_view(board: Board, lexicon: Lexicon, marked: bool, standing: Any) -> BoardView:
    latest = board.edits[-1].laid if board.edits and not standing else {}
    return BoardView(
        board.grid,
        len(board.hand),
        non_words=tuple(non_words(board.grid, lexicon)) if marked else (),
        loose=frozenset().union(*parts(board.grid)[1:]) if marked else frozenset(),
        latest=frozenset(latest if len(latest) <= _MOST_HIGHLIGHTED else ()),
        out=board.out,
        won=bool(standing and standing.won),
    )


def _hand_view(game: Crossword, seat: Seat, lexicon: Lexicon) -> HandView:
    board = game.boards[seat]
    complete = not board.out and why_incomplete(game, seat, lexicon) is None
    return HandView(
        seat,
        board.hand,
        board.fresh,
        board.spot,
        board.edition,
        board.auto_peel,
        can_undo=bool(board.edits),
        can_peel=complete and not game.bunch_is_low,
        can_dump=bool(board.hand) and len(game.bunch) >= DUMP_DRAW,
        can_call_bananas=complete and game.bunch_is_low,
    )
