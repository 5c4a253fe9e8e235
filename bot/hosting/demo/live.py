"""The demo's live table: the real game service and page, with no Discord at all."""

import asyncio
import logging
import secrets
import signal
import socket
import sys
import webbrowser
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import web
from msgspec.structs import replace

from bot.config import Config
from bot.hosting.demo.lan import LanEntrance, LanWelcome, print_qr_code
from bot.hosting.demo.welcome import DemoWelcome
from bot.render.renderer import Renderer
from bot.screens.handlers.at_table import table_handlers
from bot.screens.table import TableScreens
from bot.service.clock import TimeSource
from bot.service.game_service import GameService
from bot.service.guests import LINK_PREFIX
from bot.variants import GAME_HANDLERS, HOSTED, PRESENTERS
from bot.web.server import WebServer
from bot.words.wordnet import WordNet

_LOOPBACK = "127.0.0.1"


def for_demo(config: Config, folder: str) -> Config:
    # The demo is offline, so it takes a model only from a folder.
    model = config.relatedness_model if Path(config.relatedness_model).is_absolute() else ""
    return replace(
        config, token=None, database=Path(folder, "demo.db"), relatedness_model=model, web_port=None
    )


async def run_demo(
    config: Config, port: int | None, open_browser: bool, lan_address: str | None = None
) -> None:
    """With no `lan_address`, only this computer can reach it."""
    logging.basicConfig(level=logging.ERROR)
    host = lan_address or _LOOPBACK
    port = port or _free_port(host)
    url = f"http://{host}:{port}/"
    secret = secrets.token_urlsafe(16) if lan_address else None
    async with serving(config, host, port, url, secret) as service:
        if secret:
            url += f"#{LINK_PREFIX}{secret}"
            print_qr_code(url)
            print("To join, scan this with a phone that is on the same network.")
        print(f"The demo is at {url}")
        print("Press Ctrl+C to stop. Nothing in the demo is kept.", flush=True)
        if open_browser:
            await asyncio.to_thread(webbrowser.open, url)
        timers = asyncio.create_task(service.run_timers())
        with suppress(NotImplementedError):  # Windows has no such signal.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, timers.cancel)
        with suppress(asyncio.CancelledError):
            await timers


@asynccontextmanager
async def serving(
    config: Config, host: str, port: int, url: str, secret: str | None
) -> AsyncIterator[GameService]:
    """Serve the demo's page. With a `secret`, only those who have it get in."""
    async with AsyncExitStack() as cleanup:
        folder = cleanup.enter_context(TemporaryDirectory(prefix="bunchbot-demo-"))
        service = await GameService.open(for_demo(config, folder), HOSTED, TimeSource())
        cleanup.push_async_callback(service.close)
        renderer, chat = Renderer(own_process=False), _ChatDemo()
        cleanup.push_async_callback(renderer.close)
        cleanup.push_async_callback(chat.stop)

        screens = TableScreens(
            service.tables, PRESENTERS, service.adviser, service.presence, has_chat=False
        )
        handlers = {**table_handlers(service, WordNet.find(config.wordnet)), **GAME_HANDLERS}
        if secret:
            welcome = LanWelcome(service, renderer)
            entrance = LanEntrance(welcome, secret)
            server = WebServer(
                service, screens, renderer, handlers, url, script="lan.js", entrance=entrance
            )
            server.add_welcome(welcome)
        else:
            server = WebServer(service, screens, renderer, handlers, url, script="demo.js")
            server.add_welcome(DemoWelcome(service, renderer))
            server.add_route("GET", "chat", chat.visit)
        await server.start(host, port)
        cleanup.push_async_callback(server.close)
        yield service


class _ChatDemo:
    """Starts the chat demo in its own process, as its simulator takes over the loop's clock."""

    def __init__(self) -> None:
        self._process: asyncio.subprocess.Process | None = None
        self._url = ""
        self._starting = asyncio.Lock()

    async def visit(self, _: web.Request) -> web.Response:
        async with self._starting:
            if self._process is None or self._process.returncode is not None:
                command = sys.executable, "-m", "bot", "demo", "--chat", "--no-browser"
                self._process = await asyncio.create_subprocess_exec(
                    *command, stdout=asyncio.subprocess.PIPE
                )
                assert self._process.stdout is not None
                self._url = (await self._process.stdout.readline()).decode().rpartition(" ")[2]
        if not self._url:
            raise web.HTTPServiceUnavailable(text="It didn't start. The terminal says why.")
        raise web.HTTPFound(self._url.strip())

    async def stop(self) -> None:
        if self._process and self._process.returncode is None:
            self._process.terminate()
            await self._process.wait()


def _free_port(host: str) -> int:
    with socket.create_server((host, 0)) as probe:
        return int(probe.getsockname()[1])
