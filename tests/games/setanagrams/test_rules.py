from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from bot.games.contract import Context, Refusal
from bot.games.setanagrams import misses
from bot.games.setanagrams.events import Cause, Ended, Grew, Redealt
from bot.games.setanagrams.game import SetanagramsGame
from bot.games.setanagrams.grid import GAP, Grid
from bot.games.setanagrams.moves import Call, Pass
from bot.games.setanagrams.options import Ascending, ForPoints, Scoring, Size
from bot.games.setanagrams.state import Caller, Setanagrams
from bot.games.setanagrams.words import callable_words
from bot.games.tiles import TILE_SET, in_order
from bot.players.setanagrams import Skill
from bot.players.simulation import play_out
from bot.words import Lexicon, load_lexicon
from bot.words.word_list import WordList

GAME = SetanagramsGame(ForPoints)
EVERY_KIND = [*map(ForPoints, Size), Ascending(), Ascending(6)]
FEW_WORDS = Lexicon(
    WordList.of("AT CATS DOGS COATS GOATS DOGCATS EEEE".split()), frozenset({"DAGO"})
)


def at(now=0):
    return Context(now, FEW_WORDS)


def rigged(cells="CATSDOGQQXXZ", bag="E" * 40, players=2, options=EVERY_KIND[0], **fields):
    state = GAME.set_up(options, players, 0, Context(0, load_lexicon())).state
    return replace(state, grid=Grid(3, cells), bag=bag, **fields)


def after(state, seat, move, now=0):
    return GAME.apply(state, seat, move, at(now)).state


@pytest.mark.parametrize(
    ("options", "shortest", "points"),
    [
        (ForPoints(), 4, [1, 1, 2, 3, 5, 8, 13, 21, 34, 55]),
        (ForPoints(Size.FOUR_BY_FOUR, Scoring.ALTERNATE), 5, [1, 1, 2, 3, 5, 8, 13, 21]),
        (ForPoints(Size.THREE_BY_FIVE), 5, [1, 2, 3]),
        (ForPoints(Size.THREE_BY_SIX), 6, [1, 2, 3]),
        (ForPoints(Size.THREE_BY_SIX, Scoring.STANDARD), 6, [2, 3, 5]),
    ],
)
def test_points_are_fibonacci_numbers(options, shortest, points):
    assert [options.points(n) for n in options.lengths(0)[: len(points)]] == points
    assert options.minimum == shortest


def test_gaps_are_refilled_and_the_other_tiles_keep_their_places():
    grid = after(rigged(), 0, Call("DOGS")).grid
    assert (grid.cells, grid.fresh) == ("CATEEEEQQXXZ", (3, 4, 5, 6))


def test_a_grown_grid_is_refilled_only_to_its_usual_size():
    assert after(rigged("DOGSCATSQQXXZZVVWW"), 0, Call("DOGS")).grid.cells == "...SCAT.QQXXZZVVWW"
    assert len(after(rigged("CATSQQXXZZVDOGS"), 0, Call("DOGS")).grid.cells) == 12


def test_most_players_can_grow_the_grid():
    state = after(rigged(players=3), 0, Pass())
    assert len(state.grid.tiles) == 12
    with pytest.raises(Refusal, match="already"):
        after(state, 0, Pass())
    grown = after(state, 1, Pass())
    assert (len(grown.grid.tiles), grown.passed) == (15, ())
    with pytest.raises(Refusal, match="just changed"):
        after(grown, 2, Pass(state.grid_number))


def test_a_quiet_minute_grows_the_grid_and_past_thirty_tiles_it_is_dealt_afresh():
    grown = GAME.time_up(rigged("CATS" + "Q" * 23), at(60))
    assert (len(grown.state.grid.tiles), grown.state.deadline) == (30, 120)
    redealt = GAME.time_up(grown.state, at(120))
    assert (redealt.events, len(redealt.state.grid.tiles)) == ((Redealt(Cause.TIME),), 12)


def test_a_grid_with_no_word_grows_at_once():
    outcome = GAME.apply(rigged(bag="VVVVEEEEWWW"), 0, Call("CATS"), at())
    assert outcome.events[1:] == (Grew(Cause.NO_WORD),)
    assert len(outcome.state.grid.tiles) == len(outcome.state.grid.fresh) + 8 == 18


@pytest.mark.parametrize(
    ("word", "miss"),
    [("EEEE", misses.Unspellable), ("TSAC", misses.Unknown), ("DAGO", misses.Filtered)],
)
def test_a_wrong_call_locks_only_its_caller_out_for_two_seconds_and_is_private(word, miss):
    outcome = GAME.apply(rigged(), 0, Call(word), at(10))
    state = outcome.state
    assert isinstance(GAME.view(state, 0, at()).miss, miss)
    assert not outcome.events
    assert GAME.view(state, 1, at()).miss is GAME.view(state, None, at()).miss is None
    with pytest.raises(Refusal, match="locks you out"):
        after(state, 0, Call("CATS"), 11.9)
    assert after(state, 1, Call("CATS"), 10).points(1) == 1
    assert after(state, 0, Call("CATS"), 12).points(0) == 1


