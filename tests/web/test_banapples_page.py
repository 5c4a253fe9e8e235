"""Banapples on the live table."""

import re
from random import Random

import pytest
from msgspec.structs import asdict, replace
from playwright.async_api import expect

from bot.games.banapples import moves
from bot.games.banapples.cards import CanopyPile, Fruit
from bot.games.banapples.trying import LOCK_OUT_SECONDS
from bot.players.banapples import decide
from bot.screens.banapples.typed import spell
from bot.tables.actions import Propose
from bot.tables.table import Stop
from tests.cogs.test_banapples import COMMANDS
from tests.games.banapples.test_rules import card, layout, pile
from tests.test_secrecy import with_other_secrets
from tests.web.banapples import Banapples, after_moves, pose
from tests.web.browser import DESKTOP, LARGE_PHONE, PHONE, SIDEWAYS, SMALL_PHONE
from tests.web.touch_monkey import allow_cuts, cut_network, mend_network
from tools.store_games import person_at

APPLE_ONE = (CanopyPile(1, Fruit.APPLE, (1,)),)


@pytest.fixture
def sit_down(server, open_tab):
    async def sit_down(own, *arguments, assist=False, **settings):
        await server.start(2, "banapples", assist=assist)
        await server.rig(layouts=(own, layout("a9 b9 a2")), canopies=APPLE_ONE)
        return Banapples(await open_tab(0, *arguments, **settings))

    return sit_down


async def own_trees(server):
    return (await server.view(0)).own.trees


async def play_in_chat(server, seat, random):
    view = await server.view(seat)
    move = decide(view, random, None)[0].move
    if type(move) in COMMANDS:
        await server.run(seat, COMMANDS[type(move)])
    else:
        play = next(each for each in view.plays if view.move_for(each) == move)
        await server.run(seat, "card", card=str(spell(play)))


async def play_to_the_end(server, board, reload_at):
    """Seat 0 plays by touch, seat 1 in chat, and the clock runs for the computer."""
    random, turns = Random(0), 0
    while (await server.table()).is_open:
        await board.tab.caught_up(await server.table())
        await board.play(await server.view(0), random)
        if (await server.table()).is_open:
            await play_in_chat(server, 1, random)
        await server.wait(2)
        if (turns := turns + 1) == reload_at:
            await board.tab.reload()
            await expect(board.pile("seed")).to_be_visible()


async def test_a_match_is_played_to_its_end_by_touch_against_chat_and_a_computer(server, open_tab):
    await server.lobby(2, "banapples", target=100)
    await server.run(0, "computer", level="hard")
    await server.run(0, "start")
    layouts = (
        layout("b2 b5 a6", "b7/a2", "a10", "b9 b8 b1"),
        layout("b10 a10 b9 a1", "a6/a7", "b3", "b6 b6 b5"),
        layout("b10 a10 B9 A1", "a6/a7", "b3", "b6 b6 b5"),
    )
    await server.rig(layouts=layouts, totals=(95, 60, 60))
    board = Banapples(await open_tab(0))
    await play_to_the_end(server, board, reload_at=2)
    await board.tab.shows("Mango wins")
    await board.tab.shows("Out first +25")
    canopies = (await server.view(None)).canopies
    assert {owner for each in canopies for owner in each.owners} == {0, 1, 2}
    assert sorted(await board.canopy_tops()) == sorted(str(each.top.number) for each in canopies)
    await board.tab.audit()


async def test_a_card_is_dragged_or_sent_to_a_chosen_tree_and_a_rivals_move_spoils_no_drag(
    server, sit_down
):
    board = await sit_down(layout("a9 b1 a1", "b2/a3", "b9 a8"))
    tab = board.tab
    await board.drag("seed", "tree 1")
    await tab.down(board.pile("tree 1"))
    await tab.slide(board.pile("tree 2"))
    await server.run(1, "card", card="seed")
    await tab.caught_up(await server.table())
    assert await board.canopy_tops() == ["2"]
    await tab.up()
    await tab.settled()
    assert await own_trees(server) == ((), pile("a3 b2 a1"))

    await tab.down(board.pile("seed"))
    await tab.slide(board.canopies)
    await tab.fingers("touchCancel")
    await tab.press("Pick tree")
    await board.tap("seed")
    await board.tap("tree 1")
    await board.drag("tree 2", "canopy")
    assert await own_trees(server) == (pile("b1"), pile("a3 b2"))
    assert await board.reads("tree 2") == "tree 2: apple 3 down to banana 2"
    await expect(board.page.locator('.card[style*="translate"]')).to_have_count(0)


async def test_a_lost_race_is_free_and_a_wrong_card_locks_the_player_out(server, sit_down):
    board = await sit_down(layout("a9 a2", "b5/b7", "b1"))
    await server.run(1, "card", card="seed")
    await board.drag("seed", "canopy")
    await board.tab.shows("Too late")
    await expect(board.lock_out).to_be_hidden()

    await board.tap("tree 1")
    await expect(board.lock_out).to_contain_text("Your banana 5 fits nowhere")
    await server.wait(LOCK_OUT_SECONDS)
    await expect(board.lock_out).to_be_hidden()
    await board.tap("compost")
    assert await board.canopy_tops() == ["2", "1"]


