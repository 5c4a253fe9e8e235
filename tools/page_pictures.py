"""Photographs of the live table at phone size, for the gallery. They need Chromium."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from bot.tables.actions import Tick
from tests.harness import Server, text
from tests.web import amarillo, banapples, crossword, setanagrams, settlers
from tests.web.browser import PHONE, Tab, launched
from tests.web.client import free_port, link_in
from tools.offline import offline_bot

#: Each brings a seeded game to the moment that is shown, and returns its tab.
POSES: dict[str, Callable[..., Awaitable[Tab]]] = {
    "crossword": crossword.pose,
    "setanagrams": setanagrams.pose,
    "banapples": banapples.pose,
    "amarillo": amarillo.pose,
    "settlers": settlers.pose,
}
_SECONDS_TO_SETTLE = 1.5


@asynccontextmanager
async def live_server() -> AsyncIterator[tuple[Server, Callable[..., Awaitable[Tab]]]]:
    """A simulated server, and a function that opens a member's page in a tab of its own."""
    async with offline_bot(web_port=free_port()) as (bot, env), launched() as browser:
        server = Server(env, bot.config)

        async def open_tab(seat: int, size: tuple[int, int] = PHONE) -> Tab:
            link = link_in(text(await server.run(seat, "live")))
            tab: Tab = await browser.open(link, size, device_scale_factor=2)
            await tab.page.wait_for_selector("#stage > *")
            return tab

        yield server, open_tab


async def photograph(name: str) -> bytes:
    async with live_server() as (server, open_tab):
        tab = await POSES[name](server, open_tab)
        # A pose sets the state directly, and the turn's clock has yet to catch up with it.
        await server.tables.perform((await server.table()).id, Tick())
        await asyncio.sleep(_SECONDS_TO_SETTLE)
        png: bytes = await tab.page.screenshot()
        return png
