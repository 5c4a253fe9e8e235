import aiohttp
import pytest
from msgspec.structs import replace

from tests.harness import text
from tests.web.browser import PHONE, launched
from tests.web.client import Client, free_port, link_in


@pytest.fixture
def config(config):
    return replace(config, web_port=free_port())


@pytest.fixture
async def browser():
    async with launched() as browser:
        yield browser


@pytest.fixture(autouse=True)
def _chat_follows_at_once(monkeypatch):
    """Without this, a command in chat can wait, in real time, for the channel's delayed redraw."""
    monkeypatch.setattr("bot.chat.delivery.LIVE_TABLE_SECONDS", 0)


@pytest.fixture
async def session():
    async with aiohttp.ClientSession() as session:
        yield session


@pytest.fixture
def link(server):
    """Asks for a member's private link, with /live."""

    async def link(seat):
        return link_in(text(await server.run(seat, "live")))

    return link


@pytest.fixture
def connect(link, session):
    async def connect(seat):
        return await Client.open(session, await link(seat))

    return connect


@pytest.fixture
def open_tab(server, link, browser):
    async def open_tab(seat, size=PHONE, **settings):
        tab = await browser.open(await link(seat), size, **settings)
        await tab.caught_up(await server.table())
        return tab

    return open_tab
