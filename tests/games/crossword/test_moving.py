import pytest

from bot.games.contract import Refusal
from bot.games.crossword import moves
from bot.games.crossword.cells import read_place
from bot.games.crossword.options import Checks
from bot.screens.crossword.reading import read_slide
from tests.games.crossword.bench import built, tiles_at

H8, K9 = read_place("H8")[0], read_place("K9")[0]
DOWN = read_place("down")[1]


def moved(game, what, to=None):
    game.play(read_slide(what, to, game.words()))
    return game


def grid(game):
    return game.view().boards[0].grid


@pytest.mark.parametrize(
    ("what", "to", "move"),
    [
        ("Banana", "H8 down", moves.Slide("BANANA", None, H8, DOWN)),
        ("banana to h8 down", None, moves.Slide("BANANA", None, H8, DOWN)),
        ("banana h8 d", None, moves.Slide("BANANA", None, H8, DOWN)),
        ("banana down", None, moves.Slide("BANANA", direction=DOWN)),
        ("banana k9", "to h8", moves.Slide("BANANA", K9, H8)),
        ("h8 to k9", None, moves.Slide(None, H8, K9)),
        ("8h", None, moves.Slide(at=H8)),
        ("q", None, moves.Slide("Q")),
        ("the loose tiles", None, moves.Slide()),
        ("block", "h8", moves.Slide(to=H8)),
        ("rest", None, moves.Slide("REST")),
        ("the", None, moves.Slide("THE")),
        ("the to h8", None, moves.Slide("THE", to=H8)),
        ("to", "h8", moves.Slide("TO", to=H8)),
    ],
)
def test_a_move_is_read_as_people_type_it(what, to, move):
    assert read_slide(what, to, ["REST", "THE", "TO"]) == move


@pytest.mark.parametrize(("to", "place"), [("I8", "I8"), ("A1 down", "A1 down"), ("down", "H8 d")])
def test_a_word_slides_or_turns_to_a_named_place(to, place):
    assert grid(moved(built("BANANA H8"), "banana", to)) == tiles_at(f"BANANA {place}")


def test_a_word_moves_to_cross_elsewhere_and_leaves_the_shared_tile():
    game = moved(built("TOT H8", "TEA H8 down"), "tea")
    assert (game.rows(), game.hand()) == (["TOT", "..E", "..A"], "")
    game.play(moves.Undo())
    assert game.rows() == ["TOT", "E..", "A.."]


def test_a_shared_tile_goes_along_only_if_the_word_cannot_do_without_it():
    spare = moved(built("CAT H8", "TEA J8 down", hand="T"), "tea", "A1 across")
    assert (spare.words(), spare.remark()) == (
        ["CAT", "TEA"],
        "That took T from your hand.",
    )
    assert moved(built("CAT H8", "TEA J8 down"), "tea", "A1 across").words() == ["CA", "TEA"]


def test_a_named_place_is_not_checked_for_words_but_must_be_free():
    game = moved(built("CAT H8", "QI A1"), "qi", "H9")
    assert [run.word for run in game.view().boards[0].non_words] == ["CQ"]
    with pytest.raises(Refusal, match="H8 has the C on it"):
        moved(built("CAT H8", "QI A1"), "qi", "H8")


@pytest.mark.parametrize("what", ["A1", "s", "loose"])
def test_a_tile_goes_where_it_makes_a_word(what):
    assert moved(built("JUMBO H8", "S A1"), what).view().hand.can_peel


def test_a_word_in_a_stranded_block_takes_the_block_with_it_and_turns_it_whole():
    game = moved(built("JUKEBOX H8", "CAT A1", "TEA C1 down"), "cat", "A20 down")
    assert grid(game) == tiles_at("JUKEBOX H8") | tiles_at("CAT A20 down") | tiles_at("TEA A22")


@pytest.mark.parametrize("checks", Checks)
def test_join_up_joins_every_loose_part_in_one_step(checks):
    game = built("JUKEBOX H8", "SIP A1", "PEA C1 down", "D A20", checks=checks)
    before = grid(game)
    game.play(moves.Slide())
    assert game.view().hand.can_peel
    assert all(word in game.context.lexicon for word in game.words())
    game.play(moves.Undo())
    assert grid(game) == before


def test_a_block_that_can_only_cross_frees_a_tile():
    game = moved(built("VIVID H8", "CIVIC A1", min_length=5), "loose")
    assert (game.words(), len(game.hand())) == (["CIVIC", "VIVID"], 1)
    assert game.remark() == f"That freed {game.hand()}."


@pytest.mark.parametrize("what", ["loose", "at", "A1"])
def test_other_spot_steps_through_the_places_of_a_move_and_comes_round(what):
    game = built("BANANA H8", "AT A1")
    before, seen = grid(game), []
    count = moved(game, what).view().hand.spot.of
    for _ in range(count + 1):
        seen.append(tuple(sorted(grid(game).items())))
        game.play(moves.OtherSpot())
    assert (seen[0], len(set(seen))) == (seen[-1], count)
    assert count > 2
    game.play(moves.Undo())
    assert grid(game) == before


@pytest.mark.parametrize(
    ("words", "what", "to", "reason"),
    [
        (["CAT H8"], "dog", None, "DOG isn't on your grid"),
        (["CAT H8"], "A1", None, "no tile on A1"),
        (["CAT H8"], "loose", None, "Nothing is loose"),
        (["CAT H8"], "cat", None, "nowhere else that CAT joins up"),
        (["CAT H8"], "cat", "H8", "where CAT is now"),
        (["CAT H8"], "cat", "BZ1", "off the edge"),
        (["TOT H8"], "t", None, "several Ts"),
        (["CRY H8", "Q A1"], "loose", None, "nowhere that the loose tiles join up"),
    ],
)
def test_a_move_that_cannot_be_made_says_why(words, what, to, reason):
    with pytest.raises(Refusal, match=reason):
        moved(built(*words), what, to)
