"""The inside of a worker process: read a pickled job, run it, and write back what came of it.

It ends when its input closes, so it doesn't outlive a bot that is killed.
"""

import os
import pickle
import signal
import struct
import sys
import time
import traceback
from contextlib import suppress
from typing import NamedTuple

from bot.workers.memory import RELEASE_SECONDS, release_freed_memory

#: The number of bytes that comes before each pickle, in either direction.
LENGTH = struct.Struct(">I")


class JobResult(NamedTuple):
    value: object
    processor_seconds: float
    #: Set if the job raised an exception.
    traceback: str = ""


def with_length(value: object) -> bytes:
    data = pickle.dumps(value)
    return LENGTH.pack(len(data)) + data


def main() -> None:
    # Ctrl-C and systemd signal every process, and the bot still has its last answers to draw.
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, signal.SIG_IGN)
    _widen_output()
    # Results go down a copy of standard output, and anything that a library prints goes to the log.
    results_fd = os.dup(1)
    os.dup2(2, 1)
    released_at = time.monotonic()
    with suppress(BrokenPipeError), os.fdopen(results_fd, "wb") as results:
        while header := sys.stdin.buffer.read(LENGTH.size):
            results.write(with_length(_run(sys.stdin.buffer.read(*LENGTH.unpack(header)))))
            results.flush()
            if time.monotonic() - released_at > RELEASE_SECONDS:
                release_freed_memory()
                released_at = time.monotonic()


def _run(job: bytes) -> JobResult:
    started = time.process_time()
    try:
        return JobResult(pickle.loads(job)(), time.process_time() - started)
    except Exception:
        return JobResult(None, 0, traceback.format_exc())


def _widen_output() -> None:
    """Enlarge the output pipe. The default holds one picture, so drawing would wait on the bot."""
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(1, fcntl.F_SETPIPE_SZ, 2**20)
