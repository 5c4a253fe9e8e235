"""A review and a replay on the live table."""

from playwright.async_api import expect

from bot.games.crossword.grid import ACROSS
from tests.web.crossword import Crossword


async def test_a_lost_game_is_replayed_reviewed_and_tried_again(server, browser, link):
    await server.start(2)
    await server.deal("DGO", "ACST", bunch="")
    tab = await browser.open(await link(1), (320, 568))
    board = Crossword(tab)
    await server.run(1, "word", text="cat")
    await server.wait(120)
    await server.run(0, "word", text="dog")
    await server.run(0, "bananas")

    await tab.press("Replay")
    slider = tab.page.get_by_role("slider")
    await expect(slider).to_have_value("0")
    assert await board.grid() == {}
    await slider.fill("1")
    await tab.shows("CAT")
    assert "".join((await board.grid()).values()) == "CAT"
    await tab.audit()
    await tab.press("Watch")
    await expect(slider).to_have_value(await slider.get_attribute("max"))
    await tab.press("Done")

    await tab.press("Review")
    await tab.shows("You ended holding")
    await tab.audit()
    await tab.press("Next")
    await tab.press("Try it from here")
    await board.spell("S", max(await board.grid()) + ACROSS)
    await tab.shows("You found a way")
