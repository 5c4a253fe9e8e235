"""A minimal socket server: a move commits one row, and a ready-made message goes to its table.

`benchmarks.live` runs this as its baseline: `python -m benchmarks.live_floor PORT DATABASE BYTES`.
"""

import asyncio
import sys
from collections import Counter, defaultdict

import aiosqlite
from aiohttp import web


async def main(port: int, path: str, message_size: int) -> None:
    padding, lock = "x" * message_size, asyncio.Lock()
    tables: defaultdict[str, list[web.WebSocketResponse]] = defaultdict(list)
    versions = Counter[str]()
    async with aiosqlite.connect(path, isolation_level=None) as database:
        await database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE floor (move TEXT);"
        )

        async def serve(request: web.Request) -> web.WebSocketResponse:
            socket = web.WebSocketResponse(compress=False)
            await socket.prepare(request)
            table = (await socket.receive_json())["key"]
            tables[table].append(socket)
            await socket.send_str('{"version":1}')
            async for received in socket:
                async with lock:
                    await database.execute("INSERT INTO floor VALUES (?)", [received.data])
                versions[table] += 1
                for each in tables[table]:
                    await each.send_str(f'{{"version":{1 + versions[table]},"game":"{padding}"}}')
            return socket

        app = web.Application()
        app.router.add_get("/socket", serve)
        runner = web.AppRunner(app, access_log=None)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", port).start()
        print("Listening", flush=True)
        await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]), sys.argv[2], int(sys.argv[3])))
