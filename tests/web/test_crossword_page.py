"""Every gesture on the crossword board, and the faults that players report in touch games."""

import pytest
from playwright.async_api import expect

from tests.harness import text
from tests.web.browser import DESKTOP, SIDEWAYS, SMALL_PHONE
from tests.web.client import link_in
from tests.web.crossword import CENTRE, CLEAR_OF_FINGER, DOWN, Crossword, across, down
from tests.web.touch_monkey import allow_cuts, cut_network, mend_network


@pytest.fixture
def sit_down(server, open_tab):
    async def sit_down(hand, *arguments, variant="classic", options=(), **settings):
        await server.start(2, variant, **dict(options))
        await server.deal(hand, "DOG")
        return Crossword(await open_tab(0, *arguments, **settings))

    return sit_down


async def stored_grid(server):
    return (await server.view(0)).boards[0].grid


async def test_tiles_are_dragged_tapped_spelled_and_swapped(server, sit_down):
    board = await sit_down("ACTRYQ")
    tab = board.tab
    await board.lay("A", CENTRE)
    await tab.tap(board.held("C"))
    await tab.tap(await board.cell(CENTRE + 1))
    await board.spell("T", CENTRE + 2)
    assert await stored_grid(server) == across("ACT")

    await board.move(CENTRE, CENTRE + 1)
    assert await stored_grid(server) == across("CAT")

    await board.spell("RY", CENTRE + DOWN)
    assert await board.grid() == await stored_grid(server) == across("CAT") | down("CRY")
    assert await board.grid(".bad") == {}

    await board.lay("Q", CENTRE + 2)
    assert await board.hand() == "T"
    assert await board.grid(".bad") == across("CAQ")
    await tab.audit()


async def test_a_word_or_a_block_is_slid_turned_and_taken_back(server, sit_down):
    board = await sit_down("CATRY")
    tab = board.tab
    await board.spell("CAT")
    await tab.tap(await board.cell(CENTRE))
    await tab.press("Word")
    await board.move(CENTRE, CENTRE - DOWN)
    assert await stored_grid(server) == across("CAT", CENTRE - DOWN)

    await tab.press("Turn")
    assert await stored_grid(server) == down("CAT", CENTRE - DOWN)

    await board.spell("RY", CENTRE - DOWN + 1)
    await tab.tap(await board.cell(CENTRE))
    await tab.press("Block")
    assert len(await board.grid(".selected")) == 5
    await tab.tap(await board.cell(CENTRE - DOWN + 2))
    await tab.press("Word")
    await tab.press("Take back")
    assert await stored_grid(server) == down("CAT", CENTRE - DOWN)
    assert sorted(await board.hand()) == ["R", "Y"]


async def test_the_hand_is_reordered_sorted_shuffled_and_dumped_from(server, sit_down):
    board = await sit_down("ABCDFGHQ")
    await board.tab.drag(board.held("H"), board.held("A"))
    assert await board.hand() == "HABCDFGQ"
    await board.tab.press("Shuffle")
    await board.tab.press("Sort")
    assert await board.hand() == "ABCDFGHQ"
    await board.tab.drag(board.held("Q"), board.tab.button("Dump"))
    assert await board.hand() == "ABCDFGHEEE"
    assert "Q" in (await server.table()).state.bunch


async def test_a_refused_move_comes_back_with_its_reason(server, sit_down):
    board = await sit_down("QX")
    await server.rig(bunch="E")
    await board.tab.drag(board.held("Q"), board.tab.button("Dump"))
    await board.tab.shows("🚫")
    assert sorted(await board.hand()) == ["Q", "X"]


