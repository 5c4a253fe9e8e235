"""Where pictures are drawn: in a process of their own, so that they take no time from the loop.

A `ProcessPoolExecutor` would hand each picture through two more threads, which costs nearly as
much as drawing it, and its workers outlive a bot that is killed.
"""

import asyncio
import logging
import os
import pickle
import sys
from collections import deque
from contextlib import suppress
from functools import partial

from bot.chat.layout import RenderedMessage
from bot.render.film import animate
from bot.screens.blocks import Film, Picture, Screen
from bot.workers.child import LENGTH, Order, Parcel, framed
from bot.workers.threads import DRAWING, THINKING, charge, off_loop

log = logging.getLogger(__name__)


class Studio:
    def __init__(self, *, apart: bool = False) -> None:
        """Unless it is `apart`, it draws in a thread, which a simulated clock knows to wait for."""
        self._apart = apart
        self._worker: _Worker | None = None

    async def draw(self, screen: Screen) -> RenderedMessage:
        return RenderedMessage(
            screen, tuple([await self._draw(picture) for picture in screen.pictures])
        )

    async def close(self) -> None:
        if self._worker:
            await self._worker.close()

    async def _draw(self, picture: Picture | Film) -> bytes:
        if isinstance(picture, Film):
            # A still at a time, so that other pictures are drawn in between.
            stills = [await self._draw(each) for each in await off_loop(THINKING, picture.stills)]
            return await off_loop(THINKING, partial(animate, stills))
        order = partial(picture.draw, *picture.subject)
        if not self._apart:
            return await off_loop(DRAWING, order)
        parcel = await self._send(order) or await self._send(order)
        if parcel is None or parcel.fault:
            raise RuntimeError(f"can't draw: {parcel.fault if parcel else 'the process ended'}")
        charge(parcel.processor_seconds)
        return parcel.picture

    async def _send(self, order: Order) -> Parcel | None:
        if self._worker is None or self._worker.ended:
            self._worker = _Worker()
        return await self._worker.send(order)


class _Worker:
    """One process, which answers its orders in turn."""

    def __init__(self) -> None:
        self.ended = False
        self._waiting: deque[asyncio.Future[Parcel | None]] = deque()
        self._orders: asyncio.Future[asyncio.StreamWriter | None] = asyncio.Future()
        self._running = asyncio.create_task(self._run())

    async def send(self, order: Order) -> Parcel | None:
        """None if the process ends first."""
        orders = await asyncio.shield(self._orders)
        if orders is None or self.ended:
            return None
        orders.write(framed(order))
        self._waiting.append(asyncio.Future())
        return await self._waiting[-1]

    async def close(self) -> None:
        self.ended = True
        if orders := await self._orders:
            orders.close()
        await self._running

    async def _run(self) -> None:
        try:
            process = await _spawn()
            assert process.stdout is not None
            self._orders.set_result(process.stdin)
            with suppress(asyncio.IncompleteReadError):
                while True:
                    header = await process.stdout.readexactly(LENGTH.size)
                    parcel = pickle.loads(await process.stdout.readexactly(*LENGTH.unpack(header)))
                    if not (waiting := self._waiting.popleft()).done():
                        waiting.set_result(parcel)
            code = await process.wait()
            if not self.ended:
                log.warning("The drawing process ended with code %d, and will be replaced", code)
        except OSError as error:
            log.error("Can't start the drawing process: %s", error)
        finally:
            self.ended = True
            if not self._orders.done():
                self._orders.set_result(None)
            for waiting in self._waiting:
                if not waiting.done():
                    waiting.set_result(None)


async def _spawn() -> asyncio.subprocess.Process:
    settings = {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-c", "from bot.workers.child import main; main()"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        env=os.environ | settings | {"DISCORD_TOKEN": ""},
        limit=2**20,
    )
