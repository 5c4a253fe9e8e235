"""Settlers of Banan, read and typed in Spanish and French."""

import msgspec
import pytest

from bot.games.contract import Refusal
from bot.games.settlers import names
from bot.games.settlers.events import TitleMoved
from bot.games.settlers.island import Resource
from bot.games.settlers.pieces import Card, Title
from bot.games.settlers.prices import require_of_partner, require_tiles
from bot.screens.settlers import wording
from bot.screens.settlers.typed import read_hex, read_tiles, split_wanted_pile
from bot.text import locale_for
from bot.text.locales import locale_codes
from bot.words.language import ENGLISH
from tests.cogs.settlers_positions import mid_turn
from tests.harness import buttons, menu_options, text

BRICK, LUMBER, WOOL, GRAIN, ORE = Resource


@pytest.mark.parametrize(
    ("code", "typed", "letters", "resources"),
    [
        ("es", "dos de madera y una oveja", "", [(LUMBER, 2), (WOOL, 1)]),
        ("es", "trigo y mineral, Q", "Q", [(GRAIN, None), (ORE, None)]),
        ("es", "a y t", "AYT", []),
        ("es", "l a n a", "LANA", []),
        ("es", "four brick and 1 lana", "", [(BRICK, 4), (WOOL, 1)]),
        ("fr", "deux blés et 1 d’argile", "", [(GRAIN, 2), (BRICK, 1)]),
        ("fr", "q et z, bois x2", "QZ", [(LUMBER, 2)]),
        ("fr", "b l e", "BLE", []),
        ("en", "lana bois", "LANABOIS", []),
    ],
)
def test_tiles_are_named_in_the_readers_language_or_in_english(code, typed, letters, resources):
    assert read_tiles(typed, ENGLISH, locale_for(code)) == (letters, tuple(resources))


@pytest.mark.parametrize(
    ("code", "typed"),
    [("es", "4 de arcilla por una de lana"), ("fr", "4 argiles contre de la laine")],
)
def test_a_trade_with_the_supply_is_typed_whole(code, typed):
    given, wanted = split_wanted_pile(typed, ENGLISH, locale := locale_for(code))
    assert (read_tiles(given, ENGLISH, locale).resources, wanted) == (((BRICK, 4),), WOOL)


@pytest.mark.parametrize("code", locale_codes())
async def test_amounts_and_hexes_can_be_typed_as_they_are_shown(server, code):
    await mid_turn(server, "A", "E")
    view, locale = await server.view(0), locale_for(code)
    for resource in Resource:
        for count in 1, 4:
            shown = locale.plain(names.amount(count, resource))
            assert read_tiles(shown, ENGLISH, locale) == ("", ((resource, count),))
    hexes = [locale.plain(wording.hex_name(view.board.island, at)) for at in range(19)]
    for at, shown in enumerate(hexes):
        if hexes.count(shown) == 1:
            assert read_hex(view, shown, locale) == at


@pytest.mark.parametrize(
    ("require", "hand", "code", "reason"),
    [
        (require_tiles, "ZS", "es", "Eso necesita dos O, y no tienes ninguna."),
        (require_tiles, "ZOS", "fr", "Cela demande deux O, et tu en as un."),
        (require_of_partner, "OS", "es", "Su parte necesita una Z y dos O, y solo tiene una O."),
    ],
)
def test_missing_tiles_are_counted_in_words(require, hand, code, reason):
    with pytest.raises(Refusal) as refused:
        require("ZOOS", hand)
    assert locale_for(code).plain(refused.value.text) == reason


async def test_two_readers_trade_each_in_their_own_language(server):
    await mid_turn(server, "AV", "ORESX", cards=(Card.KNIGHT,))
    await server.run(0, "settings", messages="es")
    await server.run(1, "settings", messages="fr")
    panel = await server.run(0, "offer", give="arcilla", want="un mineral", player="todos")
    assert "Ofreces a Kiwi **V** por **S**." in text(panel)
    assert buttons(panel)["Terminar turno"]
    assert "Caballero" in menu_options(panel)
    assert "Mango te propose **V** contre **S**." in text(await server.run(1, "hand"))
    panel = await server.run(1, "trade", answer="accept", getting="une argile")
    assert "Tu as donné à Mango **S** contre **V**." in text(panel)


def test_a_stored_title_is_read_as_a_code():
    stored = '{"type": "TitleMoved", "title": "Longest Road", "holder": 0}'
    assert msgspec.json.decode(stored, type=TitleMoved).title is Title.LONGEST_ROAD
