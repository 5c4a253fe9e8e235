"""Settlers of Banan, for the touch monkey and for other browsers."""

from contextlib import suppress

from bot.games.contract import Refusal
from bot.games.settlers import moves, trading
from bot.games.settlers.pieces import Card, Item, Stage
from bot.tables.actions import Play
from tests.cogs.settlers_positions import mid_turn
from tests.web.touch_monkey import MINE, Finger
from tools.store_games import person_at

#: With these a hand buys a road, a card or a city, or trades with the supply.
_WORDS = "ROPE", "WRITE", "ABSOLUTE", "AAAA"
_MORE_THAN_A_PAGE = "".join(_WORDS) + "DOGQUIZZESMIX"
#: The middles of those that match and are drawn.
_MIDDLES = """(all) => all.map((each) => each.getBoundingClientRect())
  .filter((box) => box.width > 0)
  .map((box) => [box.left + box.width / 2, box.top + box.height / 2])"""
_LETTERS_NOT_YET_SEEN = """(all, seen) => all
  .filter((each) => !seen.has(each) && seen.add(each))
  .map((each) => each.textContent)"""
_IS_CUT_OFF = "(each) => each.scrollHeight > each.clientHeight + 2"


class BoardFinger(Finger):
    games = (("settlers", 4, {}),)

    async def gesture(self, random):
        gestures = {
            self._tap_tiles: 3, self._spell: 3, self._press: 6, self._place: 3, self._trade: 3,
            self._move_island: 2, self._type: 1,
        }  # fmt: skip
        [gesture] = random.choices(list(gestures), list(gestures.values()))
        await gesture(random)

    async def _tap_one(self, random, selector, times=1):
        if middles := await self.page.locator(selector).evaluate_all(_MIDDLES):
            point = tuple(random.choice(middles))
            for _ in range(times):
                await self.tab.down(point)
                await self.tab.up()

    async def _tap_tiles(self, random):
        for _ in range(random.randint(1, 5)):
            await self._tap_one(random, ".rack button, .picked .tile")

    async def _spell(self, random):
        await self.page.keyboard.press("Escape")
        for letter in random.choice(_WORDS):
            await self._tap_one(random, f'.rack [aria-pressed="false"]:text-is("{letter}")')

    async def _press(self, random):
        area = random.choice([".actions", ".actions", ".offers", ".tray", ".players", "#status"])
        await self._tap_one(random, f"{area} button", times=random.choice([1, 1, 2]))
        await self._tap_one(random, "dialog[open] .primary")

    async def _place(self, random):
        await self._tap_one(random, ".spot .dot")
        if random.random() < 0.6:
            await self._tap_one(random, ".panel .primary")

    async def _trade(self, random):
        await self._tap_one(random, '.actions button:has(:text-is("Trade"))')
        await self._tap_tiles(random)
        await self._tap_one(random, random.choice([".trade .pile", ".trade button.tile"]))
        if random.random() < 0.5:
            await self._tap_one(random, ".panel .primary")

    async def _move_island(self, random):
        for x, y in await self.page.locator(".island").evaluate_all(_MIDDLES):
            if random.random() < 0.5:
                await self.tab.down((x, y))
                await self.tab.slide((x + random.randint(-140, 140), y + random.randint(-90, 90)))
            else:
                spread = random.randint(5, 120)
                await self.tab.fingers("touchStart", (x - 30, y), (x + 30, y))
                await self.tab.fingers("touchMove", (x - spread, y), (x + spread, y))
            await self.tab.up()

    async def _type(self, random):
        for key in random.choices([*"aerop", "Backspace", "ArrowRight", "Enter", "Escape"], k=4):
            await self.page.keyboard.press(key)

    async def rivals_move(self, random):
        """Rivals also make offers, which a computer never does, and my hand may grow large."""
        game = (await self.server.table()).state
        if game.stage in (Stage.ROLL, Stage.ACT) and random.random() < 0.2:
            hand = _MORE_THAN_A_PAGE[: random.randint(9, len(_MORE_THAN_A_PAGE))]
            cards = tuple(random.sample(list(Card), 2))
            await self.server.rig(settlers=game.with_settler(MINE, hand=hand, cards=cards).settlers)
        if game.stage is Stage.ACT and random.random() < 0.5:
            for seat in trading.partners(game, MINE):
                await self._offer(seat, random)
        else:
            await super().rivals_move(random)

    async def _offer(self, seat, random):
        table = await self.server.table()
        give, want = (table.state.settlers[each].hand for each in (seat, MINE))
        offer = moves.MakeOffer(give[: random.randint(1, 12)], want[: random.randint(1, 12)], MINE)
        with suppress(Refusal):
            await self.server.tables.submit(table.id, person_at(table, seat), Play(offer), None)

    async def check(self):
        game = self.tab.parts["game"]
        assert sorted(await self._tiles_in_reach()) == sorted(game["settlers"][MINE]["hand"])
        assert await self.tab.hidden(".picked .tile, .prompt p") == []
        assert not await self.page.locator(".prompt").evaluate(_IS_CUT_OFF)
        await self._check_spots(game["own"]["placement"])
        # A trade that is being put together takes the place of the offers, and may of the players.
        if not await self.page.locator(".trade").is_visible():
            await self._check_cards(game["own"]["cards"])
            await self._check_offers(game["offers"])

    async def _tiles_in_reach(self):
        """Turns through all the rack's pages, and back to the one that it was on."""
        tiles, more = self.page.locator(".rack .tile:visible"), self.page.locator(".rack .more")
        seen = await self.page.evaluate_handle("new Set()")
        letters = []
        while unseen := await tiles.evaluate_all(_LETTERS_NOT_YET_SEEN, seen):
            letters += unseen
            assert await self.tab.hidden(".rack button") == []
            if await more.is_visible():
                await more.dispatch_event("click")
        return letters

    async def _check_spots(self, required):
        spots = await self.page.locator(".spot .halo").evaluate_all(_MIDDLES)
        if required:
            assert len(spots) == len(required["spots"])
        if spots and not await self.tab.button("Show the whole island").is_visible():
            sea = await self.page.locator(".sea").bounding_box()
            for x, y in spots:
                assert 0 < x - sea["x"] < sea["width"]
                assert 0 < y - sea["y"] < sea["height"]

    async def _check_cards(self, cards):
        if not cards:
            return
        await self.page.locator(".players button").nth(MINE).dispatch_event("click")
        listed = await self.page.locator("dialog[open]").inner_text()
        await self.page.keyboard.press("Escape")
        assert [card["name"] for card in cards if card["name"] not in listed] == []

    async def _check_offers(self, offers):
        if await self.page.locator(".spot").count():
            return
        in_front = self.page.locator(".offer:visible")
        seen = set()
        for _ in offers:
            seen |= set(await in_front.locator(".terms > span").all_text_contents())
            assert await self.tab.hidden(".offer :is(button, .tile)") == []
            if await in_front.locator(".next:visible").count():
                await in_front.locator(".next").dispatch_event("click")
        assert len(seen) == len(offers)


async def play_a_turn(server, open_page):
    """Spells a road, places it, and ends the turn."""
    await mid_turn(server, "ROPEQ", "DOG")
    edge = (await server.table()).state.board.spots(MINE, Item.ROAD)[0]
    tab = await open_page(0)
    for letter in "ROPE":
        await tab.click(".rack .tile", letter)
    await tab.click(f'.spot[aria-label^="Edge {edge + 1}:"] .dot')
    await tab.click(".actions button", "Build road")
    await tab.click(".actions button", "End turn")
    await tab.find(".prompt", "Kiwi to roll.")
    game = (await server.table()).state
    assert (game.board.roads[edge], game.current) == ((MINE, "ROPE"), 1)
