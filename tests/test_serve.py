"""Logging in, against a stand-in for Discord's REST API on loopback."""

import logging

import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from msgspec.structs import replace

from bot.app import Bunchbot
from bot.config import ConfigError
from bot.serve import serve
from bot.ui.opening import PERMISSIONS

TOKEN = "good.token.for-this-test"
USER = {"id": "7", "username": "Bunchbot", "discriminator": "0", "avatar": None}
APPLICATION = {"id": "7", "name": "Bunchbot", "description": "", "icon": None, "owner": USER}
APPLICATION |= {"bot_public": True, "bot_require_code_grant": False, "verify_key": ""}


@pytest.fixture
async def _discord(monkeypatch):
    async def answer(request):
        accepted = request.headers["Authorization"] == f"Bot {TOKEN}"
        body = {"/users/@me": USER, "/oauth2/applications/@me": APPLICATION}.get(request.path, [])
        response = web.json_response(body, status=200 if accepted else 401)
        response.headers["Content-Type"] = "application/json"
        return response

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", answer)
    async with TestServer(app, host="127.0.0.1") as server:
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{server.port}")
        monkeypatch.setattr(logging.root, "handlers", [])
        yield


@pytest.mark.usefixtures("_discord")
async def test_a_bad_token_gets_advice(config):
    with pytest.raises(ConfigError, match="Reset Token"):
        await serve(config, "bad.token")


@pytest.mark.usefixtures("_discord")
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
