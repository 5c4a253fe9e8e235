"""Setanagrams and Ascending on the live table."""

from random import Random

import pytest
from playwright.async_api import expect

from bot.games.setanagrams.grid import Grid
from bot.games.setanagrams.moves import Call
from bot.games.setanagrams.state import Caller
from bot.players.setanagrams import Skill
from bot.words import load_lexicon
from tests.web.browser import DESKTOP, LARGE_PHONE, PHONE, SIDEWAYS, SMALL_PHONE
from tests.web.setanagrams import Setanagrams, pose
from tests.web.touch_monkey import allow_cuts, cut_network, mend_network

GRID, BAG = Grid(3, "CATSDOGQQXXZ"), "EARNTEARNTEARNT"


async def start(server, bag=BAG):
    await server.start(2, "setanagrams")
    await server.rig(grid=GRID, bag=bag)


async def words(server, seat):
    return (await server.view(None)).scores[seat].words


async def quick_move(server, seat):
    skill = Skill(chance_to_notice=1, extra_letters=0)
    steps = skill.decide(await server.view(seat), Random(0), load_lexicon())
    return steps[0].move if steps else None


@pytest.mark.parametrize("variant", ["setanagrams", "ascending"])
async def test_a_game_is_played_to_its_end_by_touch_against_chat_and_a_computer(
    server, open_tab, variant
):
    await server.lobby(2, variant, **({"letters": 6} if variant == "ascending" else {}))
    await server.run(0, "computer")
    await server.run(0, "start")
    if variant == "setanagrams":
        await server.rig(grid=Grid(3, "TEARSLINEDOT"), bag="EATSRAINMOST")
    else:
        climber = Caller(("A", "AT", "CAT"))
        await server.rig(grid=Grid(3, "TEARSLINEDOTAMPIOC"), callers=(climber, Caller(), Caller()))
    board = Setanagrams(await open_tab(0))
    while not await words(server, 2):
        await server.wait(5)
    while (await server.table()).is_open:
        if move := await quick_move(server, 1):
            is_call = isinstance(move, Call)
            await (server.run(1, "word", text=move.word) if is_call else server.run(1, "more"))
        await board.tab.caught_up(table := await server.table())
        assert await board.grid() == table.state.grid.cells
        if table.is_open and (move := await quick_move(server, 0)):
            await board.play(move)
        else:
            await server.wait(10)
    await board.tab.caught_up(table := await server.table())
    assert table.phase == "finished"
    await expect(board.tab.button("Rematch")).to_be_visible()
    for seat, name in enumerate(["You", "Kiwi", "Cavendish Bot"]):
        await expect(board.card(name).locator(".latest")).to_have_text(
            (await words(server, seat))[-1]
        )
    await expect(board.call_button).to_be_hidden()
    await board.tab.audit()


async def test_a_rivals_word_flies_to_them_and_leaves_mine_to_be_mended(server, open_tab):
    await start(server)
    board = Setanagrams(await open_tab(0))
    tab = board.tab
    await board.spell("DOG")
    await tab.down(board.free("C"))
    await board.page.evaluate(
        """() => new MutationObserver((changes) => {
          const added = changes.flatMap((change) => [...change.addedNodes]);
          window.flown = added.map((carrier) => carrier.textContent).join("") || window.flown;
        }).observe(document.body, {childList: true})"""
    )
    await server.run(1, "word", text="coat")
    await tab.caught_up(await server.table())
    await tab.up()
    assert await board.page.evaluate("flown") == "COAT"
    assert (await board.word(), await board.word(".bad")) == ("DOG", "O")

    await board.call("S")
    await tab.shows("Too late for DOGS: Kiwi took its tiles for COAT")
    await board.call("RAG")
    await tab.shows("4 letters or more, and that has 3")
    await tab.press("Remove R")
    await tab.press("Back")
    await tab.tap(board.page.locator(".field [aria-pressed='true']"))
    assert await board.word() == ""
    await board.spell("GRAND")
    await expect(board.call_button).to_have_text("Call+1")
    await board.tap_anew(board.call_button)
    assert await words(server, 0) == ("GRAND",)

    await board.tab.reload()
    await expect(board.card("You").locator(".latest")).to_have_text("GRAND")
    assert await board.grid() == (await server.view(0)).grid.cells


