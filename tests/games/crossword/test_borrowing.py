from random import Random

import pytest

from bot.games.contract import Refusal
from bot.games.crossword import moves
from bot.games.crossword.grid import letters
from bot.games.crossword.options import Checks
from bot.games.tiles import TILE_SET
from bot.players.solver import solve
from bot.players.vocabulary import vocabulary_of
from bot.words.lexicon import load_everyday
from tests.games.crossword.bench import Bench, built


@pytest.mark.parametrize("checks", Checks)
@pytest.mark.parametrize(
    ("first", "er", "remark"),
    [("JOKE H8", "ER K8 down", "R from ER"), ("JOUR H8", "ER K7 down", "E from ER")],
    ids=["its R hangs loose", "its E hangs loose"],
)
def test_a_v_turns_er_into_rev_and_one_undo_puts_it_back(first, er, remark, checks):
    game = built(first, er, hand="V", checks=checks)
    before = game.rows()
    game.lay("rev")
    assert (game.words(), game.hand()) == ([first[:4], "REV"], "")
    assert game.remark() == f"Borrowed {remark}."
    game.play(moves.Undo())
    assert (game.rows(), game.hand(), game.remark()) == (before, "V", "")


def test_a_word_lends_its_ending_if_what_stays_is_a_word():
    game = built("CATS H8", hand="OB")
    game.lay("cobs")
    assert game.words() == ["CAT", "COBS"]


def test_the_only_word_can_be_made_into_another():
    game = built("CAT H8", hand="S")
    game.lay("acts")
    assert game.rows() in (["ACTS"], list("ACTS"))


@pytest.mark.parametrize(
    ("words", "hand", "typed"),
    [
        (["ZEBRA H8"], "P", "zap"),
        (["CUB H8", "BOX J8 down", "AXE I10"], "W", "cow"),
    ],
    ids=["it would leave a non-word", "it would split the grid"],
)
def test_a_tile_that_is_needed_is_not_borrowed(words, hand, typed):
    with pytest.raises(Refusal, match="no way to cross or borrow"):
        built(*words, hand=hand).lay(typed)


def test_a_new_tile_takes_the_place_of_one_if_nothing_else_fits():
    game = built("ROT H8", "TEA J8 down", hand="J")
    game.lay("jot")
    assert (game.words(), game.hand()) == (["JOT", "TEA"], "R")
    assert game.remark() == "The R is back in your hand."
    game.play(moves.Undo())
    assert (game.words(), game.hand()) == (["ROT", "TEA"], "J")


def test_a_tile_is_not_exchanged_if_that_spoils_the_word_that_crosses_it():
    with pytest.raises(Refusal):
        built("ROT H8", "RYE H8 down", hand="J").lay("jot")


def test_nothing_is_borrowed_if_the_hand_can_make_the_word():
    game = built("CATS H8", hand="OBS")
    game.lay("cobs")
    assert (game.words(), game.remark()) == (["CATS", "COBS"], "")


def test_a_loose_tile_is_borrowed_before_one_from_a_word():
    game = built("CATS H8", "S A1", hand="OB")
    game.lay("cobs")
    assert game.words() == ["CATS", "COBS"]
    assert game.view().hand.can_peel


def test_a_word_with_a_place_borrows_too():
    game = built("CATS H8", hand="OB")
    game.lay("cobs", "H8 down")
    assert game.rows() == ["CAT", "O..", "B..", "S.."]


def test_a_later_word_in_a_list_never_takes_an_earlier_one_apart():
    with pytest.raises(Refusal, match="COBS needs tiles that CATS would use"):
        Bench("CATSOB").lay("cats, cobs")


def test_other_spot_steps_through_the_places_that_borrow():
    game = built("TOTS H8", hand="I")
    game.lay("its")
    first = game.rows()
    game.play(moves.OtherSpot())
    assert game.rows() != first
    assert "ITS" in game.words()
    game.play(moves.Undo())
    assert game.rows() == ["TOTS"]


def test_a_new_word_prefers_the_main_grid_to_a_stranded_block():
    game = built("JUMBO H8", "OX A1", hand="BXQ")
    game.lay("box")
    assert game.words() == ["BOX", "JUMBO", "OX"]


@pytest.mark.parametrize("seed", range(6))
def test_borrowing_leaves_a_sound_crossword_sound(seed):
    random, vocabulary = Random(seed), vocabulary_of(load_everyday())
    grid = solve("".join(random.sample(TILE_SET, 40)), vocabulary, random).grid
    game, borrowings = Bench(letters(grid) + "E"), 0
    game.play(moves.Place(grid))
    start = game.state
    for word in random.sample(sorted(w for w in vocabulary.words if len(w) == 3), 120):
        game.state = start
        try:
            game.lay(word)
        except Refusal:
            continue
        board = game.view().boards[0]
        assert (word in game.words(), board.non_words, board.loose) == (True, (), frozenset())
        assert game.hand() in ("", "E")
        if game.remark():
            borrowings += 1
    assert borrowings
