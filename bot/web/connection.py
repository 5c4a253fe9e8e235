"""One open page: its requests come in, and its table goes out whenever that changes."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import msgspec
from aiohttp import WSMsgType, web

from bot.games.contract import Refusal
from bot.service.clock import TimeSource
from bot.service.links import Links, Pass
from bot.service.locales import Locales
from bot.service.presence import Presence
from bot.service.tables import TableService, TableUnavailable
from bot.tables.table import AnyTable
from bot.text import Message, msg
from bot.web import limits, protocol
from bot.web.encoding import encoder
from bot.web.page_messages import page_locale
from bot.web.parts import PageParts
from bot.web.requests import PageRequests

_DECODER = msgspec.json.Decoder(protocol.FromPage)

#: Half of what asyncio buffers before it makes a writer wait.
_BYTES_THAT_NEVER_WAIT = 32 * 1024


@dataclass(frozen=True)
class PageServices:
    tables: TableService
    links: Links
    presence: Presence
    locales: Locales
    parts: PageParts
    requests: PageRequests
    time: TimeSource


class Socket:
    """Messages in and out, as the protocol's types."""

    def __init__(self, request: web.Request, socket: web.WebSocketResponse) -> None:
        #: The language of what is sent: the page's own, until its person is known.
        self.locale = page_locale(request)
        self._transport = request.transport
        self._socket = socket
        self._rate = limits.rate_limit(limits.MESSAGES_A_SECOND, limits.MESSAGES_AT_ONCE)

    async def receive(self) -> protocol.FromPage:
        """The next message. Raises `ConnectionError` once closed, or a `Refusal` if it is bad."""
        received = await self._socket.receive()
        if received.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
            raise ConnectionError
        if not await limits.try_acquire(self._rate):
            raise Refusal(msg("This page sent too many messages. Reload it to carry on."))
        try:
            message: protocol.FromPage = _DECODER.decode(received.data)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            raise Refusal(
                msg("This page sent something I can't read. Reload it to carry on.")
            ) from None
        return message

    async def send(self, message: object) -> None:
        encoded = encoder(self.locale).encode(message)
        sending = self._socket.send_frame(encoded, WSMsgType.TEXT)
        # Only a large backlog can make it wait, and a timer for every message would cost too much.
        backlog = self._transport.get_write_buffer_size() if self._transport else 0
        if backlog + len(encoded) < _BYTES_THAT_NEVER_WAIT:
            return await sending
        try:
            await asyncio.wait_for(sending, limits.SECONDS_TO_READ)
        except TimeoutError:
            self.abort()
            raise ConnectionError from None

    async def say_goodbye(self, refusal: Refusal) -> None:
        with suppress(ConnectionError):
            await self.send(protocol.Goodbye(refusal.on_page, refusal.in_chat))

    def abort(self) -> None:
        if self._transport:
            self._transport.abort()


