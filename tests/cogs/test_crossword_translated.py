"""Classic, read and typed in Spanish and French."""

import pytest
from msgspec import json

from bot.games.crossword import moves
from bot.games.crossword.cells import place_name, read_place
from bot.games.crossword.claims import SHAPE
from bot.games.crossword.grid import ACROSS, DOWN
from bot.games.crossword.state import Board
from bot.games.text import ways_to_type
from bot.screens.crossword import keywords, side_effects, typed
from bot.screens.crossword.reading import read_claim
from bot.text import locale_for
from bot.text.locales import locale_codes
from bot.words.language import ENGLISH
from tests.cogs.test_typing import holding, words
from tests.games.crossword.bench import built
from tests.harness import buttons, text

H8, J9, A8 = (read_place(name)[0] for name in ("H8", "J9", "A8"))


def moves_meant(line, code):
    view = built("CAT H8", hand="QZ").view()
    meanings = typed.meanings(view, line, ENGLISH, locale_for(code), may_be_talk=False)
    return [each.move for each in meanings]


@pytest.mark.parametrize(
    ("english", "spanish", "french"),
    [
        ("peel", "¡Pelar!", "peler !"),
        ("dump the q", "cambiar la q", "échanger le q"),
        ("undo", "deshacer", "annuler"),
        ("spot", "otro sitio", "autre place"),
        ("clear", "vaciar", "vider"),
        ("sort", "ordenar", "trier"),
        ("shuffle", "mezclar", "melanger"),
        ("autopeel off", "pelar solo no", "peler auto non"),
        ("lift cat", "levantar cat", "retirer cat"),
        ("move cat to j9 down", "mover cat a j9 vertical", "déplacer cat en j9 vers le bas"),
        ("move the loose tiles", "mover las fichas sueltas", "déplacer les tuiles isolées"),
        ("join up", "unir", "relier"),
        ("arrange cat, act", "reorganizar cat, act", "réorganiser cat, act"),
        ("word undo", "palabra undo", "mot undo"),
        ("cat ↓", "cat hacia abajo", "cat à la verticale"),
        ("cat h8 across peel", "cat en h8 horizontal pelar", "cat h8 à droite peler"),
    ],
)
def test_a_line_means_the_same_in_the_readers_language_as_in_english(english, spanish, french):
    meant = moves_meant(english, "en")
    assert moves_meant(spanish, "es") == moves_meant(english, "es") == meant
    assert moves_meant(french, "fr") == moves_meant(english, "fr") == meant


def test_a_call_in_another_language_is_only_a_word():
    assert moves_meant("pelar", "fr") == moves_meant("pelar", "en") == [moves.Lay(("PELAR",))]


@pytest.mark.parametrize("code", locale_codes())
def test_no_two_calls_are_typed_alike_and_a_place_reads_back(code):
    locale = locale_for(code)
    ways = [way for keyword in keywords.OPENINGS for way in ways_to_type(keyword, locale)]
    assert len(ways) == len(set(ways))
    for place in ((H8, ACROSS), (A8, DOWN)):
        assert read_place(locale.plain(place_name(*place)), locale) == place


@pytest.mark.parametrize(
    ("line", "place"),
    [("a 8 vertical", (A8, DOWN)), ("a la casilla j9", (J9, None)), ("h8 a", (H8, ACROSS))],
)
def test_a_spanish_a_is_a_column_or_a_preposition_or_across(line, place):
    assert read_place(line, locale_for("es")) == place


def test_a_claim_is_named_in_the_readers_language():
    assert read_claim("sol y luna", locale=locale_for("es")) == "LUNA × SOL"
    assert read_claim("la forme", locale=locale_for("fr")) == SHAPE


def test_what_was_borrowed_is_stored_as_facts():
    game = built("JOKE H8", "ER K8 down", hand="V")
    game.lay("rev")
    board = json.decode(json.encode(game.state.boards[0]), type=Board)
    remark = side_effects.describe(board.side_effect)
    assert locale_for("fr").plain(remark) == "J’ai emprunté R à ER."


def test_a_board_that_was_stored_with_a_sentence_opens():
    stored = b'{"hand": "AB", "remark": "Borrowed R from ER.", "edition": 3}'
    assert json.decode(stored, type=Board) == Board("AB", edition=3)


async def test_each_player_reads_and_types_their_own_language(server):
    await server.run(0, "settings", messages="es")
    await holding(server, "ACTZQ")
    panel = await server.type(0, "cat h8 vertical")
    assert "Mano: Z Q" in text(panel)
    assert {"Palabra", "Deshacer", "¡Pelar!"} <= set(buttons(panel))
    assert "Hand: D G O" in text(server.dm(1))
    moved = await server.run(0, "move", what="cat", to="j9 a la derecha")
    assert "Mano: Z Q" in text(moved)
    assert (await server.view(0)).boards[0].grid == {J9: "C", J9 + 1: "A", J9 + 2: "T"}
    assert "No tienes ninguna X." in text(await server.type(0, "cambiar x"))
    await server.type(0, "levantar cat")
    await server.run(0, "word", text="act", at="h8 hacia abajo")
    assert (await server.view(0)).boards[0].grid[H8 + DOWN] == "C"


async def test_a_call_that_the_hand_spells_is_asked_about_in_the_readers_words(server):
    await server.run(0, "settings", messages="fr")
    await holding(server, "TRIER")
    asked = await server.type(0, "trier")
    assert "`trier!` ou `mot trier`" in text(asked)
    await server.type(0, "mot trier")
    assert await words(server) == ["TRIER"]


@pytest.mark.parametrize(
    ("code", "asks_help", "asks_hint", "tip"),
    [
        ("en", "help", "hint", "`undo`, `peel`, `dump q`"),
        ("es", "ayuda", "pista", "`deshacer`, `pelar`, `cambiar q`"),
        ("fr", "aide", "indice", "`annuler`, `peler`, `échanger q`"),
        ("fr", "help", "hint", "`annuler`, `peler`, `échanger q`"),
    ],
)
async def test_a_call_for_help_or_a_hint_gets_one(server, code, asks_help, asks_hint, tip):
    await server.lobby(2)
    await server.press(0, await server.run(0, "options"), "Add Hints")
    await server.run(0, "settings", messages=code)
    await server.run(0, "start")
    await server.deal("ACT", "DGO")
    assert tip in text(await server.type(0, asks_help))
    hinted = text(await server.type(0, asks_hint))
    assert "💡" in hinted
    assert asks_hint.upper() not in hinted


async def test_hint_is_not_read_as_a_word_where_hints_are_off_unless_the_hand_spells_it(server):
    await holding(server, "ACT")
    assert "no hints" in text(await server.type(0, "hint"))
    await server.deal("HINT", "DGO")
    await server.type(0, "hint")
    assert await words(server) == ["HINT"]
