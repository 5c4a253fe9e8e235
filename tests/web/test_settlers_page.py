"""Settlers of Banan on the live table: in Chromium, and on its socket alone."""

import re

import pytest
from msgspec.structs import asdict, replace
from playwright.async_api import expect

from bot.games.chance import Chance
from bot.games.settlers import moves
from bot.games.settlers.island import Resource
from bot.games.settlers.pieces import DECK, Card, Item, Stage
from bot.render.settlers.board import Spots
from bot.tables.actions import Propose
from bot.tables.table import Stop
from tests.cogs.settlers_positions import after_the_opening, mid_turn, play_from, with_a_seven_next
from tests.games.computer_play import played_states
from tests.web.browser import DESKTOP, SIDEWAYS, SMALL_PHONE
from tests.web.settlers import Settlers, next_move, pose
from tools.store_games import person_at


async def state(server):
    return (await server.table()).state


async def type_in_chat(server, seat):
    """The chat player places, rolls and robs, and buys nothing."""
    view = await server.view(seat)
    match moves.EndTurn() if view.stage is Stage.ACT else next_move(view):
        case moves.EndTurn():
            await server.run(seat, "done")
        case moves.Settle(corner):
            await server.run(seat, "build", item="settlement", spot=corner + 1)
        case moves.Pave(edge):
            await server.run(seat, "build", item="road", spot=edge + 1)
        case moves.Rob(at, victim):
            whom = {} if victim is None else {"player": (await server.table()).names[victim]}
            await server.run(seat, "rob", hex=Spots("hex", ()).label(at), **whom)
        case _:
            await server.run(seat, "roll")


async def test_a_game_is_won_by_touch_against_a_chat_player_and_a_computer(server, open_tab):
    await server.lobby(2, "settlers", target=5)
    await server.run(0, "computer")
    await server.run(0, "start")
    deal = next(played_states("settlers", moves.Options(target=5), 3, most_plans=0))
    # The first seat rolls last, so that both rivals have had a whole turn.
    await server.rig(**asdict(replace(deal, current=1)))
    board = Settlers(tab := await open_tab(0))
    while (game := await state(server)).stage is not Stage.ACT or game.current != 0:
        [seat, *_] = sorted(server.tables.game(await server.table()).awaited(game))
        if seat == 0:
            await tab.caught_up(await server.table())
            await board.make(next_move(view := await server.view(0)), view)
        elif seat == 1:
            await type_in_chat(server, seat)
        else:
            await server.wait(10)
    await expect(tab.page.locator(".dice")).to_have_text(str(sum(game.dice)))

    rich = game.with_settler(0, hand="ABSOLUTE" + "SHOULDER" + "WRITE")
    await server.rig(settlers=rich.settlers, deck=(Card.VICTORY_POINT,))
    await tab.reload()
    await expect(tab.page.locator(".piece")).to_have_count(
        len(game.board.roads) + len(game.board.buildings)
    )
    one, other = game.board.corners_of(0)
    await board.make(moves.Upgrade(one, "ABSOLUTE"), None)
    await expect(tab.page.locator('.city[data-seat="0"] .layer')).to_have_count(8)
    await board.make(moves.Upgrade(other, "SHOULDER"), None)
    await board.make(moves.BuyCard("WRITE"), None)
    await tab.shows("Mango wins")
    await board.press("You 5 of 5")
    await tab.shows("4 for cities and 1 for Victory Point cards")
    await expect(tab.page.get_by_role("img", name="city: ABSOLUTE")).to_be_visible()


async def test_a_word_shows_what_it_buys_and_a_refused_one_comes_back(server, open_tab):
    tab = await pose(server, open_tab)
    board, roads = Settlers(tab), (await state(server)).board.roads
    edges = (await state(server)).board.spots(0, Item.ROAD)
    await expect(board.prompt).to_have_text("ROPE buys a road. Tap where it goes.")
    await expect(board.spots).to_have_count(len(edges))
    await tab.audit()

    await board.tap_spot("edge", edges[0])
    await board.tap_spot("edge", edges[-1])
    assert (await state(server)).board.roads == roads
    await server.rig(stage=Stage.ROLL)
    await tab.press("Build road")
    await tab.shows("Roll first.")
    assert await board.picked() == "ROPE"
    await expect(tab.page.locator(".road")).to_have_count(len(roads))

    await server.rig(stage=Stage.ACT)
    await tab.press("Put the last tile back")
    await board.pick("U")
    await expect(board.prompt).to_have_text("ROPU isn't in the dictionary.")
    await expect(board.spots).to_have_count(0)
    await board.press("Road")
    await tab.press("Appeal to the table")
    await tab.shows("ROPU")
    await tab.resize(SIDEWAYS)
    await tab.audit()


