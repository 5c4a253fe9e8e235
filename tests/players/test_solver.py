from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.games.crossword.game import CrosswordGame
from bot.games.crossword.grid import letters, non_words, parts, runs
from bot.games.crossword.options import Options
from bot.games.tiles import TILE_SET
from bot.players.crossword import decide
from bot.players.simulation import play_out
from bot.players.solver import solve
from bot.players.vocabulary import vocabulary_of
from bot.words.lexicon import load_everyday, load_lexicon


@given(size=st.integers(1, 144), seed=st.integers(0, 10**6))
def test_the_solver_only_ever_returns_a_sound_crossword_of_its_own_tiles(size, seed):
    random = Random(seed)
    tiles = "".join(random.sample(TILE_SET, size))
    grid, left = solve(tiles, vocabulary_of(load_lexicon()), random, rebuilds=50)
    assert Counter(letters(grid) + left) == Counter(tiles)
    assert len(parts(grid)) <= 1
    assert not non_words(grid, load_lexicon())


@pytest.mark.parametrize("seed", range(5))
def test_the_solver_keeps_to_a_minimum_length_and_leaves_other_vocabularies_alone(seed):
    tiles = "".join(Random(seed).sample(TILE_SET, 30))
    grid, _ = solve(tiles, vocabulary_of(load_everyday(), shortest=5), Random(seed), rebuilds=10)
    assert min(len(run.word) for run in runs(grid)) >= 5
    assert solve("AT", vocabulary_of(load_everyday()), Random(seed)).hand == ""


def test_the_solver_lays_a_whole_set():
    assert solve(TILE_SET, vocabulary_of(load_lexicon()), Random(0)).hand == ""


@pytest.mark.parametrize("players", [1, 2, 8])
def test_computer_players_finish_with_everyday_words_at_a_human_pace(players):
    playout = play_out(CrosswordGame(), Options(), [decide] * players, 1, load_lexicon())
    assert playout.finished
    [winner] = [seat for seat, standing in enumerate(playout.state.result) if standing.won]
    grid = playout.state.boards[winner].grid
    assert not non_words(grid, load_everyday())
    assert playout.table_seconds > 5 * len(grid)
