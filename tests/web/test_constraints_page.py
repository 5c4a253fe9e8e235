"""What the constraints, and each kind of table, add to the crossword page."""

import re

from msgspec.structs import replace
from playwright.async_api import expect

from bot.games.crossword.claims import Review
from bot.variants import HOSTED
from tests.harness import text
from tests.web.browser import LARGE_PHONE
from tests.web.client import link_in
from tests.web.crossword import CENTRE, DOWN, Crossword, across


async def fill_in(tab, typed):
    await tab.page.get_by_role("textbox").first.fill(typed)
    await tab.press("Submit")


async def test_a_crossing_is_explained_challenged_and_reviewed(server, open_tab):
    await server.start(3, "relations")
    await server.deal("SUNFOD", "CAT", "DOG", bunch="")
    await server.run(0, "word", text="sun, fond")
    mango, kiwi = await open_tab(0), await open_tab(1)
    await mango.pick("Explain…", "FOND × SUN")
    await mango.audit()
    await fill_in(mango, "<img src=x> I am *fond* of it")

    await mango.press("Bananas!")
    await kiwi.shows("<img src=x> I am *fond* of it")
    assert len(await Crossword(kiwi).grid()) == 6
    await kiwi.audit()
    await kiwi.press("Challenge FOND × SUN")
    await mango.shows("Kiwi challenges Mango's FOND × SUN")
    await kiwi.press("Let it stand")
    await kiwi.press("Accept it all")
    await server.run(2, "accept")
    await mango.shows("Mango wins")
    await mango.audit()

    await mango.press("Rematch")
    await kiwi.press("Join the rematch")
    await server.run(2, "join")
    await mango.press("Start")
    await expect(Crossword(kiwi).rack.locator(".tile")).to_have_count(21)


async def test_team_mates_share_a_grid_and_see_each_others_drags(server, open_tab):
    await server.start(2, "collaboration")
    await server.deal("CAX", "TRY")
    mango, kiwi = Crossword(await open_tab(0)), Crossword(await open_tab(1))
    await mango.spell("CA")
    await kiwi.tab.caught_up(await server.table())
    await kiwi.tab.down(kiwi.held("T"))
    await kiwi.tab.slide(await kiwi.drop_point(CENTRE + 2))
    pointer = mango.page.locator(".pointer > div")
    await expect(pointer).to_have_attribute("data-label", "Kiwi")
    await expect(pointer).to_have_attribute("data-cell", str(CENTRE + 2))
    await kiwi.tab.up()
    await expect(pointer).to_have_count(0)
    await expect(mango.page.locator(".world .tile")).to_have_text(["C", "A", "T"])

    await mango.tab.drag(mango.held("X"), mango.page.get_by_role("button", name="Kiwi"))
    await expect(kiwi.held("X")).to_be_visible()


async def test_the_stash_a_definition_and_a_silhouette_work_together(server, open_tab):
    await server.lobby(2, "made-up")
    tab = await open_tab(0)
    await tab.press("Options")
    for rule in "Shape", "Stash":
        menu = tab.page.get_by_role("combobox", name="Add or drop a rule…")
        await menu.select_option(await menu.get_by_text(f"Add {rule}").get_attribute("value"))
        await tab.settled()
    await tab.press("Close")
    await tab.press("Start")
    await server.deal("BLI", "DOG")
    await tab.pick("Stash…", "Take Z")
    board = Crossword(tab)
    await board.spell("ZILB", CENTRE - DOWN)
    await expect(tab.page.locator(".outline > div").first).to_be_visible()
    await tab.pick("Define…", "Define ZILB (Worth a bonus point)")
    await fill_in(tab, "a small sneeze")
    await tab.shows("1 of 1 defined")
    await tab.audit()


async def test_a_spectator_watches_an_appeal_and_a_form_keeps_what_was_typed(server, open_tab):
    await server.start(2)
    await server.deal("BLIZ", "DOG")
    mango, watcher = await open_tab(0), await open_tab(2)
    await mango.press("Menu")
    await mango.press("Appeal a word")
    await fill_in(mango, "dog")
    await expect(mango.page.locator("form [role=alert]")).to_contain_text("needs no appeal")
    await expect(mango.page.get_by_role("textbox").first).to_have_value("dog")
    await fill_in(mango, "zilb")
    await watcher.shows("ZILB")
    await server.run(1, "word", text="dog")
    await watcher.page.get_by_role("button", name="Kiwi").tap()
    await expect(watcher.page.locator(".world .tile")).to_have_text(list("DOG"))
    await expect(Crossword(watcher).rack).to_be_hidden()
    await watcher.audit()