async def test_the_keyboard_alone_calls_and_appeals_and_is_spoken_to(server, open_tab):
    await start(server)
    board = Setanagrams(await open_tab(0, DESKTOP, reduced_motion="reduce"))
    keys, speech = board.page.keyboard, board.page.locator("#speech")

    async def enter(typed):
        await keys.type(typed)
        await keys.press("Enter")
        await board.tab.settled()

    await enter("toast")
    await board.tab.shows("No penalty")
    assert (await board.word(), await board.word(".bad")) == ("TOAST", "T")
    await keys.press("Escape")
    await enter("zoqs")
    await expect(speech).to_contain_text("ZOQS isn't in the dictionary")
    await keys.press("Shift+Tab")
    await enter("")
    await server.run(1, "vote", agree=True)
    await server.wait(3)
    await board.tab.shows("ZOQS counts now")
    await keys.type("zoqx")
    await keys.press("Backspace")
    await enter("s")
    assert await words(server, 0) == ("ZOQS",)
    await expect(speech).to_contain_text("New tiles: E, A, R, N.")
    await expect(board.page.locator(".carried")).to_have_count(0)
    await keys.press("Tab")
    await enter("")
    assert (await server.view(0)).passed == (0,)


async def test_the_largest_grid_can_be_tapped_at_every_size_and_watched(server, open_tab):
    tab = await pose(server, open_tab)
    await server.rig(grid=Grid(3, "CATSDOGQQXXZ" + "E" * 18))
    await server.run(1, "more")
    await tab.caught_up(await server.table())
    for width, height in PHONE, SIDEWAYS, DESKTOP:
        await tab.resize((width, height))
        await tab.audit()
        last = await Setanagrams(tab).cells.last.bounding_box()
        assert last["width"] >= 38
        assert last["x"] + last["width"] <= width
    watcher = Setanagrams(await open_tab(4))
    await expect(watcher.card("Kiwi")).to_contain_text("passed")
    await expect(watcher.call_button).to_be_hidden()
    await watcher.tab.tap(watcher.card("Kiwi"))
    await expect(watcher.page.locator("dialog img[alt^=Kiwi]")).to_be_visible()


async def test_the_board_says_what_wins_on_points_and_how_each_player_stands(server, open_tab):
    await start(server)
    board, watcher = Setanagrams(await open_tab(0)), await open_tab(2)
    await board.tab.shows("Most points wins, after the bag runs out.")
    await board.tab.shows("Nobody has called a word yet.")
    await expect(board.page.locator("#status")).to_have_text("15 in the bag")
    await server.run(1, "word", text="dogs")
    await board.tab.shows("You are 1 point behind Kiwi.")
    await watcher.shows("In the lead: Kiwi.")
    await expect(board.page.locator(".tally")).to_have_text(["0 pts", "1 pt"])
    await board.call("CART")
    await board.tab.shows("You are level with Kiwi.")
    await watcher.shows("In the lead: Mango and Kiwi.")


async def test_the_board_says_what_wins_a_ladder_and_how_far_each_has_to_go(server, open_tab):
    await server.start(2, "ascending", letters=7)
    await server.rig(callers=(Caller(("A", "AT", "CAT")), Caller(("I",))))
    tab = await open_tab(0)
    await tab.shows("The first word of 7 letters wins.")
    await tab.shows("You are 2 words ahead of Kiwi.")
    await expect(tab.page.locator(".tally")).to_have_text(["4 to go", "6 to go"])
    assert await tab.page.locator("#status").inner_text() == ""


