from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from benchmarks.amarillo import at_random
from bot.games.amarillo.game import AmarilloGame
from bot.games.amarillo.mat import Mat
from bot.games.amarillo.moves import HARVEST, Options, Place, Take
from bot.games.contract import Context, Refusal
from bot.games.groups import PRESETS, group_of, groups_of, read_groups
from bot.games.tiles import TILE_SET
from bot.players.amarillo import Skill
from bot.words import load_lexicon

GAME, CONTEXT, GROUPS = AmarilloGame(), Context(0, load_lexicon()), groups_of("1")


def mat(*rows, lines=None, **fields):
    """`lines` is by the number of tiles that each holds."""
    held = tuple((lines or {}).get(size, "") for size in range(1, 6))
    return Mat(held, (*rows, *["....."] * (5 - len(rows))), **fields)


class Table:
    def __init__(self, *trees, harvest="", mats=(), **fields):
        state = GAME.set_up(Options(), 2, 0, CONTEXT).state
        mats, sources = (*mats, Mat(), Mat())[:2], (harvest, *trees, *[""] * (5 - len(trees)))
        self.state = replace(
            state, **{"starter": 0, "to_take": 0} | fields, mats=mats, sources=sources
        )

    def take(self, source, letter, line=None, compost="", anyway=False):
        move = Take(source, group_of(GROUPS, letter), line and line - 1, compost, anyway)
        self.state = GAME.apply(self.state, self.state.to_take, move, CONTEXT).state

    def place(self, letter, column, seat=0):
        self.state = GAME.apply(
            self.state, seat, Place(letter, "ABCDE".index(column)), CONTEXT
        ).state

    def mat(self, seat=0):
        return self.state.mats[seat]


def scoring(*mats, **fields):
    """A table whose last tile the second player has just put in their longest line."""
    table = Table("E", mats=mats, to_take=1, **fields)
    table.take(1, "E", line=5)
    return table


@pytest.mark.parametrize(("players", "trees"), [(2, 5), (3, 7), (4, 9)])
def test_each_tree_starts_with_four_tiles(players, trees):
    state = GAME.set_up(Options(), players, 0, CONTEXT).state
    assert list(map(len, state.sources)) == [0] + [4] * trees


@pytest.mark.parametrize(
    "typed", ["aptv behmz cfjkor dgnquy ilswx", "A P T V, B E H M Z, c f j k o r, DGNQUY, ILSWX"]
)
def test_groups_are_read_as_people_type_them(typed):
    assert read_groups(typed) == PRESETS["1"]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("abc def", "five groups"),
        (PRESETS["2"][1:], "left out A"),
        (PRESETS["2"] + "A", "you repeated A"),
    ],
)
def test_each_letter_is_in_exactly_one_group(typed, reason):
    with pytest.raises(Refusal, match=reason):
        read_groups(typed)


def test_one_group_is_taken_and_the_rest_of_the_tree_joins_the_harvest():
    table = Table("ATBC")
    table.take(1, "P", line=3)
    assert (table.mat().lines[2], table.state.sources[:2], table.state.to_take) == (
        "AT",
        ("BC", ""),
        1,
    )


def test_the_first_to_the_harvest_pays_one_point_and_starts_the_next_round():
    table = Table("E", harvest="AC", mats=[Mat(score=5), Mat(score=5)])
    table.take(1, "E", line=5)
    table.take(HARVEST, "A", line=5)
    table.take(HARVEST, "C", line=5)
    assert [each.score for each in table.state.mats] == [5, 4]
    assert (table.state.to_take, table.state.first, table.mat().lines[4]) == (1, None, "EC")


def test_if_nobody_took_the_minus_one_tile_the_same_player_starts():
    assert scoring(starter=1).state.to_take == 1


def test_the_player_picks_what_does_not_fit_and_its_order():
    table = Table("APTV", "E")
    with pytest.raises(Refusal, match="Say which"):
        table.take(1, "A", line=2)
    table.take(1, "A", line=2, compost="VP")
    assert (table.mat().lines[1], table.mat().compost) == ("AT", "VP")


def test_a_full_line_that_is_no_word_is_composted_after_a_warning():
    table = Table("PTV", "E", mats=[mat(lines={3: "Z"})])
    with pytest.raises(Refusal, match="makes no word"):
        table.take(1, "P", line=3, compost="P")
    table.take(1, "P", line=3, compost="P", anyway=True)
    assert (table.mat().lines[2], table.mat().compost) == ("", "ZTVP")


def test_any_letter_completes_the_top_line_and_a_full_line_takes_no_more():
    table = Table("Q", "E", "A", "B")
    table.take(1, "Q", line=1)
    table.take(2, "E", line=1)
    with pytest.raises(Refusal, match="full"):
        table.take(3, "A", line=1)


def test_tiles_past_the_seventh_slot_are_boxed_and_are_not_part_of_the_word():
    table = Table("TV", mats=[Mat(compost="ELEGAN", score=20)])
    table.take(1, "T", compost="TV")
    assert (table.mat().score, table.state.box) == (20, "VELEGANT")


