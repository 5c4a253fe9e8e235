"""The live table's HTTP server."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from aiohttp import web
from aiohttp.http import HttpProcessingError
from yarl import URL

from bot.config import ConfigError
from bot.render.renderer import Renderer
from bot.screens.handlers.guests import GuestScreens
from bot.screens.request import Handlers
from bot.screens.table import TableScreens
from bot.service.game_service import GameService
from bot.variants import GAME_HANDLERS
from bot.web import limits
from bot.web.activity import Activity, SignIns
from bot.web.blocks import BlockEncoder
from bot.web.connection import PageServices
from bot.web.guest_entrance import Entrance, LobbyEntrance
from bot.web.listening import listen
from bot.web.parts import PageParts
from bot.web.requests import PageRequests
from bot.web.sockets import Sockets
from bot.web.static import StaticFiles
from bot.web.welcome import Welcome

#: aiohttp logs each malformed request with a traceback that quotes it.
_QUIET = logging.getLogger(f"{__name__}.requests")
_QUIET.addFilter(lambda record: not (record.exc_info and _is_bad_request(record.exc_info[1])))

Route = Callable[[web.Request], Awaitable[web.StreamResponse]]


class WebServer:
    def __init__(
        self,
        service: GameService,
        screens: TableScreens,
        renderer: Renderer,
        handlers: Handlers,
        url: str,
        activity: Activity | None = None,
        script: str = "main.js",
        entrance: Entrance | None = None,
    ) -> None:
        """`url` is the page's public address, ending in a slash. `script` is its entry point.

        `entrance` takes those who have a link for guests. By default, it seats them in a lobby.
        """
        self._url = URL(url)
        self._activity = activity
        self._origins = {str(self._url.origin()), *([activity.origin] if activity else [])}
        if self._url.host == "127.0.0.1":
            self._origins.add(str(self._url.origin().with_host("localhost")))
        files = StaticFiles(script, activity.application_id if activity else None)
        guests_handlers = {**GuestScreens(service.guests).for_guests(handlers), **GAME_HANDLERS}
        self._sockets = Sockets(
            _page_services(service, screens, renderer, handlers),
            _page_services(service, screens, renderer, guests_handlers),
            service.clock,
        )
        self._app = web.Application(client_max_size=limits.LONGEST_MESSAGE)
        self._app.on_response_prepare.append(self._add_security_headers)
        self._runner = web.AppRunner(self._app, access_log=None, logger=_QUIET, shutdown_timeout=2)
        self.add_route("GET", "", files.page)
        self.add_route("GET", "socket", self._socket)
        self.add_route("GET", "files/{version}/{name:.+}", files.serve)
        self._add_own_post("guest", (entrance or LobbyEntrance(service)).serve)
        if activity:
            self.add_welcome(welcome := Welcome(service, renderer))
            self.add_route("POST", "sign-in", SignIns(activity, service, welcome).serve)
        if self._url.path != "/":
            self._app.router.add_get(self._url.path.rstrip("/"), self._add_slash)

    def add_route(self, method: str, path: str, route: Route) -> None:
        """Serve `path` with and without the public URL's prefix, which a proxy may strip."""
        for prefix in {"/", self._url.path}:
            self._app.router.add_route(method, prefix + path, route)

    def add_welcome(self, welcome: Welcome) -> None:
        self._add_own_post("welcome", welcome.serve)

    def _add_own_post(self, path: str, route: Route) -> None:
        """Serve a request that only the page itself may send."""

        async def serve(request: web.Request) -> web.StreamResponse:
            self._require_own_origin(request)
            return await route(request)

        self.add_route("POST", path, serve)

    def _require_own_origin(self, request: web.Request) -> None:
        if request.headers.get("Origin") not in self._origins:
            raise web.HTTPForbidden(text="That origin may not use the live table.")

    async def start(self, host: str, port: int) -> None:
        await self._runner.setup()
        assert self._runner.server is not None
        try:
            self._listener = await listen(self._runner.server, host, port)
        except OSError as error:
            await self._runner.cleanup()
            raise ConfigError(
                f"web_port: can't listen on {host}:{port} ({error.strerror}). Pick another."
            ) from None

    async def close(self) -> None:
        self._listener.close()
        self._sockets.close_all()
        await asyncio.sleep(0)
        await self._runner.cleanup()

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        self._require_own_origin(request)
        return await self._sockets.serve(request)

    async def _add_slash(self, request: web.Request) -> web.Response:
        raise web.HTTPPermanentRedirect(self._url.path)

    async def _add_security_headers(
        self, request: web.Request, response: web.StreamResponse
    ) -> None:
        # Safari doesn't count a page's own sockets as 'self'.
        socket = self._url.origin().with_scheme("wss" if self._url.scheme == "https" else "ws")
        sockets, frames = str(socket), "; frame-ancestors 'none'"
        if self._activity:
            sockets += " " + self._activity.origin.replace("https", "wss", 1)
            if "frame_id" in request.query:
                # No policy can name all of Discord's apps, as one has the origin `null`. In a
                # frame the page takes no link, and the SDK answers only to Discord's own origins.
                frames = ""
        response.headers["Content-Security-Policy"] = (
            "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
            f"img-src 'self' data:; connect-src 'self' {sockets}; base-uri 'none'; "
            f"form-action 'none'{frames}"
        )
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "same-origin"


def _page_services(
    service: GameService, screens: TableScreens, renderer: Renderer, handlers: Handlers
) -> PageServices:
    """For pages that show, and may press, only the controls in `handlers`."""
    blocks = BlockEncoder(handlers, renderer)
    return PageServices(
        service.tables,
        service.links,
        service.presence,
        service.locales,
        PageParts(service.tables, screens, service.presence, blocks),
        PageRequests(service.tables, service.admission, service.ids, screens, blocks, handlers),
        service.clock.source,
    )


def _is_bad_request(error: BaseException | None) -> bool:
    return isinstance(error, HttpProcessingError)
