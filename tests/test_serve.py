"""Logging in, against the loopback Discord."""

import logging
from unittest.mock import AsyncMock

import pytest
from msgspec.structs import replace

from bot.app import Bunchbot
from bot.chat.invitation import PERMISSIONS
from bot.config import ConfigError
from bot.hosting.serve import _Redacting, serve
from tests.loopback.server import TOKEN


@pytest.fixture(autouse=True)
def _own_logging(loopback, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])


async def test_a_bad_token_gets_advice(config):
    with pytest.raises(ConfigError, match="Reset Token"):
        await serve(config, "bad.token")


async def test_a_good_token_gets_the_invite_link_and_is_never_logged(config, capsys, monkeypatch):
    async def connect(bot):
        logging.getLogger("bot").error("a careless line with %s", TOKEN)

    monkeypatch.setattr(Bunchbot, "connect", connect)
    logging.root.handlers.clear()
    await serve(replace(config, log_level="debug"), TOKEN)
    printed = capsys.readouterr()
    assert f"client_id=7&scope=bot+applications.commands&permissions={PERMISSIONS.value}" in (
        printed.out
    )
    assert "a careless line with (token)" in printed.err
    assert TOKEN not in printed.out + printed.err


async def test_a_refused_sync_gives_discords_reason_and_does_not_blame_the_network(
    config, loopback
):
    loopback.fail("PUT applications/", 400, 50240)
    with pytest.raises(ConnectionError, match=r"Entry Point command.*code 50240") as raised:
        await serve(config, TOKEN)
    assert "network" not in str(raised.value)


async def test_a_portal_setting_that_would_silence_the_bot_is_pointed_out(
    config, loopback, capsys, monkeypatch
):
    monkeypatch.setattr(Bunchbot, "connect", AsyncMock())
    loopback.application["interactions_endpoint_url"] = "https://example.invalid/"
    await serve(config, TOKEN)
    assert "Warning: An Interactions Endpoint URL is set" in capsys.readouterr().out


def test_an_interactions_token_in_an_errors_address_is_never_logged():
    text = "Timeout to https://discord.com/api/v10/webhooks/7/aW50-ZXJ_h.Y3/messages/@original"
    line = _Redacting("the bot's", None).format(logging.makeLogRecord({"msg": text}))
    assert line.endswith("/webhooks/7/(token)/messages/@original")