async def test_a_seven_trades_and_cards_are_played_by_touch(server, open_tab):
    start = after_the_opening("AAAAAAEEEQQQSS", "DOG", cards=(Card.YEAR_OF_PLENTY,))
    await play_from(server, with_a_seven_next(start))
    board = Settlers(tab := await open_tab(0, SIDEWAYS, reduced_motion="reduce"))
    await tab.press("Roll")
    await tab.press("Suggest")
    assert len(await board.picked()) == 7
    await tab.press("Put all the tiles back")
    await board.make(moves.Discard("QQQEEES"), None)
    view = await server.view(0)
    at = next(at for at in range(19) if view.victims(at) and at != view.board.robber)
    await board.make(moves.Rob(at), view)
    kept = (await state(server)).settlers[1].hand
    assert (len(kept), (await state(server)).board.robber) == (2, at)

    await board.make(moves.Exchange("AAAA", Resource.ORE), None)
    await tab.shows("Mango gave the supply A A A A for")
    await server.run(1, "offer", give=kept[0], want="A A")
    await tab.press("Counter")
    await tab.tap(board.rack.locator('[aria-pressed="true"]').first)
    await board.pick(kept[1], board.hand_of("Kiwi"))
    await tab.audit()
    await tab.press("Offer to Kiwi")
    [offer] = (await state(server)).offers
    assert (offer.by, offer.give, offer.want) == (0, "A", kept)
    await tab.press("Withdraw")
    await server.run(1, "offer", give=kept, want="A A")
    await tab.press("Accept")
    assert (await state(server)).settlers[1].hand == "AA"

    await board.make(moves.PlayCard(Card.YEAR_OF_PLENTY, (Resource.BRICK, Resource.WOOL)), None)
    hand = (await state(server)).settlers[0].hand
    assert len(hand) == 9
    assert sorted(await board.hand()) == sorted(hand)
    assert await tab.page.evaluate("document.getAnimations().length") == 0


async def test_a_turn_is_played_with_the_keyboard_alone_and_spoken(server, open_tab):
    await mid_turn(server, "ROPEQ", "DOG")
    board = Settlers(tab := await open_tab(0, DESKTOP))
    edges = (await state(server)).board.spots(0, Item.ROAD)

    async def press(*names):
        for name in names:
            await tab.page.keyboard.press(name)
        await tab.settled()

    await press(*"rox")
    await tab.shows("You have no X left.")
    await press("q", "Backspace", *"pe")
    await press("ArrowRight", "ArrowRight")
    focused = tab.page.locator(":focus")
    await expect(focused).to_have_accessible_name(re.compile(f"Edge {edges[1] + 1}: beside"))
    await tab.audit()
    await press("Enter")
    assert (await state(server)).board.roads[edges[1]] == (0, "ROPE")
    await expect(tab.page.locator("#speech")).to_contain_text("Mango built a road with ROPE.")

    await expect(tab.button("End turn")).to_be_enabled()
    for _ in range(20):
        await press("Tab")
        if await focused.all_text_contents() == ["End turn"]:
            break
    await press("Enter")
    await expect(board.prompt).to_have_text("Kiwi to roll.")


async def test_news_shows_beside_advice_and_no_offer_just_vanishes(server, open_tab):
    await mid_turn(server, "ROPE", "DUG", "CAT")
    tab, rival = await open_tab(0), await open_tab(2)
    note, aside = tab.page.locator("#note"), tab.page.locator(".aside p")
    await tab.shows("First to 10 points")
    await expect(tab.page.locator(".points")).to_have_text(["2 of 10 points"] * 3)

    await server.run(0, "offer", give="R", want="D")
    await server.run(1, "trade", answer="decline")
    await expect(note).to_have_text("Kiwi declined your offer.")
    await expect(aside).to_have_text(
        ["Kiwi declined an offer.", "To build, tap tiles to spell a word."]
    )
    await server.run(1, "offer", give="D", want="R")
    await expect(tab.button("Accept")).to_be_visible()
    await server.run(1, "trade", answer="withdraw")
    await expect(note).to_have_text("Kiwi withdrew their offer.")
    await server.run(0, "offer", give="R", want="D")
    await server.run(1, "trade", answer="accept")
    await expect(note).to_have_text("Kiwi accepted your offer.")

    await server.run(2, "offer", give="C", want="P")
    await expect(rival.button("Withdraw")).to_be_visible()
    await expect(rival.page.locator("#note")).to_be_empty()
    await server.run(0, "done")
    await rival.shows("The turn ended, and its offers with it.")


