import pytest

from bot.games.contract import Refusal
from bot.games.crossword.cells import COLUMNS, ROWS, cell_name, place_name, read_place
from bot.games.crossword.grid import DOWN, cell_at
from bot.games.text import read_letter, read_words


@pytest.mark.parametrize(
    "typed",
    ["H8 down", "8h d", "h8d", "8hd", "H-8, Down", "down h8", "d H8", "h 8 v", "H8↓", "h08 dn",
     "“h8 vertical”", "at H8 going down", "\uff28\uff18 down", "down 8h"],
)  # fmt: skip
def test_a_place_may_be_spelled_any_usual_way(typed):
    assert str(place_name(*read_place(typed))) == "H8 down"


@pytest.mark.parametrize(
    ("typed", "place"),
    [("d8 a", "D8 across"), ("a8 d", "A8 down"), ("8 d a", "D8 across"), ("aa3>", "AA3 across")],
)
def test_columns_are_not_mistaken_for_directions(typed, place):
    assert str(place_name(*read_place(typed))) == place


@pytest.mark.parametrize("typed", ["8", "q", "h8 up", "h8 i9", "h800", "qq1", "h8 d d"])
def test_an_unreadable_place_is_refused_with_an_example(typed):
    with pytest.raises(Refusal, match="H8 down"):
        read_place(typed)


def test_every_cell_has_a_name_of_its_own():
    for cell in (cell_at(row, column) for row in ROWS for column in COLUMNS):
        assert read_place(f"{cell_name(cell)} down") == (cell, DOWN)


@pytest.mark.parametrize(
    "typed", ["cat, tree", "CAT TREE", "“cat”,‘Tree’.", " cat;\ntree ", "cát / tree\u200b"]
)
def test_words_are_read_as_people_type_them(typed):
    assert read_words(typed) == ("CAT", "TREE")


def test_spaced_letters_are_one_word():
    assert read_words("c a t") == ("CAT",)


@pytest.mark.parametrize("typed", ["", " , ", "don't", "x-ray", "b2b", "кот", "a" * 41, "at " * 61])
def test_what_cannot_be_a_word_is_refused(typed):
    with pytest.raises(Refusal):
        read_words(typed)


def test_a_letter_may_be_quoted_but_must_be_one():
    assert read_letter(" ‘q’ ") == "Q"
    with pytest.raises(Refusal):
        read_letter("qu")
