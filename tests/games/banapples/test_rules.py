from collections import Counter
from contextlib import suppress
from itertools import product
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from bot.games.banapples import events
from bot.games.banapples.cards import DECK, CanopyPile, Card, Fruit
from bot.games.banapples.game import BanapplesGame
from bot.games.banapples.moves import Flip, MoveTree, Ready, SayStuck, ToCanopy, ToTree
from bot.games.banapples.options import Options
from bot.games.banapples.state import Layout, Match
from bot.games.contract import Context, Refusal
from bot.players.banapples import decide
from bot.players.simulation import play_out
from bot.screens.banapples.typed import read_move, spell
from bot.text import IN_ENGLISH, locale_for
from bot.text.locales import locale_codes
from bot.words import load_lexicon

GAME, NOW = BanapplesGame(), Context(0, load_lexicon())


def pile(text):
    fruits = {"a": Fruit.APPLE, "b": Fruit.BANANA}
    return tuple(Card(fruits[c[0].lower()], int(c[1:]), int(c[0].isupper())) for c in text.split())


def card(text):
    return pile(text)[0]


def layout(seeds="a9 a9", trees="b5/b5", compost="", draw="a9", through=False):
    return Layout(
        pile(seeds), tuple(map(pile, trees.split("/"))), pile(compost), pile(draw), through
    )


def match(own, rival=None, **fields):
    return replace(
        GAME.set_up(Options(), 2, 0, NOW).state, layouts=(own, rival or layout()), **fields
    )


def play(state, move, seat=0):
    return GAME.apply(state, seat, move, NOW).state


def test_a_tree_takes_only_the_next_lower_card_of_the_other_fruit():
    state = match(layout("a9 a4", "b5/a5", "b3"))
    after = play(state, ToTree(1, card("a4"), card("b5")))
    assert after.layouts[0].trees[0] == pile("b5 a4")
    for wrong, onto in (("a4", "a5"), ("b3", "a5")):
        with pytest.raises(Refusal, match="next lower"):
            play(state, ToTree(1, card(wrong), card(onto)))


def test_only_a_whole_tree_moves():
    state = match(layout(trees="b5 a4/a6"))
    after = play(state, MoveTree(1, card("b5"), card("a6")))
    assert after.layouts[0].trees == ((), pile("a6 b5 a4"))
    with pytest.raises(Refusal, match="whole tree"):
        play(match(layout(trees="b5 a4/B5")), MoveTree(1, card("a4"), card("B5")))


def test_a_second_press_never_plays_the_twin_or_a_later_rounds_card():
    state = play(match(layout("a9 A1 a1")), ToCanopy(1, card("a1")))
    with pytest.raises(Refusal, match="no longer"):
        play(state, ToCanopy(1, card("a1")))
    with pytest.raises(Refusal, match="earlier round"):
        play(replace(state, round=2), ToCanopy(1, card("A1")))


def test_a_card_that_loses_its_pile_goes_on_an_equal_one():
    piles = (CanopyPile(0, Fruit.APPLE, (0,)), CanopyPile(1, Fruit.APPLE, (1,)))
    state = match(layout("a9 a2"), layout("a9 a2"), canopies=piles)
    state = play(play(state, ToCanopy(1, card("a2")), 1), ToCanopy(1, card("a2")))
    assert [each.owners for each in state.canopies] == [(0, 1), (1, 0)]


def test_a_flip_deals_threes_until_a_card_is_playable_and_a_second_press_is_refused():
    state = play(match(layout(draw="a1 a8 a9 b8 b9 b1 b7")), Flip(0))
    assert state.layouts[0].draw == pile("b7")
    with pytest.raises(Refusal, match="had flipped"):
        play(state, Flip(0))


def test_the_third_tree_opens_once_everyone_has_dealt_through():
    state = play(match(layout()), Flip())
    assert not state.has_third_tree
    assert [len(each.trees) for each in play(state, Flip(), 1).layouts] == [3, 3]


def test_a_jam_shifts_the_draw_piles_and_a_hopeless_one_ends_the_round_with_no_bonus():
    def jammed(draw):
        return match(*(layout(trees="b5/b5/b5", draw=d, through=True) for d in (draw, "a9")))

    shifted = GAME.apply(jammed("a1 a8 a9 b9"), 0, Flip(), NOW)
    assert shifted.events == (events.Shifted(),)
    assert shifted.state.layouts[0].draw == pile("a8 a9 b9 a1")
    assert play(jammed("a8 a9"), Flip()).totals == (-18, -18)