def test_a_beaten_caller_learns_who_took_the_tiles_and_is_not_locked_out():
    state = after(after(rigged(players=3), 1, Call("DOGS")), 2, Call("EEEE"))
    beaten = after(state, 0, Call("COATS"))
    assert beaten.callers[0].miss == misses.Beaten("COATS", 1, "DOGS")
    assert after(beaten, 0, Call("EEEE")).points(0) == 1
    with pytest.raises(Refusal):
        after(state, 0, Call("COATS", careful=True))


def test_a_call_that_reaches_a_later_grid_may_score_but_never_locks_out():
    seen = rigged()
    later = after(seen, 1, Call("DOGS"))
    with pytest.raises(Refusal, match="grid changed before your call arrived"):
        after(later, 0, Call("TACQ", grid=seen.grid_number))
    assert after(later, 0, Call("EEEE", grid=seen.grid_number)).points(0) == 1
    assert after(later, 0, Call("CATS", grid=seen.grid_number)).callers[0].miss.taker == 1
    assert after(later, 0, Call("TACQ", grid=later.grid_number)).callers[0].locked_until == 2


def test_with_the_bag_empty_it_takes_everyone_or_a_minute_or_no_word_to_end():
    state = after(after(rigged(bag="", players=3), 0, Pass()), 1, Pass())
    assert state.result is None
    assert GAME.apply(state, 2, Pass(), at()).events == (Ended(Cause.PASSES, ()),)
    assert GAME.leave(state, 2, at()).state.result[2].rank == 3
    assert GAME.time_up(state, at(60)).events == (Ended(Cause.TIME, ()),)
    assert GAME.apply(state, 0, Call("CATS"), at()).events[-1] == Ended(Cause.NO_WORD, (0,))


def test_a_tie_is_shared_and_the_best_missed_word_is_told_only_at_the_end():
    state = after(rigged("CATSDOGSQQXX", bag=""), 0, Call("CATS"))
    assert GAME.view(state, 0, at()).best_missed == ""
    state = after(state, 1, Call("DOGS"))
    assert [(s.won, s.points, s.longest_word) for s in state.result] == [
        (True, 1, "CATS"),
        (True, 1, "DOGS"),
    ]
    assert GAME.view(state, 0, at()).best_missed == "DOGCATS"


def test_a_ladder_is_climbed_a_letter_at_a_time():
    state = rigged(options=Ascending())
    with pytest.raises(Refusal, match="exactly 1 letter"):
        after(state, 0, Call("AT"))
    assert after(state, 0, Call("C")).callers[0].miss == misses.Unknown("C")
    assert after(after(state, 0, Call("O")), 0, Call("AT")).points(0) == 2


def test_the_top_rung_wins_and_the_rest_rank_by_rung():
    callers = tuple(Caller(("A",) * rungs) for rungs in (2, 6, 4))
    state = after(rigged(options=Ascending(7), callers=callers), 1, Call("DOGCATS"))
    assert [(s.rank, s.won) for s in state.result] == [(3, False), (1, True), (2, False)]


def test_on_a_ladder_called_tiles_return_when_the_bag_runs_out():
    state = after(rigged(options=Ascending(), bag="E", called="W" * 20), 0, Call("O"))
    assert (len(state.grid.tiles), len(state.bag), state.called) == (18, 15, "")


@settings(max_examples=25)
@given(st.sampled_from(EVERY_KIND), st.integers(1, 20), st.integers(0, 10**6))
def test_every_tile_is_accounted_for_and_none_moves(options, players, seed):
    random, context = Random(seed), Context(0, load_lexicon())
    state = GAME.set_up(options, players, seed, context).state
    for turn in range(90):
        before, context = state, Context(3 * turn, context.lexicon)
        seat = random.choice(state.playing)
        steps = Skill().decide(GAME.view(state, seat, context), random, context.lexicon)
        if not steps or random.random() < 0.3:
            outcome = GAME.time_up(state, context)
        elif len(state.playing) > 1 and random.random() < 0.05:
            outcome = GAME.leave(state, seat, context)
        elif random.random() < 0.1:
            outcome = GAME.apply(state, seat, Call("Q" * state.lengths(seat)[0]), context)
        else:
            outcome = GAME.apply(state, seat, steps[0].move, context)
        state = msgspec.json.decode(msgspec.json.encode(outcome.state), type=Setanagrams)
        assert state == outcome.state
        assert in_order(state.bag + state.grid.tiles + state.called) == TILE_SET
        assert len(state.grid.cells) <= 30
        if state.result:
            break
        assert any(callable_words(state, context.lexicon))
        if state.grid.fresh:
            for cell, letter in enumerate(state.grid.cells):
                assert (
                    letter == GAP or cell in state.grid.fresh or letter == before.grid.cells[cell]
                )


@pytest.mark.parametrize("options", EVERY_KIND)
@pytest.mark.parametrize("players", [1, 20])
def test_computer_players_finish_without_a_miss(options, players):
    playout = play_out(GAME, options, [Skill().decide] * players, 1, load_lexicon())
    assert playout.finished
    assert not any(caller.locked_until for caller in playout.state.callers)
