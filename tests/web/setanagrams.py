"""Reading and working the Setanagrams board in a tab."""

from bot.games.setanagrams.moves import Call
from bot.games.setanagrams.options import ForPoints, Size
from bot.players.hints.setanagrams import hint
from bot.words import load_lexicon
from tests.games.computer_play import played_states

#: Each label that is outside its own box, and each two that are drawn over one another.
_OVERLAPS = """() => {
  const boxes = ".card, .goal, .grid, .clock, .advice, .miss, .word, .toolbar button";
  const labels = ".name, .tally, .status, .tile, p, .miss button, .call small";
  const found = [];
  for (const box of document.querySelectorAll(`#stage :is(${boxes})`)) {
    const outer = box.getBoundingClientRect();
    const seen = [];
    for (const label of box.querySelectorAll(labels)) {
      const { left, right, top, bottom, width, height } = label.getBoundingClientRect();
      if (!width || !height || !label.textContent) continue;
      const spill = Math.max(
        outer.left - left, right - outer.right, outer.top - top, bottom - outer.bottom);
      if (spill > 1) found.push(`${label.textContent} leaves .${box.className}`);
      for (const other of seen) {
        const across = Math.min(right, other.right) - Math.max(left, other.left);
        const down = Math.min(bottom, other.bottom) - Math.max(top, other.top);
        if (across > 1 && down > 1) found.push(`${label.textContent} is over ${other.text}`);
      }
      seen.push({ left, right, top, bottom, text: label.textContent });
    }
  }
  return found;
}"""


class Setanagrams:
    def __init__(self, tab):
        self.tab, self.page = tab, tab.page
        self.cells = tab.page.locator(".field button")
        self.call_button = tab.page.locator(".call")

    async def grid(self):
        """Column by column, as the game stores it."""
        return "".join(letter or "." for letter in await self.cells.all_text_contents()).rstrip(".")

    async def word(self, look=""):
        """`look` is a class, such as ".bad", to see only the tiles that have it."""
        return "".join(await self.page.locator(f".word .tile{look}").all_text_contents())

    def free(self, letter):
        return self.page.locator(f".field [aria-label='{letter}'][aria-pressed='false']").first

    def card(self, name):
        return self.page.locator(".card", has_text=name)

    async def smallest_cell(self):
        return min(await self.cells.evaluate_all("(all) => all.map((each) => each.offsetWidth)"))

    async def overlaps(self):
        return await self.page.evaluate(_OVERLAPS)

    async def tap_anew(self, place):
        """Not as the second half of a double tap."""
        await self.page.wait_for_selector(".shield", state="detached")
        await self.tab.tap(place)

    async def spell(self, word):
        for letter in word:
            await self.tab.tap(self.free(letter))

    async def call(self, word):
        await self.spell(word)
        await self.tap_anew(self.call_button)

    async def play(self, move):
        if isinstance(move, Call):
            await self.call(move.word)
        else:
            await self.tap_anew(self.page.locator(".pass"))


async def pose(server, open_tab):
    """Four players in mid-game, with a word spelled and ready to call."""
    await server.start(4, "setanagrams", grid="4x4")
    state = list(played_states("setanagrams", ForPoints(Size.FOUR_BY_FOUR), 4, most_plans=9))[-2]
    await server.rig(grid=state.grid, bag=state.bag, callers=state.callers)
    board = Setanagrams(await open_tab(0))
    await board.spell(hint(await server.view(0), load_lexicon()).move.word)
    return board.tab
