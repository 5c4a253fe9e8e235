"""The doctor's check of the live table: can a player's browser get from the link to the bot?"""

import asyncio
import errno
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager

import aiohttp
from aiohttp import web
from yarl import URL

from bot.config import Config
from bot.hosting.findings import Finding, Verdict
from bot.web.static import DISCORD_SDK

_TIMEOUT = aiohttp.ClientTimeout(total=10)
_PAGE_MARK = "<title>Bunchbot</title>"
_THIS_MACHINE = ("127.0.0.1", "localhost", "::1")


def check_page(config: Config) -> Iterator[Finding]:
    if config.page_url is None or config.web_port is None:
        yield Finding(Verdict.NOTE, "page", "the live table is off. web_port switches it on.")
        return
    url = URL(config.page_url)
    if fault := asyncio.run(_fault(url, config.web_host, config.web_port)):
        yield Finding(Verdict.FAIL, "page", fault)
    else:
        yield Finding(Verdict.OK, "page", f"{url} leads to port {config.web_port}, sockets too")
    if url.host in _THIS_MACHINE:
        yield Finding(Verdict.NOTE, "page", "links open only on this machine. Set web_url.")
    elif url.scheme != "https":
        yield Finding(Verdict.NOTE, "page", "without HTTPS, links can be read on their way.")
    if config.client_secret and not DISCORD_SDK.exists():
        text = "Discord's SDK is missing. Run make activity in the checkout, and install again."
        yield Finding(Verdict.FAIL, "activity", text)
    elif config.client_secret:
        yield Finding(Verdict.OK, "activity", "the client secret and Discord's SDK are in place")


async def _fault(url: URL, host: str, port: int) -> str | None:
    try:
        async with _listening_unless_taken(host, port):
            return await _proxy_fault(url, port)
    except OSError as error:
        return f"can't listen on {host}:{port} ({error.strerror}). Change web_host or web_port."


async def _proxy_fault(url: URL, port: int) -> str | None:
    advice = f"Is the proxy or tunnel running, and does it lead to port {port}?"
    async with aiohttp.ClientSession(timeout=_TIMEOUT) as session:
        try:
            async with session.get(url) as response:
                if _PAGE_MARK not in await response.text(errors="replace"):
                    return f"{url} answers {response.status}, but not with the page. {advice}"
            async with session.ws_connect(url / "socket", origin=str(url.origin())):
                return None
        except aiohttp.ClientSSLError:
            return f"{url} has a certificate that browsers would refuse."
        except aiohttp.WSServerHandshakeError as error:
            if error.status == web.HTTPForbidden.status_code:
                return "the running bot has another web_url. Restart it."
            return "the page loads, but its socket doesn't. The proxy must pass WebSockets on."
        except (aiohttp.ClientError, TimeoutError) as error:
            return f"can't reach {url} ({type(error).__name__}). {advice}"


@asynccontextmanager
async def _listening_unless_taken(host: str, port: int) -> AsyncIterator[None]:
    """Stand in for the bot, so that the proxy can be checked before the bot is started."""
    app = web.Application()
    app.router.add_get("/{path:.*}", _stand_in)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
        yield
    finally:
        await runner.cleanup()


async def _stand_in(request: web.Request) -> web.StreamResponse:
    if not request.path.endswith("/socket"):
        return web.Response(text=_PAGE_MARK)
    socket = web.WebSocketResponse()
    await socket.prepare(request)
    await socket.receive()
    return socket