async def test_no_gesture_scrolls_zooms_or_selects_and_a_cancelled_one_loses_nothing(
    server, sit_down
):
    board = await sit_down("CATS")
    tab = board.tab
    await tab.down(board.held("C"))
    await tab.slide(await board.drop_point(CENTRE))
    target = await tab.page.locator(".target > div").bounding_box()
    assert target["y"] + target["height"] < (await board.drop_point(CENTRE))[1] - 20
    await tab.fingers("touchCancel")
    assert (await board.hand(), await board.grid()) == ("CATS", {})
    await expect(tab.page.locator(".carried, .lifted")).to_have_count(0)

    for cell, letter in across("CAT").items():
        await board.lay(letter, cell)
    undo = await tab.point(tab.button("Undo"))
    for _ in range(2):
        await tab.fingers("touchStart", undo)
        await tab.fingers("touchEnd")
    await tab.settled()
    assert await stored_grid(server) == {CENTRE: "C"}

    x, y = await board.cell(CENTRE)
    await tab.fingers("touchStart", (x, y))
    await tab.page.wait_for_timeout(700)
    await tab.fingers("touchMove", (x + 4, y + 4))
    await tab.fingers("touchEnd")
    assert await board.grid(".selected") == {CENTRE: "C"}

    await tab.drag(tab.page.locator("h1"), (180, 600))
    state = "[scrollX, scrollY, visualViewport.scale, String(getSelection())]"
    assert await tab.page.evaluate(state) == [0, 0, 1, ""]


async def test_the_grid_is_pinched_and_fitted_again_without_moving_a_tile(server, sit_down):
    board = await sit_down("CATS")
    await board.spell("CAT")
    tile = board.page.locator(".world .tile").first
    x, y = await board.cell(CENTRE)
    before = (await tile.bounding_box())["width"]
    await board.tab.fingers("touchStart", (x, y), (x + 100, y))
    await board.tab.fingers("touchMove", (x, y), (x + 50, y))
    await board.tab.fingers("touchEnd")
    await board.cell(CENTRE)
    assert (await tile.bounding_box())["width"] == pytest.approx(before / 2, abs=1)
    await board.tab.press("Fit the grid on the screen")
    await board.cell(CENTRE)
    assert (await tile.bounding_box())["width"] >= before
    assert await stored_grid(server) == across("CAT")


async def test_a_rivals_peel_leaves_a_drag_and_the_hand_as_they_were(server, sit_down):
    board = await sit_down("ACRTY")
    await board.lay("A", CENTRE)
    places = {letter: await board.tab.point(board.held(letter)) for letter in "RTY"}
    await board.tab.down(board.held("C"))
    await board.tab.slide(await board.drop_point(CENTRE - 1))
    # The banner and the speech are gone in moments, so they are noted as they come.
    await board.page.evaluate(
        """() => new MutationObserver((changes) => {
          const added = changes.flatMap((change) => [...change.addedNodes]);
          window.shown = [...(window.shown ?? []), ...added.map((each) => each.textContent)];
        }).observe(document.body, {childList: true, subtree: true})"""
    )
    await server.run(1, "word", text="dog")
    await server.run(1, "peel")
    await board.tab.caught_up(await server.table())
    shown = await board.page.evaluate("window.shown")
    assert "Peel!Kiwi" in shown
    assert any("You drew E." in each for each in shown)
    await board.tab.up()
    await board.tab.settled()
    assert await stored_grid(server) == across("CA", CENTRE - 1)
    assert {letter: await board.tab.point(board.held(letter)) for letter in "RTY"} == places

    await board.page.get_by_role("button", name="Kiwi").tap()
    assert "".join((await board.grid()).values()) == "DOG"
    await board.tab.press("Back to mine")
    assert await board.grid() == across("CA", CENTRE - 1)


async def test_every_tile_of_a_large_hand_can_be_reached_on_its_side(sit_down):
    board = await sit_down("A" * 30 + "Z" * 20, SIDEWAYS)
    await board.tab.audit()
    seen = ""
    for _ in range(2):
        seen += await board.hand()
        for box in await board.rack.locator(".tile").evaluate_all(
            "(all) => all.map((tile) => tile.getBoundingClientRect().toJSON())"
        ):
            assert box["width"] >= 30
            assert box["right"] <= SIDEWAYS[0]
            assert box["bottom"] <= SIDEWAYS[1]
        await board.tab.press("More of your tiles")
    assert seen == "A" * 30 + "Z" * 20


