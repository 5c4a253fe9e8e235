"""A crossword's review, of games that computers played. `REVIEWED_GAMES=200` is the long run."""

import os
from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from bot.games.contract import Context
from bot.games.crossword import moves
from bot.games.crossword.grid import letters, words_of
from bot.games.crossword.options import Length, Options
from bot.games.tiles import in_order
from bot.players.contract import HANDS, Level, Paced, Step, slowed
from bot.players.crossword import Skill
from bot.players.crossword_pace import PACING, even_hands
from bot.players.reviews.crossword.finding import MOST_MOMENTS, Trouble, review
from bot.players.simulation import play_out
from bot.variants import VARIANTS
from bot.words import load_lexicon
from bot.words.language import ENGLISH
from bot.words.lexicon import load_everyday

GAMES = int(os.environ.get("REVIEWED_GAMES", "1"))
GAME, QUICK = VARIANTS["classic"].game, Options(length=Length.QUICK)
HASTY = Skill(tidyings=0, persistence=0.3, invention_attempts=20_000)
CROSSWORDS = [name for name, each in VARIANTS.items() if each.pacing is PACING]


def fumbling(view, random, lexicon):
    """A stand-in for a person, who stalls, dumps what would have fitted, and starts again."""
    luck, hand = random.random(), view.hand
    if luck < 0.12 and hand.can_dump and hand.tiles:
        return [Step(moves.Dump(hand.tiles[0]), 8)]
    if luck < 0.2 and view.boards[hand.seat].grid and not view.options.is_team:
        return [Step(moves.Clear(), 25)]
    plan = HASTY.decide(view, random, lexicon)
    return [Step(each.move, each.seconds + 90 * (random.random() < 0.15)) for each in plan]


@cache
def played(variant, language, seed):
    options = replace(VARIANTS[variant].defaults, length=Length.QUICK)
    players = [fumbling, slowed(HASTY.decide, 2)]
    return play_out(GAME, options, players, seed, load_lexicon(language), 0, most_moves=80).history


def check(history):
    """Play each suggestion at its moment. Returns how many there were."""
    findings, lexicon = review(history), history.lexicon
    assert len(findings.setbacks) <= MOST_MOMENTS
    made = [(each.moment, each.suggestion) for each in findings.setbacks if each.suggestion]
    made += [(findings.last_moment, findings.finish)] if findings.finish else []
    for moment, suggestion in made:
        before, after = history.view(moment), history.view_after(moment, [suggestion.move])
        old, new = before.boards[0], after.boards[0]
        assert not new.non_words
        assert in_order(letters(new.grid) + after.hand.tiles) == in_order(
            letters(old.grid) + before.hand.tiles
        )
        if before.options.uses_dictionary:
            everyday = load_everyday(lexicon.language)
            assert all(word in everyday for word in {*words_of(new.grid)} - {*words_of(old.grid)})
    for setback in findings.setbacks:
        if setback.trouble is Trouble.DUMP:
            assert setback.letter in setback.suggestion.move.laid.values()
        if setback.puzzle:
            state = GAME.set_up(setback.puzzle, 1, 0, Context(0, lexicon)).state
            then = history.view(setback.moment)
            assert state.board(0).grid == then.boards[0].grid
            assert in_order(state.board(0).hand) == in_order(then.hand.tiles)
    return len(made)


@pytest.mark.parametrize("language", ["en", "es", "fr"])
def test_the_rules_accept_every_suggestion_under_each_constraint(language):
    games = range(max(GAMES, len(CROSSWORDS) if language == "en" else 3))
    found = [check(played(CROSSWORDS[n % len(CROSSWORDS)], language, n)) for n in games]
    print(f"{language}: {sum(found)} suggestions in {len(games)} games")
    assert sum(found) > len(games)


def test_stalls_dumps_and_rebuilds_are_all_found():
    found = (review(played("classic", "en", seed)).setbacks for seed in range(6))
    troubles = {each.trouble for setbacks in found for each in setbacks}
    assert troubles >= {Trouble.STALL, Trouble.DUMP, Trouble.REBUILD}


@pytest.mark.parametrize("slowness", [0.5, 3])
def test_a_computers_pace_is_measured_as_its_slowness(slowness):
    player = slowed(VARIANTS["classic"].computers[Level.MATCH], slowness)
    history = play_out(GAME, QUICK, [player], 1, load_lexicon(), 0).history
    assert PACING.measure(history) == pytest.approx(slowness, rel=0.2)


def test_even_hands_fit_the_set_and_never_give_a_slower_person_more():
    random = Random(0)
    for _ in range(40):
        seats = [Paced(random.uniform(0.3, 4), False) for _ in range(random.randint(2, 8))]
        options = Options(length=random.choice(list(Length)))
        hands = [each.tiles for each in even_hands(options, sorted(seats), ENGLISH)]
        assert hands == sorted(hands, reverse=True)
        assert set(hands) <= set(HANDS)
        assert sum(hands) < 144


def test_one_slow_player_at_a_full_table_gets_the_smallest_hand():
    seats = [Paced(3, False), *[Paced(1, False)] * 7]
    slow, *others = (each.tiles for each in even_hands(QUICK, seats, ENGLISH))
    assert slow == HANDS[0] < min(others)
