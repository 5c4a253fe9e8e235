"""Amarillo on the live table."""

from itertools import islice

import pytest
from msgspec.structs import asdict
from playwright.async_api import expect

from bot.games.amarillo.mat import Mat
from bot.games.amarillo.moves import Place, Take
from bot.players.hints.amarillo import hint
from bot.tables import actions
from bot.tables.table import Stop
from bot.words import load_lexicon
from tests.harness import text
from tests.web.amarillo import Amarillo, pose, seeded_states
from tests.web.browser import DESKTOP, LARGE_PHONE, PHONE, SIDEWAYS, SMALL_PHONE
from tools.store_games import person_at

HALF_FULL = Mat(("A", "", "CT", "", ""))


async def to_take(server, *sources, mat=HALF_FULL):
    await server.start(2, "amarillo")
    await offer(server, *sources, mat=mat)


async def offer(server, *sources, mat=HALF_FULL):
    await server.rig(sources=(*sources, *[""] * (6 - len(sources))), to_take=0, mats=(mat, Mat()))


async def own_mat(server):
    return (await server.view(0)).mats[0]


async def best_move(server, seat):
    return hint(await server.view(seat), load_lexicon()).move


async def type_move(server, seat):
    move, groups = await best_move(server, seat), (await server.view(seat)).groups
    if isinstance(move, Place):
        return await server.run(seat, "score", letter=move.letter, column=str(move.column + 1))
    typed = {"source": str(move.source or "Harvest"), "letter": groups[move.group][0]}
    typed |= {"compost": move.compost} if move.compost else {}
    return await server.run(seat, "draft", line=0 if move.line is None else move.line + 1, **typed)


async def test_a_game_is_played_to_its_end_by_touch_against_chat_and_a_computer(server, open_tab):
    await server.lobby(2, "amarillo")
    await server.run(0, "computer")
    await server.run(0, "start")
    late = [state for state in seeded_states(3) if state.to_take is not None][-6]
    await server.rig(**asdict(late))
    board, played = Amarillo(await open_tab(0)), set()
    while (table := await server.table()).is_open:
        await board.tab.caught_up(table)
        if 0 in table.state.movers:
            await board.play(move := await best_move(server, 0))
            played.add(type(move))
        elif 1 in table.state.movers:
            await type_move(server, 1)
        else:
            await server.wait(10)
    await board.tab.shows("🏆")
    assert played == {Take, Place}
    for seat, mat in enumerate(table.state.mats):
        laid = board.page.locator(f"#stage [data-place^='seat {seat} cell']")
        await expect(laid).to_have_text(list("".join(mat.rows).replace(".", "")))
        await expect(board.sheet).to_contain_text(f"= {mat.score}")
    await board.tab.audit()


async def test_a_take_is_previewed_and_rearranged_and_outlives_a_reload(server, open_tab):
    await to_take(server, "Q", "FORR", "APEE")
    board = Amarillo(await open_tab(0))
    tab = board.tab
    await tab.press("Tree 1, squares: F O R R")
    await expect(tab.button("Line 2: keeps F O, costs 2 points")).to_be_visible()
    await tab.tap(tab.button("Line 1: full"))
    await tab.shows("full until this round is scored")
    await tab.press("Line 3: keeps O, costs 4 points")
    await tab.shows("Line 3 will be full: COT")
    await tab.shows("scores up to 1")
    await tab.press("Compost O")
    await tab.press("Keep F")
    await tab.shows("C T F is no word")
    await expect(tab.button("Compost it all")).to_be_visible()
    assert await board.tiles("seat 0 compost") == "CTFRRO"

    await board.tab.reload()
    await tab.press("Compost F")
    await tab.press("Keep O")
    await tab.press("Reorder")
    await tab.press("Move F to the end")
    await tab.audit()
    assert await own_mat(server) == HALF_FULL
    await expect(tab.page.locator(".shield")).to_have_count(0)
    confirm = await tab.point(tab.button("Confirm"))
    for _ in range(2):
        await tab.tap(confirm)
    assert await own_mat(server) == Mat(("A", "", "COT", "", ""), compost="RRF")

    await server.run(1, "draft", source="2", letter="e", line=5)
    await tab.caught_up(await server.table())
    assert (await board.tiles("seat 1 line 4"), await board.tiles("source 0")) == ("EE", "–1APQ")
    await tab.tap(board.page.locator(".rivals button"))
    await expect(board.page.locator("dialog [role=img]").first).to_have_accessible_name(
        "0 points. line 5: E E"
    )


