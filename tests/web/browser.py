"""The live table in Chromium, worked by real touch and mouse events."""

import asyncio
import json
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import async_playwright, expect

from tests.optional import is_available, require
from tests.web.client import apply

#: The headless shell is the same engine, and starts with a third of the processor time.
_COMMANDS = "chromium-headless-shell", "chromium", "chromium-browser", "chrome"
CHROMIUM = next(filter(None, map(shutil.which, _COMMANDS)), None)
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
NODE_MODULES = Path(__file__).parents[2] / "node_modules"
AXE = NODE_MODULES / "axe-core" / "axe.min.js"
PHONE, SIDEWAYS, DESKTOP = (360, 640), (640, 360), (1280, 720)
SMALL_PHONE, LARGE_PHONE = (320, 568), (390, 720)

expect.set_options(timeout=20_000)

#: A board's script is fetched only when its game starts.
_BOARD_HAS_LOADED = """async () => {
  while (document.querySelector("#stage[aria-busy]")) {
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}"""
#: A note, a banner, a flying tile and the guard against double taps all go by themselves.
_WHY_HIDDEN = """(selector) => [...document.querySelectorAll(selector)].flatMap((each) => {
  if (!each.checkVisibility({ visibilityProperty: true }) || each.closest(".spoken")) return [];
  const name = `${each.localName}.${each.getAttribute("class")} “${each.textContent.slice(0, 30)}”`;
  const scrolled = [];
  for (let box = each.parentElement; box; box = box.parentElement) {
    if (!/auto|scroll/.test(getComputedStyle(box).overflowY)) continue;
    const [inner, outer] = [each.getBoundingClientRect(), box.getBoundingClientRect()];
    scrolled.push([box, box.scrollTop]);
    box.scrollTop += inner.top + inner.height / 2 - outer.top - outer.height / 2;
  }
  const { left, top, width, height } = each.getBoundingClientRect();
  const stack = document.elementsFromPoint(left + width / 2, top + height / 2);
  for (const [box, scrollTop] of scrolled) box.scrollTop = scrollTop;
  const above = stack.find((it) => !it.closest("#note, .banner, .carried, .shield"));
  if (!above || !width || !height) return [`${name} is off the screen`];
  if (each.contains(above)) return [];
  return [`${name} is under ${above.localName}#${above.id}.${above.getAttribute("class")}`];
})"""
_TWO_FRAMES = "new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))"


class Browser:
    def __init__(self, chromium):
        self._chromium = chromium
        self.tabs = []

    async def open(self, url, size=PHONE, **settings):
        """Each tab is a device of its own. All but a desktop have a touch screen."""
        touch = size != DESKTOP
        context = await self._chromium.new_context(
            viewport=dict(zip(("width", "height"), size, strict=True)),
            has_touch=touch,
            is_mobile=touch,
            **settings,
        )
        context.set_default_timeout(20_000)
        page = await context.new_page()
        self.tabs.append(tab := Tab(page, await context.new_cdp_session(page), touch))
        await page.goto(url)
        return tab


@asynccontextmanager
async def launched(*flags):
    """Fails at the end if any page has thrown an error or broken its security policy."""
    require(CHROMIUM, "Chromium")
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(
            executable_path=CHROMIUM, args=[*OFFLINE, *flags]
        )
        browser = Browser(chromium)
        yield browser
        assert [error for tab in browser.tabs for error in tab.errors] == []


class Tab:
    """A place is a locator, or a point as (x, y)."""

    def __init__(self, page, devtools, touch):
        self.page, self.devtools, self.touch = page, devtools, touch
        self.errors = []
        #: The latest of each part of the page that the server has sent.
        self.parts = {}
        self._unanswered = set()
        self._pointer = (0, 0)
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", self._logged)
        page.on("websocket", self._watch)

    def button(self, label):
        return self.page.get_by_role("button", name=label, exact=True)

    async def press(self, label):
        """With a dialog open, it is the dialog's button."""
        is_covered = await self.page.locator("dialog[open]").count()
        within = self.page.locator("dialog[open]" if is_covered else "body")
        pressed = within.get_by_role("button", name=label, exact=True).last
        await (pressed.tap() if self.touch else pressed.click())
        await self.settled()

    async def pick(self, menu, option):
        await self.page.get_by_role("combobox", name=menu).select_option(label=option)
        await self.settled()

    async def shows(self, text):
        await expect(self.page.locator("body")).to_contain_text(text, use_inner_text=True)

    async def settled(self):
        """Wait until every request has its answer, and the page has drawn that."""
        async with asyncio.timeout(20):
            await self.page.evaluate("0")
            while self._unanswered:  # noqa: ASYNC110
                await asyncio.sleep(0.005)
            await self.page.evaluate(_BOARD_HAS_LOADED)

    async def caught_up(self, table):
        async with asyncio.timeout(20):
            while self.parts.get("version", -1) < table.version:  # noqa: ASYNC110
                await asyncio.sleep(0.005)
            await self.page.evaluate(_BOARD_HAS_LOADED)

    async def reload(self):
        """Of a page that shows a board."""
        await self.page.reload()
        await self.page.wait_for_selector("#stage > *")

    async def resize(self, size):
        await self.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        await self.page.evaluate(_TWO_FRAMES)

    async def tap(self, place):
        await self.down(place)
        await self.up()
        await self.settled()

    async def drag(self, start, end):
        await self.down(start)
        await self.slide(end)
        await self.up()
        await self.settled()

    async def down(self, place):
        self._pointer = await self.point(place)
        if self.touch:
            await self.fingers("touchStart", self._pointer)
        else:
            await self.page.mouse.move(*self._pointer)
            await self.page.mouse.down()

    async def slide(self, place):
        """By way of a point to one side, so that even a short drag isn't taken for a tap."""
        aside = self._pointer[0] + 12, self._pointer[1] - 12
        self._pointer = await self.point(place)
        for point in aside, self._pointer:
            await (self.fingers("touchMove", point) if self.touch else self.page.mouse.move(*point))

    async def up(self):
        await (self.fingers("touchEnd") if self.touch else self.page.mouse.up())

    async def fingers(self, kind, *points):
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        await self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    async def point(self, place):
        if isinstance(place, tuple):
            return place
        box = await place.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    async def audit(self):
        """Fails if the page has spilt over its edges, or if axe-core finds anything serious."""
        for name in "header", "main":
            spill = await self.page.locator(name).evaluate(
                "(e) => Math.max(e.scrollWidth - e.clientWidth, e.scrollHeight - e.clientHeight)"
            )
            assert spill <= 2
        if not is_available(AXE.exists(), "axe-core, which `make lint` fetches"):
            return
        if not await self.page.evaluate("'axe' in window"):
            await self.page.evaluate(AXE.read_text())
        found = await self.page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")
        serious = [
            (violation["id"], [node["html"] for node in violation["nodes"]])
            for violation in found["violations"]
            if violation["impact"] in ("serious", "critical")
        ]
        assert serious == []

    async def hidden(self, selector):
        """Of the elements that match: each that a finger can't reach, and why."""
        return await self.page.evaluate(_WHY_HIDDEN, selector)

    def _logged(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def _watch(self, socket):
        self._unanswered.clear()
        socket.on("framesent", lambda text: self._sent(json.loads(text)))
        socket.on("framereceived", lambda text: self._received(json.loads(text)))
        socket.on("close", lambda _: self._unanswered.clear())

    def _sent(self, message):
        if "id" in message:
            self._unanswered.add(message["id"])

    def _received(self, message):
        apply(message, self.parts)
        self._unanswered.discard(message.get("answer", {}).get("id"))
