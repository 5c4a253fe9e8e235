from collections import Counter
from contextlib import suppress
from random import Random

import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.games.contract import Context, Refusal
from bot.games.crossword import moves
from bot.games.crossword.claims import SHAPE
from bot.games.crossword.constraints.collaboration import PeelRule
from bot.games.crossword.constraints.themed import OWN_THEMES, SURPRISE
from bot.games.crossword.grid import ACROSS, DOWN, letters, runs, runs_through
from bot.games.crossword.options import Checks, Length, Options
from bot.games.crossword.state import Crossword
from bot.games.tiles import TILE_SET
from bot.players.crossword import decide
from bot.words import load_lexicon
from tests.games.crossword.bench import GAME

pytestmark = pytest.mark.usefixtures("quick_searches")


def any_moves(view, random):
    """Sensible moves and senseless ones."""
    hand, grid = view.hand.tiles, view.boards[view.hand.seat].grid
    tiles = hand + letters(grid) or "A"
    word = "".join(random.sample(tiles, min(len(tiles), random.randint(1, 4))))
    cell = random.choice([*grid, 110_110]) + random.choice([0, 0, 1, -1, DOWN])
    words = tuple(run.word for run in runs(grid))[:3] or (word,)
    if random.random() < 0.3:
        return [step.move for step in decide(view, random, load_lexicon())]
    choices = [
        moves.Lay((word,)),
        moves.Lay((word,), cell, random.choice([ACROSS, DOWN, None])),
        moves.Lay((word, word[::-1])),
        moves.Place({cell: word[0]}),
        moves.Shift({cell: grid.get(cell, "A")}, {cell + 2: word[0]}),
        moves.Shift({}, {cell: word[0]}, continues=cell % 2 == 0),
        moves.Slide(),
        moves.Slide(random.choice(words), None, random.choice([None, cell]), DOWN),
        moves.Slide(at=cell),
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
        moves.Take(random.choice("JKXZE")),
        moves.PutBack(word[0]),
        moves.PassTile(word[0], random.randrange(len(view.boards))),
        moves.Rework({cell: grid.get(cell, "A")}, {cell: word[0]}),
        moves.Define(words[0], "a thing"),
        moves.Explain(words[0], "because"),
        moves.Challenge(None, random.choice([words[0], SHAPE])),
        moves.Accept(),
        moves.AppealShape(),
        moves.ChangeTheme("Hats"),
    ]
    return [random.choice(choices)]


def now_and_then(*values, otherwise):
    return st.sampled_from([otherwise] * 2 * len(values) + list(values))


ANY_OPTIONS = st.builds(
    Options,
    checks=st.sampled_from(Checks),
    length=st.sampled_from(Length),
    stash=now_and_then(True, otherwise=False),
    theme=now_and_then(OWN_THEMES, SURPRISE, otherwise=""),
    relations=now_and_then(True, otherwise=False),
    made_up=now_and_then(True, otherwise=False),
    word_limit=now_and_then("medium", "high", 4, otherwise=0),
    min_length=now_and_then(3, 5, otherwise=0),
    shape=now_and_then("cat", "teapot", otherwise=""),
    no_es=now_and_then(True, otherwise=False),
    consonants=st.integers(0, 25),
    collaboration=now_and_then(True, otherwise=False),
    peel=st.sampled_from(PeelRule),
)


def check_placement(before, after, options, lexicon):
    """By the rule book, and not by the engine's own referee."""
    if options.word_limit:
        assert len(runs(after)) <= max(options.word_limit, len(runs(before)))
    if options.checks is Checks.STRICT:
        for run in runs_through(after, [cell for cell, _ in after.items() - before.items()]):
            assert len(run.word) >= options.min_length
            assert (run.word in lexicon) != options.made_up


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(players=st.integers(1, 8), options=ANY_OPTIONS, seed=st.integers(0, 2**63))
def test_under_any_constraints_no_move_breaks_one_or_makes_or_loses_a_tile(players, options, seed):
    random, context = Random(seed), Context(0, load_lexicon())
    state = GAME.set_up(options, players, seed, context).state
    for _ in range(50):
        if not (actors := sorted(GAME.actors(state))):
            break
        seat = random.choice(actors[:2])
        if random.random() < 0.01:
            state = GAME.leave(state, seat, context).state
            continue
        for question in GAME.questions(state)[:1]:
            state = GAME.answer(state, question.number, random.random() < 0.5, context).state
        for move in any_moves(GAME.view(state, seat, context), random):
            before, stored = state, msgspec.json.encode(state)
            with suppress(Refusal):
                state = GAME.apply(state, seat, move, context).state
            assert msgspec.json.decode(stored, type=Crossword) == before
            held = "".join(board.tiles for board in state.boards)
            held += letters(state.shared.grid) if state.shared else ""
            assert Counter(held + state.bunch + state.stash + state.boxed) == Counter(TILE_SET)
            assert all(Counter(board.fresh) <= Counter(board.hand) for board in state.boards)
            assert not options.no_es or "E" not in held + state.bunch
            if isinstance(move, moves.Lay | moves.Place | moves.Rework | moves.Arrange):
                grids = before.board(seat).grid, state.board(seat).grid
                check_placement(*grids, state.options, context.lexicon)
