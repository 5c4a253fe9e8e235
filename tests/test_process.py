"""The real `bunchbot run` process, against the loopback Discord."""

import asyncio
import os
import resource
import signal
import socket
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import aiohttp
import pytest

from bot.service.throttle import BURST
from tests.club import eventually
from tests.loopback.games import seed
from tests.loopback.night import GUILD, open_a_night
from tests.loopback.process import Bot
from tests.loopback.server import TOKEN, Discord, slash
from tests.loopback.trials import kill_trial, rows, was_played

pytestmark = pytest.mark.skipif(
    sys.platform != "linux", reason="these use Linux's signals and limits"
)


class Rig:
    def __init__(self, bot, games, port):
        self.bot, self.discord, self.games, self.port = bot, bot.discord, games, port

    async def ask(self, payload):
        return await asyncio.wait_for((await self.discord.interact(payload)).answer, 20)

    async def move(self, game):
        while "too fast" in (answer := await self.ask(game.next_move())):  # noqa: ASYNC110
            await asyncio.sleep(0.5)
        game.played += was_played(answer)
        return answer

    def stored(self, game):
        query = "SELECT count(*) FROM moves WHERE table_id = ? AND user_id IS NOT NULL"
        return rows(self.bot.database, query, game.id)[0][0]

    async def get(self, path):
        async with aiohttp.request("GET", f"http://127.0.0.1:{self.port}{path}") as response:
            return response.status, await response.text()


