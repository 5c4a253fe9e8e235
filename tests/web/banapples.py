"""Reading and working the Banapples board in a tab."""

from random import Random

from msgspec.structs import asdict

from bot.games.banapples import moves
from bot.games.contract import Context
from bot.players.banapples import decide
from bot.players.contract import Step
from bot.screens.banapples.piles import attempt_for
from bot.variants import VARIANTS
from bot.words import load_lexicon

GAME = VARIANTS["banapples"].game
#: Moves the page's clock on, so that a second tap on a pile isn't ignored as a double tap.
_SKIP_HALF_A_SECOND = """() => {
  const now = performance.now.bind(performance);
  performance.now = () => now() + 500;
}"""

_FAULTS = """() => {
  const shown = (selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }));
  const name = (each) => `${each.className} “${each.textContent}”`;
  const labels = shown(
    ".goal, .facts > :not(:empty), .reminder, .score > *, .seat .pile, " +
      ".caption, .count, .advice, .bar button",
  );
  const faults = [];
  labels.forEach((each, number) => {
    const box = each.getBoundingClientRect();
    const place = each.closest(".seat, .layout, #stage").getBoundingClientRect();
    const spill = Math.max(
      place.left - box.left, box.right - place.right,
      place.top - box.top, box.bottom - place.bottom,
    );
    if (spill > 1) faults.push(`${name(each)} spills out`);
    for (const other of labels.slice(0, number)) {
      const { left, right, top, bottom } = other.getBoundingClientRect();
      const across = Math.min(right, box.right) - Math.max(left, box.left);
      const down = Math.min(bottom, box.bottom) - Math.max(top, box.top);
      if (across > 1 && down > 1) faults.push(`${name(each)} overlaps ${name(other)}`);
    }
  });
  for (const [selector, least] of [[".canopy .pile", 22], [".own button", 40]]) {
    const narrowest = Math.min(...shown(selector).map((each) => each.offsetWidth));
    if (narrowest < least) faults.push(`${selector} is ${narrowest} pixels wide`);
  }
  return faults;
}"""


class Banapples:
    def __init__(self, tab):
        self.tab, self.page = tab, tab.page
        self.canopies, self.lock_out = tab.page.locator(".seats"), tab.page.locator(".lock-out")
        self._last_tapped = None

    def pile(self, name):
        return self.page.locator(f'[data-pile="{name}"]')

    async def reads(self, name):
        return await self.pile(name).locator(".spoken").text_content()

    async def canopy_tops(self):
        return await self.page.locator(".canopy .card:last-child b").all_text_contents()

    async def cards(self, name):
        """The cards that are drawn in one of the player's piles, from the bottom up."""
        return (
            await self.pile(name)
            .locator(".card:visible")
            .evaluate_all(
                """(cards) => cards.map((card) =>
              `${card.matches(".apple") ? "apple" : "banana"} ${card.textContent}`)"""
            )
        )

    async def faults(self):
        """Each label or pile that overlaps another, spills out, or is covered or too small."""
        return await self.page.evaluate(_FAULTS) + await self.tab.hidden(".canopy, .own button")

    async def tap(self, name):
        if self._last_tapped == name:
            await self.page.evaluate(_SKIP_HALF_A_SECOND)
        await self.tab.tap(self.pile(name))
        self._last_tapped = name

    async def drag(self, name, to):
        await self.tab.drag(self.pile(name), self.canopies if to == "canopy" else self.pile(to))

    async def play(self, view, random):
        """Do what a computer player would do next, by a tap or by a drag."""
        match decide(view, random, None):
            case [Step(moves.Ready())]:
                await self.tab.press("Ready")
            case [Step(moves.SayStuck())]:
                await self.tab.press("I'm stuck")
            case [Step(moves.Flip())]:
                await self.tap("draw")
            case [Step(move)]:
                pile, to = attempt_for(next(p for p in view.plays if view.move_for(p) == move))
                await (self.tap(pile) if random.random() < 0.5 else self.drag(pile, to))


def after_moves(options, players, count, seed=0):
    """The state after computer players have made this many moves, in turn."""
    random, context = Random(seed), Context(0, load_lexicon())
    state = GAME.set_up(options, players, seed, context).state
    for number in range(count):
        seat = sorted(GAME.actors(state))[number % len(GAME.actors(state))]
        [step] = decide(GAME.view(state, seat, context), random, None)
        state = GAME.apply(state, seat, step.move, context).state
    return state


async def pose(server, open_tab):
    await server.start(3, "banapples")
    await server.rig(**asdict(after_moves((await server.table()).options, 3, 140)))
    return await open_tab(0)
