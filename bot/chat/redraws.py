"""Collapse bursts of changes into few redraws, without ever dropping the last."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import copy_context
from typing import Generic, TypeVar

log = logging.getLogger(__name__)

Key = TypeVar("Key", bound=Hashable)

_RETRY_SECONDS = (10, 60, 300)


class TryLater(Exception):
    """A redraw failed for a reason that should pass, and that needs no traceback."""


class NotYet(Exception):
    """A redraw must wait for a known time. This doesn't use up one of its retries."""

    def __init__(self, seconds: float) -> None:
        super().__init__()
        self.seconds = seconds


class Redraws(Generic[Key]):
    """Runs one redraw at a time for each key. Any marks during a redraw cause just one more."""

    def __init__(self, redraw: Callable[[Key], Awaitable[None]]) -> None:
        self._redraw = redraw
        self._stale: set[Key] = set()
        self._held: Counter[Key] = Counter()
        self._running: dict[Key, asyncio.Task[None]] = {}
        #: The keys that will be marked later: for a retry, or because of `mark_within`.
        self._timers: dict[Key, asyncio.TimerHandle] = {}
        # Redraws run in the bot's context, not in that of the request or page that caused them.
        self._context = copy_context()

    def mark(self, key: Key, failures: int = 0) -> None:
        self._stale.add(key)
        if timer := self._timers.pop(key, None):
            timer.cancel()
        if key not in self._running and key not in self._held:
            self._running[key] = self._context.run(asyncio.create_task, self._run(key, failures))

    def mark_within(self, key: Key, seconds: float) -> None:
        """Mark the key within `seconds`, so that a run of quick changes shares one redraw."""
        if key not in self._timers:
            self._timers[key] = asyncio.get_running_loop().call_later(seconds, self.mark, key)

    @contextmanager
    def hold(self, key: Key) -> Iterator[None]:
        """Put off redraws while an interaction's answer may do the same job for free."""
        self._held[key] += 1
        try:
            yield
        finally:
            self._held[key] -= 1
            if not self._held[key]:
                del self._held[key]
                if key in self._stale:
                    self.mark(key)

    async def finish(self, seconds: float) -> None:
        """Give the redraws under way this long, and then stop."""
        if self._running:
            await asyncio.wait(self._running.values(), timeout=seconds)
        for task in self._running.values():
            task.cancel()
        for timer in self._timers.values():
            timer.cancel()

    async def _run(self, key: Key, failures: int) -> None:
        try:
            while key in self._stale and key not in self._held:
                self._stale.remove(key)
                try:
                    await self._redraw(key)
                except NotYet as wait:
                    self.mark_within(key, wait.seconds)
                except TryLater as error:
                    log.warning("Couldn't redraw %s: %s", key, error)
                    self._retry_later(key, failures)
                except Exception:
                    log.exception("Couldn't redraw %s", key)
                    self._retry_later(key, failures)
        finally:
            del self._running[key]

    def _retry_later(self, key: Key, failures: int) -> None:
        if key not in self._stale and failures < len(_RETRY_SECONDS):
            self._timers[key] = asyncio.get_running_loop().call_later(
                _RETRY_SECONDS[failures], self.mark, key, failures + 1
            )