async def test_going_back_a_page_and_forward_again_resumes_the_game(server, sit_down):
    board = await sit_down("CAT")
    await board.spell("CA")
    await board.page.go_back()
    await board.page.go_forward()
    await expect(board.rack.locator(".tile")).to_have_text(["T"])
    await board.lay("T", CENTRE + 2)
    assert await stored_grid(server) == across("CAT")


async def test_a_game_is_won_with_the_keyboard_alone_and_spoken(server, sit_down):
    board = await sit_down("CATRY", DESKTOP, reduced_motion="reduce")
    await server.rig(bunch="EE")
    keys = board.page.keyboard

    async def press(*names):
        for name in names:
            await keys.press(name)
        await board.tab.settled()

    await press(*"cat", *["ArrowLeft"] * 3, "Space", *"crx")
    await board.tab.shows("You have no X.")
    await press("y")
    await expect(board.page.locator("#grid-words")).to_have_text(
        "CAT at K13 across, CRY at K13 down"
    )
    await expect(board.page.locator("#speech")).to_contain_text("K16, empty, down")
    assert await board.page.evaluate("document.getAnimations().length") == 0
    await press("Enter")
    await press("ArrowUp", "Space", "ArrowRight", "e", "Enter")
    await board.tab.shows("Mango wins")
    await board.tab.audit()


async def test_the_hand_is_whole_after_a_rival_peels_while_their_grid_is_shown(server, sit_down):
    board = await sit_down("CATS")
    await board.page.get_by_role("button", name="Kiwi").tap()
    await server.run(1, "word", text="dog")
    await server.run(1, "peel")
    await board.tab.caught_up(await server.table())
    await board.tab.press("Back to mine")
    assert await board.hand() == "CATSE"
    assert await board.tab.hidden(".rack .tile") == []
    await expect(board.tab.button("More of your tiles")).to_be_hidden()


async def test_a_tile_drawn_on_the_lowest_row_above_dump_lands_there(server, sit_down):
    board = await sit_down("QA")
    tab, felt = board.tab, await board.felt.bounding_box()
    x, _ = await tab.point(tab.button("Dump"))
    bottom = felt["y"] + felt["height"]
    for letter, drawn_at in ("Q", bottom - 20), ("A", bottom + 4):
        await tab.down(board.held(letter))
        await tab.slide(board.felt)
        await tab.slide((x, drawn_at + CLEAR_OF_FINGER))
        await tab.up()
        await tab.settled()
    assert list((await stored_grid(server)).values()) == ["Q"]
    assert (await server.view(0)).hand.tiles == "A"


async def go_offline(board):
    await allow_cuts(board.tab)
    await cut_network(board.tab)


async def come_back_after_70_seconds(board):
    await board.page.evaluate("() => { const { now } = Date; Date.now = () => now() + 70_000; }")
    await mend_network(board.tab)


async def test_what_is_built_and_undone_offline_is_kept_through_a_peel(server, sit_down):
    board = await sit_down("CATRY")
    await go_offline(board)
    await board.spell("CAT")
    await board.spell("YR", CENTRE + DOWN)
    await board.tab.press("Undo")
    assert await board.grid() == across("CAT")
    await board.spell("RY", CENTRE + DOWN)
    await server.run(1, "word", text="dog")
    await server.run(1, "peel")
    await come_back_after_70_seconds(board)
    await expect(board.rack.locator(".tile")).to_have_text(["E"])
    await board.tab.settled()
    assert await board.grid() == await stored_grid(server) == across("CAT") | down("CRY")
    await expect(board.page.locator("#note")).to_be_empty()


async def test_moves_made_offline_that_no_longer_fit_are_reported_once(server, sit_down):
    board = await sit_down("CATS")
    await go_offline(board)
    await board.spell("CATS")
    for letter in "CA":
        await server.run(0, "dump", letter=letter)
    await come_back_after_70_seconds(board)
    await board.tab.shows("2 moves of yours couldn’t be made")
    assert await stored_grid(server) == across("TS", CENTRE + 2)


