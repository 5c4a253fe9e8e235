"""A crossword game as the live table shows it."""

from collections.abc import Sequence

from msgspec import Struct

from bot.games.contract import Seat
from bot.games.crossword.constraints import is_judged
from bot.games.crossword.grid import Cell, Grid
from bot.games.crossword.view import BoardView, HandView, View
from bot.screens.blocks import Block, Button, Row
from bot.screens.crossword import judging, sketch
from bot.screens.crossword.panel import constraint_menus, withdrawn_notice
from bot.screens.markup import dotted
from bot.screens.presenter import LiveBoard, Scene


class _Board(Struct, rename="camel"):
    grid: Grid
    hand_size: int
    #: Tiles that spell nothing or were voted down, and tiles that aren't joined to the rest.
    bad: list[Cell]
    loose: list[Cell]
    outline: list[Cell]
    #: How it stands against the constraints, in Markdown.
    summary: str
    out: str | None
    won: bool


class _Hand(Struct, rename="camel"):
    tiles: str
    fresh: str
    can_undo: bool
    can_dump: bool
    can_call: bool
    #: Why they can't call, once their hand is empty.
    hindrance: str | None


class _Game(Struct, rename="camel"):
    #: By seat.
    boards: list[_Board]
    #: None for a spectator, and for a player who is out.
    hand: _Hand | None
    #: None in a puzzle.
    bunch: int | None
    #: The next call is Bananas.
    is_last_stretch: bool
    is_shared: bool
    peel_name: str
    dump_name: str
    #: The seat whose crossword is under review.
    under_review: Seat | None


def live_board(scene: Scene[View], seat: Seat | None, extras: Sequence[Button]) -> LiveBoard:
    view, options = scene.view, scene.view.options
    hand = None if seat is None or view.boards[seat].out else view.hand
    game = _Game(
        [public_board(view, board) for board in view.boards],
        _hand(hand) if hand else None,
        None if options.puzzle else view.bunch,
        view.bunch_is_low,
        options.collaboration,
        options.call_names.peel,
        options.call_names.dump,
        view.review.caller if view.review else None,
    )
    if not scene.is_open:
        return LiveBoard("crossword", game)
    if view.review:
        return LiveBoard("crossword", game, notices=judging.review(scene, seat))
    if hand is None:
        return LiveBoard("crossword", game)
    # Typing is the way to play with a screen reader on a phone, which can't drag.
    typed = [scene.button("Type a word", "word"), scene.button("Take back a word", "lift")]
    return LiveBoard(
        "crossword", game, _tools(scene, hand), [withdrawn_notice(hand)], [*typed, *extras]
    )


def _tools(scene: Scene[View], hand: HandView) -> list[Block]:
    remedy = hand.hindrance.remedy if hand.hindrance else None
    judged = is_judged(scene.view.options)
    buttons = Row(
        scene.move(*remedy) if remedy else None,
        judging.challenge_button(scene, hand.seat) if judged else None,
    )
    return [buttons, *constraint_menus(scene, hand, scene.view.boards[hand.seat])]


def public_board(view: View, board: BoardView) -> _Board:
    bad = board.voted_down.union(board.hidden, *(run.cells for run in board.non_words))
    shortest = f"{view.options.min_length} letters or more" if view.options.min_length else None
    return _Board(
        board.grid,
        board.hand_size,
        sorted(bad),
        sorted(board.loose),
        sorted(board.outline.cells) if board.outline else [],
        dotted(sketch.constraint_summary(board), shortest),
        board.out,
        board.won,
    )


def _hand(hand: HandView) -> _Hand:
    return _Hand(
        hand.tiles,
        hand.fresh,
        hand.can_undo,
        hand.can_dump,
        hand.can_peel or hand.can_call_bananas,
        hand.hindrance.reason if hand.hindrance and not hand.tiles else None,
    )
