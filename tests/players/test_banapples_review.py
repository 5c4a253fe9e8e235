"""Reviews of Banapples, and its measure of pace. REVIEWED_GAMES sets how many games are tried."""

import os
from functools import partial

import pytest
from msgspec.structs import replace

from benchmarks.match_banapples import STAND_INS, play
from bot.games.banapples import moves
from bot.games.banapples.cards import CanopyPile, Card, Fruit
from bot.games.banapples.game import BanapplesGame
from bot.games.banapples.options import Options
from bot.games.banapples.plays import Source
from bot.games.banapples.state import Layout
from bot.games.contract import Context
from bot.players.banapples import decide
from bot.players.banapples_pace import measure
from bot.players.contract import Level
from bot.players.history import History, Moment
from bot.players.reviews.banapples import Ending, find
from bot.players.simulation import play_out
from bot.variants import VARIANTS
from bot.words import load_lexicon

GAME = BanapplesGame()
COMPUTERS = VARIANTS["banapples"].computers
TWO, SIX, NINE = (Card(Fruit.APPLE, number) for number in (2, 6, 9))
BANANA_ONE = Card(Fruit.BANANA, 1)
TREES = ((NINE,), (NINE._replace(twin=1),))
SEED_TWO = Layout((SIX, TWO), TREES, (), (SIX,) * 6)
RIVAL = Layout((SIX, TWO, BANANA_ONE), TREES, (), (SIX,) * 6)


def history_of(own, *script, by_computer=False):
    """Seat 0's history of `(seconds, seat, move)`s, which start with an apple 1 in a canopy."""
    lexicon = load_lexicon()
    dealt = GAME.set_up(Options(assist=False), 2, 0, Context(0, lexicon))
    state = replace(dealt.state, layouts=(own, RIVAL), canopies=(CanopyPile(1, Fruit.APPLE, (1,)),))
    moments = [Moment(0, dealt.events, lambda state=state: state)]
    for seconds, seat, move in script:
        outcome = GAME.apply(state, seat, move, Context(seconds, lexicon))
        state, own_move = outcome.state, None if seat or by_computer else move
        if outcome.events:
            moments.append(Moment(seconds, outcome.events, lambda state=state: state, own_move))
    return History(GAME, 0, moments, lexicon)


def to_canopy(seconds, seat, card):
    return seconds, seat, moves.ToCanopy(1, card)


@pytest.mark.parametrize("seed", range(int(os.environ.get("REVIEWED_GAMES", "6"))))
def test_the_rules_accept_every_missed_play(seed):
    person = partial(decide, skill=list(STAND_INS.values())[seed % 3])
    players = [person, *[COMPUTERS[Level.MEDIUM]] * (1 + seed // 3 % 3)]
    options = Options(100, assist=seed % 5 == 4)
    history = play_out(GAME, options, players, seed, load_lexicon(), history_of=0).history
    for miss in find(history).misses:
        before, after = history.view(miss.moment), history.view_after(miss.moment, [miss.move])
        # A card that fits nowhere isn't refused: it stays where it is, and costs a lock-out.
        assert after is not None
        assert after.lock_outs[0] is None
        assert after.own != before.own
        if miss.play.source is Source.TREE and miss.play.onto is not None:
            seed_play = moves.ToTree(before.round, before.own.seed[-1])
            freed = history.view_after(miss.moment, [miss.move, seed_play])
            assert freed.own.seeds_left == before.own.seeds_left - 1


def test_a_play_that_a_rival_takes_is_missed():
    history = history_of(SEED_TWO, to_canopy(4, 1, BANANA_ONE), to_canopy(20, 1, TWO))
    [miss] = find(history).misses
    assert (miss.play.card, miss.seconds, miss.ending, miss.rival) == (TWO, 20, Ending.TAKEN, 1)


def test_a_close_race_is_not_a_miss():
    history = history_of(SEED_TWO, to_canopy(1, 1, BANANA_ONE), to_canopy(3, 1, TWO))
    assert find(history).misses == []


def test_a_late_play_is_missed_only_if_it_was_flipped_past():
    assert find(history_of(SEED_TWO, to_canopy(30, 0, TWO))).misses == []
    [miss] = find(history_of(SEED_TWO, (5, 0, moves.Flip()), to_canopy(30, 0, TWO))).misses
    assert (miss.ending, miss.flips, miss.never_scored) == (Ending.PLAYED_LATE, 1, False)


def test_a_compost_card_that_is_flipped_over_is_missed():
    own = Layout((SIX,), TREES, (TWO,), (SIX,) * 6 + (BANANA_ONE,))
    script = to_canopy(10, 1, BANANA_ONE), (12, 0, moves.Flip()), to_canopy(40, 1, TWO)
    [miss] = find(history_of(own, *script)).misses
    assert (miss.play.card, miss.seconds, miss.flips, miss.rival) == (TWO, 10, 1, None)


def test_no_play_is_suggested_during_a_lock_out():
    own = Layout((SIX,), ((NINE,), (Card(Fruit.BANANA, 2),)), (), (SIX,) * 6)
    locked_out = (9, 0, moves.PlayCard(1, SIX)), to_canopy(10, 1, BANANA_ONE)
    later = to_canopy(20, 1, TWO), (25, 0, moves.Flip()), (60, 1, moves.SayStuck())
    history = history_of(own, *locked_out, *later)
    [miss] = find(history).misses
    assert history.seconds(miss.moment) == 20


def test_the_computers_play_in_a_persons_seat_is_not_theirs():
    history = history_of(SEED_TWO, (5, 0, moves.Flip()), to_canopy(30, 0, TWO), by_computer=True)
    found = find(history)
    assert (found.misses, found.to_canopies, found.computer_stood_in) == ([], [], True)


def test_a_game_with_no_moves_has_no_misses_and_no_pace():
    assert find(history_of(SEED_TWO)).misses == []
    assert measure(history_of(SEED_TWO)) is None


@pytest.mark.parametrize("rival", [Level.EASY, Level.HARD])
def test_the_measure_orders_a_slow_and_a_fast_player(rival):
    _, slow = play(STAND_INS["slow"], [COMPUTERS[rival]], 0)
    _, fast = play(STAND_INS["fast"], [COMPUTERS[rival]], 0)
    assert fast < 1 < slow