async def test_the_minus_one_tile_is_in_the_cost_of_the_first_take_from_the_harvest(
    server, open_tab
):
    await to_take(server, "QE", "FORR")
    tab = await open_tab(0)
    await tab.press("Harvest, diamonds: Q")
    await expect(tab.button("Compost: costs 2 points")).to_be_visible()
    await expect(tab.page.locator(".tag.free")).to_have_count(0)
    await tab.press("Line 5: keeps Q, costs 1 point")
    assert "the –1 tile, which costs **1 point**" in text(await server.run(0, "hand"))
    await server.rig(first=1)
    await tab.reload()
    await expect(tab.button("Line 5: keeps Q, costs 0 points")).to_be_visible()


async def test_a_tile_that_is_kept_in_a_full_line_displaces_one_and_leaves_a_word(server, open_tab):
    await to_take(server, "Q", "APTV", mat=Mat())
    board = Amarillo(await open_tab(0))
    for key in "offer 1 0", "to 1":
        await board.tap(key)
    assert (await board.pile("Line"), await board.pile("Compost")) == ("AP", "TV")
    await board.tab.press("Keep T, not P")
    await board.tap("confirm")
    assert await own_mat(server) == Mat(("", "AT", "", "", ""), compost="VP")


async def test_a_double_tap_picks_a_group_and_does_not_put_it_back(server, open_tab):
    await to_take(server, "Q", "FORR")
    board = Amarillo(await open_tab(0, DESKTOP))
    await board.control("offer 1 2").dblclick()
    await board.tab.settled()
    assert board.tab.parts["game"]["taking"]["picked"] == ["1", "2"]


async def test_the_board_says_what_wins_and_how_near_the_end_is(server, open_tab):
    await to_take(server, "Q", "E", mat=Mat(rows=("CATS.", *["....."] * 4), score=12))
    board = Amarillo(await open_tab(0))
    await board.tab.shows("Most points wins. A full row ends the game.")
    await expect(board.page.locator(".points")).to_have_text(["0 pts", "12 pts"])
    await expect(board.page.locator(".progress")).to_have_text(["Row: 0 of 5", "Row: 4 of 5"])
    for key in "offer 1 1", "to 0":
        await board.tap(key)
    await board.tab.shows("This will fill a row, so the game ends with this round.")
    await board.tap("confirm")
    await board.tab.shows("This is the last round.")
    assert "This is the last round." in text(await server.run(1, "hand"))


async def test_a_letter_and_a_cell_outlive_a_reload_but_not_their_line(server, open_tab):
    await server.start(2, "amarillo")
    mats = Mat(("", "AT", "CAT", "", "")), Mat()
    await server.rig(sources=("",) * 6, to_take=None, mats=mats)
    board = Amarillo(await open_tab(0))
    for key in "letter T", "column 3":
        await board.tap(key)
    await board.tab.reload()
    await board.tap("confirm")
    assert (await own_mat(server)).rows[1] == "...T."
    await board.tab.reload()
    await board.tab.shows("Score line 3")
    await expect(board.control("confirm")).to_be_disabled()


