"""What one seat, or a spectator, may know of a crossword game."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

from msgspec import structs

from bot.games.contract import Seat, Tagged
from bot.games.crossword import judging
from bot.games.crossword.calls import DUMP_DRAW, why_incomplete
from bot.games.crossword.claims import Claim, Dispute, Review, words_in
from bot.games.crossword.constraints.base import Gauge
from bot.games.crossword.grid import Cell, Grid, Run, loose, non_words, run_through, words_of
from bot.games.crossword.hiding import face_down, hidden_cells, hidden_from
from bot.games.crossword.options import Options
from bot.games.crossword.referee import Referee
from bot.games.crossword.side_effects import SideEffect
from bot.games.crossword.silhouettes import Outline
from bot.games.crossword.state import Crossword, Edit, Spot
from bot.games.crossword.withdrawn import withdrawn_on_grid
from bot.text import Message, Text
from bot.words import Lexicon

#: An edit that lays more tiles than this isn't highlighted, since it would cover most of the grid.
_MOST_HIGHLIGHTED = 12
#: Enough for a page to show a few presses of Undo before the server has answered any.
_EDITS_SHOWN = 3
#: The fields of a `BoardView` that describe the player rather than the grid. See `_player_view`.
_PLAYER_FIELDS = ("hand_size", "latest", "peels", "out", "rotten_for", "won")


@dataclass(frozen=True)
class ClaimView:
    claim: Claim
    explanation: str | None
    #: None until the table has voted on it.
    stands: bool | None
    link: tuple[str, str] | None


@dataclass(frozen=True)
class BoardView:
    """What everyone sees of one player."""

    grid: Grid
    hand_size: int
    #: In an honour game, `non_words` and `loose` are empty until the game ends.
    non_words: tuple[Run, ...] = ()
    loose: frozenset[Cell] = frozenset()
    #: The tiles of filtered words. They are `FACE_DOWN` in `grid`, except for whoever made them.
    hidden: frozenset[Cell] = frozenset()
    #: The tiles laid by the latest edit.
    latest: frozenset[Cell] = frozenset()
    peels: int = 0
    out: Literal["rotten", "left"] | None = None
    rotten_for: tuple[str, ...] = ()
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
class Hindrance:
    """Why a player can't call Peel or Bananas yet."""

    reason: Message
    #: A button's label and its move, if one move could get round the hindrance.
    remedy: tuple[Text, Tagged] | None = None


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
    #: None if the player's crossword is complete.
    hindrance: Hindrance | None = None
    #: Who peeled the fresh tiles.
    peelers: tuple[Seat, ...] = ()
    #: A count of the events that this player was alerted to. See `alerts.py`.
    alerts: int = 0
    #: What else the latest edit did, such as borrowing.
    side_effect: SideEffect | None = None
    #: Words on the grid that the server has stopped allowing since they were laid.
    withdrawn: tuple[str, ...] = ()
    #: The last few edits that Undo would reverse, oldest first.
    edits: tuple[Edit, ...] = ()


@dataclass(frozen=True)
class View:
    #: The options as the deal resolved them. A spectator's have no `puzzle`.
    options: Options
    bunch: int
    bunch_is_low: bool
    #: Each seat's board, without what is in `shared`. `boards` puts the two together.
    own_boards: tuple[BoardView, ...]
    #: The team's crossword in Collaboration, held once so that the view stays small.
    shared: BoardView | None
    #: None for a spectator.
    hand: HandView | None
    stash: str = ""
    disputes: tuple[Dispute, ...] = ()
    review: Review | None = None
    is_race: bool = False

    @cached_property
    def boards(self) -> tuple[BoardView, ...]:
        """Each seat's board. In Collaboration, every one shows the team's crossword."""
        if self.shared is None:
            return self.own_boards
        return tuple(
            replace(self.shared, **{name: getattr(own, name) for name in _PLAYER_FIELDS})
            for own in self.own_boards
        )


