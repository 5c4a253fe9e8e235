from random import Random

import pytest

from bot.games.contract import Context, NotAWord, Refusal
from bot.games.crossword import moves
from bot.games.crossword.cells import cell_name
from bot.games.crossword.grid import parts, runs
from bot.games.crossword.options import Checks
from bot.games.tiles import TILE_SET
from bot.players.solver import solve
from bot.players.vocabulary import vocabulary_of
from bot.words import load_lexicon
from tests.games.crossword.bench import Bench, built


def test_a_word_crosses_the_grid_and_shares_its_tile():
    game = Bench("CATREE")
    game.lay("cat")
    game.lay("tree")
    assert game.rows() == ["CAT", "..R", "..E", "..E"]


def test_extending_a_word_is_preferred_to_laying_it_again():
    game = Bench("CATCATSQ")
    game.lay("cat")
    game.lay("cats")
    assert game.rows() == ["CATS"]


def test_a_word_can_lie_alongside_another():
    game = Bench("HEAT")
    game.lay("he", "A1 across")
    game.lay("at", "A2 across")
    assert game.words() == ["AT", "ET", "HA", "HE"]


def test_a_word_with_no_shared_letter_is_placed_alongside_by_itself():
    game = Bench("HEAT")
    game.lay("he")
    game.lay("at")
    assert game.view().hand.can_peel


def test_a_word_that_can_join_nowhere_lies_apart_and_is_marked():
    game = Bench("ZZZVAV")
    game.lay("zzz")
    game.lay("vav")
    assert len(game.view().boards[0].loose) == 3


def test_a_spot_that_joins_two_parts_comes_first():
    game = Bench("CATDOGUBQ")
    game.lay("cat", "A1 across")
    game.lay("dog", "A3 across")
    game.lay("cud")
    assert game.rows() == ["CAT", "U..", "DOG"]


def test_other_spot_visits_every_legal_spot_once_and_comes_round():
    game = Bench("BANANABQ")
    game.lay("banana")
    game.lay("ab")
    count, seen = game.view().hand.spot.of, []
    for _ in range(count + 1):
        seen.append(game.rows())
        assert not game.view().boards[0].non_words
        game.play(moves.OtherSpot())
    assert count >= 3
    assert seen[0] == seen[-1]
    assert len({tuple(rows) for rows in seen}) == count
    game.play(moves.Undo())
    assert game.rows() == ["BANANA"]


def test_other_spot_leaves_the_hand_in_its_order():
    game = built("BANANA H8", hand="TQTZ")
    game.lay("at")
    game.play(moves.OtherSpot())
    assert game.view().hand.tiles == "QTZ"


def test_one_tile_needs_a_place_and_is_judged_by_the_word_that_it_makes():
    game = Bench("CATSQ")
    game.lay("cat", "H8 across")
    with pytest.raises(Refusal, match="whole word"):
        game.lay("s")
    with pytest.raises(NotAWord, match="CATQ"):
        game.lay("q", "K8")
    game.lay("s", "K8")
    assert game.rows() == ["CATS"]


def test_a_cell_with_no_direction_takes_the_one_that_works():
    game = Bench("CATOW")
    game.lay("cat", "H8 across")
    game.lay("cow", "H8")
    assert game.rows() == ["CAT", "O..", "W.."]


@pytest.mark.parametrize(
    ("text", "at", "reason"),
    [
        ("quiz", "", "QUIZ needs a U. You hold A E I Q Z."),
        ("zea", "H8 across", "H8 has the C on it"),
        ("cat", "H8 across", "there already"),
        ("cat", "", "on your grid already"),
        ("qi", "H9 across", "CQ isn't in the dictionary"),
        ("ace", "A1 across", "There, ACE needs a C"),
        ("qi", "BZ1 across", "off the edge"),
        ("qi, ze", "A1", "for one word"),
        ("qi, qat, zap", "", "ZAP needs a P"),
    ],
)
def test_a_refusal_says_what_is_wrong_and_changes_nothing(text, at, reason):
    game = Bench("CATAEIQZ")
    game.lay("cat", "H8 across")
    before = game.state
    with pytest.raises(Refusal, match=reason):
        game.lay(text, at)
    assert game.state == before


def amaze_and_ki(**options):
    game = Bench("AMAZEKIT", **options)
    game.lay("amaze", "O11 down")
    game.lay("ki", "M16 across")
    return game


@pytest.mark.parametrize("checks", Checks)
def test_a_word_with_no_spot_is_refused_for_the_non_word_that_it_would_make(checks):
    with pytest.raises(NotAWord, match="KIT doesn't fit at M16 across: AMAZET isn't") as refusal:
        amaze_and_ki(checks=checks).lay("kit")
    assert refusal.value.words == ("AMAZET",)


def test_a_filtered_word_that_is_in_the_way_is_not_named():
    game = amaze_and_ki()
    game.context = Context(0, load_lexicon().without(frozenset({"AMAZET"})))
    with pytest.raises(Refusal, match="family filter") as refusal:
        game.lay("kit")
    assert "AMAZET" not in str(refusal.value)


@pytest.mark.parametrize(
    ("words", "hand", "text", "at", "reason"),
    [
        (["CAT H8", "COW H8 d", "TUX J8 d"], "S", "cats", "down", "down. Try it at H8 across"),
        (["CAT BX1", "COW BX1 d", "TUX BZ1 d"], "S", "cats", "", "off the edge"),
        (["JUMBO A1", "ZA H8", "S K8"], "P", "zap", "", "would be part of ZAPS"),
        (["JUMBO A1", "ZA H8", "Q K8"], "P", "zap", "", "H8 across: ZAPQ isn't"),
    ],
)
def test_tiles_are_not_blamed_when_something_else_is_in_the_way(words, hand, text, at, reason):
    with pytest.raises(Refusal, match=reason):
        built(*words, hand=hand).lay(text, at)


