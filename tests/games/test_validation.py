"""Malformed moves and options are refused by name. `test_any_move` looks for others at random."""

from typing import Annotated

import msgspec
import pytest

from bot.games.contract import Refusal, Tagged
from bot.games.crossword import moves
from bot.games.crossword.call_names import Calls
from bot.games.crossword.cells import CENTRE
from bot.games.crossword.constraints.themed import SURPRISE
from bot.games.crossword.options import Checks, Options
from bot.games.crossword.state import Crossword
from bot.games.settlers import moves as settlers
from bot.games.settlers.island import Resource
from bot.games.settlers.pieces import Card
from bot.games.validation import Format, move_problem
from bot.variants import HOSTED
from tests.games.computer_play import CONTEXT
from tests.games.crossword.bench import GAME, Bench


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (moves.Place({CENTRE: ""}), "one letter"),
        (moves.Place({CENTRE: "DO"}), "one letter"),
        (moves.Place(dict.fromkeys(range(145), "D")), "at most 144 tiles"),
        (moves.Lay(()), "from 1 to 60 words"),
        (moves.Lay(("dog",)), "capitals"),
        (moves.Lay(("DOG",), 10**30), "out of range"),
        (moves.Dump("D\n"), "one letter"),
        (moves.LiftWord("@everyone"), "in capitals"),
        (moves.Challenge(1, "**CAT**"), "Name one word"),
        (moves.Explain("CAT", "two\nlines"), "one line"),
        (moves.Explain("CAT", "x" * 151), "150 characters"),
        (moves.Define("CAT", " "), "a few words"),
        (moves.ChangeTheme("x" * 41), "40 characters"),
        (settlers.Roll(), "isn't a move in this game"),
    ],
)
def test_a_malformed_crossword_move_is_refused(move, reason):
    bench = Bench("CATDOG", "CAT", checks=Checks.HONOUR, theme="Pets", made_up=True)
    bench.lay("cat", "A1 across")
    with pytest.raises(Refusal, match=reason):
        bench.play(move)


@pytest.mark.parametrize(
    "move",
    [settlers.Settle(0, "x" * 10_000), settlers.PlayCard(Card.KNIGHT, (Resource.ORE,) * 10_000)],
    ids=["a free settlement's word", "a knight's piles"],
)
def test_a_field_that_the_rules_would_ignore_is_still_bounded(move):
    assert move_problem(move)


@pytest.mark.parametrize(
    "field_type", [str, float, tuple[int, ...], Annotated[tuple[str, ...], Format(len, "Empty.")]]
)
def test_a_field_that_declares_no_format_is_a_programming_error(field_type):
    move_type = msgspec.defstruct("New", [("field", field_type)], bases=(Tagged,), frozen=True)
    with pytest.raises(TypeError, match="needs a Format"):
        move_problem(move_type(()))


@pytest.mark.parametrize(
    ("name", "changes", "players", "reason"),
    [
        ("amarillo", {"groups": "x"}, 2, "five groups"),
        ("settlers", {"groups": "AA B C D EFGHIJKLMNOPQRSTUVWXY"}, 2, "every letter once"),
        ("settlers", {"target": 0}, 2, "out of range"),
        ("classic", {"theme": "x" * 10_000}, 2, "40 characters"),
        ("classic", {"shape": "tea\npot"}, 2, "one line"),
        ("made-up", {"calls": Calls(peel="**Plob**")}, 2, "one word"),
        ("classic", {"puzzle": "junk!"}, 1, "capitals"),
        ("classic", {"puzzle": "A"}, 1, "two or more"),
        ("classic", {"puzzle": "QQQ"}, 1, "this game's tiles"),
        ("no-es", {"puzzle": "TEA"}, 1, "this game's tiles"),
        ("classic", {"puzzle": "TEA"}, 2, "one player"),
    ],
)
def test_malformed_options_get_an_objection_and_no_deal(name, changes, players, reason):
    game, options = HOSTED[name].game, msgspec.structs.replace(HOSTED[name].defaults, **changes)
    assert reason in str(game.objection(options, players, CONTEXT))
    with pytest.raises(Refusal, match=reason):
        game.set_up(options, players, 0, CONTEXT)


def test_a_puzzle_resolves_presets_and_surprises_as_any_deal_does():
    options = Options(puzzle="AEINRSTTAEINRSTT", word_limit="medium", theme=SURPRISE)
    dealt = GAME.set_up(options, 1, 0, CONTEXT).state
    assert dealt.options.word_limit == 3
    assert dealt.boards[0].notes.theme not in ("", SURPRISE)


def test_a_player_who_has_left_cannot_challenge():
    bench = Bench("CAT", "DOG", "EMU", theme="Pets")
    bench.lay("cat")
    bench.state = GAME.leave(bench.state, 2, bench.context).state
    with pytest.raises(Refusal, match="out of this game"):
        bench.play(moves.Challenge(0, "CAT"), seat=2)


def test_a_stored_game_decodes_even_if_its_options_would_now_be_refused():
    state = msgspec.structs.replace(Bench("CAT").state, options=Options(theme="x" * 41))
    assert msgspec.json.decode(msgspec.json.encode(state), type=Crossword) == state
