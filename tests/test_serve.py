"""Logging in, against the loopback Discord."""

import logging

import pytest
from msgspec.structs import replace

from bot.app import Bunchbot
from bot.chat.opening import PERMISSIONS
from bot.config import ConfigError
from bot.hosting.serve import serve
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
