import asyncio
import json

import aiohttp
import pytest

from bot.chat.uploads import Uploads
from tests.club import eventually

PICTURE = 20_000


@pytest.fixture
async def link(loopback):
    """The timer of uploads, and a way to send that many bytes past it."""
    trace = aiohttp.TraceConfig()
    uploads = Uploads(trace)
    uploads.assume_slow_link()
    async with aiohttp.ClientSession(trace_configs=[trace]) as session:

        async def send(path, size):
            address = f"http://127.0.0.1:{loopback.port}/api/{path}"
            async with session.post(address, data=json.dumps({"padding": " " * size})):
                pass

        yield uploads, send


async def test_an_answer_has_a_slow_link_to_itself(link, loopback):
    (uploads, send), loopback.upload_speed = link, 50_000
    idle = uploads.seconds_for(1)
    answer = asyncio.create_task(send("interactions/1/a/callback", PICTURE))
    await eventually(lambda: uploads.seconds_for(1) > idle or answer.done())
    await asyncio.gather(answer, send("webhooks/7/b", 0))
    assert [line.split()[1][:8] for line in loopback.lines] == ["interact", "webhooks"]


async def test_a_fast_link_is_trusted_only_for_a_while(link, monkeypatch):
    uploads, send = link
    assumed = uploads.seconds_for(PICTURE)
    await send("webhooks/7/b", 50 * PICTURE)
    assert uploads.seconds_for(PICTURE) < assumed
    monkeypatch.setattr("bot.chat.uploads._SECONDS_TRUSTED", 0)
    assert uploads.seconds_for(PICTURE) == assumed
