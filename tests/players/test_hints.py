import re
from dataclasses import replace as changed
from random import Random

import pytest
from msgspec.structs import replace

from bot.games.contract import Context
from bot.games.crossword import moves
from bot.games.crossword.call_names import Calls
from bot.games.crossword.cells import CENTRE, read_place
from bot.games.crossword.claims import Review
from bot.games.crossword.grid import ACROSS, DOWN, Run, words_of
from bot.games.crossword.options import Checks, Length, Options
from bot.games.settlers import moves as settlers
from bot.players.hints.steps import GAME_OVER, NOT_YOUR_TURN, WATCHING
from bot.text import locale_for
from bot.variants import VARIANTS
from bot.words import load_lexicon
from bot.words.lexicon import load_everyday

CONTEXT = Context(0, load_lexicon())
CLASSIC = VARIANTS["classic"]


def dealt(variant, seed=0, **options):
    if isinstance(variant.defaults, Options):
        options = {"length": Length.QUICK} | options
    return variant.game.set_up(replace(variant.defaults, **options), 2, seed, CONTEXT).state


def hint_for(variant, state, seat=0):
    return variant.hint(variant.game.view(state, seat, CONTEXT), CONTEXT.lexicon)


def follow(variant, state, most):
    """Both players do as they are told. A move that is refused fails the test."""
    random, followed = Random(0), []
    while len(followed) < most and not variant.game.result(state):
        hints = ((seat, hint_for(variant, state, seat)) for seat in random.sample(range(2), 2))
        seat, hint = next((each for each in hints if each[1].move), (None, None))
        if hint is None:
            break
        state = variant.game.apply(state, seat, hint.move, CONTEXT).state
        followed.append(hint)
    return state, followed


def holding(hand, *runs, **options):
    state = dealt(CLASSIC, **options)
    grid = {cell: letter for run in runs for cell, letter in run.tiles.items()}
    return state.with_board(0, replace(state.board(0), hand=hand, fresh="", grid=grid))


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", VARIANTS)
def test_every_hinted_move_is_legal(name, seed):
    variant = VARIANTS[name]
    most = 30 if isinstance(variant.defaults, Options) else 400
    _, followed = follow(variant, dealt(variant, seed), most)
    assert len(followed) >= 5
    assert all(1 <= len(hint.steps) <= 3 and all(hint.steps) for hint in followed)


@pytest.mark.parametrize("name", VARIANTS)
def test_the_same_view_gives_the_same_hint_and_a_spectator_gets_none(name):
    variant = VARIANTS[name]
    state, _ = follow(variant, dealt(variant), 4)
    assert all(hint_for(variant, state, s) == hint_for(variant, state, s) for s in range(2))
    assert hint_for(variant, state, None) == WATCHING


@pytest.mark.parametrize("name", ["classic", "setanagrams", "settlers"])
def test_hints_alone_finish_a_game(name):
    variant = VARIANTS[name]
    state, _ = follow(variant, dealt(variant), 2000)
    assert hint_for(variant, state) == GAME_OVER


@pytest.mark.parametrize("name", ["amarillo", "settlers"])
def test_a_player_who_must_wait_is_told_so(name):
    variant = VARIANTS[name]
    state = dealt(variant)
    [waiting] = {0, 1} - variant.game.actors(state)
    assert hint_for(variant, state, waiting) == NOT_YOUR_TURN


def test_a_score_sheet_has_nothing_to_hint_at():
    variant = VARIANTS["banapples"]
    state, _ = follow(variant, dealt(variant), 2000)
    [step], move = hint_for(variant, state)
    assert (str(step), move) == ("The round is over, so there is no card to play.", None)


def test_a_review_has_nothing_to_hint_at():
    view = changed(CLASSIC.game.view(dealt(CLASSIC), 0, CONTEXT), review=Review(1, 1, 60))
    [step], move = CLASSIC.hint(view, CONTEXT.lexicon)
    assert "reviews" in str(step)
    assert move is None


