from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.shapes import best_fit, build
from bot.games.contract import Context, NotAWord, Refusal
from bot.games.crossword import moves
from bot.games.crossword.constraints.collaboration import PeelRule
from bot.games.crossword.constraints.themed import OWN_THEMES, SURPRISE
from bot.games.crossword.deal import deal
from bot.games.crossword.grid import letters, runs
from bot.games.crossword.options import Checks, Length, Options
from bot.games.crossword.silhouettes import PASS_MARK, SILHOUETTES, outline_for
from bot.games.crossword.themes import SURPRISES
from bot.players.crossword import decide
from bot.players.simulation import play_out
from bot.players.solver import Requirements
from bot.variants import VARIANTS
from bot.words import load_lexicon
from tests.games.crossword.bench import GAME, Bench


def in_play(game):
    return Counter(game.bunch + game.stash + "".join(board.hand for board in game.boards))


def test_no_es_with_25_consonants_out_restores_the_share_of_vowels():
    assert in_play(deal(Options(no_es=True), 2, 0)).total() == 126
    tiles = in_play(deal(Options(no_es=True, consonants=25), 2, 0))
    assert (tiles.total(), tiles["E"], tiles["R"], tiles["D"]) == (101, 0, 6, 4)
    assert sum(tiles[vowel] for vowel in "AIOU") / 101 == pytest.approx(60 / 144, abs=0.005)


def test_the_stash_holds_every_j_k_x_and_z():
    game = deal(Options(stash=True), 4, 0)
    assert game.stash == "JJKKXXZZ"
    assert in_play(game)["Z"] == 2


def test_anyone_may_take_from_the_stash_until_it_runs_out_and_put_back():
    bench = Bench("A", "B", stash=True)
    bench.play(moves.Take("Z"), 0)
    bench.play(moves.Take("Z"), 1)
    with pytest.raises(Refusal, match="no Z in the stash"):
        bench.play(moves.Take("Z"), 0)
    with pytest.raises(Refusal, match="only for J, K, X and Z"):
        bench.play(moves.PutBack("A"), 0)
    bench.play(moves.PutBack("Z"), 1)
    assert (bench.hand(0), bench.hand(1), bench.state.stash) == ("AZ", "B", "JJKKXXZ")


def test_undo_cannot_bring_back_a_tile_that_went_to_the_stash():
    bench = Bench("AX", stash=True)
    bench.lay("ax")
    bench.play(moves.Clear())
    bench.play(moves.PutBack("X"))
    with pytest.raises(Refusal, match="nothing to undo"):
        bench.play(moves.Undo())


@pytest.mark.parametrize(
    ("players", "options", "medium", "high"),
    [
        (2, {}, 14, 10),
        (3, {}, 10, 7),
        (4, {}, 7, 5),
        (1, {}, 29, 20),
        (8, {}, 3, 2),
        (2, {"length": Length.QUICK}, 5, 4),
        (2, {"no_es": True}, 12, 9),
        (3, {"collaboration": True}, 29, 20),
    ],
)
def test_word_limit_presets(players, options, medium, high):
    limits = [deal(Options(word_limit=p, **options), players, 0) for p in ("medium", "high")]
    assert [game.options.word_limit for game in limits] == [medium, high]


@pytest.mark.parametrize("checks", Checks)
def test_a_word_past_the_limit_is_refused_but_a_longer_one_is_not(checks):
    bench = Bench("CATREESARZ", word_limit=2, checks=checks)
    bench.lay("cat")
    bench.lay("tree")
    assert str(bench.view().boards[0].gauges[0].text) == "2 of 2 words"
    for typed in ("ear", "ear, as"):
        with pytest.raises(Refusal, match=r"Word Limit: .*EAR.* the limit is 2"):
            bench.lay(typed)
    with pytest.raises(Refusal, match="Word Limit"):
        bench.play(moves.Arrange(("CAT", "TREE", "EAR")))
    bench.lay("trees")
    assert bench.words() == ["CAT", "TREES"]


def test_lifting_may_pass_the_limit():
    bench = Bench("CARPET", word_limit=1)
    bench.lay("carpet", "A1 across")
    bench.lift_tile("C1")
    assert not bench.view().boards[0].gauges[0].met


def test_a_short_word_is_refused_by_name_and_cannot_be_appealed():
    bench = Bench("PLANETSAT", min_length=5)
    bench.lay("planet", "A1 across")
    with pytest.raises(Refusal, match="Minimum Word Length: SAT has 3 letters") as refusal:
        bench.lay("sat")
    assert not isinstance(refusal.value, NotAWord)
    with pytest.raises(Refusal, match="Minimum Word Length: AT"):
        bench.lay("t", "C2")


def test_on_honour_a_short_word_makes_a_rotten_banana():
    bench = Bench("CAT", "DOG", bunch="", min_length=4, checks=Checks.HONOUR)
    bench.lay("cat")
    bench.play(moves.Bananas())
    assert [standing.won for standing in bench.state.result] == [False, True]


