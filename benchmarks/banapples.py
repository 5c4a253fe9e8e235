"""Banapples' lock-out, levels and jams: `python -m benchmarks.banapples [PART ...] [--games N]`.

Matches are from seeds 0 up, and to 500 unless a line says otherwise. In a duel the two swap seats
each match, and only an outright win counts. The people here are models: nobody's real play has been
measured.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import cycle, product
from random import Random
from typing import Literal
from unittest.mock import patch

from msgspec.structs import replace

from bot.games.banapples import events, moves, trying
from bot.games.banapples.cards import Pile
from bot.games.banapples.game import BanapplesGame
from bot.games.banapples.moves import Move
from bot.games.banapples.options import USUAL
from bot.games.banapples.state import Match, Outcome
from bot.games.banapples.view import View
from bot.games.contract import Context, Seat
from bot.players.banapples import LEVELS, Skill, decide
from bot.players.contract import FIXED_LEVELS, Computer, Level, Step
from bot.players.simulation import play_out
from bot.service.scheduler import LIVE_PACE
from bot.tables.timing import SECONDS_BEFORE_THINKING
from bot.words import Lexicon, load_lexicon

GAME = BanapplesGame()
SECONDS_A_BLIND_PRESS = 0.5
#: The order in which a blind player goes round the buttons. With none, each press is at random.
BLIND_ORDERS = {
    "at random": "",
    "in turn": "flip compost seed tree1 tree2 tree3",
    "flip, compost, seed": "flip compost seed",
    "mostly flip, compost": "flip compost " * 3 + "seed",
    "seed after each": "flip compost seed tree1 seed tree2 seed tree3 seed",
}
#: Makes a player for one match.
NewPlayer = Callable[[], Computer]


def looker(seconds: float, oversight: float = 0) -> NewPlayer:
    """Someone who takes this long over each play or flip, and makes the best play that they see."""
    skill = Skill(seconds, seconds, to_look_again=seconds, carelessness=0, oversight=oversight)
    return lambda: partial(decide, skill=skill)


def computer(level: Level, pace: float) -> NewPlayer:
    """At the pace that a table gives it."""

    def at_a_table(view: View, random: Random, lexicon: Lexicon) -> list[Step[Move]]:
        steps = decide(view, random, lexicon, LEVELS[level])
        return [Step(step.move, SECONDS_BEFORE_THINKING + pace * step.seconds) for step in steps]

    return lambda: at_a_table


class BlindPlayer:
    """Never reads a card. It skips empty piles, and keeps its place through a lock-out."""

    def __init__(self, order: str) -> None:
        self._order = cycle(order.split()) if order else None

    def __call__(self, view: View, random: Random, lexicon: Lexicon) -> list[Step[Move]]:
        assert view.seat is not None
        if view.sheet:
            return [Step(moves.Ready(), SECONDS_A_BLIND_PRESS)]
        own = view.own
        piles: dict[str, Pile] = {"seed": own.seed, "compost": own.fan}
        piles |= {f"tree{number}": tree for number, tree in enumerate(own.trees, start=1)}
        buttons: dict[str, Move] = {
            name: moves.PlayCard(view.round, pile[-1]) for name, pile in piles.items() if pile
        }
        buttons["flip"] = moves.Flip()
        if self._order:
            name = next(each for each in self._order if each in buttons)
        else:
            name = random.choice(list(buttons))
        # It plans as soon as it has pressed, so a lock-out has only just begun.
        wait = trying.LOCK_OUT_SECONDS + 0.01 if view.lock_outs[view.seat] else 0
        return [Step(buttons[name], max(wait, SECONDS_A_BLIND_PRESS))]


def share_won(
    one: NewPlayer, other: NewPlayer, games: int, target: Literal[100, 500] = 500
) -> float:
    wins, options = 0, replace(USUAL, target=target)
    for seed in range(games):
        own = seed % 2
        players = [one() if seat == own else other() for seat in range(2)]
        result = play_out(GAME, options, players, seed, load_lexicon()).state.result
        if result and result[own].won:
            wins += 1
    return wins / games


def compare_lock_outs(games: int) -> None:
    print("How often someone who looks, at 2 s a play, beats each way of pressing blindly")
    targets: tuple[Literal[100, 500], ...] = (500, 100)
    for target, seconds in product(targets, (0, 1, 2, 3)):
        with patch.object(trying, "LOCK_OUT_SECONDS", seconds):
            shares = {
                name: share_won(looker(2), partial(BlindPlayer, order), games, target)
                for name, order in BLIND_ORDERS.items()
            }
        _report(f"to {target}, lock-out {seconds} s", shares)


def compare_levels(games: int) -> None:
    print("How often each level beats someone who misses a tenth of the plays, by their pace")
    for where, pace, people in (("chat", 1, (8, 5, 3)), ("live", LIVE_PACE, (5, 3, 2))):
        for level in FIXED_LEVELS:
            shares = {
                f"{seconds} s": share_won(computer(level, pace), looker(seconds, 0.1), games)
                for seconds in people
            }
            _report(f"{where}, {level}", shares)


class JamCounter(BanapplesGame):
    """Counts rounds, by what happened in them."""

    def __init__(self) -> None:
        self.rounds: Counter[str] = Counter()
        self._this_round: set[str] = set()

    def _apply(self, state: Match, seat: Seat, move: Move, context: Context) -> Outcome:
        said_stuck = isinstance(move, moves.SayStuck)
        return self._count(super()._apply(state, seat, move, context), said_stuck=said_stuck)

    def time_up(self, state: Match, context: Context) -> Outcome:
        return self._count(super().time_up(state, context), said_stuck=True)

    def _count(self, outcome: Outcome, *, said_stuck: bool) -> Outcome:
        for event in outcome.events:
            scored_as_it_stood = isinstance(event, events.RoundEnded) and event.out is None
            if isinstance(event, events.Shifted) or scored_as_it_stood:
                self._this_round.add("all said stuck" if said_stuck else "jammed")
            if scored_as_it_stood:
                self._this_round.add("scored as it stood")
            if isinstance(event, events.RoundEnded):
                self.rounds.update(["all", *self._this_round])
                self._this_round.clear()
        return outcome


def count_jams(games: int) -> None:
    print("The share of rounds between medium computer players in which nobody could go on")
    for players in (2, 3, 4):
        game = JamCounter()
        for seed in range(games):
            play_out(game, USUAL, [decide] * players, seed, load_lexicon())
        total, kinds = game.rounds["all"], ("jammed", "all said stuck", "scored as it stood")
        _report(f"{players} players, {total} rounds", {k: game.rounds[k] / total for k in kinds})


def _report(heading: str, shares: dict[str, float]) -> None:
    listed = "; ".join(f"{name} {share:.1%}" for name, share in shares.items())
    print(f"  {heading}: {listed}", flush=True)


PARTS = {"lock-out": compare_lock_outs, "levels": compare_levels, "jams": count_jams}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", default=list(PARTS))
    parser.add_argument("--games", type=int, default=100)
    arguments = parser.parse_args()
    if arguments.games < 1 or not set(arguments.parts) <= set(PARTS):
        parser.error(f"play one game or more, for any of: {', '.join(PARTS)}")
    for part in arguments.parts:
        PARTS[part](arguments.games)


if __name__ == "__main__":
    main()