async def test_the_supply_lights_up_only_for_a_trade_that_it_makes(server, open_tab):
    await mid_turn(server, "AAAAE", "DOG")
    board = Settlers(tab := await open_tab(0))
    lit, note = tab.page.locator(".panel .primary"), tab.page.locator("#note")
    await tab.press("Trade")
    await board.pick("AAA")
    await board.press("ore")
    await expect(board.prompt).to_have_text("You trade brick at 4 for 1, and you named 3.")
    await expect(lit).to_have_count(0)
    await tab.press("Trade with the supply")
    assert "4 for 1" in await note.inner_text()

    await board.pick("A")
    assert await note.inner_text() == ""
    await expect(board.prompt).to_have_text("The supply gives 1 ore for these.")
    await expect(lit).to_have_text("Trade with the supply")
    await board.press("brick")
    await expect(board.prompt).to_have_text("Trade brick for a different resource.")
    await expect(lit).to_have_count(0)


async def test_a_reload_keeps_what_was_picked_while_it_fits_the_game(server, open_tab):
    await mid_turn(server, "ROPEQ", "DUG")
    board = Settlers(tab := await open_tab(0))
    edge = (await state(server)).board.spots(0, Item.ROAD)[-1]
    await board.pick("ROPE")
    await board.tap_spot("edge", edge)
    await tab.reload()
    await tab.press("Build road")
    assert (await state(server)).board.roads[edge] == (0, "ROPE")

    await tab.press("Trade")
    await board.pick("Q")
    await board.pick("U", board.hand_of("Kiwi"))
    await tab.reload()
    await expect(tab.button("Offer to Kiwi")).to_be_visible()
    assert await board.picked() == "QU"

    await server.rig(turn=(await state(server)).turn + 2)
    await tab.reload()
    await expect(tab.button("End turn")).to_be_visible()
    assert await board.picked() == ""


async def test_a_double_tap_does_not_press_the_button_that_takes_its_place(server, open_tab):
    tab = await pose(server, open_tab)
    road = await tab.point(tab.page.locator(".panel .primary"))
    await tab.page.clock.install()
    await tab.page.clock.pause_at(await tab.page.evaluate("Date.now()") / 1000 + 1)
    for _ in range(2):
        await tab.tap(road)
    await expect(tab.button("Build road")).to_be_visible()


@pytest.mark.parametrize("size", [SMALL_PHONE, SIDEWAYS])
async def test_a_large_hand_and_three_offers_fit_under_a_vote(server, open_tab, size):
    await mid_turn(server, "AAAAEEEEIIIIOOOOUUUURPST", "D", "G", "C")
    tab = await open_tab(0, size)
    table = await server.table()
    await server.tables.submit(table.id, person_at(table, 1), Propose(Stop()), None)
    for seat, give in enumerate("DGC", start=1):
        await server.run(seat, "offer", give=give, want="A A")
    await tab.caught_up(await server.table())
    for position, name in enumerate(["Kiwi", "Papaya", "Lychee"], start=1):
        await expect(tab.page.locator(".offer:visible")).to_contain_text(f"{name} offers you")
        assert await tab.hidden("main button") == []
        await assert_nothing_scrolls(tab)
        await tab.press(f"Offer {position} of 3. Show the next")
    await tab.audit()


async def test_the_piles_dialog_fits_a_small_phone_and_keeps_keys_from_the_board(server, open_tab):
    await mid_turn(server, "ROPE", "DOG")
    board = Settlers(tab := await open_tab(0, SMALL_PHONE))
    await board.pick("R")
    await board.press("Piles")
    heights = await tab.page.locator("dialog .letters").evaluate_all(
        "(all) => all.map((each) => each.offsetHeight)"
    )
    assert heights == [heights[0]] * len(Resource)
    for key in "o", "Escape":
        await tab.page.keyboard.press(key)
    await expect(tab.page.locator("dialog")).to_be_hidden()
    assert await board.picked() == "R"


async def assert_nothing_scrolls(tab):
    spills = await tab.page.locator(".settlers, .panel, .offers, .prompt").evaluate_all(
        """(all) => all.flatMap((each) =>
          [each.scrollHeight - each.clientHeight, each.scrollWidth - each.clientWidth])"""
    )
    assert max(spills) <= 2