def test_made_up_words_must_be_unreal_and_sayable():
    bench = Bench("BLORFCATXKQZ", made_up=True)
    with pytest.raises(Refusal, match="Made-up Words: CAT is a real word"):
        bench.lay("cat")
    with pytest.raises(NotAWord, match="can't say XKQZT"):
        bench.lay("xkqzt")
    bench.lay("blorf")
    assert bench.words() == ["BLORF"]


def test_sayability_can_be_appealed_or_switched_off():
    appealed, off = Bench("XKQZT", made_up=True), Bench("XKQZT", made_up=True, sayable=False)
    appealed.context = Context(0, load_lexicon().allowing(["XKQZT"]))
    for bench in (appealed, off):
        bench.lay("xkqzt")
        assert bench.view().hand.can_peel


def test_only_a_defined_word_that_is_still_in_the_grid_earns_a_bonus():
    bench = Bench("BLORFIB", "ZOG", bunch="", made_up=True)
    bench.lay("zog", seat=1)
    bench.play(moves.Define("ZOG", "to nap upright"), 1)
    bench.lay("blorf")
    bench.play(moves.Define("BLORF", "a wet sneeze"))
    bench.lay("blorfib")
    bench.play(moves.Bananas())
    winner, other = bench.state.result
    assert (winner.won, winner.coined, other.coined) == (True, {}, {"ZOG": "to nap upright"})


def test_with_relations_every_invention_needs_a_definition_before_bananas():
    bench = Bench("BLORF", bunch="", made_up=True, relations=True)
    bench.lay("blorf")
    with pytest.raises(Refusal, match="define BLORF"):
        bench.play(moves.Bananas())
    bench.play(moves.Define("BLORF", "a wet sneeze"))
    bench.play(moves.Bananas())
    assert bench.state.result[0].won


def test_a_surprise_is_one_theme_for_all_and_own_themes_differ():
    shared, own = (deal(Options(theme=theme), 8, 0) for theme in (SURPRISE, OWN_THEMES))
    assert {board.notes.theme for board in shared.boards} == {shared.options.theme}
    assert shared.options.theme in SURPRISES
    assert len({board.notes.theme for board in own.boards}) == 8


def test_changing_a_theme_takes_the_whole_crossword_apart():
    with pytest.raises(Refusal, match="shares one theme"):
        Bench("CAT", theme="Pets").play(moves.ChangeTheme("Hats"))
    bench = Bench("CAT", theme=OWN_THEMES)
    bench.lay("cat")
    with pytest.raises(Refusal, match="apart"):
        bench.play(moves.ChangeTheme("Hats"))
    bench.play(moves.Clear())
    bench.play(moves.ChangeTheme("Hats"))
    assert bench.view().boards[0].theme == "Hats"
    assert not bench.view().hand.can_undo


@pytest.mark.parametrize("name", SILHOUETTES)
def test_a_grid_built_for_a_shape_passes_and_others_seldom_do(name):
    outline = outline_for(name, 36)
    assert outline.fit(build(36, 1, Requirements(outline=outline, fit=PASS_MARK))) >= PASS_MARK
    heedless = [grid for seed in range(20) if (grid := build(36, seed))]
    assert sum(best_fit(outline, grid) < PASS_MARK for grid in heedless) >= 0.9 * len(heedless)


