"""The open sockets: authenticating each, and waking those that a change affects."""

import asyncio
import logging
from collections import defaultdict
from itertools import chain

from aiohttp import web

from bot.games.contract import Refusal
from bot.games.roles import is_team_game
from bot.service.clock import Clock
from bot.service.links import Pass
from bot.store.errors import StoreError
from bot.store.people import is_guest
from bot.tables.table import AnyTable, Phase
from bot.text import msg
from bot.web import limits, protocol
from bot.web.connection import Connection, PageServices, Socket

log = logging.getLogger(__name__)

_HEARTBEAT_SECONDS = 25


class Sockets:
    def __init__(self, services: PageServices, guests_services: PageServices, clock: Clock) -> None:
        """`guests_services` has only the controls that a guest may press."""
        self._guests_services = guests_services
        self._services = services
        self._clock = clock
        self._unidentified = 0
        self._open: set[Socket] = set()
        #: By user, the oldest first.
        self._connections: defaultdict[int, list[Connection]] = defaultdict(list)
        services.links.watchers.append(self._recheck)
        services.presence.watchers.append(self._presence_changed)
        clock.watchers.append(self._refresh_all)
        services.tables.watchers.append(self._table_changed)
        services.locales.watch(self._recheck)

    async def serve(self, request: web.Request) -> web.StreamResponse:
        if self._unidentified >= limits.MOST_UNIDENTIFIED_SOCKETS:
            raise web.HTTPServiceUnavailable
        # Compression would cost more processor than it saves time.
        response = web.WebSocketResponse(
            heartbeat=_HEARTBEAT_SECONDS,
            max_msg_size=limits.LONGEST_MESSAGE,
            compress=False,
            timeout=1,
        )
        await response.prepare(request)
        socket = Socket(request, response)
        self._open.add(socket)
        try:
            await self._follow(socket, await self._identify(socket))
        except Refusal as refusal:
            await socket.say_goodbye(refusal)
        except StoreError as error:
            log.error("Closed a page, which will reconnect: %s", error)
        except (ConnectionError, TimeoutError):
            pass
        finally:
            self._open.discard(socket)
        return response

    def close_all(self) -> None:
        """Drop every socket without a `Goodbye`, so that each page reconnects."""
        for socket in self._open:
            socket.abort()

    async def _identify(self, socket: Socket) -> Pass:
        self._unidentified += 1
        try:
            async with asyncio.timeout(limits.SECONDS_TO_IDENTIFY):
                hello = await socket.receive()
        finally:
            self._unidentified -= 1
        if not isinstance(hello, protocol.Hello):
            raise Refusal(
                msg("This page has no key."), in_chat=msg("/live in Discord gives you a link.")
            )
        access = await self._services.links.open(hello.key)
        applied = [
            request_id
            for request_id in hello.unanswered
            if await self._services.tables.was_applied(
                access.table_id, access.person.user_id, request_id
            )
        ]
        await socket.send(
            protocol.Welcome(access.page_key, applied, self._clock.source.unix_time())
        )
        return access

    async def _follow(self, socket: Socket, access: Pass) -> None:
        user_id = access.person.user_id
        services = self._guests_services if is_guest(user_id) else self._services
        connection = Connection(socket, access, services, self._point)
        theirs = self._connections[user_id]
        theirs.append(connection)
        for oldest in theirs[: -limits.SOCKETS_PER_PERSON]:
            oldest.dismiss(msg("You have the table open in too many places. Reload to play here."))
        try:
            await connection.run()
        finally:
            theirs.remove(connection)
            if not theirs:
                del self._connections[user_id]

    def _recheck(self, user_id: int) -> None:
        """Make a person's pages check their keys, which disconnects any that was revoked."""
        for connection in self._connections.get(user_id, ()):
            connection.refresh()

    def _presence_changed(self, table_id: int) -> None:
        """While Discord is down, who has a page open decides whether the table must wait."""
        if not self._clock.running:
            self._refresh_all(table_id)

    def _refresh_all(self, table_id: int | None = None) -> None:
        for connection in chain.from_iterable(self._connections.values()):
            if table_id in (None, connection.access.table_id):
                connection.refresh()

    def _table_changed(self, table: AnyTable) -> None:
        """Wake the pages that show another table, since this may be their next game."""
        was_just_dealt = table.times.started_at == table.times.active_at
        if (was_just_dealt or table.phase is not Phase.PLAYING) and not table.private:
            for connection in chain.from_iterable(self._connections.values()):
                if connection.shows_closed_table_in(table.channel_id):
                    connection.refresh()
        for user_id in table.people:
            for connection in self._connections.get(user_id, ()):
                if connection.access.table_id != table.id:
                    connection.refresh()

    def _point(self, sender: Connection, cells: list[int]) -> None:
        table = self._services.tables.in_memory(sender.access.table_id)
        if table is None or (seat := table.people.get(sender.access.person.user_id)) is None:
            return
        if not is_team_game(self._services.tables.game(table), table.options):
            return
        for user_id in table.people.keys() - {sender.access.person.user_id}:
            for connection in self._connections.get(user_id, ()):
                if connection.access.table_id == table.id:
                    connection.show_pointer(seat, cells)