class Connection:
    def __init__(
        self,
        socket: Socket,
        access: Pass,
        services: PageServices,
        on_point: Callable[["Connection", list[int]], None],
    ) -> None:
        self.access = access
        self._socket = socket
        self._services = services
        self._on_point = on_point
        #: Each part of the page, as it was last sent.
        self._sent: dict[str, bytes] = {}
        #: Held while a request is under way, so that the page never sees a move before its answer.
        self._lock = asyncio.Lock()
        self._shown: AnyTable | None = None
        #: Set to look at the table again, when it hasn't changed but something around it has.
        self._wake = asyncio.Event()
        self._pointers: dict[int, list[int]] = {}
        self._dismissal: asyncio.Future[Message] = asyncio.Future()

    async def run(self) -> None:
        """Serve the page until it closes. Raises a `Refusal` if it must be disconnected."""
        tasks = [asyncio.create_task(work) for work in (self._listen(), self._follow_tables())]
        try:
            done, _ = await asyncio.wait(
                [*tasks, self._dismissal], return_when=asyncio.FIRST_COMPLETED
            )
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
        raise Refusal(done.pop().result())

    def dismiss(self, reason: Message) -> None:
        if not self._dismissal.done():
            self._dismissal.set_result(reason)

    def shows_closed_table_in(self, channel_id: int | None) -> bool:
        shown = self._shown
        return shown is not None and not shown.is_open and shown.channel_id == channel_id

    def refresh(self) -> None:
        self._shown = None
        self._wake.set()

    def show_pointer(self, seat: int, cells: list[int]) -> None:
        self._pointers[seat] = cells
        self._wake.set()

    async def _table(self) -> AnyTable:
        """The page's table. Raises a `Refusal` once the page's key no longer opens it."""
        table = await self._services.tables.get(self.access.table_id)
        self._services.links.require_valid(self.access, table)
        self._socket.locale = await self._services.locales.of_person(self.access.person.user_id)
        return table

    async def _next_game(self, table: AnyTable) -> AnyTable | None:
        if not table.is_open and table.channel_id is not None:
            with suppress(TableUnavailable):
                return await self._services.tables.in_channel(table.channel_id)
        return None

    async def _listen(self) -> Message:
        while True:
            message = await self._socket.receive()
            await self._table()
            match message:
                case protocol.Play() | protocol.Press():
                    await self._answer(message)
                case protocol.Point(cells):
                    self._on_point(self, cells)
                case _:
                    await self._socket.send(protocol.Pong())

    async def _answer(self, message: protocol.Play | protocol.Press) -> None:
        async with self._lock:
            answer, new_table_id = await self._services.requests.answer(
                self.access, message, self._socket.locale
            )
            if new_table_id is not None:
                await self._move_to(new_table_id)
            await self._send_changes(answer)

    async def _follow_tables(self) -> Message:
        """Push each change of the page's table, and follow the page when it moves to another."""
        while True:
            table_id, user_id = self.access.table_id, self.access.person.user_id
            with self._services.presence.page_open(table_id, user_id, self._wake.set):
                while self.access.table_id == table_id:
                    self._wake.clear()
                    await self._push()
                    if self.access.table_id == table_id:
                        await self._wait_for_change()

    async def _wait_for_change(self) -> None:
        """Wait until the table changes, or until one of its ghosts does."""
        tables, table = self._services.tables, self._shown
        seconds = None
        if table and table.run:
            seconds = tables.ghosts.seconds_until_change(table, tables.now(table))
        if seconds is None:
            await self._wake.wait()
            return
        timer = asyncio.create_task(self._refresh_after(seconds))
        try:
            await self._wake.wait()
        finally:
            timer.cancel()

    async def _refresh_after(self, seconds: float) -> None:
        await self._services.time.sleep(seconds)
        self.refresh()

    async def _push(self) -> None:
        async with self._lock:
            table = await self._table()
            if next_id := await self._services.links.next_table(table, self.access.person.user_id):
                await self._move_to(next_id)
            elif table is not self._shown and not await self._send_rearrangement(table):
                await self._send_changes(None)
            while self._pointers:
                await self._socket.send(protocol.Pointed(*self._pointers.popitem()))

    async def _move_to(self, table_id: int) -> None:
        self.access = await self._services.links.move(self.access, table_id)
        self._wake.set()

    async def _send_rearrangement(self, table: AnyTable) -> bool:
        """Send only a rival's rearranged tiles. Returns False if anything else has changed."""
        message = self._shown and self._services.parts.rearrangement(
            self._shown, table, self._socket.locale
        )
        if not message or message.seat == table.people.get(self.access.person.user_id):
            return False
        self._shown = table
        self._sent.pop("game", None)
        await self._socket.send(message)
        return True

    async def _send_changes(self, answer: protocol.Answer | None) -> None:
        table = self._shown = await self._table()
        parts = self._services.parts.of(
            table, self.access.person.user_id, self._socket.locale, await self._next_game(table)
        )
        changed = {
            name: msgspec.Raw(part) for name, part in parts.items() if self._sent.get(name) != part
        }
        self._sent = parts
        if changed or answer:
            await self._socket.send(protocol.Update(changed, answer))
