"""The live table in other languages."""

from tests.web.browser import DESKTOP
from tests.web.crossword import CENTRE, DOWN, Crossword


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
