"""What the page does around every board."""

import re

import pytest
from playwright.async_api import expect

from bot.screens.handlers.guide import page as rules_page
from bot.variants import HOSTED
from tests.web.browser import SMALL_PHONE
from tests.web.touch_monkey import allow_cuts, cut_network

BOARDS = "classic", "setanagrams", "banapples", "amarillo", "settlers"
#: Each element on which the browser would take a sideways swipe for itself.
_SWIPABLE = """[...document.querySelectorAll("html, body, body *")]
  .filter((each) => /auto|manipulation|pan-(x|left|right)/.test(getComputedStyle(each).touchAction))
  .map((each) => each.outerHTML.slice(0, 80))"""


@pytest.mark.parametrize("variant", BOARDS)
async def test_no_sideways_swipe_is_left_to_the_browser(server, open_tab, variant):
    await server.start(2, variant)
    await server.run(1, "stuck")
    assert await (await open_tab(0)).page.evaluate(_SWIPABLE) == []


async def test_a_double_tap_on_join_does_not_press_the_leave_that_takes_its_place(server, open_tab):
    await server.lobby(1)
    tab = await open_tab(1)
    left = await tab.page.locator(".buttons").first.bounding_box()
    await tab.page.clock.install()
    await tab.page.clock.pause_at(await tab.page.evaluate("Date.now()") / 1000 + 1)
    for _ in range(2):
        await tab.tap((left["x"] + 20, left["y"] + 20))
    assert len((await server.table()).people) == 2
    await expect(tab.page.locator("#note")).to_be_empty()


async def test_a_waiting_rematch_shows_on_both_pages_and_start_asks_first(server, open_tab):
    await server.start(2)
    host, guest = await open_tab(0), await open_tab(1, SMALL_PHONE)
    await server.run(0, "end")
    await host.press("Rematch")
    await guest.shows("Mango wants a rematch")
    await host.shows("Yet to join: Kiwi")
    await host.press("Start")
    await host.shows("Once you start, they can't")
    assert (await server.table()).state is None

    await guest.press("Join the rematch")
    await host.press("Close")
    await host.press("Start")
    await guest.shows("Bunch")
    assert len((await server.table()).people) == 2


async def test_a_page_says_when_its_channel_has_gone_on_without_it(server, open_tab):
    await server.start(2)
    guest = await open_tab(1)
    await server.run(0, "end")
    await server.run(0, "rematch")
    await server.run(0, "start")
    await guest.shows("Another game is being played")


async def test_a_host_who_picks_chat_only_on_the_page_can_take_it_back(server, open_tab):
    await server.lobby(1)
    tab = await open_tab(0)
    await tab.press("Options")
    for change, is_on in ("Add", True), ("Drop", False):
        menu = tab.page.get_by_role("combobox", name="Add or drop a rule…")
        option = menu.locator("option", has_text=f"{change} Chat only")
        await menu.select_option(await option.get_attribute("value"))
        await tab.settled()
        assert (await server.table()).shared_options.chat_only == is_on


async def test_a_press_while_offline_says_so_at_once(server, open_tab):
    await server.start(2)
    tab = await open_tab(0)
    await allow_cuts(tab)
    await cut_network(tab)
    await tab.press("Menu")
    await tab.press("Rules")
    await tab.shows("You're offline")


async def test_a_page_that_never_connects_gives_up_and_offers_to_try_again(server, link, browser):
    await server.start(1)
    tab = await browser.open("about:blank")
    await tab.page.clock.install()
    await tab.page.route_web_socket("**/socket", lambda socket: socket.close())
    await tab.page.goto(await link(0))
    await tab.page.clock.run_for(21_000)
    await tab.shows("I can't reach the table")
    await expect(tab.button("Try again")).to_be_visible()


async def test_a_thumbnail_shows_what_is_asked_and_no_board(server, open_tab):
    await server.start(2)
    await server.run(1, "stuck")
    tab = await open_tab(0)
    await tab.resize((320, 180))
    await tab.shows("Make this window larger")
    await tab.shows("Kiwi asks to end the game")
    await expect(tab.page.locator("#stage")).to_be_hidden()


async def test_a_link_to_a_search_of_wiktionary_is_a_link(server, open_tab):
    await server.start(1, language="es")
    tab = await open_tab(0)
    await tab.press("Menu")
    await tab.press("Look up a word")
    await tab.page.keyboard.type("año\n")
    await expect(tab.page.get_by_role("link", name="Look for AÑO")).to_be_visible()


@pytest.mark.parametrize("name", [*HOSTED, "night"])
def test_the_pages_rules_name_no_command_and_chats_name_no_gesture(name):
    on_page, in_chat = str(rules_page(name, on_page=True)), str(rules_page(name))
    assert not re.findall(r"(?<![\w/])/[a-z]{3,}", on_page)
    assert ("### In chat" in on_page, "### On the live table" in in_chat) == (False, False)
    assert on_page.count("-# ") == in_chat.count("-# ")