async def test_undo_takes_back_a_word_that_was_spelled_through_a_reload(server, sit_down):
    board = await sit_down("CATRYS")
    await board.spell("CAT")
    await board.spell("R", CENTRE + DOWN)
    await board.tab.reload()
    gap = await board.tab.point(board.held("Y"))
    for _ in range(2):
        await board.tab.tap(gap)
    await board.tab.tap(board.held("S"))
    assert await stored_grid(server) == across("CAT") | down("CRYS")
    await board.tab.press("Back")
    await board.tab.press("Undo")
    assert await board.grid() == await stored_grid(server) == across("CAT")


@pytest.mark.parametrize(
    ("picked", "keys", "start"),
    [(1, "brand", 1 - 2 * DOWN), (0, "crab", 0), (2, "brat", 2 - 3 * DOWN)],
)
async def test_a_typed_word_is_laid_across_the_tile_that_is_picked(
    server, sit_down, picked, keys, start
):
    board = await sit_down("CATBRAND", DESKTOP)
    await board.spell("CAT")
    await board.tab.tap(await board.cell(CENTRE + picked))
    await board.page.keyboard.type(keys)
    await board.tab.settled()
    assert await stored_grid(server) == across("CAT") | down(keys.upper(), CENTRE + start)
    await board.tab.press("Undo")
    assert await stored_grid(server) == across("CAT")


async def test_a_typed_word_may_pass_through_another_tile_before_the_picked_one(server, sit_down):
    board = await sit_down("ODRUN", DESKTOP)
    await board.lay("O", CENTRE)
    await board.lay("D", CENTRE + 3)
    await board.tab.tap(await board.cell(CENTRE + 3))
    await board.page.keyboard.type("round")
    await board.tab.settled()
    assert await stored_grid(server) == across("ROUND", CENTRE - 1)


async def test_the_board_says_what_wins_and_what_each_count_counts(server, sit_down):
    board = await sit_down("CAT")
    await board.tab.shows("5 peels, then first to finish wins")
    await board.tab.shows("3 in hand")
    await server.rig(bunch="")
    await board.spell("CAT")
    await board.tab.shows("Last tiles: first to finish wins")
    await board.tab.press("Bananas!")
    await board.tab.shows("3 tiles in words")


async def test_seven_rivals_are_in_sight_on_a_phone_and_large_on_a_desktop(server, open_tab):
    await server.start(8)
    tab = await open_tab(0, SMALL_PHONE)
    await expect(tab.page.locator(".rivals button:visible")).to_have_count(7)
    assert await tab.hidden(".rivals button, .rack .tile") == []
    await tab.resize(DESKTOP)
    thumbnail = await tab.page.locator(".rivals canvas").last.bounding_box()
    assert min(thumbnail["width"], thumbnail["height"]) > 130


async def labels_that_spill(tab):
    return await tab.page.locator(".toolbar").evaluate(
        """(bar) => [bar, ...bar.children]
            .filter((each) => each.scrollWidth > each.clientWidth)
            .map((each) => each.textContent)"""
    )


@pytest.mark.parametrize(
    ("code", "first", "show", "peel", "dump"),
    [
        ("es", "BANANA", "Enséñame", "¡Pelar!", "Cambiar"),
        ("fr", "BANANE", "Montre-moi", "Peler\u00a0!", "Échanger"),
    ],
)
async def test_the_lesson_and_its_toolbar_fit_a_small_phone_in_each_language(
    server, browser, code, first, show, peel, dump
):
    await server.run(0, "settings", messages=code)
    await server.run(0, "learn")
    tab = await browser.open(link_in(text(await server.run(0, "live"))), SMALL_PHONE)
    board = Crossword(tab)
    await tab.shows(first)
    await board.spell(first)
    assert await labels_that_spill(tab) == []
    for label in (show, peel, show, peel, dump, show):
        await tab.press(label)
        assert await labels_that_spill(tab) == []
    await tab.tap(await board.cell(next(iter(await board.grid()))))
    await expect(tab.button(dump)).to_be_hidden()
    assert await labels_that_spill(tab) == []
    await tab.audit()
