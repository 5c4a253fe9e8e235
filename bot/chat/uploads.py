"""How long an upload will take, since an answer's pictures must arrive within its three seconds.

Neither aiohttp nor discord.py measures this. Deferring every answer would avoid the need, but it
costs a second request and shows "thinking" on every move.
"""

import asyncio
import math
import time
from collections import deque
from dataclasses import dataclass
from types import SimpleNamespace

import aiohttp

#: In bytes a second, until an upload has been timed: half a megabit.
_ASSUMED_SPEED = 64_000
#: In bytes. A smaller request measures latency, not bandwidth.
_SMALLEST_TIMED = 8000
_SPEEDS_KEPT = 50
#: After an upload this long, earlier speeds no longer count.
_SLOW_SECONDS = 1
#: Speeds also expire after this long with no upload, since the link may have slowed meanwhile.
_SECONDS_TRUSTED = 60
#: Other requests wait for an answer whose upload will take this long.
_SECONDS_WORTH_WAITING = 0.2


@dataclass(frozen=True)
class _Upload:
    size: int
    started_at: float
    done: asyncio.Future[None]


class Uploads:
    def __init__(self, trace: aiohttp.TraceConfig) -> None:
        """Time the requests of any aiohttp session that uses `trace`."""
        self._speeds: deque[float] = deque(maxlen=_SPEEDS_KEPT)
        self._timed_at = -math.inf
        self._bytes_under_way = 0
        #: When the link was last idle, and how much has been uploaded since.
        self._busy_since, self._bytes_done = 0.0, 0
        self._slow_answers: set[asyncio.Future[None]] = set()
        trace.on_request_start.append(self._wait_for_slow_answers)
        trace.on_request_headers_sent.append(self._started)
        trace.on_request_end.append(self._ended)
        trace.on_request_exception.append(self._ended)

    def assume_slow_link(self) -> None:
        """Start from a slow estimate. Without one, as in a simulator, uploads count as instant."""
        if not self._speeds:
            self._speeds.append(_ASSUMED_SPEED)

    def seconds_for(self, size: int) -> float:
        """Estimate an upload by the best recent speed, as each timing includes Discord's work."""
        if not size or not self._speeds:
            return 0
        speed = max(self._speeds)
        if time.perf_counter() - self._timed_at > _SECONDS_TRUSTED:
            speed = min(speed, _ASSUMED_SPEED)
        return (size + self._bytes_under_way) / speed

    async def _wait_for_slow_answers(
        self, session: object, context: object, request: aiohttp.TraceRequestStartParams
    ) -> None:
        if self._slow_answers and not _is_first_answer(request.url.path):
            await asyncio.wait(self._slow_answers)

    async def _started(
        self,
        session: object,
        context: SimpleNamespace,
        request: aiohttp.TraceRequestHeadersSentParams,
    ) -> None:
        size = int(request.headers.get("Content-Length", 0))
        if size < _SMALLEST_TIMED or hasattr(context, "upload"):
            return
        upload = context.upload = _Upload(size, time.perf_counter(), asyncio.Future())
        if _is_first_answer(request.url.path) and self.seconds_for(size) > _SECONDS_WORTH_WAITING:
            self._slow_answers.add(upload.done)
        if not self._bytes_under_way:
            self._busy_since, self._bytes_done = upload.started_at, 0
        self._bytes_under_way += size

    async def _ended(self, session: object, context: SimpleNamespace, outcome: object) -> None:
        if (upload := vars(context).pop("upload", None)) is None:
            return
        self._bytes_under_way -= upload.size
        self._slow_answers.discard(upload.done)
        upload.done.set_result(None)
        if isinstance(outcome, aiohttp.TraceRequestEndParams):
            now = time.perf_counter()
            if now - upload.started_at > _SLOW_SECONDS or now - self._timed_at > _SECONDS_TRUSTED:
                self._speeds.clear()
            self._timed_at = now
            self._bytes_done += upload.size
            self._speeds.append(self._bytes_done / (now - self._busy_since))


def _is_first_answer(path: str) -> bool:
    return path.endswith("/callback")