def test_the_grid_grows_past_a1_and_no_cell_is_renamed():
    game = Bench("CATSAR")
    game.lay("cat", "A1 across")
    game.lay("scat")
    game.lay("ars", "down")
    names = {cell_name(cell): letter for cell, letter in game.state.boards[0].grid.items()}
    assert names == {"A1": "C", "B1": "A", "C1": "T", "ZZ1": "S", "ZZ0": "R", "ZZ99": "A"}


def test_several_words_go_down_together_and_are_undone_together():
    game = Bench("CATREEARS")
    game.lay("cat, tree, ears")
    assert (game.words(), game.hand()) == (["CAT", "EARS", "TREE"], "")
    game.play(moves.Undo())
    assert game.rows() == []


def test_several_words_may_be_typed_in_any_order():
    game = Bench("CATOWIG")
    game.lay("cat, wig, cow")
    assert game.view().hand.can_peel


def test_lifting_a_word_leaves_the_tiles_that_others_use():
    game = Bench("CATREE")
    game.lay("cat, tree")
    game.play(moves.LiftWord("CAT"))
    assert (game.words(), game.hand()) == (["TREE"], "AC")


def test_a_non_word_left_by_lifting_is_marked_and_blocks_peel():
    game = Bench("CRATES")
    game.lay("crates", "A1 across")
    game.lift_tile("C1")
    game.lay("at", "D0 down")
    assert [run.word for run in game.view().boards[0].non_words] == ["CR"]
    with pytest.raises(Refusal, match="2 pieces"):
        game.play(moves.Peel())

    game = Bench("ZEBRA")
    game.lay("zebra", "A1 across")
    game.lift_tile("E1")
    game.lay("za", "A1 down")
    with pytest.raises(NotAWord, match="ZEBR"):
        game.play(moves.Peel())


def test_undo_keeps_a_peeled_tile():
    game = Bench("CAT", bunch="QE")
    game.lay("cat")
    game.play(moves.Peel())
    game.play(moves.Undo())
    assert game.hand() == "ACQT"


def test_undo_stops_at_a_dump():
    game = Bench("CATQ")
    game.lay("cat")
    game.play(moves.Dump("Q"))
    with pytest.raises(Refusal, match="nothing to undo"):
        game.play(moves.Undo())


def test_on_honour_anything_may_be_laid_and_nothing_is_marked():
    game = Bench("XQZJK", checks=Checks.HONOUR)
    game.lay("xqz")
    game.lay("jk")
    board = game.view().boards[0]
    assert (len(board.grid), board.non_words, board.loose) == (5, (), frozenset())


def test_the_family_filter_holds_on_honour_too():
    with pytest.raises(Refusal, match="family filter"):
        Bench("SHIT", checks=Checks.HONOUR).lay("shit")


def test_arrange_crosses_the_words_at_the_letters_that_must_be_shared():
    game = Bench("TEASTAR")
    game.lay("rates")
    game.play(moves.Arrange(("TEAS", "STAR")))
    assert (game.words(), game.hand()) == (["STAR", "TEAS"], "")


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (("CAT", "DOG"), "CAT shares no letter"),
        (("COAT", "GOAT"), "would have to share A O T"),
        (("CAT", "TGD"), "TGD isn't in the dictionary"),
    ],
)
def test_arrange_says_why_it_cannot(words, reason):
    with pytest.raises(Refusal, match=reason):
        Bench("CATDOG").play(moves.Arrange(words))


def test_arrange_lays_its_best_and_names_the_rest():
    game = built("DOG H8", hand="CAT")
    game.play(moves.Arrange(("CAT", "COD", "COG")))
    [left_out] = {"CAT", "COD", "COG"}.difference(game.words())
    remark = game.remark()
    assert f"leaves out {left_out}. Those words use C 3 times, and you have 1" in remark
    game.play(moves.Undo())
    assert game.rows() == ["DOG"]


def test_arrange_repeats_a_word_only_if_that_uses_every_tile():
    words = "LEE EAVE TEE LOCALIZED RE IN BE AN EVES IS ATTACKER END HI IT".split()
    tiles = "AAAABCDEEEEEEEEEEEHIIIIKLLNNNORSTTVVZ"
    game, with_a_q = Bench(tiles), Bench(tiles + "Q")
    for each in (game, with_a_q):
        each.play(moves.Arrange(tuple(words)))
        assert set(words) <= set(each.words())
    assert game.view().hand.can_peel
    assert len(with_a_q.hand()) == 3


@pytest.mark.parametrize("size", [21, 40, 72])
@pytest.mark.parametrize("seed", range(8))
def test_arrange_rebuilds_a_crossword_from_its_shuffled_words(size, seed):
    random = Random(seed)
    tiles = "".join(random.sample(TILE_SET, size))
    words = [run.word for run in runs(solve(tiles, vocabulary_of(load_lexicon()), random).grid)]
    random.shuffle(words)
    game = Bench(tiles)
    game.play(moves.Arrange(tuple(words)))
    assert set(words) <= set(game.words())
    assert len(parts(game.view().boards[0].grid)) == 1
    assert not game.view().boards[0].non_words
