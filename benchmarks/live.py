"""The live table under load: `python -m benchmarks.live`.

A thousand sockets play Classic at 250 tables, a tile at a time. They and the loopback Discord share
the machine with the bot. It needs Linux.
"""

import asyncio
import gc
import re
import resource
import statistics
import sys
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import aiohttp
import msgspec

from tests.loopback.games import seed_live
from tests.loopback.process import Bot
from tests.loopback.server import Discord, slash
from tests.web.client import free_port, link_in

TABLES = 250
_AT_ONCE = 32
_VERSION = re.compile(r'"version":(\d+)')
_request_ids = count(1)


class LiveTable:
    """Four sockets, which make one move of the table's script at a time."""

    def __init__(self, game: Any, played: int) -> None:
        self.turns = deque(game.script.turns[played:])
        self.sockets: list[aiohttp.ClientWebSocketResponse] = []
        self.message_sizes: deque[int] = deque(maxlen=20)
        self._versions = [0] * game.script.players
        self._all_told: asyncio.Future[None] | None = None
        self._readers: list[asyncio.Task[None]] = []

    async def connect(self, session: aiohttp.ClientSession, url: str, key: str) -> None:
        socket = await session.ws_connect(f"{url}/socket", origin=url)
        await socket.send_json({"type": "Hello", "key": key})
        while not (version := _VERSION.search(await socket.receive_str())):
            pass
        self._versions[len(self.sockets)] = int(version[1])
        self._readers.append(asyncio.create_task(self._read(len(self.sockets), socket)))
        self.sockets.append(socket)

    async def move(self) -> float:
        """The seconds until the last of the table's sockets has heard of it."""
        seat, move, _ = self.turns.popleft()
        message = msgspec.json.encode({"type": "Play", "id": next(_request_ids), "move": move})
        started, self._all_told = time.perf_counter(), asyncio.Future()
        await self.sockets[seat].send_frame(message, aiohttp.WSMsgType.TEXT)
        await asyncio.wait_for(self._all_told, 30)
        return time.perf_counter() - started

    async def _read(self, seat: int, socket: aiohttp.ClientWebSocketResponse) -> None:
        async for received in socket:
            if not self._all_told or self._all_told.done():
                continue
            if version := _VERSION.search(received.data):
                self.message_sizes.append(len(received.data))
                self._versions[seat] = int(version[1])
                if len(set(self._versions)) == 1:
                    self._all_told.set_result(None)
            elif '"refused"' in received.data:
                self._all_told.set_exception(AssertionError(received.data))


class Crowd:
    def __init__(self, tables: list[LiveTable]) -> None:
        self.tables = tables
        self._idle = asyncio.Queue[LiveTable]()
        for table in Random(0).sample(tables, len(tables)):
            self._idle.put_nowait(table)

    async def flat_out(self, seconds: float) -> float:
        """The moves a second."""

        async def keep_moving(until: float) -> int:
            moves = 0
            while time.perf_counter() < until:
                await self._move(time.perf_counter())
                moves += 1
            return moves

        started = time.perf_counter()
        moves = await asyncio.gather(*(keep_moving(started + seconds) for _ in range(_AT_ONCE)))
        return sum(moves) / (time.perf_counter() - started)

    async def steadily(self, rate: float, seconds: float) -> list[float]:
        """Moves fall due at random. Each is timed from then, even if its table wasn't ready."""
        random, due, moves = Random(1), time.perf_counter(), []
        for _ in range(round(rate * seconds)):
            due += random.expovariate(rate)
            await asyncio.sleep(due - time.perf_counter())
            moves.append(asyncio.create_task(self._move(due)))
        return await asyncio.gather(*moves)

    async def _move(self, due: float) -> float:
        table = await self._idle.get()
        await table.move()
        # The last move would end the game, and close its sockets' table.
        if len(table.turns) > 1:
            self._idle.put_nowait(table)
        return time.perf_counter() - due


@asynccontextmanager
async def _session() -> AsyncIterator[aiohttp.ClientSession]:
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        yield session


@asynccontextmanager
async def bunchbot() -> AsyncIterator[tuple[Crowd, Any]]:
    port = free_port()
    with TemporaryDirectory() as folder:
        async with Discord() as discord, _session() as session:
            bot = Bot(discord, folder, web_port=port)
            games = await seed_live(bot.database, TABLES)
            discord.guild_ids = [game.id for game in games]
            tables = [LiveTable(game, game.played) for game in games]
            async with bot:
                for game, table in zip(games, tables, strict=True):
                    for seat in range(game.script.players):
                        asking = await discord.interact(
                            slash(game.user(seat), game.id, game.id, "live")
                        )
                        key = link_in(await asking.answer).partition("#")[2]
                        await table.connect(session, f"http://127.0.0.1:{port}", key)
                # Or this process would stop to go through its scripts, and blame the bot.
                gc.freeze()
                crowd = Crowd(tables)
                await crowd.steadily(100, 15)
                yield crowd, bot
            assert "Traceback" not in bot.log.read_text(), bot.log.read_text()


@asynccontextmanager
async def floor(message_size: int) -> AsyncIterator[Crowd]:
    port = free_port()
    with TemporaryDirectory() as folder:
        games = await seed_live(f"{folder}/unused.db", TABLES)
        arguments = "benchmarks.live_floor", str(port), f"{folder}/floor.db", str(message_size)
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-m", *arguments, stdout=asyncio.subprocess.PIPE
        )
        assert process.stdout is not None
        await process.stdout.readline()
        async with _session() as session:
            try:
                tables = [LiveTable(game, 0) for game in games]
                for game, table in zip(games, tables, strict=True):
                    table.turns *= 10
                    for _ in range(game.script.players):
                        await table.connect(session, f"http://127.0.0.1:{port}", str(game.id))
                yield Crowd(tables)
            finally:
                process.kill()
                await process.wait()


def _latency(seconds: list[float]) -> str:
    percentiles = statistics.quantiles(seconds, n=100)
    return f"median {1000 * percentiles[49]:.0f} ms, 99th {1000 * percentiles[98]:.0f} ms"


async def main() -> None:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    async with bunchbot() as (crowd, bot):
        for rate in (300, 500):
            bot.discord.counts.clear()
            processor = bot.processor_seconds()
            seconds = await crowd.steadily(rate, 24)
            processor = bot.processor_seconds() - processor
            print(
                f"Bunchbot, {rate} a second: {_latency(seconds)}; a move takes "
                f"{1000 * processor / len(seconds):.2f} ms of processor "
                f"and {bot.discord.counts['limited'] / len(seconds):.3f} limited requests; "
                f"{bot.discord.counts['429']} 429s; {bot.megabytes():.0f} MB",
                flush=True,
            )
        ours = await crowd.flat_out(10)
        size = round(statistics.mean(size for t in crowd.tables for size in t.message_sizes))
        print(f"Bunchbot, flat out: {ours:.0f} moves a second, in messages of {size} bytes")
    async with floor(size) as crowd:
        print(f"Floor, 500 a second: {_latency(await crowd.steadily(500, 16))}")
        theirs = await crowd.flat_out(10)
        print(f"Floor, flat out: {theirs:.0f} moves a second")
    print(f"Bunchbot makes {ours / theirs:.0%} of the floor's moves")


if __name__ == "__main__":
    asyncio.run(main())
