import asyncio

import simcord

from bot.app import create_bot
from bot.service.throttle import BURST
from bot.variants import VARIANTS
from tests.harness import Server, file_of, hand
from tests.loopback.server import TOKEN, slash


def syncs(server):
    return sum(request.method == "PUT" for request in server.env.http_requests)


async def test_commands_are_synced_only_when_they_have_changed(server):
    await server.restart()
    assert syncs(server) == 1
    next(iter(server.env.backend.commands[None].values()))["description"] = "An older one"
    await server.restart()
    assert syncs(server) == 2


async def test_the_same_bot_can_log_in_again(server):
    before = hand(await server.start(1))
    await server.env.restart_bot()
    assert hand(await server.run(0, "hand")) == before


async def test_the_bot_needs_no_privileged_intent(server):
    intents = server.env.bot.intents
    assert not any([intents.members, intents.presences, intents.message_content])


async def test_the_bot_that_create_bot_builds_draws_in_its_own_process_even_in_a_simulator(config):
    async with simcord.run(create_bot(config), settle_timeout=25) as env:
        server = Server(env, config)
        assert (await file_of(await server.start(1))).startswith(b"\x89PNG")
        assert env.bot.renderer._worker is not None
        for _ in range(2 * BURST):
            assert len(hand(await server.run(0, "sort"))) == 21


async def test_the_bot_that_create_bot_builds_limits_floods_once_it_is_connected(config, loopback):
    async with create_bot(config) as bot:
        running = asyncio.create_task(bot.start(TOKEN))
        await loopback.connected.wait()
        flood = [await loopback.interact(slash(5, 6, 6, "help")) for _ in range(2 * BURST)]
        answers = await asyncio.gather(*(each.answer for each in flood))
        assert any("too fast" in answer for answer in answers)
        running.cancel()


async def test_no_turn_runs_out_while_discord_is_unreachable(server):
    await server.start(2, "amarillo")
    server.env.bot.dispatch("shard_disconnect", 0)
    await server.wait(330)
    server.env.bot.dispatch("shard_resumed", 0)
    await server.wait(290)
    assert not any(player.misses for player in (await server.table()).players)
    await server.wait(20)
    assert any(player.misses for player in (await server.table()).players)


def test_every_variant_has_its_play_command(server):
    assert {each.name for each in server.env.bot.tree.get_command("play").commands} == set(VARIANTS)