async def test_the_daily_puzzle_ends_by_itself_and_shows_its_ranking(server, browser):
    await server.run(0, "daily", start=True)
    [table] = await server.tables.of_player(server.users[0].id)
    options = replace(HOSTED["daily"].defaults, puzzle="CAT")
    dealt = server.tables.game(table).set_up(options, 1, 0, server.tables.context(table))
    server.tables._tables[table.id] = replace(table, options=options, state=dealt.state)
    tab = await browser.open(link_in(text(await server.run(0, "live"))))
    await tab.shows("The clock started")
    await expect(tab.button("Undo")).to_be_visible()
    await expect(tab.button("Dump")).to_be_hidden()
    await Crossword(tab).spell("CAT")
    await tab.shows("Solved in")
    await tab.press("Ranking and streak")
    await expect(tab.page.locator("dialog")).to_contain_text("Mango")


async def test_a_review_shows_what_is_asked_and_tells_everyone_the_outcome(server, open_tab):
    await server.start(3, "themed")
    await server.deal("CAT", "DOG", "HEN")
    grid = across("A" * 15) | dict(
        zip(range(CENTRE + DOWN, CENTRE + DOWN + 16, 2), "BDGHMNST", strict=True)
    )
    await server.lay_out(0, grid)
    await server.rig(review=Review(1, 0, server.tables.context(await server.table()).now + 90))
    await server.run(0, "explain", what="at", because="it is where cats are")
    kiwi, papaya = await open_tab(1, LARGE_PHONE), await open_tab(2, LARGE_PHONE)
    await expect(kiwi.page.locator("#question")).to_contain_text("Mango wins in")
    await expect(kiwi.page.locator(".notes button")).to_have_count(9)
    assert await kiwi.hidden("#question :is(p, button), .notes button") == []

    await kiwi.press("Challenge AT")
    await papaya.reload()
    question = papaya.page.locator("#question")
    for asked in "Vote it down?", "it is where cats are", "Closes in":
        await expect(question).to_contain_text(asked)
    assert await papaya.hidden("#question :is(p, blockquote, button), .notes button") == []
    await kiwi.press("Vote it down")
    await papaya.press("Vote it down")
    for tab in kiwi, papaya:
        await tab.shows("The table voted down AT in Mango's grid. Play resumes.")
    await expect(Crossword(papaya).rack.locator(".tile")).to_have_text(list("HEN"))
    assert await papaya.hidden(".rack .tile") == []


async def test_the_ruling_that_ends_a_game_is_told_without_hiding_its_winner(server, open_tab):
    await server.start(3, "themed")
    await server.deal("A", "DOG", "HEN")
    await server.lay_out(0, across("CAT"))
    await server.run(0, "explain", what="cat", because="it purrs")
    now = server.tables.context(await server.table()).now
    await server.rig(review=Review(1, 0, now + 90, accepted=(1, 2)))
    await server.run(1, "challenge", what="cat")
    papaya = await open_tab(2, LARGE_PHONE)
    await papaya.press("Let it stand")
    await expect(papaya.page.locator("#notices")).to_contain_text(
        re.compile("Mango wins.*accepted CAT", re.S)
    )
    await expect(papaya.page.locator("#note")).to_be_hidden()


async def test_a_typed_shape_is_named(server, open_tab):
    await server.start(2, "shape", shape="a teapot")
    await (await open_tab(0)).shows("Shape: teapot")


async def test_a_rivals_definitions_can_be_read_in_full(server, open_tab):
    await server.start(2, "made-up")
    await server.deal("BLIZ", "ZILB")
    meaning = "a small sneeze, " * 8 + "and no more"
    await server.run(1, "word", text="zilb")
    await server.run(1, "define", word="zilb", meaning=meaning)
    tab = await open_tab(0)
    await tab.page.get_by_role("button", name="Kiwi").tap()
    await tab.shows(f"ZILB: {meaning}")
    await tab.audit()


async def test_the_lesson_teaches_gestures_and_not_typing(server, browser):
    await server.run(0, "learn")
    tab = await browser.open(link_in(text(await server.run(0, "live"))))
    await tab.shows("Tap a cell, and then tiles, to spell BANANA")
    await tab.shows("Lay every tile in one crossword")
    await Crossword(tab).spell("BANANA")
    await tab.shows("Drag E and D under the B")
    await tab.press("Show me")
    await tab.press("Peel!")
    await tab.shows("4 of 8: Rebuild")
