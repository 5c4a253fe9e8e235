"""Computer players against each other, with no table, store or waiting."""

from collections import deque
from dataclasses import dataclass
from random import Random
from typing import Any

from bot.games import roles
from bot.games.contract import AnyGame, Context, Refusal, Seat
from bot.players.contract import AnyStep, Computer, seconds_until_next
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


def play_out(
    game: AnyGame, options: object, computers: list[Computer], seed: int, lexicon: Lexicon
) -> Playout:
    """Play one game. Moves happen in the order that the players' pace gives them."""
    random = Random(seed)
    now, moves, failed_plans = 0.0, 0, 0
    state = game.set_up(options, len(computers), seed, Context(now, lexicon)).state
    plans: dict[Seat, deque[AnyStep]] = {seat: deque() for seat in range(len(computers))}
    due = dict.fromkeys(plans, now)

    while (
        game.result(state) is None
        and moves < MOST_MOVES
        and failed_plans < MOST_FAILED_PLANS * len(plans)
    ):
        seat = min(sorted(game.actors(state)), key=due.__getitem__, default=None)
        deadline = roles.deadline(game, state)
        if deadline is not None and (seat is None or deadline <= due[seat]):
            assert isinstance(game, roles.HasDeadline)
            now = max(now, deadline)
            state = game.time_up(state, Context(now, lexicon)).state
            continue
        if seat is None:
            break
        now, plan = max(now, due[seat]), plans[seat]
        context = Context(now, lexicon)
        if plan:
            try:
                state = game.apply(state, seat, plan.popleft().move, context).state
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
    return Playout(state, game.result(state) is not None, moves, now)