@pytest.mark.parametrize("has_vote", [False, True])
async def test_what_is_tapped_next_fits_a_finger_on_a_small_phone(server, open_tab, has_vote):
    await server.start(4, "amarillo")
    table = await server.table()
    await server.rig(sources=("", *["ABCD"] * 9), to_take=0)
    if has_vote:
        await server.tables.submit(table.id, person_at(table, 1), actions.Propose(Stop()), None)
    board = Amarillo(await open_tab(0, reduced_motion="reduce"))

    async def check(targets):
        for size in SIDEWAYS, SMALL_PHONE:
            await board.tab.resize(size)
            boxes = [await each.bounding_box() for each in await board.page.locator(targets).all()]
            # Eight tiles abreast can be no wider.
            assert min(box["width"] for box in boxes) >= 36
            assert min(box["height"] for box in boxes) >= 38
            assert await board.tab.hidden(targets) == []

    await check(".market button, .rivals button")
    await board.tap("offer 1 0")
    await check(".own button")
    await board.tap("to 4")
    await check(".sheet button")
    mats = Mat(("", "", "", "", "CRATE")), *[Mat()] * 3
    await server.rig(sources=("",) * 10, to_take=None, mats=mats)
    await board.tab.reload()
    await check(".sheet button, .own button")


async def test_a_round_is_drafted_and_scored_with_the_keyboard_alone_and_spoken(server, open_tab):
    await to_take(server, "", "ATEE", mat=Mat(rows=(".....", "O....", *["....."] * 3)))
    board = Amarillo(await open_tab(0, DESKTOP, reduced_motion="reduce"))
    speech = board.page.locator("#speech")

    async def press(*names):
        for name in names:
            await board.page.keyboard.press(name)
            await board.tab.settled()

    await press("ArrowRight", "ArrowRight", "Enter", "c", "Escape", "Escape")
    await board.tab.shows("Your turn")
    await press("Enter", "2")
    await expect(speech).to_contain_text("Line 2 will be full: AT")
    await press("Enter")
    await server.run(1, "draft", source="harvest", letter="e", line=5)
    await expect(speech).to_contain_text("Score line 2")
    await board.tab.audit()
    await press("t", "ArrowRight", "Enter", "a", "t", "2")
    await expect(speech).to_contain_text("T on B2, for 2")
    await press("Enter")
    await board.tab.shows("Your round 1: 0 · OT across +2 = 2")
    assert (await own_mat(server)).rows[1] == "OT..."
    assert await board.page.evaluate("document.getAnimations().length") == 0


async def test_the_key_of_a_full_line_picks_no_other_line(server, open_tab):
    await to_take(server, "Q", "FORR")
    board = Amarillo(await open_tab(0, DESKTOP))
    await board.tap("offer 1 2")
    for key, destination in ("1", []), ("2", ["1"]), ("C", ["c"]):
        await board.page.keyboard.press(key)
        await board.tab.settled()
        assert board.tab.parts["game"]["taking"]["picked"] == ["1", "2", *destination]


async def test_every_tile_is_in_view_at_every_size_for_a_player_and_a_spectator(server, open_tab):
    await server.start(4, "amarillo")
    states = [state for state in islice(seeded_states(4), 40) if state.to_take == 0]
    await server.rig(**asdict(crowded := max(states, key=lambda state: len(state.sources[0]))))
    board = Amarillo(await open_tab(0))
    await board.tab.tap(board.page.locator(".harvest button").first)
    watcher = await open_tab(4)
    for tab, sizes in (board.tab, [LARGE_PHONE, DESKTOP]), (watcher, [PHONE, SIDEWAYS]):
        for size in sizes:
            await tab.resize(size)
            await tab.audit()
            hidden = await tab.page.locator("[data-place]").evaluate_all(
                """(tiles) => tiles.map((tile) => {
                  const { x, y, width, height } = tile.getBoundingClientRect();
                  return document.elementFromPoint(x + width / 2, y + height * 0.7) !== tile;
                })"""
            )
            tiles = "".join([*crowded.sources, *(mat.tiles for mat in crowded.mats)])
            assert hidden == [False] * (len(tiles) + 1)


async def test_the_gallerys_pose_shows_a_group_and_its_costs(server, open_tab):
    tab = await pose(server, open_tab)
    await expect(tab.page.locator(".tag.free").first).to_be_visible()


