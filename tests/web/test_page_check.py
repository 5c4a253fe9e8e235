"""`bunchbot doctor` follows the live table's address through a real proxy."""

import asyncio

import pytest
from msgspec.structs import replace

from bot.config import Config
from bot.hosting.page_check import check_page
from tests.web.client import free_port
from tests.web.nginx import LOCATION, nginx


async def findings(config):
    return "\n".join(await asyncio.to_thread(lambda: [str(each) for each in check_page(config)]))


@pytest.fixture
def config(config):
    return replace(config, web_url=f"http://127.0.0.1:{free_port()}/bunch")


def proxy(config, folder, location=LOCATION):
    port = int(config.web_url.rpartition(":")[2].partition("/")[0])
    return nginx(folder, port, config.web_port, location)


async def test_the_page_is_off_by_default():
    assert "the live table is off" in await findings(Config())


async def test_each_slip_in_the_proxy_is_named_before_the_bot_has_started(config, tmp_path):
    assert "can't reach" in await findings(config)
    async with proxy(config, tmp_path, LOCATION.replace("/bunch/", "/other/")):
        assert "answers 404, but not with the page" in await findings(config)
    async with proxy(config, tmp_path, LOCATION.replace("proxy_set_header Upgrade", "# ")):
        assert "must pass WebSockets on" in await findings(config)
    async with proxy(config, tmp_path):
        assert "FAIL" not in await findings(config)


@pytest.mark.parametrize("target", ["8080/;", "8080;"])
async def test_the_running_bot_is_reached_whether_or_not_the_proxy_strips_the_path(
    server, config, tmp_path, target
):
    async with proxy(config, tmp_path, LOCATION.replace("8080/;", target)):
        assert "sockets too" in await findings(config)


async def test_an_activity_needs_the_sdk(config, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.hosting.page_check.DISCORD_SDK", tmp_path / "absent.js")
    assert "Run make activity" in await findings(replace(config, client_secret="secret"))
