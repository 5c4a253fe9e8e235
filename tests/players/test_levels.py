import json
from itertools import pairwise

import pytest

from benchmarks.crossword_players import won_games
from benchmarks.levels import duel
from bot.cli import main
from bot.games.crossword.grid import runs
from bot.players.contract import FIXED_LEVELS
from bot.players.crossword import LEVELS as CROSSWORD_LEVELS
from bot.variants import VARIANTS
from bot.words.lexicon import load_basic, load_everyday


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(FIXED_LEVELS)))
@pytest.mark.parametrize("name", ["classic", "setanagrams", "ascending", "banapples", "amarillo"])
def test_a_level_wins_most_games_against_the_one_below(name, weaker, stronger):
    wins, finished = duel(VARIANTS[name], stronger, weaker, 5)
    assert finished == 5
    assert wins >= 3


def test_easy_knows_only_some_of_the_everyday_words():
    assert set(load_basic()) < set(load_everyday())


def test_simulate_seats_the_levels_in_the_order_given(capsys):
    levels = ["--level", "easy", "--level", "HARD"]
    assert main(["simulate", "ascending", "--games", "5", "--json", *levels]) == 0
    easy, hard = json.loads(capsys.readouterr().out)["wins"]
    assert hard > easy


def test_simulate_wants_one_level_or_one_for_each_seat(capsys):
    levels = ["--level", "easy", "--level", "hard"]
    assert main(["simulate", "classic", "--players", "3", *levels]) == 2
    assert "once for each seat" in capsys.readouterr().err


@pytest.mark.parametrize("level", FIXED_LEVELS)
def test_a_crossword_computer_keeps_a_persons_pace_and_lays_familiar_words(level):
    [(minutes, grid)] = won_games(CROSSWORD_LEVELS[level], players=2, games=1)
    words = [run.word for run in runs(grid)]
    assert 12 < minutes < 23
    assert sum(len(word) == 2 for word in words) < len(words) / 5
    assert sum(word not in load_everyday() for word in words) <= 1
