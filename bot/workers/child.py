"""A worker process. It ends when its input does, as when the bot dies."""

import pickle
import signal
import struct
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

#: What comes before each pickle, in either direction.
LENGTH = struct.Struct(">I")

Order = Callable[[], bytes]


class Parcel(NamedTuple):
    picture: bytes
    processor_seconds: float
    #: A traceback, if the drawing failed.
    fault: str = ""


def framed(value: object) -> bytes:
    data = pickle.dumps(value)
    return LENGTH.pack(len(data)) + data


def main() -> None:
    # Ctrl-C and systemd signal every process, and the bot has its last answers still to draw.
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, signal.SIG_IGN)
    _widen_output()
    with suppress(BrokenPipeError), open(1, "wb") as parcels:
        while header := sys.stdin.buffer.read(LENGTH.size):
            parcels.write(framed(_fill(sys.stdin.buffer.read(*LENGTH.unpack(header)))))
            parcels.flush()


def _fill(order: bytes) -> Parcel:
    started = time.process_time()
    try:
        return Parcel(pickle.loads(order)(), time.process_time() - started)
    except Exception:
        return Parcel(b"", 0, traceback.format_exc())


def _widen_output() -> None:
    """An ordinary pipe holds one picture, and then this would stand idle until the bot read it."""
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(1, fcntl.F_SETPIPE_SZ, 2**20)
