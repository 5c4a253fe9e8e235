"""With Familiar words, computer players and hints never try a rare one."""

from random import Random

import pytest
from msgspec.structs import replace

from bot.games.contract import Context
from bot.games.crossword.game import CrosswordGame
from bot.games.crossword.options import Options
from bot.games.setanagrams.grid import Grid
from bot.players.contract import Level
from bot.variants import VARIANTS
from bot.words import load_lexicon
from bot.words.lexicon import load_familiar

FAMILIAR = load_lexicon().abridged_to(load_familiar())


@pytest.mark.parametrize("name", ["setanagrams", "settlers"])
def test_a_hard_computer_has_no_move_refused(name):
    variant, context, random = VARIANTS[name], Context(0, FAMILIAR), Random(0)
    game = variant.game
    state = game.set_up(variant.defaults, 2, 0, context).state
    for _ in range(120):
        if game.result(state):
            break
        seat = random.choice(sorted(game.actors(state)))
        for step in variant.computers[Level.HARD](
            game.view(state, seat, context), random, FAMILIAR
        ):
            state = game.apply(state, seat, step.move, context).state
    result = game.result(state) or game.result(game.conclude(state, context).state)
    assert any(standing.longest_word for standing in result)


def crossword_holding(tiles):
    state = CrosswordGame().set_up(Options(), 1, 0, Context(0, FAMILIAR)).state
    return replace(state.with_board(0, replace(state.board(0), hand=tiles)), bunch="")


def setanagrams_showing(tiles):
    variant = VARIANTS["setanagrams"]
    state = variant.game.set_up(variant.defaults, 1, 0, Context(0, FAMILIAR)).state
    return replace(state, grid=Grid(3, tiles))


@pytest.mark.parametrize(
    ("name", "position", "tiles"),
    [("classic", crossword_holding, "CMW"), ("setanagrams", setanagrams_showing, "CWMSQQXXZZJJ")],
)
def test_a_hint_gives_up_where_only_a_rare_word_would_do(name, position, tiles):
    variant = VARIANTS[name]

    def advice(lexicon):
        view = variant.game.view(position(tiles), 0, Context(0, lexicon))
        return " ".join(map(str, variant.hint(view, lexicon).steps))

    assert "CWM" in advice(load_lexicon())
    assert "CWM" not in advice(FAMILIAR)


def test_a_hard_computer_has_no_rare_word_as_a_last_resort():
    variant = VARIANTS["classic"]

    def plan(lexicon):
        view = variant.game.view(crossword_holding("CMW"), 0, Context(0, lexicon))
        return variant.computers[Level.HARD](view, Random(0), lexicon)

    assert plan(load_lexicon())
    assert not plan(FAMILIAR)
