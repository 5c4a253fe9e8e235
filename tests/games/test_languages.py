"""Every rule that depends on letters follows the table's language."""

import json
from collections import Counter
from random import Random

import pytest

from bot.cli import main
from bot.games.contract import Context, Refusal
from bot.games.crossword import moves
from bot.games.crossword.constraints import constraints_of
from bot.games.crossword.deal import deal
from bot.games.crossword.game import CrosswordGame
from bot.games.crossword.options import Options
from bot.games.crossword.referee import Referee
from bot.games.settlers.moves import MakeOffer
from bot.games.tiles import holds, in_order
from bot.games.validation import move_problem
from bot.players.contract import Level
from bot.players.dealing import deal_puzzle
from bot.players.simulation import play_out
from bot.players.vocabulary import load_inventions
from bot.tables.seating import with_changes
from bot.variants import VARIANTS
from bot.words import load_lexicon
from bot.words.language import FRENCH, SPANISH

OTHERS = pytest.mark.parametrize("language", [SPANISH, FRENCH], ids=["es", "fr"])
SHORT = {
    "classic": {"length": "quick", "stash": True},
    "amarillo": {},
    "settlers": {"target": 5},
    "ascending": {"winning_length": 6},
}


@pytest.mark.parametrize(
    ("name", "language"),
    [*((name, SPANISH) for name in SHORT), ("classic", FRENCH), ("amarillo", FRENCH)],
    ids=lambda value: getattr(value, "code", value),
)
def test_computer_players_finish_a_game_and_hints_are_legal(name, language):
    variant, lexicon = VARIANTS[name], load_lexicon(language)
    game, options = variant.game, with_changes(variant.defaults, SHORT[name])
    assert play_out(game, options, [variant.computers[Level.MEDIUM]] * 2, 1, lexicon).finished

    context = Context(0, lexicon)
    state = game.set_up(options, 2, 1, context).state
    seat = min(game.actors(state))
    move = variant.hint(game.view(state, seat, context), lexicon).move
    assert game.apply(state, seat, move, context).state != state


@OTHERS
def test_the_deal_the_stash_and_no_es_use_the_languages_tiles(language):
    game = deal(Options(stash=True, no_es=True, consonants=20), 2, 0, language)
    in_play = game.bunch + "".join(board.hand for board in game.boards)
    assert Counter(in_play + game.stash + game.boxed) == Counter(language.tiles)
    assert set(game.stash) <= set(language.tile_set.stash)
    assert set(in_play).isdisjoint(f"E{language.tile_set.stash}")
    assert len(game.boxed) == language.tiles.count("E") + 20


def test_a_move_may_name_only_the_tables_letters():
    assert move_problem(MakeOffer("A", "Ñ"), SPANISH.alphabet.letters) is None
    game, context = CrosswordGame(), Context(0, load_lexicon("fr"))
    with pytest.raises(Refusal, match="Name one letter"):
        game.apply(game.set_up(Options(), 1, 0, context).state, 0, moves.Dump("Ñ"), context)


def test_made_up_words_are_invented_and_judged_by_the_language():
    referee = Referee(load_lexicon("es"), constraints=constraints_of(Options(made_up=True)))
    invented = list(load_inventions(SPANISH, 1000))
    assert any("Ñ" in word for word in invented)
    assert all(word in referee for word in invented)
    assert ("NIÑO" in referee, "LEMON" in referee) == (False, True)


def test_enye_sorts_after_n():
    assert in_order("ZOÑNA") == "ANÑOZ"


@OTHERS
def test_the_daily_puzzle_is_dealt_from_the_languages_tiles(language):
    tuesday = deal_puzzle(2, Random(0), load_lexicon(language)).options
    assert tuesday.no_es
    assert holds(language.tiles.replace("E", ""), tuesday.puzzle)


def test_the_command_line_takes_a_language(capsys):
    assert main(["solve", "--language", "es", "ñu"]) == 0
    assert capsys.readouterr().out == "ÑU\n"
    assert main("simulate amarillo --games 1 --json --option language=es".split()) == 0
    assert json.loads(capsys.readouterr().out)["finished"] == 1
    assert main(["solve", "--language", "klingon", "qapla"]) == 2
    assert "en, es and fr" in capsys.readouterr().err