def view(game: Crossword, seat: Seat | None, lexicon: Lexicon) -> View:
    own_boards = tuple(
        _player_view(game, owner)
        if game.shared or board.out
        else _own_board_view(game, owner, seat, lexicon)
        for owner, board in enumerate(game.boards)
    )
    return View(
        options=structs.replace(game.options, puzzle="", puzzle_grid=())
        if seat is None and game.options.puzzle
        else game.options,
        bunch=len(game.bunch),
        bunch_is_low=game.bunch_is_low,
        own_boards=own_boards,
        shared=_board_view(game, 0, seat, lexicon) if game.shared else None,
        hand=None if seat is None else _hand_view(game, seat, lexicon),
        stash=game.stash,
        disputes=game.disputes,
        review=game.review,
        is_race=game.is_race,
    )


def _own_board_view(
    game: Crossword, seat: Seat, reader: Seat | None, lexicon: Lexicon
) -> BoardView:
    """One player's board, cached where possible, since a move leaves the others unchanged."""
    if game.review or game.result:
        return _board_view(game, seat, reader, lexicon)
    public = _public_view(game, seat, lexicon)
    return _board_view(game, seat, reader, lexicon) if public.hidden and reader == seat else public


class _Remembered(NamedTuple):
    options: Options
    lexicon: Lexicon
    view: BoardView


def _public_view(game: Crossword, seat: Seat, lexicon: Lexicon) -> BoardView:
    memo = game.boards[seat].memo
    last: _Remembered | None = memo.get("public view")
    if last is None or last.options is not game.options or last.lexicon is not lexicon:
        view = _board_view(game, seat, None, lexicon)
        last = memo["public view"] = _Remembered(game.options, lexicon, view)
    return last.view


def _player_view(game: Crossword, seat: Seat) -> BoardView:
    """A view with no grid, and only the `_PLAYER_FIELDS`."""
    board = game.boards[seat]
    laid = board.edits[-1].laid if board.edits and not game.result and not game.review else {}
    return BoardView(
        {},
        hand_size=len(board.hand),
        latest=frozenset(laid if len(laid) <= _MOST_HIGHLIGHTED else ()),
        peels=board.peels,
        out=board.out,
        rotten_for=board.rotten_for,
        won=bool(game.result and game.result[seat].won),
    )


def _board_view(game: Crossword, seat: Seat, reader: Seat | None, lexicon: Lexicon) -> BoardView:
    board, referee = game.board(seat), Referee.of(game, seat, lexicon)
    grid, notes = board.grid, board.notes
    shown = face_down(grid, hidden_from(game, seat, reader, lexicon))
    cases = [
        case
        for case in judging.cases(game, seat).values()
        if lexicon.filtered.isdisjoint(words_in(case.claim))
    ]
    marked = game.strict or game.result is not None
    claims = tuple(
        ClaimView(claim, notes.explanations.get(claim), notes.ruling(claim, grid), link)
        for claim, _, link in cases
    )
    struck = {each.claim for each in claims if each.stands is False}
    words = words_of(shown) if notes.meanings else []
    bad = non_words(grid, referee) if marked else []
    return replace(
        _player_view(game, seat),
        grid=shown,
        non_words=tuple(run_through(shown, run.start, run.direction) for run in bad),
        hidden=hidden_cells(grid, lexicon.filtered),
        loose=loose(tuple(grid)) if marked else frozenset(),
        theme=notes.theme,
        outline=referee.outline,
        gauges=tuple(filter(None, (each.gauge(game, seat) for each in referee.constraints))),
        voted_down=frozenset(cell for case in cases if case.claim in struck for cell in case.cells),
        claims=claims,
        meanings={word: notes.meanings[word] for word in words if word in notes.meanings},
    )


def _hand_view(game: Crossword, seat: Seat, lexicon: Lexicon) -> HandView:
    board, refusal = game.boards[seat], why_incomplete(game, seat, lexicon)
    complete = not board.out and not game.review and refusal is None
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
        hindrance=Hindrance(refusal.on_page, refusal.remedy) if refusal else None,
        peelers=board.peelers,
        alerts=board.alerts,
        side_effect=board.side_effect,
        withdrawn=withdrawn_on_grid(game, seat, lexicon),
        edits=board.edits[-_EDITS_SHOWN:],
    )
