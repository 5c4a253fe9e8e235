"""A finger that does anything, among rivals' moves, dialogs, votes, reloads and cut networks.

Each board has a `Finger` in tests/web/fingers, which knows that board's gestures and its tiles.
"""

import asyncio
import re
from abc import ABC, abstractmethod
from contextlib import suppress
from random import Random

from bot.games.contract import Refusal
from bot.tables import actions
from bot.tables.table import Stop
from tests.web.browser import LARGE_PHONE, PHONE, SIDEWAYS, SMALL_PHONE
from tools.store_games import next_move, person_at

SIZES = SMALL_PHONE, PHONE, LARGE_PHONE, SIDEWAYS, (1024, 700)
#: Between two players: the one on the page, and a rival in chat.
MINE, RIVALS = 0, 1

#: What a board can move out of sight by panning is its finger's to check.
_CONTROLS = ":is(header, main) :is(button, select, a):not([data-pans] *, #note *)"
_COMMAND = re.compile(r"(?<![\w/:.])/[a-z]{3,}")
#: Waits for flights, slides and the camera.
_AT_REST = """async () => {
  const frame = () => new Promise((resolve) => requestAnimationFrame(resolve));
  await frame();
  for (const each of document.getAnimations()) {
    if (each.effect.getComputedTiming().endTime !== Infinity) each.finish();
  }
  await frame();
}"""
_CUTTABLE_SOCKETS = """{
  const Real = WebSocket;
  window.network = { isCut: false, sockets: [] };
  window.WebSocket = function (address) {
    const socket = new Real(network.isCut ? String(address).replace("socket", "cut") : address);
    network.sockets.push(socket);
    return socket;
  };
}"""


class Finger(ABC):
    """One board's part. `tab.parts` has what the server last sent."""

    #: Each is a variant, the number of people, and the options of its /play.
    games = ()

    def __init__(self, server, tab):
        self.server, self.tab, self.page = server, tab, tab.page

    @abstractmethod
    async def gesture(self, random):
        """Anything that a finger might do on the board, sensible or not.

        The page may be offline, so use `tab.down`, `slide` and `up`, which wait for no answer.
        """

    @abstractmethod
    async def check(self):
        """Each tile and card that the server says I hold can be seen and reached."""

    async def rivals_move(self, random):
        """One legal move of anyone else's. A board may add those that a computer never makes."""
        table = await self.server.table()
        if move := next_move(self.server.tables, table, but_not=MINE):
            await self.server.tables.submit(table.id, *move, None)

    async def own_move(self, random):
        """From chat, so that the game gets on even while the finger only fumbles."""
        table = await self.server.table()
        if move := next_move(self.server.tables, table):
            await self.server.tables.submit(table.id, *move, None)


async def allow_cuts(tab):
    await tab.page.add_init_script(_CUTTABLE_SOCKETS)
    await tab.reload()


async def cut_network(tab):
    await tab.page.evaluate("network.isCut = true; network.sockets.forEach((each) => each.close())")
    await tab.shows("Offline")


async def mend_network(tab):
    await tab.page.evaluate("network.isCut = false; dispatchEvent(new Event('online'))")
    await tab.page.wait_for_selector("#offline", state="hidden")
    await tab.settled()


class TouchMonkey:
    def __init__(self, finger, seed):
        self.finger, self.server, self.tab = finger, finger.server, finger.tab
        self.page, self.random, self.diary = finger.page, Random(seed), []

    async def run(self, steps):
        acts = {
            self.gesture: 10, self.rivals_move: 5, self.own_move: 4, self.dialog: 1, self.vote: 2,
            self.reload: 1, self.resize: 3, self.cut: 1,
        }  # fmt: skip
        await allow_cuts(self.tab)
        try:
            for _ in range(steps):
                if not (await self.server.table()).is_open:
                    break
                [act] = self.random.choices(list(acts), list(acts.values()))
                self.diary.append(act.__name__)
                with suppress(Refusal):
                    await act()
                await self.check()
        except BaseException as error:
            error.add_note(f"At {self.page.viewport_size}, after: {', '.join(self.diary[-12:])}")
            raise

    async def gesture(self):
        await self.finger.gesture(self.random)

    async def rivals_move(self):
        for _ in range(self.random.randint(1, 3)):
            await self.finger.rivals_move(self.random)

    async def own_move(self):
        for _ in range(self.random.randint(1, 6)):
            await self.finger.own_move(self.random)

    async def dialog(self):
        """Keys do nothing behind it, and Escape closes it."""
        await self.tab.press("Menu")
        await self.tab.press("Rules")
        version = (await self.server.table()).version
        await self.page.keyboard.type("eatsf1")
        await self.tab.settled()
        assert (await self.server.table()).version == version
        await self.check()
        await self.finger.rivals_move(self.random)
        await self.page.keyboard.press("Escape")
        assert not await self.page.locator("dialog[open]").count()

    async def vote(self):
        """A rival calls one, or everyone turns down those that are open."""
        table, submit = await self.server.table(), self.server.tables.submit
        if not table.votes:
            await submit(table.id, person_at(table, RIVALS), actions.Propose(Stop()), None)
        elif await self.tab.button("No").count():
            await self.tab.press("No")
        for seat in list(table.people.values()) * len(table.votes):
            with suppress(Refusal):
                await submit(
                    table.id, person_at(table, seat), actions.CastBallot(None, False), None
                )

    async def reload(self):
        await self.tab.reload()

    async def resize(self):
        await self.tab.resize(self.random.choice(SIZES))

    async def cut(self):
        await cut_network(self.tab)
        for _ in range(self.random.randint(1, 3)):
            await self.finger.gesture(self.random)
            await self.close_dialog()
        await self.finger.rivals_move(self.random)
        await mend_network(self.tab)

    async def close_dialog(self):
        if await self.page.locator("dialog[open]").count():
            await self.page.keyboard.press("Escape")

    async def check(self):
        await self.tab.settled()
        await self.tab.caught_up(await self.server.table())
        await self.page.evaluate(_AT_REST)
        shown = await self.page.locator("body").inner_text()
        assert not _COMMAND.findall(shown), "The page names a command, and has none."
        if await self.page.locator("dialog[open]").count():
            assert await self.tab.hidden("dialog :is(button, select)") == []
            if self.diary[-1] == "dialog":
                return
            await self.close_dialog()
        # Something that is on its way by script, and not by an animation, gets a moment to arrive.
        for tries_left in reversed(range(5)):
            try:
                await self.check_layout()
                break
            except AssertionError:
                if not tries_left:
                    raise
                await asyncio.sleep(0.2)

    async def check_layout(self):
        assert await self.tab.hidden(_CONTROLS) == []
        assert await self.tab.hidden("#question :is(p, button)") == []
        assert await self.page.locator("#question > *").count() == len(self.tab.parts["question"])
        table = await self.server.table()
        if table.is_open and any(vote.proposer != MINE for vote in table.votes):
            has_voted = all(MINE in each.ballots or each.proposer == MINE for each in table.votes)
            assert has_voted or await self.page.locator("#question button").count()
        spills = await self.page.locator("main, #stage").evaluate_all(
            "(all) => all.map((each) => each.scrollHeight - each.clientHeight)"
        )
        assert max(spills) <= 2, "The board has spilt out of its place."
        if table.is_open:
            await self.finger.check()
