"""A view can be sent to its reader as it is: it encodes, it is small, and it keeps secrets."""

from functools import cache
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from bot.games.amarillo.state import Amarillo
from bot.games.banapples.state import Match
from bot.games.chance import Chance
from bot.games.contract import Context
from bot.games.crossword import moves
from bot.games.crossword.options import Options
from bot.games.crossword.state import Crossword
from bot.games.setanagrams.state import Setanagrams
from bot.games.settlers.pieces import Card
from bot.games.settlers.state import Settlers
from bot.games.tiles import TILE_SET
from bot.players.solver import solve
from bot.players.vocabulary import vocabulary_of
from bot.variants import HOSTED
from bot.words import Lexicon, load_lexicon
from tests.games.computer_play import (
    CONTEXT,
    SEED,
    fewest_and_most_players,
    played_states,
    usual_options,
)
from tests.games.crossword.bench import GAME as CROSSWORD
from tests.games.crossword.bench import Bench

pytestmark = pytest.mark.usefixtures("quick_searches")

MOST_BYTES = 32_000
STATES_SAMPLED = 12

every_table = pytest.mark.parametrize(
    ("name", "players"), [(name, n) for name in HOSTED for n in fewest_and_most_players(name)]
)


@cache
def sampled_states(name, players):
    """States from the deal to the result. Crosswords are cut short, since they are slow to play."""
    options = usual_options(name)
    most_plans = 16 if isinstance(options, Options) else 600
    states = list(played_states(name, options, players, most_plans))
    return [*states[:: max(len(states) // STATES_SAMPLED, 1)], states[-1]]


def readers(players):
    return [None, *range(players)]


def sent(game, state, reader, context=CONTEXT):
    return msgspec.json.encode(game.view(state, reader, context), enc_hook=str)


def with_other_secrets(state, reader):
    """The same state, except in everything that `reader` may not know."""

    def for_rivals(items, change):
        return tuple(item if seat == reader else change(item) for seat, item in enumerate(items))

    def other_tiles(tiles):
        return "".join("Q" if letter == "A" else "A" for letter in tiles)

    state = replace(state, chance=Chance(SEED + 1))
    match state:
        case Crossword():
            boards = for_rivals(state.boards, lambda b: replace(b, hand=other_tiles(b.hand)))
            bunch, boxed = other_tiles(state.bunch), other_tiles(state.boxed)
            puzzle = other_tiles(state.options.puzzle) if reader is None else state.options.puzzle
            options = replace(state.options, puzzle=puzzle)
            return replace(state, boards=boards, bunch=bunch, boxed=boxed, options=options)
        case Setanagrams():
            missed = state.missed if state.result else ("SECRET",)
            return replace(state, bag=other_tiles(state.bag), missed=missed)
        case Amarillo():
            return replace(state, supply=other_tiles(state.supply))
        case Match():
            layouts = (
                replace(each, seeds=each.seeds[-2::-1] + each.seeds[-1:], draw=each.draw[::-1])
                for each in state.layouts
            )
            return replace(state, layouts=tuple(layouts))
        case Settlers():
            state = replace(state, deck=(Card.MONOPOLY,) * len(state.deck))
            if state.result:
                return state
            settlers = for_rivals(
                state.settlers, lambda s: replace(s, cards=(Card.VICTORY_POINT,) * len(s.cards))
            )
            return replace(state, settlers=settlers)
    raise NotImplementedError(f"Say what is secret in {type(state).__name__}.")


@every_table
def test_every_view_encodes_and_is_small(name, players):
    for state in sampled_states(name, players):
        for reader in readers(players):
            assert len(sent(HOSTED[name].game, state, reader)) < MOST_BYTES


@every_table
def test_a_view_does_not_depend_on_what_its_reader_may_not_know(name, players):
    game = HOSTED[name].game
    for state in sampled_states(name, players):
        for reader in readers(players):
            other = with_other_secrets(state, reader)
            assert sent(game, state, reader) == sent(game, other, reader)


@every_table
def test_a_view_holds_none_of_the_tables_word_lists(name, players):
    usual = load_lexicon()
    lexicon = Lexicon(usual.listed, usual.filtered | {"ZZBANNED"}, frozenset({"ZZALLOWED"}))
    for state in sampled_states(name, players):
        for reader in readers(players):
            view = sent(HOSTED[name].game, state, reader, Context(0, lexicon))
            assert b"ZZBANNED" not in view
            assert b"ZZALLOWED" not in view


def test_only_its_player_is_sent_the_daily_puzzles_hand():
    dealt = sampled_states("daily", 1)[0]
    hand = dealt.options.puzzle.encode()
    assert hand in sent(CROSSWORD, dealt, 0)
    assert hand not in sent(CROSSWORD, dealt, None)


def test_a_seat_is_sent_why_it_cannot_call_and_the_move_that_might_help():
    bench = Bench("CATS", shape="house")
    bench.lay("cats")
    hindrance = msgspec.json.decode(sent(CROSSWORD, bench.state, 0))["hand"]["hindrance"]
    assert hindrance["reason"].startswith("Shape: your house fits")
    assert hindrance["remedy"] == ["Appeal the shape", {"type": "AppealShape"}]


def with_every_tile_laid(options, players):
    state = CROSSWORD.set_up(options, players, SEED, CONTEXT).state
    tiles, vocabulary = Random(0).sample(TILE_SET, len(TILE_SET)), vocabulary_of(load_lexicon())
    state = replace(state, boards=tuple(replace(b, hand="") for b in state.boards), bunch="")
    for seat in range(state.grids):
        hand = "".join(tiles[seat :: state.grids])
        state = state.with_board(seat, replace(state.board(seat), hand=hand))
        grid = solve(hand, vocabulary, Random(0)).grid
        state = CROSSWORD.apply(state, seat, moves.Place(grid), CONTEXT).state
    return state


@pytest.mark.parametrize(("players", "collaboration"), [(1, False), (8, False), (8, True)])
def test_full_grids_under_the_constraints_that_add_most_to_a_view_are_small(players, collaboration):
    options = Options(theme="Under the sea", relations=True, shape="flower")
    state = with_every_tile_laid(replace(options, collaboration=collaboration), players)
    assert sum(len(state.board(seat).grid) for seat in range(state.grids)) > 135
    assert all(len(sent(CROSSWORD, state, reader)) < MOST_BYTES for reader in readers(players))