async def test_the_keyboard_alone_plays_a_round_and_assist_marks_the_plays(server, sit_down):
    own = layout("a3 b1 a2", "b3/b9", "", "a9 a8 a1")
    board = await sit_down(own, DESKTOP, assist=True, reduced_motion="reduce")
    assert await board.reads("seed") == "seed: apple 2, 3 left, playable"
    assert await board.reads("tree 1") == "tree 1: banana 3"

    async def type_keys(keys):
        for key in keys:
            await board.page.keyboard.press(key)
            await board.tab.settled()

    await type_keys("ts1")
    assert await own_trees(server) == (pile("b3 a2"), pile("b9"))
    await type_keys("fs1cr")
    await expect(board.page.locator("#speech")).to_contain_text(
        "Canopies: apple 1, apple 2, banana 1."
    )
    await board.pile("seed").focus()
    await type_keys(["Enter"])
    await board.tab.shows("Out first +25")
    await server.run(1, "ready")
    await board.tab.button("Ready").press("Enter")
    await board.tab.shows("Round 2")


async def test_keys_play_no_card_behind_an_open_dialog(server, sit_down):
    board = await sit_down(layout("a9 a2", "b5/b7", "b1"), DESKTOP)
    await board.tab.press("Menu")
    await board.tab.press("Rules")
    await board.tab.shows("own rulings")
    await board.page.keyboard.press("s")
    await board.page.keyboard.press("Escape")
    await expect(board.page.locator("dialog[open]")).to_have_count(0)
    await board.page.keyboard.press("c")
    await board.tab.settled()
    assert await board.canopy_tops() == ["1", "1"]


async def test_it_is_accessible_and_fits_at_every_size_for_a_player_and_a_spectator(
    server, open_tab
):
    tab = await pose(server, open_tab)
    for size in PHONE, SIDEWAYS, DESKTOP:
        await tab.resize(size)
        await tab.audit()
        assert (await Banapples(tab).pile("compost").bounding_box())["width"] >= 44
    spectator = await open_tab(3)
    await expect(spectator.page.locator(".small-layout:visible")).to_have_count(3)
    await expect(spectator.page.locator(".own")).to_be_hidden()


async def test_the_board_says_what_wins_and_how_near_each_player_is(server, open_tab):
    await server.start(2, "banapples", target=250)
    await server.rig(layouts=(layout("a9 a8 a7"), layout("b9")), totals=(4, 180))
    tab = await open_tab(0, SMALL_PHONE)
    await tab.shows("An empty seed pile wins the round (+25). The first to 250 points wins")
    for name, facts in ("You", "3 seeds left4/250 pts"), ("Kiwi", "1 seed left180/250 pts"):
        await expect(tab.page.get_by_role("group", name=name, exact=True)).to_contain_text(facts)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize(
    ("language", "bonus"), [("en", "Out first +25"), ("es", "Cierre +25"), ("fr", "Bonus +25")]
)
async def test_every_canopy_and_label_has_room_with_or_without_a_vote(
    server, open_tab, players, language, bonus
):
    await server.start(players, "banapples")
    await server.run(0, "settings", messages=language)
    full = layout("a9 a8 a7 a6 a5 a4 a3 a2 b2 b1", "b10 a9 b8 a7 b6/a10/b10", "b3 b4 a10")
    await server.rig(layouts=(full,) * players, totals=(388,) * players, canopies=APPLE_ONE * 4)
    board = Banapples(await open_tab(0, locale=language))

    async def check_every_size():
        await board.tab.caught_up(await server.table())
        for size in SMALL_PHONE, PHONE, LARGE_PHONE, SIDEWAYS, DESKTOP:
            await board.tab.resize(size)
            assert await board.faults() == [], size
            assert await board.tab.hidden("#question :is(p, button)") == [], size

    await check_every_size()
    await server.run(1, "jammed")
    await check_every_size()
    table = await server.table()
    await server.tables.submit(table.id, person_at(table, 1), Propose(Stop()), None)
    await check_every_size()
    await server.rig(layouts=(layout("a1"), *[full] * (players - 1)))
    await server.run(0, "card", card="seed")
    await board.tab.shows(bonus)
    await check_every_size()


async def test_a_full_table_fills_a_large_screen(server, open_tab):
    await server.start(4, "banapples")
    tab = await open_tab(0, DESKTOP)
    await tab.resize((1920, 1080))
    assert (await tab.page.locator(".canopy .pile").first.bounding_box())["width"] >= 100


