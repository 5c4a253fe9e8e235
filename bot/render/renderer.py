"""Where pictures are drawn: in a process of their own, so that they take no time from the bot."""

from collections.abc import Callable
from functools import partial

from bot.workers.process import JobFailed, Worker
from bot.workers.threads import DRAWING, in_thread

#: The slowest picture takes a tenth of this, even with empty caches.
_SECONDS_UNTIL_HUNG = 3


class Renderer:
    def __init__(self, *, own_process: bool = True) -> None:
        """Without a process of its own, it draws in a thread."""
        self._worker = Worker("drawing") if own_process else None

    async def draw(self, draw: Callable[..., bytes], *subject: object) -> bytes:
        """Run `draw(*subject)`. Both must pickle. Raises `JobFailed` if there is no picture."""
        job = partial(draw, *subject)
        if self._worker:
            return await self._worker.run(job, _SECONDS_UNTIL_HUNG)
        try:
            return await in_thread(DRAWING, job)
        except Exception as error:
            raise JobFailed(repr(error)) from error

    async def is_working(self) -> bool:
        """Run an empty job as a health check. Like any job, it replaces a process that has hung."""
        try:
            await self.draw(bytes)
        except JobFailed:
            return False
        return True

    async def close(self) -> None:
        if self._worker:
            await self._worker.close()
