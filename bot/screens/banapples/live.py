"""A Banapples match as the live table shows it."""

from contextlib import suppress
from itertools import product

from msgspec import Struct

from bot.games.banapples import moves
from bot.games.banapples.cards import CanopyPile, Card, Fruit, LockOut, Pile
from bot.games.banapples.events import Event
from bot.games.banapples.score import BONUS
from bot.games.banapples.trying import LOCK_OUT_SECONDS
from bot.games.banapples.view import View
from bot.games.contract import Refusal, Seat
from bot.screens.banapples import wording
from bot.screens.banapples.piles import (
    PILES,
    TREES,
    Attempt,
    Destination,
    PileName,
    by_pile,
    is_legal,
    move_for,
)
from bot.screens.blocks import Block, Row
from bot.screens.presenter import LiveBoard, Scene
from bot.text import Message, Text, as_markdown, msg


class _Score(Struct):
    canopy: int
    seeds: int
    bonus: int
    points: int


class _Player(Struct, rename="camel"):
    total: int
    #: The face-up cards. The third tree is left out until it opens.
    piles: dict[PileName, Pile]
    canopy: list[CanopyPile]
    seeds_left: int
    draw_left: int
    flips: int
    lock_out: LockOut | None
    is_stuck: bool
    is_ready: bool
    #: None while a round is being played.
    score: _Score | None


class _Controls(Struct, rename="camel"):
    #: The move that each try makes, legal or not, by its pile and then its `Destination`. That is
    #: blank for wherever the card fits.
    tries: dict[PileName, dict[str, moves.CardMove]]
    #: The piles that have a legal play. Empty without `assist`.
    lit: list[PileName]
    flip: moves.Flip | None
    say_stuck: moves.SayStuck | None
    lock_out_seconds: float
    #: A line of Markdown.
    advice: Text


class _Game(Struct):
    round: int
    target: int
    #: What wins, as a line of Markdown.
    goal: Text
    #: By seat.
    players: list[_Player]
    #: None for a spectator, and between rounds.
    controls: _Controls | None


PAGE_TYPES = {"Game": _Game, "GameEvent": Event, "Card": Card, "Fruit": Fruit}


def live_board(scene: Scene[View], seat: Seat | None) -> LiveBoard:
    view = scene.view
    is_racing = scene.is_open and seat is not None and not view.sheet
    players = [_player(view, each) for each in range(len(view.layouts))]
    goal = msg(
        "An empty **seed pile** wins the round (+{bonus}). "
        "The first to **{target} points** wins the match.",
        bonus=BONUS,
        target=view.target,
    )
    controls = _controls(scene) if is_racing else None
    game = _Game(view.round, view.target, as_markdown(goal), players, controls)
    # A notice that came in mid-round would move the cards.
    if is_racing or not scene.is_open:
        return LiveBoard("banapples", game)
    question: list[Block] = []
    if seat is not None and seat not in view.ready:
        ready = scene.move(wording.READY, moves.Ready()).success()
        question = [msg("Ready for round {round}?", round=view.round + 1), Row(ready)]
    return LiveBoard("banapples", game, notices=[wording.waiting(scene)], question=question)


def _player(view: View, seat: Seat) -> _Player:
    layout, score = view.layouts[seat], view.sheet[seat] if view.sheet else None
    return _Player(
        view.totals[seat],
        by_pile(layout),
        [pile for pile in view.canopies if pile.seat == seat],
        layout.seeds_left,
        layout.draw_left,
        layout.flips,
        view.lock_outs[seat],
        seat in view.stuck,
        seat in view.ready,
        _Score(score.canopy, -score.seeds, score.bonus, score.points) if score else None,
    )


def _controls(scene: Scene[View]) -> _Controls:
    view = scene.view
    tries: dict[PileName, dict[str, moves.CardMove]] = {pile: {} for pile in PILES}
    destinations: list[Destination | None] = [None, "canopy", *TREES]
    for pile, to in product(PILES, destinations):
        with suppress(Refusal):
            tries[pile][to or ""] = move_for(view, Attempt(pile, to))
    return _Controls(
        tries,
        [pile for pile in PILES if view.assist and is_legal(view, Attempt(pile))],
        moves.Flip(view.own.flips) if view.own.can_flip else None,
        None if view.seat in view.stuck else moves.SayStuck(),
        LOCK_OUT_SECONDS,
        as_markdown(_advice(scene)),
    )


def _advice(scene: Scene[View]) -> Message:
    if when := wording.deadline(scene):
        return msg("With no card played, the draw piles shift {when}.", when=when)
    if scene.view.assist:
        return msg("Tap or drag a card with a tick. If none has one, flip.")
    return msg("Tap or drag a card that fits. A wrong one locks you out.")
