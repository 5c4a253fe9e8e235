"""The live table in other languages."""

import pytest
from msgspec.structs import replace

from tests.alphabets import small_language
from tests.web.browser import DESKTOP
from tests.web.crossword import CENTRE, DOWN, Crossword


@pytest.fixture
def config(config, tmp_path):
    return replace(config, languages=(small_language(tmp_path, "tr"),))


async def type_keys(board, keys):
    """As a keyboard that has these keys would. Playwright's has only those of a US one."""
    await board.tab.tap(await board.cell(CENTRE))
    for key in keys:
        await board.felt.dispatch_event("keydown", {"key": key})


async def test_a_spanish_game_with_an_enye_is_played_to_its_end(server, open_tab):
    await server.start(2, language="es")
    await server.deal("AÑOU", "ÑINO", bunch="SS")
    phone, desktop = Crossword(await open_tab(0)), Crossword(await open_tab(1, DESKTOP))
    await type_keys(desktop, "níño")
    assert "".join((await desktop.grid()).values()) == "NIÑO"

    await phone.spell("AÑO")
    await phone.lay("U", CENTRE + 1 + DOWN)
    await phone.tab.press("Peel!")
    await phone.lay("S", CENTRE + 3)
    await phone.tab.audit()
    await phone.tab.press("Bananas!")
    for board in phone, desktop:
        await board.tab.shows("Mango wins")
    assert (await server.table()).scoring.result[0].longest_word == "AÑOS"


async def test_a_french_key_lays_the_tiles_that_spell_it(server, open_tab):
    await server.start(2, language="fr")
    await server.deal("EUDNO", "ETE")
    board = Crossword(await open_tab(0, DESKTOP))
    await type_keys(board, "ñœùd")
    assert await board.grid() == dict(enumerate("NOEUD", start=CENTRE))


async def test_turkish_keys_keep_their_dots_and_may_be_typed_with_alt_gr(server, open_tab):
    await server.start(2, language="tr")
    await server.deal("IİIİŞS", "BİR")
    board = Crossword(await open_tab(0, DESKTOP))
    await type_keys(board, "i\N{LATIN SMALL LETTER DOTLESS I}İI")
    for key in "sş":
        await board.felt.dispatch_event("keydown", {"key": key, "ctrlKey": True, "altKey": True})
    assert await board.grid() == dict(enumerate("İIİIŞ", start=CENTRE))