def test_the_fit_counts_both_strays_and_bare_parts():
    outline = outline_for("house", 48)
    cells = sorted(outline.cells)
    assert outline.fit(cells) == 1
    assert outline.fit(cells[: len(cells) // 2]) < 0.7
    assert outline.fit([*cells, *range(len(cells))]) == 0.5


def test_word_and_arrange_fit_shapes_better_than_they_would_without_one():
    words = ("PLANET", "STORM", "RIVER", "DOGS")

    def fits(name, shape):
        bench, outline = Bench("PLANETSTORMRIVEDOGSUN", shape=shape), outline_for(name, 21)
        for word in words:
            bench.lay(word)
        one_by_one = outline.fit(bench.view().boards[0].grid)
        bench.play(moves.Arrange(words))
        return one_by_one, outline.fit(bench.view().boards[0].grid)

    for way in (0, 1):
        gains = [fits(name, name)[way] - fits(name, "")[way] for name in SILHOUETTES]
        assert sum(gains) / len(gains) > 0.1


def test_a_poor_fit_blocks_a_peel_until_the_table_allows_it():
    bench = Bench("STRAWBERRIES", "DOG", shape="house")
    bench.lay("strawberries")
    with pytest.raises(Refusal, match=r"Shape: your house fits \d+%, and needs 80%"):
        bench.play(moves.Peel())
    bench.play(moves.AppealShape())
    bench.vote(passed=False)
    assert not bench.view().hand.can_peel
    bench.play(moves.AppealShape())
    bench.vote(passed=True)
    assert bench.view().hand.can_peel
    bench.play(moves.OtherSpot())
    bench.play(moves.Clear())
    bench.lay("strawberries", "A1 down")
    assert not bench.view().hand.can_peel


def test_a_team_builds_one_grid_and_lifted_tiles_go_to_the_lifter():
    bench = Bench("CAT", "REE", collaboration=True)
    bench.lay("cat")
    bench.lay("tree", seat=1)
    bench.play(moves.LiftWord("CAT"), 1)
    assert (bench.words(), bench.hand(0), bench.hand(1)) == (["TREE"], "", "AC")
    bench.play(moves.PassTile("C", 0), 1)
    assert (bench.hand(0), bench.hand(1)) == ("C", "A")


def test_nobody_can_undo_what_a_team_mate_has_built_on():
    bench = Bench("CAT", "REE", collaboration=True)
    bench.lay("cat")
    bench.lay("tree", seat=1)
    for move in (moves.Undo(), moves.OtherSpot()):
        with pytest.raises(Refusal):
            bench.play(move)


def test_the_two_peel_rules():
    anyone, together = (Bench("CAT", "S", collaboration=True, peel=rule) for rule in PeelRule)
    for bench in (anyone, together):
        bench.lay("cat")
    anyone.play(moves.Peel())
    with pytest.raises(Refusal, match="Collaboration: every hand must be empty"):
        together.play(moves.Peel())
    together.lay("cats", seat=1)
    together.play(moves.Peel())
    assert (anyone.hand(1), together.hand(1)) == ("ES", "E")


def test_the_last_tiles_go_round_as_far_as_they_can_and_the_last_laid_wins():
    bench = Bench("", "CAT", "", bunch="SS", collaboration=True)
    bench.lay("cat", seat=1)
    bench.play(moves.Peel(), 1)
    assert [bench.hand(seat) for seat in range(3)] == ["", "S", "S"]
    bench.lay("cats", seat=1)
    assert bench.state.result is None
    bench.lay("scats", seat=2)
    assert [(each.rank, each.won) for each in bench.state.result] == [(1, True)] * 3


def test_a_leaver_takes_nothing_from_a_shared_grid():
    bench = Bench("CATQ", "S", bunch="", collaboration=True)
    bench.lay("cat")
    game = GAME.leave(bench.state, 0, bench.context).state
    assert (letters(game.shared.grid), game.bunch) == ("CAT", "Q")


def test_a_computer_leaves_a_team_mates_broken_grid_alone():
    bench = Bench("CATDOG", "SEA", collaboration=True)
    bench.lay("cat", "A1")
    bench.lay("dog", "A5")
    assert decide(bench.view(1), Random(0), load_lexicon()) == []


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        (Options(collaboration=True, theme=OWN_THEMES), "theme each"),
        (Options(word_limit=5), "72 tiles don't fit in 5 words"),
        (Options(word_limit=3, shape="cat", length=Length.QUICK), "4 words to draw a cat"),
        (Options(theme="shit happens"), "family filter"),
    ],
)
def test_a_combination_that_cannot_be_played_has_a_reason(options, reason):
    assert reason in str(GAME.objection(options, 2, Context(0, load_lexicon())))


@pytest.mark.parametrize(
    "name", ["made-up", "word-limit", "min-length", "shape", "no-es", "collaboration"]
)
def test_computer_players_finish(name):
    options = replace(VARIANTS[name].defaults, length=Length.QUICK)
    playouts = [play_out(GAME, options, [decide] * 2, seed, load_lexicon()) for seed in range(3)]
    assert all(playout.finished for playout in playouts)
    assert all(runs(playout.state.board(0).grid) for playout in playouts)


def test_the_word_limit_rises_when_a_leavers_tiles_return():
    game, context = deal(Options(word_limit="high"), 4, 0), Context(0, load_lexicon())
    for seat in (2, 3):
        game = GAME.leave(game, seat, context).state
    assert game.options.word_limit == 11


def test_a_filtered_word_that_a_lift_uncovers_comes_up_too():
    bench = Bench("SWANK")
    bench.lay("swank", "A1 across")
    bench.lift_tile("A1")
    assert (bench.rows(), bench.hand()) == ([], "AKNSW")


def test_an_appeal_is_only_for_a_word_that_it_would_let_in():
    bench = Bench("A", min_length=4)
    assert [GAME.appealable(bench.state, w, bench.context) for w in ("ZOQ", "ZOQQ")] == [
        False,
        True,
    ]


def test_auto_peel_fires_when_a_team_mate_finishes_last():
    bench = Bench("CAT", "S", collaboration=True, peel=PeelRule.TOGETHER)
    bench.play(moves.SetAutoPeel(True))
    bench.lay("cat")
    bench.lay("cats", seat=1)
    assert bench.hand(0) == bench.hand(1) == "E"


def test_a_computer_passes_on_a_tile_that_it_can_neither_lay_nor_dump():
    bench = Bench("CAT", "Q", bunch="", collaboration=True)
    bench.lay("cat")
    assert decide(bench.view(1), Random(0), load_lexicon())[-1].move == moves.PassTile("Q", 0)
