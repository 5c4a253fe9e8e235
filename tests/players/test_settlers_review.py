import os
from dataclasses import replace as changed
from random import Random

import pytest
from msgspec.structs import replace

from bot.games.contract import Context
from bot.games.settlers import moves
from bot.games.settlers.pieces import Card, Item, Stage
from bot.players.contract import Level
from bot.players.history import History, Moment
from bot.players.reviews.settlers import OpeningChoice, review
from bot.players.settlers.deciding import LEVELS
from bot.players.simulation import play_out
from bot.screens.blocks import Picture
from bot.screens.presenter import Past, Scene
from bot.tables.table import Departed, Missed
from bot.text import IN_ENGLISH
from bot.variants import PRESENTERS, VARIANTS
from bot.words import load_lexicon
from bot.words.lexicon import load_everyday
from tests.cogs.settlers_positions import after_the_opening

GAMES = int(os.environ.get("REVIEWED_GAMES", "2"))
GAME, SHORT = VARIANTS["settlers"].game, moves.Options(target=5)
#: MOUNTAIN pays for a city.
HAND = "MOUNTAIN"
END = moves.EndTurn()


def read(history):
    """The text form of each page."""
    names = ("Mango", "Kiwi", "Papaya", "Lychee")[: len(history.view(0).settlers)]

    def scene(number):
        return Scene(1, history.view(number), names, False, (), history.lexicon, (), float, {})

    def words(block):
        return IN_ENGLISH.plain(block.in_text() if isinstance(block, Picture) else block)

    pages = PRESENTERS["settlers"].review(Past(history, scene))
    return ["\n".join(map(words, page.blocks)).replace("**", "") for page in pages]


def one_turn(*steps, state=None, rolls_itself=True, goes_on=True):
    """The first seat rolls, and then come its moves or the table's notices."""
    lexicon, state = load_lexicon(), state or after_the_opening(HAND, "")
    context = Context(0, lexicon)
    rolled = GAME.apply(state, 0, moves.Roll(), context).events[:1]
    states = [state, replace(state, stage=Stage.ACT, dice=(1, 2))]
    happened = [((), None), (rolled, moves.Roll() if rolls_itself else None)]
    state = states[-1]
    for step in (*steps, *([END, moves.Roll()] if goes_on else [])):
        if isinstance(step, moves.Move):
            seat, outcome = state.current, GAME.apply(state, state.current, step, context)
            state, events, own_move = outcome.state, outcome.events, None if seat else step
        else:
            events, own_move = (step,), None
        if events:
            states.append(state)
            happened.append((events, own_move))
    moments = [
        Moment(0, events, lambda state=state: state, own_move)
        for state, (events, own_move) in zip(states, happened, strict=True)
    ]
    return History(GAME, 0, moments, lexicon)


def dithering(view, random, lexicon):
    """An easy player who often ends a turn without looking at the hand."""
    [step] = LEVELS[Level.EASY].decide(view, random, lexicon)
    gives_up = view.stage is Stage.ACT and random.random() < 0.4
    return [replace(step, move=END) if gives_up else step]


@pytest.mark.parametrize("language", ["en", "es", "fr"])
def test_the_rules_accept_every_suggestion_and_it_gains_what_is_said(language):
    whole, suggestions = load_lexicon(language), 0
    everyday = load_everyday(whole.language)
    lexicon = whole.without(frozenset(Random(0).sample(sorted(everyday), 5000)))
    for seed in range(GAMES):
        players = 2 + seed % 3
        seat = seed // 3 % players
        history = play_out(GAME, SHORT, [dithering] * players, seed, lexicon, seat).history
        found = review(history)
        assert found == review(history)
        assert len(read(history)) == 1 + len(found.differences) <= 4
        for each in found.differences:
            after = history.view_after(each.moment, each.plan)
            assert each.plan
            assert after is not None
            if not isinstance(each, OpeningChoice):
                words = [move.word for move in each.suggestions if getattr(move, "word", "")]
                assert all(word in everyday and word in lexicon for word in words)
                assert not each.city or history.view_after(each.moment, [each.city])
                points = history.view(each.turn.moments[-1]).own.points + each.gain.points
                assert after.own.points - after.own.revealed_points == points
                assert not each.gain.wins or after.stage is Stage.OVER
            suggestions += 1
    assert suggestions


def test_the_computer_finds_no_fault_with_its_own_play():
    computer = changed(LEVELS[Level.HARD], vocabulary=load_everyday).decide
    [summary] = read(play_out(GAME, SHORT, [computer] * 2, 1, load_lexicon(), 0).history)
    assert "would have built as you did" in summary
    assert "👍" in summary


def test_a_much_poorer_opening_corner_is_shown_once():
    def first_free_corner(view, random, lexicon):
        [step] = dithering(view, random, lexicon)
        if view.stage is Stage.SETTLE:
            return [replace(step, move=moves.Settle(view.free_spots[0]))]
        return [step] if view.stage is Stage.PAVE else []

    _, opening = read(play_out(GAME, SHORT, [first_free_corner] * 2, 0, load_lexicon(), 0).history)
    assert "would have taken corner" in opening


def test_a_win_that_was_in_hand_counts_the_players_own_cards_and_shows_no_rivals():
    state = after_the_opening(HAND * 3, "", cards=(Card.VICTORY_POINT,) * 2)
    state = replace(state, options=SHORT).with_settler(1, cards=(Card.MONOPOLY,))
    summary, turn = read(one_turn(state=state))
    assert "4 points: 2 for settlements and 2 for Victory Point cards" in summary
    assert "You ended your turn with these tiles in hand." in turn
    assert "That wins the game." in turn
    assert "Monopoly" not in summary + turn


def test_no_suggestion_rests_on_a_lucky_draw():
    state = after_the_opening("", "EEEE", cards=(Card.YEAR_OF_PLENTY, Card.KNIGHT))
    assert not review(one_turn(state=state)).differences
    [found] = review(one_turn(state=state.with_settler(0, played=(Card.KNIGHT,) * 2))).differences
    assert found.plan == (moves.PlayCard(Card.KNIGHT),)


@pytest.mark.parametrize(
    "history",
    [
        lambda: one_turn(Missed(0, kept=False)),
        lambda: one_turn(Departed(0, removed=False)),
        lambda: one_turn(Missed(1, kept=False), goes_on=False),
        lambda: one_turn(rolls_itself=False),
    ],
    ids=["ran out", "left", "the game stopped", "begun by another"],
)
def test_a_turn_that_the_player_did_not_play_out_is_not_held_against_them(history):
    [summary] = read(history())
    assert "nothing to compare" in summary


def test_a_game_with_no_moves_has_one_page():
    [summary] = read(play_out(GAME, SHORT, [lambda *_: []] * 2, 0, load_lexicon(), 0).history)
    assert "You made no move" in summary


def test_a_rivals_absence_excuses_nothing():
    assert len(read(one_turn(Missed(1, kept=False)))) == 2


def test_a_word_is_praised_unless_it_has_been_forbidden_since():
    state = after_the_opening(HAND, "")
    city = moves.Upgrade(state.board.spots(0, Item.CITY)[0], HAND)
    history = one_turn(city)
    assert "You found MOUNTAIN, 8 letters, and it paid for a city." in read(history)[0]
    history.lexicon = history.lexicon.without(frozenset([HAND]))
    assert HAND not in read(history)[0]
