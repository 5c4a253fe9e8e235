import pytest

from bot.games.crossword.claims import SHAPE
from bot.screens.crossword.reading import read_claim, read_lay
from tests.games.crossword.bench import Bench


def typed(hand, text, at=None):
    game = Bench(hand)
    game.play(read_lay(text, at))
    return game


@pytest.mark.parametrize(
    "text", ["cat down", "Cat  DOWN.", "cat d", "cat ↓", "cat ⬇️", "c a t down", "cat vertically"]
)
@pytest.mark.parametrize("hand", ["CAT", "CATDOWN"])
def test_a_trailing_direction_is_a_direction_if_it_cannot_join_as_a_word(hand, text):
    assert typed(hand, text).rows() == ["C", "A", "T"]


def test_across_is_a_direction_for_a_hand_that_cannot_spell_it():
    assert typed("CATS", "cat across").rows() == ["CAT"]


def test_a_trailing_direction_goes_with_a_cell():
    assert typed("COWDN", "cow down", "h8").rows() == ["C", "O", "W"]


def test_a_direction_that_joins_up_as_a_word_is_a_word():
    assert typed("COWDWN", "cow down").words() == ["COW", "DOWN"]


def test_both_words_may_join_the_grid_rather_than_each_other():
    game = Bench("CANOEATDWN")
    game.lay("canoe")
    game.play(read_lay("cat down", None))
    assert {"CAT", "DOWN"} < set(game.words())


def test_after_a_comma_a_direction_is_always_a_word():
    assert {"CAT", "DOWN"} <= set(typed("CATDOWN", "cat, down").words())


@pytest.mark.parametrize(("text", "word"), [("down", "DOWN"), ("c a r", "CAR"), ("a d", "AD")])
def test_a_lone_word_is_never_cut_short_for_a_direction(text, word):
    assert typed("DOWNCAR", text).words() == [word]


def test_shape_means_the_word_if_a_themed_grid_has_it():
    game = Bench("SHAPE", "DOG", theme="Geometry", shape="teapot")
    assert read_claim("shape", game.view()) == SHAPE
    game.lay("shape")
    assert read_claim("shape", game.view()) == "SHAPE"
    assert read_claim("the shape", game.view()) == SHAPE


@pytest.mark.parametrize("text", ["cat peel", "cat, Peel!", "cat down peel", "cat h8 down peel"])
def test_a_word_and_a_peel_are_one_move(text):
    game = typed("CAT", text)
    assert (game.words(), game.hand()) == (["CAT"], "E")


def test_the_word_stands_if_it_is_too_soon_to_peel():
    game = typed("CATQ", "cat peel")
    assert (game.words(), game.hand()) == (["CAT"], "Q")


@pytest.mark.parametrize(("hand", "text"), [("PEEL", "peel"), ("CAPEEL", "cap peel")])
def test_peel_is_a_word_for_a_hand_that_can_lay_it(hand, text):
    game = typed(hand, text)
    assert ("PEEL" in game.words(), game.hand()) == (True, "")