@pytest.mark.parametrize(
    ("rows", "column", "points"),
    [
        ((".....", ".....", "....."), "C", 1),
        ((".....", ".....", "X...."), "B", 2),
        ((".....", ".....", "C.T.."), "B", 6),
        ((".....", ".....", "T.C.."), "B", 3),
        ((".....", ".....", "C.TX."), "B", 4),
        ((".S...", ".E...", "....."), "B", 6),
        ((".X...", ".Q...", "C.T.."), "B", 9),
        (("X....", ".....", "..X.."), "A", 1),
    ],
)
def test_a_tile_scores_each_run_and_a_whole_word_twice(rows, column, points):
    table = scoring(mat(*rows, lines={3: "TAR"}))
    table.place("A", column)
    assert (table.mat().score, table.mat().lines[2], table.state.box) == (points, "", "TR")


@pytest.mark.parametrize(
    ("compost", "cost"),
    [("A", 1), ("XQ", 2), ("TAC", 4), ("CAT", 0), ("XXQQ", 6), ("XXQQZZ", 11), ("XXQQZZJ", 14)],
)
def test_compost_costs_its_slots_unless_it_is_a_word_in_that_order(compost, cost):
    assert scoring(Mat(compost=compost, score=20), first=0).mat().score == 20 - cost - 1


def test_a_score_never_drops_below_zero():
    assert scoring(Mat(compost="XXQQ", score=2)).mat().score == 0


def test_lines_score_from_the_top_while_others_score_too_and_unfinished_lines_stay():
    table = scoring(mat(lines={1: "Q", 2: "AT", 4: "ST"}), mat(lines={1: "Z"}))
    assert GAME.actors(table.state) == {0, 1}
    with pytest.raises(Refusal, match="Line 1 scores next"):
        table.place("A", "A")
    table.place("Q", "A")
    table.place("Z", "A", seat=1)
    table.place("A", "A")
    assert (table.mat().lines[3], table.state.round) == ("ST", 2)


def test_a_full_row_ends_the_game_after_the_round_and_no_gibberish_gains_ten():
    table = scoring(mat("PLAN.", lines={1: "T"}), mat("XQ...", lines={1: "Z"}, score=3))
    table.place("T", "E")
    assert table.state.result is None
    table.place("Z", "E", seat=1)
    assert [(s.points, s.won) for s in table.state.result] == [(20, True), (4, False)]


@pytest.mark.parametrize(("rival", "ranks"), [("XQ...", [1, 2]), ("XQXQX", [1, 1])])
def test_a_tie_goes_to_more_full_rows_and_is_otherwise_shared(rival, ranks):
    table = scoring(mat("XQXQX"), mat(rival))
    assert [standing.rank for standing in table.state.result] == ranks


def test_the_box_refills_the_supply_and_a_short_round_is_played_as_dealt():
    table = scoring(supply="AAAAAA", box="BBB")
    assert table.state.sources == ("", "AAAA", "AABB", "B", "", "")


def test_the_computer_completes_a_word_and_uses_the_compost_word():
    def choice(table):
        [step] = Skill().decide(GAME.view(table.state, 0, CONTEXT), Random(0), CONTEXT.lexicon)
        return step.move

    assert choice(Table("T", "Q", mats=[mat(lines={1: "A", 3: "CA"})])) == Take(1, 0, 2)
    full = {1: "A", 2: "AT", 3: "CAT", 4: "CATS", 5: "SCATS"}
    assert choice(Table("AT", "Q", mats=[mat(lines=full, compost="E")])) == Take(1, 0, None, "AT")


@settings(max_examples=25)
@given(players=st.integers(2, 4), seed=st.integers(0, 2**63), groups=st.sampled_from("12"))
def test_all_144_tiles_are_always_accounted_for(players, seed, groups):
    random, state = Random(seed), GAME.set_up(Options(groups), players, seed, CONTEXT).state
    while actors := sorted(GAME.actors(state)):
        seat, player = random.choice(actors), random.choice([at_random, Skill().decide])
        [step] = player(GAME.view(state, seat, CONTEXT), random, CONTEXT.lexicon)
        state = GAME.apply(state, seat, step.move, CONTEXT).state
        held = "".join([*state.sources, *(each.tiles for each in state.mats)])
        assert Counter(held + state.supply + state.box) == Counter(TILE_SET)
    assert any(each.full_rows for each in state.mats)


def test_the_bonus_needs_at_least_one_run():
    table = scoring(mat("PLANT"), mat("A.B..", ".C..."))
    assert [standing.points for standing in table.state.result] == [10, 0]


def test_a_vote_to_end_pays_no_bonus():
    state = Table("A", mats=[mat(), mat("AT...", score=3)]).state
    assert [standing.points for standing in GAME.conclude(state, CONTEXT).state.result] == [0, 3]


@pytest.mark.parametrize(("held", "taken", "word"), [("AT", "T", "TAT"), ("CA", "T", "CAT")])
def test_a_full_line_reads_as_its_word(held, taken, word):
    table = Table(taken, "Q", mats=[mat(lines={3: held})])
    table.take(1, taken, line=3)
    assert table.mat().lines[2] == word


def test_a_banned_run_is_refused_without_blaming_the_family_filter():
    state = scoring(mat("CA...", lines={1: "T"})).state
    banned = Context(0, CONTEXT.lexicon.without(frozenset({"CAT"})))
    with pytest.raises(Refusal, match="isn't allowed here") as refusal:
        GAME.apply(state, 0, Place("T", 2), banned)
    assert "filter" not in str(refusal.value)
