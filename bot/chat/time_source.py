"""discord.py's clock, which is the system's unless a Discord simulator has replaced it."""

import asyncio
import time
from contextlib import suppress
from contextvars import copy_context

import discord

from bot.service.clock import TimeSource

_NEVER = "event_that_never_comes"


class DiscordTime(TimeSource):
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        # A simulator's clock applies only in the bot's own context, not in every caller's.
        # Each reading takes a copy, as two threads can't be in one context at once.
        self._context = copy_context()

    def unix_time(self) -> float:
        return self._context.copy().run(discord.utils.utcnow).timestamp()

    def monotonic(self) -> float:
        return self._context.copy().run(time.monotonic)

    async def sleep(self, seconds: float) -> None:
        await self._context.copy().run(asyncio.create_task, self._sleep(seconds))

    async def _sleep(self, seconds: float) -> None:
        """Sleep by waiting for an event, as a simulator would wait out a real `asyncio.sleep`."""
        try:
            with suppress(TimeoutError):
                await self._client.wait_for(_NEVER, check=lambda: False, timeout=seconds)
        finally:
            # discord.py drops a finished listener only when its event is dispatched.
            self._client.dispatch(_NEVER)
