"""Settings of the interpreter and of discord.py, for a process that only runs the bot."""

import asyncio
import ctypes
import gc
import platform
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

_TRIM_SECONDS = 10
#: The number of a setting, from glibc's malloc.h.
_M_ARENA_MAX = -8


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
    setattr(discord.Message, "_handle_components", _skip_components)  # noqa: B010
    trimming = asyncio.create_task(_give_memory_back())
    try:
        yield
    finally:
        trimming.cancel()


def _skip_components(message: discord.Message, data: object) -> None:
    message.components = []


async def _give_memory_back() -> None:
    """Regularly make glibc release freed memory. It would keep some 60 MB from pictures."""
    if platform.libc_ver()[0] != "glibc":
        return
    glibc = ctypes.CDLL(None)
    # One heap for all threads, or each would keep its own scraps.
    glibc.mallopt(_M_ARENA_MAX, 1)
    while True:
        await asyncio.sleep(_TRIM_SECONDS)
        await asyncio.to_thread(glibc.malloc_trim, 0)