@pytest.mark.parametrize(
    ("first", "second"),
    [((0, 0), (0, 0)), ((0, 12), (0, 0)), ((0, 0), (0, 12)), ((0, 0), (10, 0))],
    ids=["still", "the first slides", "the second slides", "the second crosses an edge"],
)
async def test_a_double_tap_plays_one_card(server, sit_down, first, second):
    """Each tap is how far to the right it comes down, and how far up it then slides."""
    board = await sit_down(layout("a9 b9 a2", "b5/b7"))
    tab, box = board.tab, await board.pile("seed").bounding_box()
    # However slow the machine is, the taps then come within the time of a double tap.
    await tab.page.evaluate("performance.now = () => 0")
    x, y = box["x"] + box["width"] - 5, box["y"] + 50
    for right, up in first, second:
        await tab.down((x + right, y))
        if up:
            await tab.slide((x + right, y - up))
        await tab.up()
        await tab.settled()
    view = await server.view(0)
    assert (view.own.seeds_left, view.lock_outs[0]) == (2, None)
    await expect(tab.page.locator("#note")).to_be_hidden()


async def test_a_play_made_offline_is_refused_at_once_and_never_lands(server, sit_down):
    board = await sit_down(layout("a9 a2", "b5/b7", "b1"))
    await allow_cuts(board.tab)
    await cut_network(board.tab)
    for name in "seed", "tree 1", "draw":
        await board.tap(name)
    await board.drag("compost", "canopy")
    await board.tab.press("I'm stuck")
    await board.tab.shows("You're offline, so that didn't happen.")
    await expect(board.page.locator('.in-use, .card[style*="translate"]')).to_have_count(0)
    version = (await server.table()).version
    await mend_network(board.tab)
    await board.tap("compost")
    assert await board.canopy_tops() == ["1", "1"]
    assert (await server.table()).version == version + 1


async def test_plays_do_not_pile_up_behind_one_that_has_had_no_answer(sit_down):
    board = await sit_down(layout("a9 a2", "b5/b7", "b1"))
    await board.page.evaluate(
        """() => {
          window.sent = [];
          WebSocket.prototype.send = (text) => text.includes("PlayCard") && sent.push(text);
          performance.now = () => sent.length * 2000;
        }"""
    )
    await board.tap("seed")
    await board.tap("compost")
    await board.tab.shows("The connection is slow")
    assert await board.page.evaluate("sent.length") == 1


async def test_a_picked_card_stays_picked_through_a_reload_until_it_has_gone(server, sit_down):
    board = await sit_down(layout("a9 a1 b1", "a2/b9"))
    await board.tab.press("Pick tree")
    await board.tap("seed")
    await board.tab.reload()
    await board.tab.shows("Now pick the tree.")
    await board.tap("tree 1")
    assert await own_trees(server) == (pile("a2 b1"), pile("b9"))

    await board.tab.press("Pick tree")
    await board.tap("seed")
    await board.tab.shows("Now pick the tree.")
    await server.run(0, "card", card="seed")
    await expect(board.tab.button("Pick tree")).to_have_attribute("aria-pressed", "false")


async def test_a_play_that_comes_after_the_round_names_no_command(server, connect):
    await server.start(2, "banapples")
    await server.rig(layouts=(layout("a9 a1"), layout("a1")))
    page = await connect(0)
    await server.run(1, "card", card="seed")
    [note] = (await page.play(moves.PlayCard(1, card("a1"))))["note"]
    assert note["text"].endswith("The round is over.")


async def test_face_down_cards_change_no_byte_that_anyone_is_sent(server, connect):
    await server.start(2, "banapples")
    state, heard = after_moves((await server.table()).options, 2, 30), []
    assert with_other_secrets(state).layouts != state.layouts
    for each in state, with_other_secrets(state):
        await server.rig(**asdict(each))
        pages = [await connect(seat) for seat in range(3)]
        # Who else has a page open is the one thing that differs.
        heard.append([re.sub(r'"live":\w+', "", "".join(page.heard[1:])) for page in pages])
    assert "seedsLeft" in heard[0][2]
    assert heard[0] == heard[1]


@pytest.mark.parametrize("assist", [False, True])
async def test_only_assist_tells_a_page_which_cards_fit(server, connect, assist):
    await server.start(2, "banapples", assist=assist)
    sent = []
    for fruit in Fruit:
        await server.rig(
            layouts=(layout("a9 a2"),) * 2, canopies=(replace(APPLE_ONE[0], fruit=fruit),)
        )
        sent.append((await connect(0)).parts["game"]["controls"])
    assert (sent[0] != sent[1]) is assist


async def test_a_page_cannot_play_through_its_lock_out(server, connect):
    await server.start(2, "banapples")
    await server.rig(layouts=(layout("a9 a1"),) * 2)
    page = await connect(0)
    await page.play(moves.PlayCard(1, card("b5")))
    assert "locked out" in (await page.play(moves.PlayCard(1, card("a1"))))["note"][0]["text"]


@pytest.mark.parametrize("argument", ["draw,,1", "tree 3,nowhere,1", "seed", ""])
async def test_a_pile_button_that_was_never_offered_is_refused(server, connect, argument):
    await server.start(2, "banapples")
    answer = await (await connect(0)).use(f"pile|{(await server.table()).id}|{argument}")
    assert answer["refused"]
    assert "no longer" in answer["note"][0]["text"]
