import os
from io import BytesIO

import pytest
from msgspec.structs import replace
from PIL import Image

from bot.games.amarillo.game import AmarilloGame
from bot.games.amarillo.mat import Mat
from bot.games.amarillo.moves import Options, Place, Take
from bot.games.contract import Context
from bot.games.groups import group_of, groups_of
from bot.players.amarillo import LEVELS
from bot.players.contract import Level, Step
from bot.players.history import History, Moment
from bot.players.reviews.amarillo import MOST_DIFFERENCES, TakingTurn, review
from bot.players.simulation import play_out
from bot.render.amarillo import Market, PlayerMat, draw_turn
from bot.render.theme import TALLEST
from bot.screens.amarillo.review import pages
from bot.screens.blocks import Picture
from bot.screens.presenter import Past, Scene
from bot.text import IN_ENGLISH
from bot.words import load_lexicon
from bot.words.language import BUILT_IN

REVIEWED_GAMES = int(os.environ.get("REVIEWED_GAMES", "1"))
GAME, GROUPS = AmarilloGame(), groups_of("1")
FULL_LINES = ("A", "AT", "CAT", "CATS", "SCATS")
EASY, HARD = LEVELS[Level.EASY].decide, LEVELS[Level.HARD].decide


def careless(view, random, lexicon):
    """An easy computer, but a third of its moves are any that the rules allow."""
    if random.random() > 1 / 3:
        return EASY(view, random, lexicon)
    if view.placements:
        return [Step(random.choice(view.placements).move, 1)]
    (source, group), tiles = random.choice(list(view.offers.items()))
    mat = view.mats[view.seat]
    line = random.choice([None, *mat.open_lines])
    compost = "" if line is None else tiles[mat.room(line) :]
    return [Step(Take(source, group, line, compost, anyway=True), 1)]


def played(player, players, seed, lexicon):
    computers = [player, *[EASY] * (players - 1)]
    return play_out(GAME, Options(), computers, seed, lexicon, history_of=0).history


def pages_of(history):
    def scene(number):
        view = history.view(number)
        return Scene(
            1, view, ("Mango",) * len(view.mats), False, (), history.lexicon, (), float, {}
        )

    return pages(Past(history, scene))


def read(history):
    return [
        "\n".join(str(block) for block in page.blocks if not isinstance(block, Picture))
        for page in pages_of(history)
    ]


def one_move(move, mat, *trees, is_own=True, reviewed_with=None):
    """The history of one move by seat 0. With no trees, everyone is scoring."""
    context = Context(0, load_lexicon())
    state = replace(
        GAME.set_up(Options(), 2, 0, context).state,
        mats=(mat, Mat(("A", "", "", "", ""))),
        sources=("", *trees, *[""] * (5 - len(trees))),
        to_take=0 if trees else None,
    )
    after = GAME.apply(state, 0, move, context)
    moments = [
        Moment(0, (), lambda: state),
        Moment(1, after.events, lambda: after.state, move if is_own else None),
    ]
    return History(GAME, 0, moments, reviewed_with or context.lexicon)


def take(tree, letter, line, compost=""):
    return Take(tree, group_of(GROUPS, letter), line, compost, anyway=True)


def grid(*rows):
    return (*rows, *["....."] * (5 - len(rows)))


@pytest.mark.parametrize("code", BUILT_IN)
def test_the_rules_accept_every_suggestion_and_it_does_what_is_said(code):
    lexicon, suggestions = load_lexicon(code), 0
    for seed in range(REVIEWED_GAMES):
        history = played(EASY if seed % 2 else careless, 4 - seed % 3, seed, lexicon)
        found = review(history)
        for turn in found.turns:
            after = history.view_after(turn.moment, [turn.computers.move])
            assert after is not None
            if isinstance(turn, TakingTurn):
                assert after.mats[0].lines == turn.computers.arrival.mat.lines
                assert not turn.computers.arrival.spoiled
            else:
                assert after.mats[0].rows == turn.computers.rows
        gaps = [each.turn.gap for each in found.differences]
        assert gaps[:1] == sorted(gaps)[-1:]
        for each in found.differences:
            assert each.turn.own.move != each.turn.computers.move
            assert all(len(w) == 1 or w in lexicon for ws in each.reasons.values() for w in ws)
        assert len(read(history)) == 1 + len(gaps) <= 1 + MOST_DIFFERENCES
        suggestions += len(gaps)
    assert suggestions


def test_the_same_game_gives_the_same_review():
    history = played(careless, 2, 0, load_lexicon())
    assert read(history) == read(history)


def test_whoever_plays_as_the_hard_computer_is_told_so():
    [summary] = read(played(HARD, 2, 0, load_lexicon()))
    assert "would have played as you did" in summary


@pytest.mark.parametrize(
    ("history", "said"),
    [
        (
            lambda: one_move(take(1, "Q", 2), Mat(("A", "", "CT", "", "")), "Q", "O"),
            "C T Q makes no word, so all of line 3 was composted. Its move completes line 3 with "
            "COT, and yours completed none. You raised your compost's cost to 4 points, against 0",
        ),
        (
            lambda: one_move(take(1, "Q", 2), Mat(("", "", "X", "", "")), "Q", "Q"),
            "No 3-letter word has X Q, so your line 3 was a dead end.",
        ),
        (
            lambda: one_move(take(1, "A", None, "TA"), Mat(("A", "AT", "CAT", "", "")), "AT", "Q"),
            "After its move, line 4 needs 2 more tiles for a word, such as",
        ),
        (
            lambda: one_move(take(1, "A", None, "TA"), Mat(FULL_LINES, compost="C"), "AT", "Q"),
            "your compost spells CAT and is free. Yours left it costing 4 points.",
        ),
        (
            lambda: one_move(Place("Q", 1), Mat(("", "QI", "", "", ""), grid(".....", "J...."))),
            "could then still become a word",
        ),
        (
            lambda: one_move(Place("T", 4), Mat(("T", "", "", "", ""), grid("CA..."))),
            "Its tile scores 5 points more: CAT across, a word +6.",
        ),
    ],
)
def test_a_difference_is_explained_in_the_games_own_figures(history, said):
    _, page = read(history())
    assert said in page


def test_a_tile_that_kept_the_grid_free_of_gibberish_is_not_faulted():
    mat = Mat(("Q", "", "", "", ""), grid(".....", "CAT..", "....."))
    assert not review(one_move(Place("Q", 4), mat)).differences


def test_a_move_that_the_computer_made_for_the_player_is_not_theirs():
    found = review(one_move(take(1, "Q", None), Mat(), "Q", "O", is_own=False))
    assert (found.turns, found.moves_by_others) == ((), 1)


def test_a_move_whose_word_was_banned_since_is_not_faulted():
    banned = load_lexicon().without(frozenset({"COT", "TOC"}))
    history = one_move(take(1, "O", 2), Mat(("", "", "CT", "", "")), "O", "Q", reviewed_with=banned)
    found = review(history)
    assert (found.lines_completed, found.differences) == (1, ())


def test_the_fullest_table_is_not_too_tall_for_a_desktop():
    market = Market(GROUPS, 1, ("A" * 27, *[""] * 9), has_minus_one=True, marked=(0, 0))
    png = draw_turn(IN_ENGLISH, market, PlayerMat("Mango", Mat(), False, False))
    assert Image.open(BytesIO(png)).height <= TALLEST
