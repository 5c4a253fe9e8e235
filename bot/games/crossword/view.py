"""What one seat, or a spectator, may know of a crossword game."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from bot.games.contract import Refusal, Seat
from bot.games.crossword import judging
from bot.games.crossword.calls import DUMP_DRAW, why_incomplete
from bot.games.crossword.claims import Claim, Dispute, Review
from bot.games.crossword.constraints.base import Gauge
from bot.games.crossword.grid import Cell, Grid, Run, loose, non_words, words_of
from bot.games.crossword.options import Options
from bot.games.crossword.referee import Referee
from bot.games.crossword.silhouettes import Outline
from bot.games.crossword.state import Crossword, Spot
from bot.words import Lexicon

#: More than this is a rebuilt grid, where a highlight would pick nothing out.
_MOST_HIGHLIGHTED = 12


@dataclass(frozen=True)
class ClaimView:
    claim: Claim
    explanation: str | None
    #: None until the table has voted on it.
    stands: bool | None
    link: tuple[str, str] | None


@dataclass(frozen=True)
class BoardView:
    """What everyone sees of one player. A shared grid is in the board of each."""

    grid: Grid
    hand_size: int
    #: These two are empty in a game on the players' honour, until it ends.
    non_words: tuple[Run, ...] = ()
    loose: frozenset[Cell] = frozenset()
    #: The tiles laid by the latest edit.
    latest: frozenset[Cell] = frozenset()
    out: Literal["rotten", "left"] | None = None
    won: bool = False
    theme: str = ""
    outline: Outline | None = None
    gauges: tuple[Gauge, ...] = ()
    voted_down: frozenset[Cell] = frozenset()
    claims: tuple[ClaimView, ...] = ()
    #: Empty cells that a picture must include.
    frame: frozenset[Cell] = frozenset()
    meanings: Mapping[str, str] = field(default_factory=dict)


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
    #: Why they can't call, if they can't.
    hindrance: Refusal | None = field(default=None, compare=False)


@dataclass(frozen=True)
class View:
    #: As the deal settled them.
    options: Options
    bunch: int
    bunch_is_low: bool
    boards: tuple[BoardView, ...]
    #: None for a spectator.
    hand: HandView | None
    stash: str = ""
    disputes: tuple[Dispute, ...] = ()
    review: Review | None = None
    #: The words that are filtered or banned at this table.
    forbidden: frozenset[str] = frozenset()


def view(game: Crossword, seat: Seat | None, lexicon: Lexicon) -> View:
    if game.shared:
        shared = _board_view(game, 0, lexicon)
        boards = tuple(replace(shared, **_own(game, n)) for n in range(len(game.boards)))
    else:
        boards = tuple(_board_view(game, n, lexicon) for n in range(len(game.boards)))
    hand = None if seat is None else _hand_view(game, seat, lexicon)
    bunch, low = len(game.bunch), game.bunch_is_low
    return View(
        game.options,
        bunch,
        low,
        boards,
        hand,
        game.stash,
        game.disputes,
        game.review,
        lexicon.filtered,
    )


def _own(game: Crossword, seat: Seat) -> dict[str, Any]:
    """What differs between players who share a grid."""
    board, won = game.boards[seat], bool(game.result and game.result[seat].won)
    latest = _latest(game, seat)
    return {"hand_size": len(board.hand), "latest": latest, "out": board.out, "won": won}


def _latest(game: Crossword, seat: Seat) -> frozenset[Cell]:
    edits = game.boards[seat].edits
    laid = edits[-1].laid if edits and not game.result and not game.review else {}
    return frozenset(laid if len(laid) <= _MOST_HIGHLIGHTED else ())


def _board_view(game: Crossword, seat: Seat, lexicon: Lexicon) -> BoardView:
    board, referee = game.board(seat), Referee.of(game, seat, lexicon)
    grid, notes, cases = board.grid, board.notes, judging.cases(game, seat).values()
    if board.out and not game.shared:
        return BoardView({}, **_own(game, seat))
    marked = game.strict or game.result is not None
    claims = tuple(
        ClaimView(claim, notes.explanations.get(claim), notes.ruling(claim, grid), link)
        for claim, _, link in cases
    )
    struck = {each.claim for each in claims if each.stands is False}
    words = words_of(grid) if notes.meanings else []
    return BoardView(
        grid,
        **_own(game, seat),
        non_words=tuple(non_words(grid, referee)) if marked else (),
        loose=loose(tuple(grid)) if marked else frozenset(),
        theme=notes.theme,
        outline=referee.outline,
        gauges=tuple(filter(None, (each.gauge(game, seat) for each in referee.constraints))),
        voted_down=frozenset(cell for case in cases if case.claim in struck for cell in case.cells),
        claims=claims,
        meanings={word: notes.meanings[word] for word in words if word in notes.meanings},
    )


def _hand_view(game: Crossword, seat: Seat, lexicon: Lexicon) -> HandView:
    board, hindrance = game.boards[seat], why_incomplete(game, seat, lexicon)
    complete = not board.out and not game.review and hindrance is None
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
        hindrance=hindrance,
    )
