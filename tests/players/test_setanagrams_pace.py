import pytest

from benchmarks.match_setanagrams import NAMES, STAND_INS, play
from bot.players.contract import Level
from bot.players.simulation import play_out
from bot.variants import VARIANTS
from bot.words import load_lexicon


@pytest.mark.parametrize("name", NAMES)
def test_the_measure_orders_a_slow_and_a_fast_player(name):
    variant = VARIANTS[name]
    rivals = [variant.computers[Level.EASY]]
    for seed in range(2):
        _, slow = play(variant, STAND_INS["slow"], rivals, seed)
        _, fast = play(variant, STAND_INS["fast"], rivals, seed)
        assert 2 * fast < slow


def test_a_player_who_called_nothing_has_no_pace():
    variant = VARIANTS["setanagrams"]
    players = [lambda view, random, lexicon: [], variant.computers[Level.MATCH]]
    history = play_out(variant.game, variant.defaults, players, 0, load_lexicon(), 0).history
    assert variant.pacing.measure(history) is None
