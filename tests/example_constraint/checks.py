import msgspec
import pytest

from bot.games.crossword.grid import box_around, words_of
from bot.games.crossword.options import Options
from bot.players.contract import FIXED_LEVELS
from bot.players.hints.crossword import hint
from bot.players.simulation import play_out
from bot.screens.presenter import Scene
from bot.variants import PRESENTERS, VARIANTS
from bot.words import load_lexicon
from tests.games.crossword.bench import GAME, Bench
from tests.harness import text


def obeys(grid, columns):
    has_final_s = any(word.endswith("S") for word in words_of(grid))
    return len(box_around(grid).columns) <= columns and not has_final_s


@pytest.mark.parametrize("level", FIXED_LEVELS)
def test_computers_obey_it_even_on_their_honour(level):
    options = msgspec.convert({"columns": 6, "length": "quick", "checks": "honour"}, Options)
    playout = play_out(GAME, options, [VARIANTS["narrow"].computers[level]] * 2, 0, load_lexicon())
    assert playout.finished
    assert all(obeys(board.grid, 6) and not board.out for board in playout.state.boards)


def test_hints_obey_it():
    game = Bench("CATSHORSESPLANETS", columns=5)
    while game.hand() and not game.view().hand.can_peel:
        game.play(hint(game.view(), load_lexicon()).move)
        assert obeys(game.view().boards[0].grid, 5)
    assert game.view().hand.can_peel


def test_the_live_table_names_it():
    scene = Scene(
        1, Bench("CAT", columns=5).view(), ("A",), True, (), load_lexicon(), (), float, {}
    )
    [board] = PRESENTERS["narrow"].live_board(scene, 0).game.boards
    assert str(board.summary) == "5 columns at most"


async def test_it_has_a_command_and_rules_and_survives_a_restart(server):
    assert "only so many columns" in text(await server.run(0, "rules", game="narrow"))
    await server.start(2, "narrow", columns=4)
    await server.restart()
    await server.deal("CATSHORE", "DOG")
    assert "CATS ends in S" in text(await server.run(0, "word", text="cats"))
    assert "more than 4 columns" in text(await server.run(0, "word", text="horse", at="H8 across"))
    assert "4 columns at most" in text(await server.run(0, "word", text="cat"))


async def test_any_lobby_can_add_it(server):
    await server.lobby(2, "min-length")
    options = await server.press(0, server.public(), "Options")
    for label in ("Add Narrow", "Narrow: 9", "Final S: on"):
        options = await server.press(0, options, label)
    assert "Narrow: 9 · Final S: on" in text(server.public())