async def test_a_hint_makes_its_move_from_the_page(server, connect):
    await server.lobby(2, "amarillo")
    await server.press(0, await server.run(0, "options"), "Add Hints")
    await server.run(0, "start")
    await offer(server, "Q", "FORR")
    page, move = await connect(0), await best_move(server, 0)
    answer = await page.press("Hint")
    while buttons := [
        each for block in answer.get("note", ()) for each in block.get("buttons", ())
    ]:
        answer = await page.use(buttons[0]["control"])
    assert page.parts["events"][-1]["event"]["source"] == move.source


@pytest.mark.parametrize(
    ("picks", "understood"),
    [
        ("", 0),
        ("9 2", 0),
        ("1 x", 0),
        ("1 2 0", 2),
        ("1 2 7 F", 2),
        ("1 2 2 ZZZ", 2),
        ("1 2 2 F", 2),
        ("1 2 c F", 2),
        ("1 2 2 RFR", 3),
    ],
)
async def test_a_choice_is_read_only_as_far_as_it_fits_the_game(server, connect, picks, understood):
    await to_take(server, "Q", "FORR")
    page = await connect(0)
    await page.use(f"choose|0|{page.parts['game']['taking']['decision']} {picks}")
    assert page.parts["game"]["taking"]["picked"] == picks.split()[:understood]
    in_chat = {0: "Your turn", 2: "Where do **F O R R** go?", 3: "full: **COT**"}[understood]
    assert in_chat in text(await server.run(0, "hand"))


async def test_the_supplys_order_and_a_half_made_choice_change_no_byte_that_others_are_sent(
    server, connect
):
    heard = []
    for supply, considered in ("EARNT" * 8, "1 2 2"), ("QUIZJ" * 8, "0 3"):
        await to_take(server, "Q", "FORR", "EE")
        await server.rig(supply=supply, box=supply[:3], to_take=1, turn=5)
        await server.run(1, "draft", source="2", letter="e", line=5)
        mango, *others = [await connect(seat) for seat in range(3)]
        await mango.use(f"choose|0|{mango.parts['game']['taking']['decision']} {considered}")
        assert mango.parts["game"]["taking"]["previews"]
        assert "refused" not in await mango.play(Take(1, 2, 2, "FRR"))
        for page in others:
            await page.caught_up(await server.table())
        heard.append([page.transcript() for page in others])
        await server.run(0, "end")
    assert "Took" in heard[0][1]
    assert heard[0] == heard[1]


async def test_a_take_for_the_compost_alone_shows_no_line_and_no_reorder_button(server, open_tab):
    await to_take(server, "Q", "FORR")
    board = Amarillo(await open_tab(0))
    for key in "offer 1 2", "to c":
        await board.tap(key)
    await expect(board.sheet.locator(".pile small")).to_have_text(["Compost"])
    await expect(board.control("reorder")).to_have_count(0)
    await board.tab.press("Move F to the end")
    await board.tap("confirm")
    assert (await own_mat(server)).compost == "ORRF"


@pytest.mark.parametrize(
    ("code", "offered", "preview"),
    [
        ("es", "Árbol 1, cuadrados: F O R R", "C T F no forma palabra"),
        ("fr", "Arbre 1, carrés\u00a0: F O R R", "C T F ne forme aucun mot"),
    ],
)
async def test_the_board_is_in_its_readers_language_and_fits_a_small_phone(
    server, open_tab, code, offered, preview
):
    await to_take(server, "Q", "FORR")
    await server.run(0, "settings", messages=code)
    board = Amarillo(await open_tab(0, SMALL_PHONE))

    async def cut_off():
        return await board.page.locator(".goal, .prompt, .actions").evaluate_all(
            "(all) => all.filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.textContent)"
        )

    await expect(board.tab.button(offered)).to_be_visible()
    assert await cut_off() == []
    for key in "offer 1 2", "to 2", "kept 0", "composted 0":
        await board.tap(key)
        assert await cut_off() == []
    await board.tab.shows(preview)
    await board.tap("reorder")
    assert await cut_off() == []
    mats = Mat(("", "AT", "", "", "")), Mat()
    await server.rig(sources=("",) * 6, to_take=None, mats=mats)
    await board.tab.reload()
    await board.tap("letter T")
    assert await cut_off() == []