def test_everyone_stuck_shifts_the_piles_and_the_silent_count_after_a_minute():
    state = play(match(layout(draw="a7 a8")), SayStuck())
    assert GAME.deadline(state) == 60
    for after in (play(state, SayStuck(), 1), GAME.time_up(state, NOW).state):
        assert (after.layouts[0].draw, after.deadline) == (pile("a8 a7"), None)


@pytest.mark.parametrize(
    ("before", "winners"), [((0, 0), None), ((480, 530), [False, True]), ((473, 517), None)]
)
def test_a_round_is_scored_and_only_a_clear_leader_past_the_target_wins(before, winners):
    piles = (CanopyPile(1, Fruit.APPLE, (1,)),)
    state = play(match(layout("a2"), canopies=piles, totals=before), ToCanopy(1, card("a2")))
    assert state.totals == (before[0] + 2 + 25, before[1] + 1 - 18)
    assert (state.result and [each.won for each in state.result]) == winners


def test_the_next_round_waits_for_everyone_but_not_for_ever():
    state = play(play(match(layout("a1")), ToCanopy(1, card("a1"))), Ready())
    assert (state.round, GAME.deadline(state)) == (1, 45)
    assert play(state, Ready(), 1).round == GAME.time_up(state, NOW).state.round == 2


def test_no_view_depends_on_a_face_down_card():
    one = match(layout("a1 a2 b3", draw="a4 a5"))
    other = match(layout("b8 b9 b3", draw="b6 b7"))
    assert all(GAME.view(one, s, NOW) == GAME.view(other, s, NOW) for s in (0, 1, None))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_card_is_accounted_for_however_stale_the_moves(players):
    random, moves = Random(players), []
    state = GAME.set_up(Options(), players, players, NOW).state
    for _ in range(1200):
        seat = random.randrange(players)
        view = GAME.view(state, seat, NOW)
        for each, locale in product(view.plays, map(locale_for, locale_codes())):
            assert read_move(view, locale, locale.plain(spell(each))) == view.move_for(each)
        moves.append(decide(view, random, NOW.lexicon)[0].move)
        with suppress(Refusal):
            state = play(state, random.choice([moves[-1], *moves[-2:], SayStuck()]), seat)
        for owner, own in enumerate(state.layouts):
            held = Counter(c.face for c in sum(own.trees, own.seeds + own.compost + own.draw))
            for each in state.canopies:
                held.update((each.fruit, n) for n, o in enumerate(each.owners, 1) if o == owner)
            assert held == Counter(c.face for c in DECK)
    assert state.round > 2
    assert msgspec.json.decode(msgspec.json.encode(state), type=Match) == state


@pytest.mark.parametrize("players", [2, 4])
def test_computer_players_finish_their_matches(players):
    assert all(
        play_out(GAME, Options(), [decide] * players, s, load_lexicon()).finished for s in range(5)
    )


@pytest.mark.parametrize("typed", ["a4", "Apple 4", "4 of apples", "🍎4", "seed", "a4 to tree 1"])
def test_a_card_can_be_typed_in_many_ways(typed):
    assert read_move(GAME.view(match(layout("a9 a4")), 0, NOW), IN_ENGLISH, typed).card == card(
        "a4"
    )


@pytest.mark.parametrize(
    ("code", "typed", "to"),
    [
        ("es", "m4", None),
        ("es", "4 de manzanas", "árbol"),
        ("es", "Semilla al árbol 1", None),
        ("es", "semilla a arbol 1", None),
        ("es", "apple 4", "tree 1"),
        ("fr", "p4", None),
        ("fr", "pomme 4 sur l’arbre 1", None),
        ("fr", "graine", "arbre 1"),
        ("fr", "seed", "arbre"),
    ],
)
def test_a_card_can_be_typed_in_the_readers_language_or_in_english(code, typed, to):
    view = GAME.view(match(layout("a9 a4", "b5/b7")), 0, NOW)
    assert read_move(view, locale_for(code), typed, to) == ToTree(1, card("a4"), card("b5"))


@pytest.mark.parametrize(("code", "name"), [("es", "plátano 4"), ("es", "p4"), ("fr", "banane 4")])
def test_a_banana_is_not_read_as_an_apple(code, name):
    view = GAME.view(match(layout("a9 a4", "b5/a5", "b4")), 0, NOW)
    assert read_move(view, locale_for(code), name) == ToTree(1, card("b4"), card("a5"))
