"""The touch monkey's finger for Setanagrams and Ascending, and one turn for other browsers."""

from bot.games.setanagrams.grid import Grid
from bot.games.setanagrams.moves import Call, Pass
from bot.players.hints.setanagrams import hint
from bot.tables.actions import Play
from bot.words import load_lexicon
from tests.web.setanagrams import Setanagrams
from tests.web.touch_monkey import MINE, RIVALS, Finger
from tools.store_games import person_at

#: Thirty tiles, under a vote and two rows of cards, on the smallest phone.
_SMALLEST_CELL = 32


class BoardFinger(Finger):
    games = (("setanagrams", 2, {"grid": "4x4"}), ("ascending", 7, {}))

    def __init__(self, server, tab):
        super().__init__(server, tab)
        self.board = Setanagrams(tab)

    async def gesture(self, random):
        gestures = {
            self._call_a_real_word: 3, self._tap_cells: 4, self._tap_any_button: 4,
            self._swipe: 1, self._type: 2,
        }  # fmt: skip
        if await self.board.call_button.is_visible():
            [gesture] = random.choices(list(gestures), list(gestures.values()))
            await gesture(random)

    async def rivals_move(self, random):
        """Computers seldom pass, and only passes make the grid large."""
        if random.random() < 0.5:
            await super().rivals_move(random)
            return
        for seat in range(RIVALS, len((await self.server.table()).players)):
            table = await self.server.table()
            if table.is_open and seat not in table.state.passed:
                rival = person_at(table, seat)
                await self.server.tables.submit(table.id, rival, Play(Pass()), None)

    async def check(self):
        view = await self.server.view(MINE)
        assert await self.board.grid() == view.grid.cells
        assert await self.page.locator(".card").count() == len(view.scores)
        own_word = await self.board.card("You").locator(".latest").text_content()
        assert own_word == "".join(view.scores[MINE].words[-1:])
        assert await self.tab.hidden(".field .tile, .word .tile, .goal p, .advice p, .miss p") == []
        assert await self.board.smallest_cell() >= _SMALLEST_CELL
        assert await self.board.overlaps() == []
        picked = self.page.locator(".field [aria-pressed='true']")
        in_grid = await self.board.word(":not(.bad)")
        assert sorted(await picked.all_text_contents()) == sorted(in_grid)

    async def _tap(self, place, times=1):
        point = await self.tab.point(place)
        for _ in range(times):
            await self.tab.down(point)
            await self.tab.up()

    async def _any(self, random, selector):
        return random.choice(await self.page.locator(selector).all())

    async def _call_a_real_word(self, random):
        move = hint(await self.server.view(MINE), load_lexicon()).move
        await self._tap(self.tab.button("Clear"))
        for letter in move.word if isinstance(move, Call) else "":
            # Offline, the page's grid may be behind the server's.
            if await self.board.free(letter).count():
                await self._tap(self.board.free(letter))
        await self._tap(self.board.call_button, random.randint(1, 2))

    async def _tap_cells(self, random):
        for _ in range(random.randint(1, 6)):
            await self._tap(await self._any(random, ".field button"))
        if random.random() < 0.4:
            await self._tap(self.board.call_button, random.randint(1, 2))

    async def _tap_any_button(self, random):
        await self._tap(await self._any(random, ".tray button, .card"), random.randint(1, 2))

    async def _swipe(self, random):
        start, end = [await self._any(random, "#stage button") for _ in range(2)]
        await self.tab.down(start)
        await self.tab.slide(end)
        await self.tab.up()

    async def _type(self, random):
        await self.page.keyboard.type("".join(random.choices("aeirstq", k=random.randint(1, 12))))
        await self.page.keyboard.press(random.choice(["Enter", "Backspace", "Escape", "Shift"]))


async def play_a_turn(server, open_page):
    await server.start(2, "setanagrams")
    await server.rig(grid=Grid(3, "CATSDOGQQXXZ"), bag="EARNTEARNT")
    tab = await open_page(0)
    for letter in "DOGS":
        await tab.click(".field button", letter)
    await tab.click(".call.primary")
    await tab.find(".card .latest", "DOGS")
    assert (await server.view(0)).scores[0].words == ("DOGS",)