@pytest.mark.parametrize(
    ("argument", "verdict"),
    [
        ("4 AAAAAAAA", "The supply gives 2 ore for these."),
        ("4 AAAE", "The supply takes tiles of one resource at a time."),
        ("4 EEEE", "That needs four Es, and you hold one."),
        ("4 <b>", "Use only the letters A to Z. There are no hyphens, apostrophes or digits."),
    ],
)
async def test_a_trade_with_the_supply_is_appraised_without_a_move(
    server, connect, argument, verdict
):
    await mid_turn(server, "AAAAAAAAE", "DOG")
    page, before = await connect(0), await server.table()
    appraisal = (await page.use(f"settlers-supply|0|{argument}"))["data"]
    assert appraisal["verdict"] == verdict
    assert (appraisal["move"] is not None) == ("gives" in verdict)
    assert await server.table() == before


@pytest.mark.parametrize(
    ("word", "item", "verdict"),
    [
        ("SO", None, ""),
        ("ROSE", "road", "ROSE buys a road. Tap where it goes."),
        ("WRITE", "card", "WRITE buys a card."),
        ("OTTER", None, "A card needs a verb, and I don't know OTTER as one."),
        ("ABSOLUTE", "city", "ABSOLUTE buys a city. Tap where it goes."),
        ("ZOOS", None, "ZOOS needs one Z and two Os, and you hold only one O."),
        ("STABLE", None, "You can't build a settlement: your roads reach no corner that is two"),
        ("A" * 41, None, "That is too long"),
        ("<b>", None, "Use only the letters A to Z."),
    ],
)
async def test_a_word_is_appraised_without_a_move(server, connect, word, item, verdict):
    await mid_turn(server, "ABSOLUTEWRIT", "DOG")
    page, before = await connect(0), await server.table()
    appraisal = (await page.use(f"settlers-word|0|{word}"))["data"]
    assert (appraisal["item"], appraisal["verdict"][: len(verdict) or None]) == (item, verdict)
    assert await server.table() == before
    if item:
        spots = (appraisal["placement"] or {}).get("spots")
        move = spots[-1]["confirmations"][0]["move"] if spots else appraisal["move"]
        assert "refused" not in await page.play(move)
        assert page.parts["events"][-1]["event"]["item"] == item


async def test_out_of_turn_a_word_is_priced_but_has_no_spots(server, connect):
    await mid_turn(server, "DOG", "ROSE")
    rival, spectator = await connect(1), await connect(2)
    assert (await rival.use("settlers-word|0|ROSE"))["data"] == {
        "verdict": "ROSE would buy a road, in your turn.",
        "item": "road",
        "placement": None,
        "move": None,
    }
    assert "isn't your turn" in (await rival.use("settlers-why|0|road ROSE"))["note"][0]["text"]
    assert (await spectator.use("settlers-word|0|ROSE"))["refused"]
    assert spectator.parts["game"]["own"] is None


async def test_a_control_with_an_unknown_argument_is_refused_as_stale(server, connect):
    await mid_turn(server, "ROSE", "DOG")
    page = await connect(0)
    for control in (
        "settlers|0|castle",
        "settlers|0|offer first",
        "settlers-why|0|castle ROSE",
        "settlers-supply|0|9 AAAA",
    ):
        assert "no longer works" in (await page.use(control))["note"][0]["text"]


async def test_secret_cards_and_the_order_of_draws_change_no_byte_for_others(server, connect):
    heard, seen_by_holder = [], []
    for card, step in (Card.VICTORY_POINT, 1), (Card.MONOPOLY, -1):
        start = after_the_opening("WRITE", "DOG", cards=(card,))
        secrets = {"deck": (card, *DECK[::step]), "chance": Chance(2 + step)}
        piles = tuple(pile[::step] for pile in start.piles)
        await server.start(2, "settlers")
        await server.rig(
            **asdict(replace(start, stage=Stage.ACT, dice=(1, 2), piles=piles, **secrets))
        )
        await server.run(0, "resume")
        mango, *others = [await connect(seat) for seat in range(3)]
        for move in moves.BuyCard("WRITE"), moves.EndTurn():
            assert "refused" not in await mango.play(move)
            for page in others:
                await page.caught_up(await server.table())
        # The two games differ in their ids, and in the time of day that a turn runs out.
        id_or_time = rf"{(await server.table()).id}|<t:\d+"
        heard.append([re.sub(id_or_time, "", "".join(page.heard[1:])) for page in others])
        seen_by_holder.append(mango.parts["game"]["settlers"][0]["points"])
        await server.run(0, "end")
    assert "bought a card" in heard[0][0]
    assert heard[0] == heard[1]
    assert seen_by_holder == [4, 2]
