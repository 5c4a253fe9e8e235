"""Spotting a play is the skill of the game, so a wrong try costs a lock-out."""

from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.banapples import BLIND_ORDERS, BlindPlayer, looker, share_won
from bot.games.banapples.cards import CanopyPile, Fruit
from bot.games.banapples.moves import Flip, MoveTree, PlayCard, SayStuck, ToCanopy, ToTree
from bot.games.banapples.options import USUAL
from bot.games.banapples.races import SECONDS_TO_NOTICE
from bot.games.banapples.trying import LOCK_OUT_SECONDS
from bot.games.contract import Context, Refusal
from bot.players.banapples import LEVELS, decide
from bot.players.contract import FIXED_LEVELS
from bot.screens.banapples.typed import read_move
from bot.text import IN_ENGLISH
from bot.words import load_lexicon
from tests.games.banapples.test_rules import GAME, NOW, card, layout, pile
from tests.games.banapples.test_rules import match as assisted

APPLE_ONE = (CanopyPile(0, Fruit.APPLE, (0,)),)
match = partial(assisted, options=USUAL, canopies=APPLE_ONE)


def play(state, move, seat=0, at=0):
    return GAME.apply(state, seat, move, Context(at, load_lexicon())).state


def is_locked_out(state, seat=0, at=0):
    return GAME.view(state, None, Context(at, load_lexicon())).lock_outs[seat] is not None


@pytest.mark.parametrize(
    ("trees", "tried", "after", "canopy"),
    [
        ("b3/", "a2", "b3/", 2),
        ("/b5", "a4", "/b5 a4", 1),
        ("b9/", "a4", "b9/a4", 1),
        ("b3 A2/a4", "A2", "b3/a4", 2),
        ("b6 a5/a7", "a5", "/a7 b6 a5", 1),
    ],
)
def test_a_card_goes_to_a_canopy_or_else_a_tree_that_it_fits_or_else_an_empty_one(
    trees, tried, after, canopy
):
    seeds = "a9 a9" if tried in trees else f"a9 {tried}"
    state = play(match(layout(seeds, trees)), PlayCard(1, card(tried)))
    assert state.layouts[0].trees == tuple(map(pile, after.split("/")))
    assert state.canopies[0].top.number == canopy


WRONG_TRIES = [
    PlayCard(1, card("a8")),
    PlayCard(1, card("b4")),
    ToCanopy(1, card("a8")),
    ToTree(1, card("a8"), card("b4")),
    ToTree(1, card("a8"), None),
    MoveTree(1, card("a5"), card("b7")),
]
ONE_PLAY = layout("a9 a8", "a5 b4/b7", "a2")


@pytest.mark.parametrize("wrong", WRONG_TRIES)
def test_a_card_that_fits_nowhere_stops_cards_and_flips_for_the_lock_out(wrong):
    state = play(match(ONE_PLAY), wrong)
    assert replace(state.layouts[0], lock_out=None) == ONE_PLAY
    for move in PlayCard(1, card("a2")), Flip():
        with pytest.raises(Refusal, match="locked out for 1 more second,"):
            play(state, move, at=LOCK_OUT_SECONDS - 0.1)
        assert play(state, move, at=LOCK_OUT_SECONDS).layouts[0].compost != pile("a2")
    assert play(state, SayStuck()).stuck == {0}
    assert not is_locked_out(state, seat=1)


@pytest.mark.parametrize("wrong", WRONG_TRIES)
def test_assist_has_no_lock_out(wrong):
    with pytest.raises(Refusal):
        play(assisted(ONE_PLAY), wrong)


@pytest.mark.parametrize(
    "free",
    [
        ToTree(1, card("a2"), card("b7")),
        PlayCard(1, card("a9")),
        PlayCard(1, card("a5")),
        PlayCard(0, card("a8")),
    ],
    ids=["it fits elsewhere", "it is face down", "it is covered", "it is of another round"],
)
def test_any_other_wrong_move_is_only_refused(free):
    with pytest.raises(Refusal):
        play(match(ONE_PLAY), free)


def test_a_lost_race_costs_nothing_until_the_loser_has_had_a_fresh_look():
    racer, two = layout("a9 a2", draw="a9 b9"), PlayCard(1, card("a2"))
    lost = play(match(racer, racer), two, seat=1)
    for state in lost, play(lost, Flip(), at=SECONDS_TO_NOTICE - 0.1):
        with pytest.raises(Refusal, match="Too late"):
            play(state, two, at=600)
    seen = play(lost, Flip(), at=SECONDS_TO_NOTICE)
    assert is_locked_out(play(seen, two, at=600), at=600)


def test_a_wrong_try_does_not_put_off_a_shift():
    state = play(match(ONE_PLAY), SayStuck(), seat=1)
    assert play(state, PlayCard(1, card("a8")), at=59).deadline == state.deadline == 60


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("b1", "isn't one of your top cards"),
        ("seed a2", "would play your apple 8"),
        ("b4 to tree 2", "would play your apple 5"),
        ("compost to tree", "No tree takes"),
        ("tree 3", "third tree opens"),
        ("tree 1 to tree 1", "another tree"),
    ],
)
def test_a_typed_slip_makes_no_move(typed, reason):
    with pytest.raises(Refusal, match=reason):
        read_move(GAME.view(match(ONE_PLAY), 0, NOW), IN_ENGLISH, typed)


def test_each_level_overlooks_fewer_plays_than_the_one_below_and_none_with_assist():
    def overlooked(state, skill):
        view, random = GAME.view(state, 0, NOW), Random(0)
        return sum(decide(view, random, None, skill)[0].move == Flip() for _ in range(200))

    easy, medium, hard = (overlooked(match(layout("a9 a2")), LEVELS[n]) for n in FIXED_LEVELS)
    assert easy > medium > hard > 0
    assert not any(overlooked(assisted(layout("a9 a1")), skill) for skill in LEVELS.values())


@pytest.mark.parametrize("order", BLIND_ORDERS.values(), ids=BLIND_ORDERS)
def test_someone_who_looks_beats_someone_who_presses_blindly(order):
    assert share_won(looker(2), partial(BlindPlayer, order), games=5) >= 0.8
