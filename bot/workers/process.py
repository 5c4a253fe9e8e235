"""A child process that runs jobs one at a time, and is replaced if it dies or hangs.

`ProcessPoolExecutor` isn't used, for three reasons. It takes more of the bot's processor for each
job (see `benchmarks/workers.py`). It can't stop a job that hangs. And its workers import the main
script again, which would start a second bot from a script that calls `create_bot` unguarded.
"""

import asyncio
import logging
import os
import pickle
import sys
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

from bot.workers.child import LENGTH, JobResult, with_length
from bot.workers.threads import charge

log = logging.getLogger(__name__)

T = TypeVar("T")

#: A process's first job gets this much longer, since the process must first import its code.
_SECONDS_TO_START = 15


class JobFailed(RuntimeError):
    """The job raised an exception, or its process couldn't start, hung or ended."""


class _ProcessEnded(JobFailed):
    """The process died, perhaps through no fault of the job, so the job is tried once more."""


class Worker:
    def __init__(self, purpose: str) -> None:
        """`purpose` names the process in the log. It starts with its first job."""
        self._purpose = purpose
        self._process: _Process | None = None
        self._starting = asyncio.Lock()

    async def run(self, job: Callable[[], T], seconds: float) -> T:
        """Run a job, which must pickle, as must its result. After `seconds` it counts as hung."""
        try:
            result = await (await self.begin(job, seconds))
        except _ProcessEnded:
            result = await (await self.begin(job, seconds))
        charge(result.processor_seconds)
        return cast(T, result.value)

    async def begin(
        self, job: Callable[[], object], seconds: float | None
    ) -> asyncio.Future[JobResult]:
        """Hand a job over without waiting for it. With no `seconds`, it may take any time."""
        async with self._starting:
            if self._process is None or self._process.ended:
                self._process = await _start(self._purpose)
        return self._process.send(job, seconds)

    async def close(self) -> None:
        """End the process at once. A later job would start another."""
        if process := self._process:
            self._process = None
            process.end(JobFailed("the bot is stopping"))
            await process.exited


class _Job(NamedTuple):
    result: asyncio.Future[JobResult]
    seconds: float | None


class _Process(asyncio.SubprocessProtocol):
    """One child process. It uses callbacks, as a waiting task would stall a Discord simulator."""

    def __init__(self, purpose: str) -> None:
        self._purpose = purpose
        self.ended = False
        self.exited: asyncio.Future[None] = asyncio.Future()
        self._jobs: deque[_Job] = deque()
        self._received = bytearray()
        self._has_answered = False
        self._watchdog: asyncio.TimerHandle | None = None

    def send(self, job: Callable[[], object], seconds: float | None) -> asyncio.Future[JobResult]:
        if self.ended:
            raise _ProcessEnded("the process ended")
        self._input.write(with_length(job))
        self._jobs.append(_Job(asyncio.Future(), seconds))
        if len(self._jobs) == 1:
            self._time_next_job()
        return self._jobs[-1].result

    def end(self, reason: JobFailed) -> None:
        self.ended = True
        self._transport.close()
        for job in self._jobs:
            if not job.result.done():
                job.result.set_exception(reason)
        self._jobs.clear()
        self._time_next_job()

    def connection_made(self, transport: Any) -> None:
        self._transport: asyncio.SubprocessTransport = transport
        self._input: asyncio.WriteTransport = transport.get_pipe_transport(0)

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        received = self._received
        received += data
        while self._jobs and len(received) >= LENGTH.size:
            end = LENGTH.size + LENGTH.unpack_from(received)[0]
            if len(received) < end:
                return
            result = pickle.loads(received[LENGTH.size : end])
            del received[:end]
            self._finish_job(result)

    def process_exited(self) -> None:
        if not self.ended:
            code = self._transport.get_returncode()
            log.warning("The %s process ended with code %s", self._purpose, code)
            self.end(_ProcessEnded("the process ended"))
        if not self.exited.done():
            self.exited.set_result(None)

    def _finish_job(self, result: JobResult) -> None:
        self._has_answered = True
        waiting = self._jobs.popleft().result
        self._time_next_job()
        if waiting.done():
            return
        if result.traceback:
            waiting.set_exception(JobFailed(result.traceback))
        else:
            waiting.set_result(result)

    def _time_next_job(self) -> None:
        if self._watchdog:
            self._watchdog.cancel()
        if self._jobs and (seconds := self._jobs[0].seconds) is not None:
            if not self._has_answered:
                seconds += _SECONDS_TO_START
            self._watchdog = asyncio.get_running_loop().call_later(seconds, self._give_up)

    def _give_up(self) -> None:
        log.warning("The %s process hung, and will be replaced", self._purpose)
        self.end(JobFailed("the process hung"))


async def _start(purpose: str) -> _Process:
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join(sys.path),
        "OPENBLAS_NUM_THREADS": "1",
        "HF_HUB_DISABLE_PROGRESS_BARS": "1",
        "DISCORD_TOKEN": "",
        "DISCORD_CLIENT_SECRET": "",
    }
    try:
        _, process = await asyncio.get_running_loop().subprocess_exec(
            lambda: _Process(purpose),
            *(sys.executable, "-P", "-c", "from bot.workers.child import main; main()"),
            stderr=None,
            env=environment,
        )
    except OSError as error:
        raise JobFailed(f"the process can't start: {error}") from None
    return process
