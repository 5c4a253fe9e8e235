from collections import Counter
from contextlib import suppress
from random import Random

import msgspec
from hypothesis import given
from hypothesis import strategies as st

from bot.games.contract import Context, Refusal
from bot.games.crossword import moves
from bot.games.crossword.grid import ACROSS, DOWN, letters, runs
from bot.games.crossword.options import Checks, Length, Options
from bot.games.crossword.state import Crossword
from bot.games.tiles import TILE_SET
from bot.players.crossword import decide
from bot.words import load_lexicon
from tests.games.crossword.bench import GAME


def any_moves(view, random):
    """Sensible moves and senseless ones."""
    hand, grid = view.hand.tiles, view.boards[view.hand.seat].grid
    tiles = hand + letters(grid)
    word = "".join(random.sample(tiles, min(len(tiles), random.randint(1, 4))))
    cell = random.choice([*grid, 110_110]) + random.choice([0, 0, 1, -1, DOWN])
    words = tuple(run.word for run in runs(grid))[:3] or (word,)
    if random.random() < 0.3:
        return [step.move for step in decide(view, random)]
    choices = [
        moves.Lay((word,)),
        moves.Lay((word,), cell, random.choice([ACROSS, DOWN, None])),
        moves.Lay((word, word[::-1])),
        moves.Place({cell: word[0]}),
        moves.Arrange(words),
        moves.OtherSpot(),
        moves.LiftWord(random.choice([None, *words])),
        moves.LiftTiles((cell, cell)),
        moves.Clear(),
        moves.Undo(),
        moves.Undo(),
        moves.SortHand(),
        moves.ShuffleHand(),
        moves.SetAutoPeel(),
        moves.Peel(),
        moves.Dump(random.choice(["", word, word[0]])),
        moves.Bananas(),
    ]
    return [random.choice(choices)]


@given(
    players=st.integers(1, 8),
    options=st.builds(Options, st.sampled_from(Checks), st.sampled_from(Length)),
    seed=st.integers(0, 2**63),
)
def test_no_sequence_of_moves_makes_or_loses_a_tile(players, options, seed):
    random, context = Random(seed), Context(0, load_lexicon())
    state = GAME.set_up(options, players, seed, context).state
    for _ in range(60):
        if not (actors := sorted(GAME.actors(state))):
            break
        seat = random.choice(actors[:2])
        if random.random() < 0.01:
            state = GAME.leave(state, seat, context).state
            continue
        for move in any_moves(GAME.view(state, seat, context), random):
            before, stored = state, msgspec.json.encode(state)
            with suppress(Refusal):
                state = GAME.apply(state, seat, move, context).state
            assert msgspec.json.decode(stored, type=Crossword) == before
            held = "".join(board.tiles for board in state.boards)
            assert Counter(held + state.bunch + state.boxed) == Counter(TILE_SET)
            assert all(Counter(board.fresh) <= Counter(board.hand) for board in state.boards)
