"""The Settlers engine and board: `python -m benchmarks.settlers_speed`.

Each engine replays four-player games of its own, recorded from random play. Bunchbot checks
every move and its word. Catanatron checks none here, but always lists the next legal moves.
"""

import random
import time
from typing import Any

from catanatron import Color, Game, RandomPlayer

from benchmarks.measure import speed_up, spread, timed
from benchmarks.settlers_players import at_random
from bot.games.contract import Context, Seat
from bot.games.settlers.game import SettlersGame
from bot.games.settlers.moves import Move, Options
from bot.games.settlers.state import Settlers
from bot.render.settlers import island
from bot.render.settlers.board import draw_board
from bot.text import IN_ENGLISH
from bot.words import load_lexicon

GAME, GAMES = SettlersGame(), 40


def record(seed: int, context: Context) -> tuple[Settlers, list[tuple[Seat, Move]]]:
    start = state = GAME.set_up(Options(), 4, seed, context).state
    chooser, moves = random.Random(seed), []
    while actors := GAME.actors(state):
        seat = min(actors)
        [step] = at_random(GAME.view(state, seat, context), chooser, context.lexicon)
        moves.append((seat, step.move))
        state = GAME.apply(state, *moves[-1], context).state
    return start, moves


def record_catanatron(seed: int) -> tuple[Any, list[Any]]:
    game = Game([RandomPlayer(colour) for colour in Color], seed=seed + 1)
    start = game.copy()
    game.play()
    return start, game.state.actions


def main() -> None:
    context = Context(0, load_lexicon())
    ours = [record(seed, context) for seed in range(GAMES)]
    theirs = [record_catanatron(seed) for seed in range(GAMES)]

    started, ends = time.perf_counter(), []
    for state, moves in ours:
        for seat, move in moves:
            state = GAME.apply(state, seat, move, context).state
        ends.append(state)
    our_rate = sum(len(moves) for _, moves in ours) / (time.perf_counter() - started)
    assert all(state.result for state in ends)

    started = time.perf_counter()
    for game, actions in theirs:
        for action in actions:
            # A recorded roll or theft carries its outcome, and so isn't among the listed moves.
            game.execute(action, validate_action=False)
    their_rate = sum(len(actions) for _, actions in theirs) / (time.perf_counter() - started)
    print(f"Moves a second: Bunchbot {our_rate:,.0f}, Catanatron {their_rate:,.0f}")

    def draw(state: Settlers) -> bytes:
        return draw_board(IN_ENGLISH, state.board)

    baseline, cached = [], []
    for state in ends:
        # As in play, the pieces' sprites are there from the drawing before.
        draw(state)
        for sprite in (island._shore, island._hex, island._harbour):
            sprite.cache_clear()
        _, (first, second) = timed(draw, [state, state])
        baseline.append(first)
        cached.append(second)
    print(
        f"Board: afresh {spread(baseline)}; cached {spread(cached)}; {speed_up(baseline, cached)}"
    )


if __name__ == "__main__":
    main()
