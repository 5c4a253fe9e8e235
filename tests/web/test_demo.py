import asyncio
from random import Random

from playwright.async_api import expect

from bot.games.crossword.grid import runs
from bot.hosting.demo.chat import _keep_time
from bot.players.solver import solve
from bot.players.vocabulary import vocabulary_of
from bot.words import load_lexicon
from tests.club import eventually
from tests.web.chat_demo import ChatDemo
from tests.web.crossword import Crossword
from tests.web.demo_process import demo


async def test_one_press_deals_against_a_computer_and_a_second_tab_can_join(tmp_path, browser):
    async with demo(tmp_path) as url:
        mango = await browser.open(url)
        await mango.shows("Welcome to Bunchbot")
        await mango.audit()
        await mango.button("Play against the computer").tap()
        board = Crossword(mango)
        await mango.drag(board.rack.locator(".tile").first, board.felt)
        assert len(mango.parts["game"]["boards"][0]["grid"]) == 1
        assert mango.parts["table"]["players"][1]["computer"]

        kiwi = await browser.open(url)
        await mango.page.get_by_role("link", name="All games").tap()
        await mango.button("Play with a friend").tap()
        await kiwi.page.get_by_role("button", name="Join").tap()
        await mango.shows("2 of 8")
        await mango.press("Start")
        await expect(Crossword(kiwi).rack.locator(".tile")).to_have_count(21)


async def test_the_demo_also_plays_in_a_simulated_discord(tmp_path, browser):
    async with demo(tmp_path) as url:
        page = await ChatDemo.open(browser, url)
        await page.start_a_game()
        dealt = await page.hand()
        word = runs(solve(dealt, vocabulary_of(load_lexicon()), Random(0), rebuilds=0).grid)[0].word
        await page.lay(word.lower())
        await page.shows(f"Mango laid {word}")
        assert len(await page.hand()) == len(dealt) - len(word)

        await page.become("Kiwi")
        assert (await page.channel.inner_text()).count("Hand: ") == 1
        assert len(await page.hand()) == len(dealt)
        picture = page.channel.locator("img[alt*='crossword']").last
        await expect(picture).to_have_js_property("naturalWidth", 960)


async def test_a_tab_stays_one_person_through_a_double_tap_and_the_back_arrow(tmp_path, browser):
    async with demo(tmp_path) as url:
        mango = await browser.open(url)
        await mango.button("Play with a friend").tap()
        await mango.shows("1 of 8")
        kiwi = await browser.open(url)
        join = kiwi.page.get_by_role("button", name="Join")
        await join.evaluate("(button) => { button.click(); button.click(); }")
        await kiwi.shows("2 of 8")
        await kiwi.page.get_by_role("link", name="All games").tap()
        await kiwi.shows("You are Kiwi")
        await kiwi.button("Back to Classic Bananagrams").tap()
        await kiwi.shows("2 of 8")

        await mango.press("Options")
        await mango.shows("Add or drop a rule")
        assert "Chat only" not in await mango.page.content()
        await kiwi.page.get_by_role("link", name="All games").tap()
        await kiwi.shows("You are Kiwi")
    await kiwi.shows("I can't reach the bot")


async def test_the_chat_demos_countdowns_are_worded_from_the_present(server):
    async with server.env.preview(server.channel, viewers=server.members[:1]) as preview:
        await server.wait(300)
        five_minutes_on = server.env.now()
        keeping_time = asyncio.create_task(_keep_time(server.env, preview))
        await eventually(lambda: preview.capture_time >= five_minutes_on)
        keeping_time.cancel()
        await asyncio.wait([keeping_time])