@pytest.mark.parametrize(
    ("code", "pattern"),
    [
        ("en", r"Lay \*\*(\w+)\*\* at (.+)\."),
        ("es", r"Coloca \*\*(\w+)\*\* en (.+)\."),
        ("fr", r"Pose \*\*(\w+)\*\* en (.+)\."),
    ],
)
def test_typing_the_last_step_does_what_its_button_does(code, pattern):
    locale = locale_for(code)
    state = holding("OGS", Run("BAND", CENTRE, ACROSS))
    hint = hint_for(CLASSIC, state)
    *nudges, last = map(locale.markdown, hint.steps)
    word, place = re.fullmatch(pattern, last).groups()
    typed, pressed = (
        CLASSIC.game.apply(state, 0, move, CONTEXT).state.board(0).grid
        for move in (moves.Lay((word,), *read_place(place, locale)), hint.move)
    )
    assert typed == pressed
    assert not any(word in step for step in nudges)


def test_settlers_corners_are_counted_from_one():
    variant = VARIANTS["settlers"]
    state = dealt(variant)
    hint = hint_for(variant, state, state.current)
    assert hint.move == settlers.Settle(int(re.search(r"\d+", str(hint.steps[-1]))[0]) - 1)


@pytest.mark.parametrize("checks", Checks)
def test_a_bad_word_is_lifted_before_any_call(checks):
    state = holding("", Run("CAT", CENTRE, ACROSS), Run("CXZ", CENTRE, DOWN), checks=checks)
    hint = hint_for(CLASSIC, state)
    assert "CXZ" in str(hint.steps[1])
    assert hint.move.cells == (CENTRE + DOWN, CENTRE + 2 * DOWN)


def test_a_loose_part_is_lifted():
    loose = Run("DOG", CENTRE + 4 * DOWN, ACROSS)
    hint = hint_for(CLASSIC, holding("S", Run("PLANT", CENTRE, ACROSS), loose))
    assert hint.move.cells == tuple(loose.cells)


def test_an_obscure_word_is_built_on():
    state = holding("OG", Run("QAID", CENTRE, ACROSS))
    after = CLASSIC.game.apply(state, 0, hint_for(CLASSIC, state).move, CONTEXT).state
    assert "QAID" in words_of(after.board(0).grid)
    assert len(after.board(0).hand) < 2


def test_a_tile_that_fits_nowhere_is_dumped():
    hint = hint_for(CLASSIC, holding("Q", Run("DOG", CENTRE, ACROSS)))
    assert isinstance(hint.move, moves.Dump)
    assert hint.move.letter == "Q"


def test_a_rebuild_is_one_move():
    state = holding("Q", Run("SUIT", CENTRE, ACROSS))
    hint = hint_for(CLASSIC, state)
    assert isinstance(hint.move, moves.Rework)
    assert not CLASSIC.game.apply(state, 0, hint.move, CONTEXT).state.board(0).hand


@pytest.mark.parametrize("name", ["classic", "setanagrams"])
def test_hints_and_computers_keep_clear_of_a_servers_banned_words(name):
    variant = VARIANTS[name]
    state = dealt(variant)
    banned = frozenset(word for word in load_everyday() if "A" in word or len(word) % 2)
    context = Context(0, load_lexicon().without(banned))
    view = variant.game.view(state, 0, context)
    computer = variant.computers["medium"]
    plans = [[step.move for step in computer(view, Random(n), context.lexicon)] for n in range(8)]
    for plan in [[variant.hint(view, context.lexicon).move], *plans]:
        after = state
        for move in plan:
            after = variant.game.apply(after, 0, move, context).state
        assert after != state


def test_a_hint_uses_the_tables_own_names_for_its_calls():
    state = holding("", Run("GLORP", CENTRE, ACROSS), made_up=True, calls=Calls(peel="Zib"))
    assert str(hint_for(CLASSIC, state).steps[-1]) == "Call **Zib**."
