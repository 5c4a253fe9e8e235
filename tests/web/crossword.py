"""Reading and working the crossword board in a tab."""

from collections import Counter
from random import Random

from msgspec.structs import asdict

from bot.games.crossword import moves
from bot.players.crossword import decide
from bot.words import load_lexicon
from tests.games.computer_play import played_states

CENTRE, DOWN = 113_112, 1000
#: A carried tile rides this far above a finger.
CLEAR_OF_FINGER = 52

#: Waits for the board to load, and for its camera to come to rest.
_CELL_ON_SCREEN = """async (cell) => {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  for (let left = 1200; left > 0 && !document.querySelector(".world"); left--) await frame();
  const world = document.querySelector(".world");
  for (let before; before !== world.style.transform; ) {
    before = world.style.transform;
    await frame();
  }
  const window = document.querySelector(".grid").getBoundingClientRect();
  const { x, y } = new DOMMatrix(world.style.transform).transformPoint({
    x: ((cell % 1000) + 0.5) * 48, y: (Math.floor(cell / 1000) + 0.5) * 48 });
  const isInside = 5 < x && x < window.width - 48 && 5 < y && y < window.height - 55;
  return [x + window.left, y + window.top, isInside];
}"""
_BARE_FELT = """() => {
  const { left, top, width, height } = document.querySelector(".grid").getBoundingClientRect();
  for (;;) {
    const [x, y] = [left + width * (1 + Math.random()) / 3, top + height * (1 + Math.random()) / 3];
    const near = [-6, 6].flatMap((dx) => [-6, 6].map((dy) => [x + dx, y + dy]));
    if (near.every((point) => !document.elementFromPoint(...point).matches(".tile"))) return [x, y];
  }
}"""


def across(word, cell=CENTRE):
    return dict(enumerate(word, start=cell))


def down(word, cell=CENTRE):
    return {cell + number * DOWN: letter for number, letter in enumerate(word)}


class Crossword:
    def __init__(self, tab):
        self.tab, self.page = tab, tab.page
        self.rack, self.felt = tab.page.locator(".rack"), tab.page.locator(".grid")

    async def hand(self):
        return "".join(await self.rack.locator(".tile").all_text_contents())

    async def grid(self, look=""):
        """`look` is a class, such as ".bad", to see only the tiles that have it."""
        tiles = self.page.locator(f".world .tile{look}")
        pairs = await tiles.evaluate_all("(all) => all.map((t) => [t.dataset.cell, t.textContent])")
        return {int(cell): letter for cell, letter in pairs}

    def held(self, letter):
        return self.rack.get_by_role("button", name=letter, exact=True).first

    async def cell(self, cell):
        """Where it is on the screen. If it is out of reach, the grid is first panned to it."""
        x, y, is_inside = await self.page.evaluate(_CELL_ON_SCREEN, cell)
        if is_inside:
            return x, y
        middle, box = await self.tab.point(self.felt), await self.felt.bounding_box()
        step_x = max(min(middle[0] - x, box["width"] / 3), -box["width"] / 3)
        step_y = max(min(middle[1] - y, box["height"] / 3), -box["height"] / 3)
        start = tuple(await self.page.evaluate(_BARE_FELT))
        await self.tab.drag(start, (start[0] + step_x, start[1] + step_y))
        return await self.cell(cell)

    async def drop_point(self, cell):
        x, y = await self.cell(cell)
        return x, y + (CLEAR_OF_FINGER if self.tab.touch else 0)

    async def lay(self, letter, cell):
        await self.tab.drag(self.held(letter), await self.drop_point(cell))

    async def move(self, start, end):
        await self.tab.drag(await self.cell(start), await self.drop_point(end))

    async def spell(self, word, cell=CENTRE):
        await self.tab.tap(await self.cell(cell))
        for letter in word:
            await self.tab.tap(self.held(letter))

    async def build(self, view, random=None):
        """Do, by dragging, what a computer player would do next."""
        for step in decide(view, random or Random(0), load_lexicon()):
            match step.move:
                case moves.Place(tiles):
                    await self._rework({}, tiles)
                case moves.Rework(lifted, laid):
                    await self._rework(lifted, laid)
                case moves.LiftTiles(cells):
                    await self._rework(cells, {})
                case moves.Dump(letter):
                    await self.tab.drag(self.held(letter), self.tab.button("Dump"))
                case moves.Peel() | moves.Bananas():
                    await self.tab.tap(self.page.locator(".call.lit"))

    async def _rework(self, lifted, laid):
        for cell in lifted:
            await self.tab.drag(await self.cell(cell), self.rack)
        for cell, letter in laid.items():
            if Counter(await self.hand())[letter]:
                await self.lay(letter, cell)


async def pose(server, open_tab):
    """Four players in mid-game."""
    await server.start(4)
    states = played_states("classic", (await server.table()).options, 4, most_plans=30)
    state = [each for each in states if len(each.boards[0].hand) >= 2 and not each.result][-1]
    await server.rig(**asdict(state))
    return await open_tab(0)