async def test_a_reload_keeps_a_half_spelled_word_and_not_a_called_one(server, open_tab):
    await start(server)
    board = Setanagrams(await open_tab(0))
    await board.spell("DOG")
    await board.tab.reload()
    assert (await board.word(), await board.word(".bad")) == ("DOG", "")
    await server.rig(grid=Grid(3, "CATSDEGQQXXZ"))
    await board.tab.reload()
    assert (await board.word(), await board.word(".bad")) == ("DOG", "O")
    await board.tab.press("Clear")
    await board.call("CATS")
    await board.tab.reload()
    assert (await board.word(), await words(server, 0)) == ("", ("CATS",))


async def test_an_old_miss_does_not_come_back_after_another_word_is_begun(server, open_tab):
    await start(server)
    board = Setanagrams(await open_tab(0))
    await server.run(1, "word", text="dogs")
    await server.run(0, "word", text="goat")
    await board.tab.shows("Too late for GOAT")
    await board.spell("C")
    await board.tab.press("Clear")
    await expect(board.page.locator(".miss")).to_be_empty()
    await board.page.keyboard.type("goat\n")
    await board.tab.shows("Too late for GOAT")


async def test_keys_spell_nothing_behind_the_rules_and_escape_keeps_the_word(server, open_tab):
    await start(server)
    board = Setanagrams(await open_tab(0, DESKTOP))
    await board.spell("DO")
    await board.tab.press("Menu")
    await board.tab.press("Rules")
    await board.page.keyboard.type("gs")
    await board.page.keyboard.press("Escape")
    await expect(board.page.locator("dialog[open]")).to_have_count(0)
    assert await board.word() == "DO"


@pytest.mark.parametrize("word", ["DOGS", "ZOQS"])
async def test_a_double_press_of_call_acts_once_with_no_complaint(server, open_tab, word):
    await start(server)
    board = Setanagrams(await open_tab(0))
    version = (await server.table()).version
    await board.spell(word)
    # In one script, since a busy machine can't be relied on to send two taps close together.
    await board.call_button.evaluate("(call) => { call.click(); call.click(); }")
    await board.tab.settled()
    assert (await server.table()).version == version + 1
    assert await board.page.locator("#note").inner_text() == ""


async def test_a_double_tap_on_more_tiles_grows_the_grid_once(server, open_tab):
    await server.start(1, "setanagrams")
    await server.rig(grid=GRID, bag=BAG)
    board = Setanagrams(await open_tab(0))
    # The page's timers stand still, so that the second tap is in time on any machine.
    await board.page.clock.install(time=0)
    await board.page.clock.pause_at(3600)
    for _ in range(2):
        await board.tab.tap(board.page.locator(".pass"))
    assert len((await server.view(0)).grid.tiles) == 15


async def test_a_call_made_offline_costs_nothing_if_the_grid_has_changed(server, open_tab):
    await start(server)
    board = Setanagrams(tab := await open_tab(0))
    await allow_cuts(tab)
    await cut_network(tab)
    await board.call("ZOQS")
    await server.run(1, "word", text="dogs")
    await mend_network(tab)
    await tab.shows("The grid changed before your call arrived. No penalty.")
    assert (await server.table()).state.callers[0] == Caller()
    assert (await board.word(), await board.word(".bad")) == ("ZOQS", "OS")


