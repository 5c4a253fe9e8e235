"""Taps and drags on Banapples cards, and a check that each pile and canopy can be read."""

from bot.games.banapples.cards import CanopyPile, Fruit
from bot.games.banapples.trying import LOCK_OUT_SECONDS
from bot.screens.banapples.piles import PILES
from tests.games.banapples.test_rules import layout, pile
from tests.web.banapples import Banapples
from tests.web.touch_monkey import MINE, Finger


class BoardFinger(Finger):
    games = (("banapples", 4, {"target": 250}),)

    def __init__(self, server, tab):
        super().__init__(server, tab)
        self.board = Banapples(tab)

    async def gesture(self, random):
        # The server's clock stands still, so a lock-out would otherwise last for ever.
        if (await self.server.view(MINE)).lock_outs[MINE] and random.random() < 0.7:
            await self.server.wait(LOCK_OUT_SECONDS)
        if not self.tab.parts["game"]["controls"]:
            await self._tap(self.board.canopies)
            return
        start = self._any_pile(random)
        x, y = await self.tab.point(start)
        match random.choice(["tap", "double tap", "drag", "cancel", "pick", "stuck", "key"]):
            case "tap":
                await self._tap((x, y))
            case "double tap":
                await self._tap((x, y))
                await self._tap((x + 3, y + 3))
            case "drag":
                ends = [self.board.canopies, self._any_pile(random), (x + 10, y), (2, 2)]
                end = await self.tab.point(random.choice(ends))
                await self.tab.down((x, y))
                await self.tab.slide(end)
                if random.random() < 0.3:
                    await self.rivals_move(random)
                await self.tab.up()
            case "cancel":
                await self.tab.down((x, y))
                await self.tab.slide((x, y - 80))
                await self.tab.fingers("touchCancel")
            case "pick":
                tree = await self.tab.point(self._any_pile(random))
                for place in [self._bar_button(0), (x, y), tree][: random.randint(1, 3)]:
                    await self._tap(place)
            case "stuck":
                await self._tap(self._bar_button(1))
            case "key":
                await self.page.keyboard.press(random.choice([*"s123cftr", "Escape"]))

    async def check(self):
        assert await self.board.faults() == []
        game = self.tab.parts["game"]
        # The page shows the reader's own seat last.
        players = [*game["players"][MINE + 1 :], game["players"][MINE]]
        tops = [str(len(each["owners"])) for player in players for each in player["canopy"]]
        assert await self.board.canopy_tops() == tops
        if game["controls"]:
            for name, cards in game["players"][MINE]["piles"].items():
                assert await self.board.cards(name) == [f"{fruit} {n}" for fruit, n, _ in cards]
        assert await self.page.locator('.card[style*="translate"]').count() == 0

    def _any_pile(self, random):
        return self.board.pile(random.choice([*PILES, "draw"]))

    def _bar_button(self, number):
        return self.page.locator(".bar button").nth(number)

    async def _tap(self, place):
        await self.tab.down(place)
        await self.tab.up()


async def play_a_turn(server, open_page):
    await server.start(2, "banapples")
    own, apple_one = layout("a9 a4 a2", "b5/b7", "b1"), CanopyPile(1, Fruit.APPLE, (1,))
    await server.rig(layouts=(own, layout()), canopies=(apple_one,))
    tab = await open_page(0)
    await tab.click('[data-pile="seed"]')
    await tab.find('[data-pile="seed"] .count', "2 left")
    await tab.drag('[data-pile="seed"]', '[data-pile="tree 1"]')
    await tab.find('[data-pile="seed"] .count', "1 left")
    view = await server.view(0)
    assert view.own.trees[0] == pile("b5 a4")
    assert view.canopies[0].owners == (1, 0)
