"""Computer players against each other, with no table, store or waiting."""

from collections import deque
from dataclasses import dataclass
from random import Random
from typing import Any

from bot.games import roles
from bot.games.contract import AnyGame, Context, Outcome, Refusal, Seat
from bot.players.contract import AnyStep, Computer, seconds_until_next
from bot.players.history import AnyHistory, Moment
from bot.words import Lexicon

#: A game is given up after this many moves, or this many empty or refused plans in a row per seat.
MOST_MOVES = 20_000
MOST_FAILED_PLANS = 10


@dataclass(frozen=True)
class Playout:
    state: Any
    finished: bool
    moves: int
    #: How long the game would have taken at the players' pace.
    table_seconds: float
    #: What the seat that was asked for would review.
    history: AnyHistory | None = None


def play_out(
    game: AnyGame,
    options: object,
    computers: list[Computer],
    seed: int,
    lexicon: Lexicon,
    history_of: Seat | None = None,
    most_moves: int = MOST_MOVES,
) -> Playout:
    """Play one game. Moves happen in the order that the players' pace gives them."""
    random = Random(seed)
    now, moves, failed_plans = 0.0, 0, 0
    moments: list[Moment] = []

    def noted(outcome: Outcome[Any, Any], own_move: object = None) -> Any:
        if history_of is not None and (outcome.events or not moments):
            moments.append(Moment(now, outcome.events, lambda: outcome.state, own_move))
        return outcome.state

    state = noted(game.set_up(options, len(computers), seed, Context(now, lexicon)))
    plans: dict[Seat, deque[AnyStep]] = {seat: deque() for seat in range(len(computers))}
    due = dict.fromkeys(plans, now)

    while (
        game.result(state) is None
        and moves < most_moves
        and failed_plans < MOST_FAILED_PLANS * len(plans)
    ):
        seat = min(sorted(game.actors(state)), key=due.__getitem__, default=None)
        deadline = roles.deadline(game, state)
        if deadline is not None and (seat is None or deadline <= due[seat]):
            assert isinstance(game, roles.HasDeadline)
            now = max(now, deadline)
            state = noted(game.time_up(state, Context(now, lexicon)))
            continue
        if seat is None:
            break
        now, plan = max(now, due[seat]), plans[seat]
        context = Context(now, lexicon)
        if plan:
            try:
                move = plan.popleft().move
                outcome = game.apply(state, seat, move, context)
                state = noted(outcome, move if seat == history_of else None)
                moves, failed_plans = moves + 1, 0
            except Refusal:
                plan.clear()
                failed_plans += 1
            due[seat] = now + (plan[0].seconds if plan else 0)
        else:
            plan.extend(computers[seat](game.view(state, seat, context), random, lexicon))
            if not plan:
                failed_plans += 1
            due[seat] = now + seconds_until_next(plan)
    history = None if history_of is None else AnyHistory(game, history_of, moments, lexicon)
    return Playout(state, game.result(state) is not None, moves, now, history)
