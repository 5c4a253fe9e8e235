"""The rules of a run, its deal, and what its ghost keeps."""

from contextlib import suppress
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.contract import Context, Refusal
from bot.games.crossword import events, moves
from bot.games.crossword.cells import CENTRE
from bot.games.crossword.game import CrosswordGame
from bot.games.crossword.grid import words_of
from bot.games.crossword.options import Length, Options
from bot.games.crossword.trace import Shape, shape_at, trace_of
from bot.players.crossword import Skill
from bot.players.dealing import deal_race
from bot.words import load_lexicon
from bot.words.lexicon import load_everyday

GAME, CONTEXT = CrosswordGame(), Context(0, load_lexicon())
FIDGETS = st.lists(
    st.sampled_from(["shuffle", "sort", "lay", "undo", "clear", "dump"]), max_size=25
)


def fidget(state, name, random):
    letter = random.choice(state.boards[0].hand or "A")
    return {
        "shuffle": moves.ShuffleHand(),
        "sort": moves.SortHand(),
        "lay": moves.Shift({}, {CENTRE + random.randrange(9): letter}),
        "undo": moves.Undo(),
        "clear": moves.Clear(),
        "dump": moves.Dump(letter),
    }[name]


def draws(options, seed, fidgets):
    """The tiles that a run draws and dumps, in order, and its last state."""
    random, drawn, dumped = Random(seed), "", ""
    state = GAME.set_up(options, 1, seed, CONTEXT).state
    pending = list(fidgets)
    for _ in range(80):
        plan = [fidget(state, pending.pop(), random) for _ in pending[:5]]
        view = GAME.view(state, 0, CONTEXT)
        for move in plan or [
            s.move for s in Skill(tidyings=0).decide(view, random, CONTEXT.lexicon)
        ]:
            with suppress(Refusal):
                state = GAME.apply(state, 0, move, CONTEXT).state
                if isinstance(move, moves.Dump):
                    drawn, dumped = drawn + state.boards[0].hand[-3:], dumped + move.letter
                elif isinstance(move, moves.Peel):
                    drawn += state.boards[0].hand[-1]
        if not state.bunch:
            break
    return drawn, dumped, state


@settings(max_examples=25)
@given(st.integers(0, 999), FIDGETS, FIDGETS)
def test_any_two_runs_of_a_deal_draw_the_same_tiles_whatever_they_do(seed, one, other):
    options = deal_race(Options(length=Length.QUICK), Random(seed), CONTEXT.lexicon).options
    for number, fidgets in enumerate([one, other]):
        drawn, dumped, state = draws(options, seed + number, fidgets)
        assert drawn + state.bunch == options.race_tiles[21:] + dumped
        assert sorted(state.boards[0].tiles + state.bunch) == sorted(options.race_tiles)


@pytest.mark.parametrize(("length", "tiles"), [("quick", 26), ("half", 46), ("full", 72)])
def test_a_deal_has_been_finished_in_everyday_words(length, tiles):
    options, solution = deal_race(Options(length=Length(length)), Random(1), CONTEXT.lexicon)
    assert len(options.race_tiles) == tiles
    assert sorted(solution.values()) == sorted(options.race_tiles)
    assert all(word in load_everyday() for word in words_of(solution))


def test_a_deal_keeps_its_constraints():
    asked = Options(length=Length.QUICK, no_es=True, min_length=4, word_limit="medium")
    options, solution = deal_race(asked, Random(1), CONTEXT.lexicon)
    assert "E" not in options.race_tiles
    assert min(map(len, words_of(solution))) >= 4
    assert len(words_of(solution)) <= options.word_limit == 5


def test_rules_that_no_deal_can_meet_are_refused():
    with pytest.raises(Refusal, match="don't fit in 1 word"):
        deal_race(Options(length=Length.QUICK, word_limit=1), Random(1), CONTEXT.lexicon)


def test_a_runners_view_tells_nothing_of_the_bunch():
    hand = "ABCDEFGHIJKLMNOPQRSTU"
    states = (
        GAME.set_up(Options(race_tiles=hand + b), 1, 0, CONTEXT).state for b in ("VWX", "EAI")
    )
    one, other = (GAME.view(each, 0, CONTEXT) for each in states)
    assert one == other


def test_a_trace_has_each_seconds_shape_and_no_letter():
    laid, moved = events.Built(0, {1: "A", 2: "T"}, {}, ()), events.Built(0, {3: "A"}, {1: "A"}, ())
    trace = trace_of([(0, events.Split(2)), (4.2, laid), (9.1, moved), (9.5, events.Peeled(0))])
    assert [shape_at(trace, second) for second in (4.9, 5, 10)] == [
        Shape(),
        Shape(frozenset({1, 2})),
        Shape(frozenset({2, 3}), peels=1),
    ]
    assert msgspec.json.encode(trace) == b"[[5,[1,2],[],0],[10,[3],[1],1]]"