@pytest.mark.parametrize(
    ("variant", "people"), [("setanagrams", 4), ("setanagrams", 6), ("ascending", 8)]
)
async def test_a_full_table_and_a_miss_fit_beside_a_vote(server, open_tab, variant, people):
    await server.start(people, variant)
    climbed = Caller(("A", "AT", "CAT") if variant == "ascending" else ("STRAIGHTENED",))
    await server.rig(grid=Grid(3, "CATSDOGQQXXZEEEEEE"), callers=(climbed,) * people)
    await server.run(1, "more")
    await server.run(0, "word", text="zoqs")
    await server.run(1, "stuck")
    board = Setanagrams(tab := await open_tab(0, reduced_motion="reduce"))
    await expect(tab.button("Appeal ZOQS")).to_be_visible()
    await tab.shows("Call a word of")
    for size in SMALL_PHONE, PHONE, LARGE_PHONE, SIDEWAYS, DESKTOP:
        await tab.resize(size)
        assert await tab.hidden("#stage :is(button, p)") == [], size
        assert await board.overlaps() == [], size
        assert await board.smallest_cell() >= 40, size
        players = board.page.locator(".players")
        assert await players.evaluate("(all) => all.scrollHeight <= all.clientHeight"), size
    assert (await board.card("Kiwi").bounding_box())["height"] >= 80
    assert (await board.card("Kiwi").locator(".name").bounding_box())["height"] >= 19


async def test_thirty_tiles_can_be_tapped_under_both_a_notice_and_a_vote(server, open_tab):
    await server.start(5, "ascending")
    await server.run(1, "stuck")
    await server.wait(61)
    await server.rig(grid=Grid(3, "CATSDOGQQXXZ" + "E" * 18))
    await server.run(2, "stuck")
    board = Setanagrams(tab := await open_tab(0, SMALL_PHONE))
    await expect(board.page.locator("#notices")).to_contain_text("failed")
    assert await tab.hidden("#stage button") == []
    assert await board.smallest_cell() >= 32


async def test_nobody_is_shown_as_having_passed_once_a_game_is_called_off(server, connect):
    await start(server)
    await server.run(1, "more")
    page = await connect(0)
    assert page.parts["game"]["scores"][1]["status"] == "passed"
    await server.run(0, "end")
    await page.caught_up(await server.table())
    assert page.parts["game"]["scores"][1]["status"] == ""


async def test_the_bags_order_and_a_missed_call_change_no_byte_that_others_are_sent(
    server, connect
):
    heard = []
    for rest_of_bag, miss in ("TEARNTEARNT", "ZOQS"), ("QUIZJUMBLED", "GOXZ"):
        await start(server, bag="EARN" + rest_of_bag)
        await server.rig(grid_number=1)
        mango, *others = [await connect(seat) for seat in range(3)]
        await mango.play(Call(miss))
        assert miss in mango.parts["game"]["caller"]["miss"]["text"]
        await others[0].play(Call("CATS"), request_id=1)
        await others[1].caught_up(await server.table())
        heard.append([page.transcript() for page in others])
        await server.run(0, "end")
    assert "Called" in heard[0][1]
    assert heard[0] == heard[1]


@pytest.mark.parametrize("variant", ["setanagrams", "ascending"])
@pytest.mark.parametrize(("code", "call"), [("es", "Cantar"), ("fr", "Annoncer")])
async def test_the_board_fits_the_smallest_phone_in_translation(
    server, open_tab, variant, code, call
):
    await server.run(0, "settings", messages=code)
    await server.start(4, variant)
    callers = (Caller(("A", "AT", "CAT") if variant == "ascending" else ("STRAIGHT",)),) * 4
    await server.rig(grid=Grid(3, "CATSDOGQQXXZEEEEEE"), callers=callers)
    await server.run(1, "more")
    await server.run(0, "word", text="zoqs")
    board = Setanagrams(tab := await open_tab(0, SMALL_PHONE, reduced_motion="reduce"))
    await expect(board.page.locator(".miss button")).to_contain_text("ZOQS")
    assert await board.overlaps() == []
    await board.spell("CATS")
    await expect(board.call_button).to_contain_text(call)
    assert await board.overlaps() == []
    await server.run(1, "stuck")
    await tab.caught_up(await server.table())
    assert await board.overlaps() == []
    assert await tab.hidden("#stage :is(button, p)") == []