@pytest.fixture
async def rig(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    async with Discord() as discord:
        bot = Bot(discord, tmp_path, metrics_port=port, log_level="debug")
        games = await seed(bot.database, 20, short=True, scripts=5)
        discord.guild_ids = [game.id for game in games]
        async with bot:
            yield Rig(bot, games, port)
    log = bot.log.read_text()
    assert not any(secret in log for secret in ("Traceback", TOKEN, "Hand:", '"hand"')), log
    assert not discord.refusals[50035], log
    assert all(all(texts) for texts in discord.notifications.values())


async def test_no_answered_move_is_lost_to_a_kill_and_every_game_can_be_finished(tmp_path):
    tally = await kill_trial(tmp_path, kills=5, tables=2, pause=0.05)
    assert tally["games finished"] == 2


async def test_games_outlive_every_error_that_discord_sends(rig):
    edits = [
        (404, 10008),
        (400, 30046),
        (400, 50083),
        (403, 50001),
        (403, 50013),
        (429, 0),
        (500, 0),
        (503, 0),
    ]
    faults = [
        (f"PATCH channels/{game.id}/", *fault)
        for game, fault in zip(rig.games, edits, strict=False)
    ]
    faults += [
        (f"PATCH channels/{rig.games[8 + n].user(1)}/", 403, code)
        for n, code in enumerate((50007, 50278))
    ]
    faults += [("DELETE webhooks/", 404, 10015), ("DELETE webhooks/", 401, 50027)]
    for fault in faults:
        rig.discord.fail(*fault)
    for _ in range(6):
        assert all(map(was_played, await asyncio.gather(*map(rig.move, rig.games[:10]))))
    await eventually(lambda: rig.discord.counts["fault"] >= len(faults) - 2)
    await eventually(lambda: all(rig.games[n].id in rig.discord.latest for n in (0, 1, 2, 5, 6, 7)))

    for game, (status, code) in zip(rig.games[10:], [(404, 10062), (400, 40060)], strict=False):
        rig.discord.fail("POST interactions/", status, code)
        await rig.discord.interact(game.next_move())
        await eventually(lambda game=game: game.id in rig.discord.latest)
        assert rig.stored(game) == 1

    gone = rig.games[15]
    rig.discord.fail(f"PATCH channels/{gone.id}/", 404, 10003)
    await rig.move(gone)
    await eventually(
        lambda: rows(rig.bot.database, "SELECT live FROM tables WHERE id = ?", gone.id) == [(0,)]
    )


async def test_a_dropped_gateway_is_resumed_and_a_repeated_interaction_counts_once(rig):
    game = rig.games[0]
    payload = game.next_move()
    await rig.discord.drop_gateway()
    await rig.discord.interact(payload)
    await eventually(lambda: rig.stored(game) == 1 and rig.discord.exchanges[payload["id"]].seconds)
    assert was_played(await rig.ask(payload))
    assert (rig.stored(game), rig.discord.counts["resume"], rig.discord.counts["identify"]) == (
        1,
        1,
        1,
    )


async def test_a_locked_or_full_disk_refuses_the_move_and_loses_nothing(rig):
    game = rig.games[0]
    await rig.move(game)
    with closing(sqlite3.connect(rig.bot.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "nothing has changed" in await rig.move(game)
    assert was_played(await rig.move(game))

    def limit_files(size):
        resource.prlimit(rig.bot.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    limit_files(rig.bot.database.with_name("bot.db-wal").stat().st_size)
    # A redraw's write that changes nothing may succeed in between.
    health = set()
    for _ in range(3):
        assert "nothing has changed" in await rig.move(game)
        health.add(await rig.get("/health"))
    assert (503, "the last write to the database failed\n") in health
    limit_files(resource.RLIM_INFINITY)
    assert was_played(await rig.move(game))
    assert rig.stored(game) == game.played == 3


async def test_one_unreadable_game_stops_no_other_and_a_second_process_is_refused(rig):
    broken, sound = rig.games[0], rig.games[5]
    with closing(sqlite3.connect(rig.bot.database)) as other, other:
        other.execute("UPDATE tables SET document = '{' WHERE id = ?", [broken.id])
    assert "can't find that game" in await rig.move(broken)
    assert await (await rig.bot.spawn()).wait() == 2
    assert "another Bunchbot is using" in rig.bot.log.read_text()
    assert was_played(await rig.move(sound))
    assert "Players" in await rig.ask(slash(broken.user(0), broken.id, broken.id, "play classic"))


async def test_sigterm_answers_what_is_under_way_and_exits_cleanly(rig):
    exchanges = [await rig.discord.interact(game.next_move()) for game in rig.games]
    await exchanges[0].answer
    # As systemd does it, to every process.
    for pid in rig.bot.pids():
        os.kill(pid, signal.SIGTERM)
    assert await asyncio.wait_for(rig.bot.process.wait(), 30) == 0
    for game, exchange in zip(rig.games, exchanges, strict=True):
        assert rig.stored(game) == (exchange.answer.done() and was_played(exchange.answer.result()))


async def test_the_drawing_process_is_replaced_if_it_dies_and_ends_with_the_bot(rig):
    await rig.move(rig.games[0])
    _, first = rig.bot.pids()
    os.kill(first, signal.SIGSTOP)
    moving = asyncio.create_task(rig.move(rig.games[0]))
    await eventually(lambda: rig.stored(rig.games[0]) == 2)
    os.kill(first, signal.SIGKILL)
    assert "picture-1.png" in await moving

    def has_ended(pid):
        try:
            return ") Z " in Path(f"/proc/{pid}/stat").read_text()
        except OSError:
            return True

    _, second = rig.bot.pids()
    assert not has_ended(second)
    await rig.bot.kill()
    await eventually(lambda: has_ended(second))


async def test_a_flood_is_turned_away_while_others_play_and_the_metrics_say_so(rig):
    game = rig.games[0]
    flood = [
        await rig.discord.interact(slash(game.user(0), game.id, game.id, "hand"))
        for _ in range(3 * BURST)
    ]
    assert was_played(await rig.move(rig.games[5]))
    answers = await asyncio.gather(*(exchange.answer for exchange in flood))
    assert sum("too fast" in answer for answer in answers) >= BURST

    await healthy(rig)
    _, metrics = await rig.get("/metrics")
    for line in ('_count{outcome="throttled"}', "bunchbot_live_tables 20.0", 'variant="classic"'):
        assert line in metrics


async def test_a_burst_of_messages_lands_in_order_once_each_and_within_the_limits(rig):
    user, discord = 99, rig.discord
    assert "1 of 8" in await rig.ask(slash(user, None, user, "learn"))
    lines = ["ban", "undo", "banana", "bed", "peel", "bred", "peel", "dump q", "zzz", "pear"]
    sent = [await discord.write_in_dm(user, line) for line in lines]
    await discord.write_in_dm(user, "undo", sent[1])
    last = await discord.write_in_dm(user, "bananas")

    def panels():
        return discord.messages[user]

    await eventually(lambda: len(panels()) == 1 and "whole game" in panels()[max(panels())])
    assert max(panels()) > last
    query = "SELECT interaction_id FROM moves WHERE action LIKE '%Play%' ORDER BY version"
    assert [each for (each,) in rows(rig.bot.database, query)] == [*sent[:8], sent[9], last]
    assert discord.counts["429"] == 0

    for _ in range(3 * BURST):
        await discord.write_in_dm(user, "hi")
    await eventually(lambda: any("too fast" in each for each in panels().values()))
    assert len(panels()) < BURST


async def healthy(rig):
    async with asyncio.timeout(30):
        while await rig.get("/health") != (200, "ok\n"):  # noqa: ASYNC110
            await asyncio.sleep(0.2)


async def test_a_hung_drawing_process_is_replaced_and_the_player_gets_text_meanwhile(rig):
    game = rig.games[0]
    await rig.move(game)
    _, hung = rig.bot.pids()
    os.kill(hung, signal.SIGSTOP)
    answer = await rig.move(game)
    assert was_played(answer)
    assert "picture-1.png" not in answer
    assert "picture-1.png" in await rig.move(game)
    assert hung not in rig.bot.pids()


async def test_health_finds_a_hung_drawing_process_and_sigterm_does_not_wait_for_one(rig):
    await healthy(rig)
    os.kill(rig.bot.pids()[1], signal.SIGSTOP)
    assert await rig.get("/health") == (503, "the drawing process didn't answer\n")
    await healthy(rig)
    os.kill(rig.bot.pids()[1], signal.SIGSTOP)
    rig.bot.process.terminate()
    assert await asyncio.wait_for(rig.bot.process.wait(), 30) == 0


async def test_a_crowds_first_hands_go_out_with_no_dm_opened_and_no_429(tmp_path):
    async with Discord([GUILD]) as discord, Bot(discord, tmp_path) as bot:
        opening = await open_a_night(discord, 20)
    assert len(opening.hands) == len(opening.calls) == 20
    assert opening.counts["threads"] == 5
    assert not opening.counts.keys() & {"DMs opened", "429"}
    assert "Traceback" not in bot.log.read_text()
