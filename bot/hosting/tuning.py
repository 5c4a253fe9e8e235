"""Settings of the interpreter and of discord.py, for a process that only runs the bot."""

import asyncio
import gc
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count

import discord

from bot.workers.memory import RELEASE_SECONDS, release_freed_memory, share_one_heap

#: That is every five minutes. With the thresholds below, old garbage would otherwise stay for days.
_ROUNDS_A_FULL_COLLECTION = 30


@asynccontextmanager
async def tuned() -> AsyncIterator[None]:
    # Make a busy thread yield to the event loop ten times sooner than by default.
    sys.setswitchinterval(0.0005)
    # What is loaded by now stays for good, and the collector needn't go through it again.
    gc.freeze()
    # A move makes thousands of short-lived objects, so collect less often too.
    gc.set_threshold(20_000, 20, 50)
    # Discord sends a panel back with each press and each answer. discord.py would make an object
    # of every button and menu entry in it, which the bot never reads.
    read_components = discord.Message._handle_components
    setattr(discord.Message, "_handle_components", _skip_components)  # noqa: B010
    share_one_heap()
    trimming = asyncio.create_task(_give_memory_back())
    try:
        yield
    finally:
        trimming.cancel()
        setattr(discord.Message, "_handle_components", read_components)  # noqa: B010


def _skip_components(message: discord.Message, data: object) -> None:
    message.components = []


async def _give_memory_back() -> None:
    for rounds in count(1):
        await asyncio.sleep(RELEASE_SECONDS)
        if rounds % _ROUNDS_A_FULL_COLLECTION == 0:
            gc.collect()
        await asyncio.to_thread(release_freed_memory)
