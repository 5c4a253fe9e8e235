"""Accepting connections while the process has file descriptors to spare. Each page takes one."""

import asyncio
import logging
import math
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import cast

log = logging.getLogger(__name__)

#: Limits on open files, to try in order. The second is the most that macOS allows.
_FILE_LIMITS = (65_536, 10_240)
#: For the database, Discord and child processes, and for connections that are being turned away.
_SPARE_FILES = 80
_ACCEPTED_AT_ONCE = 8
_WAITING_TO_BE_ACCEPTED = 1024
#: Closing at once could discard the answer.
_SECONDS_TO_READ_REFUSAL = 0.2
_SECONDS_BETWEEN_WARNINGS = 60
_REFUSAL = (
    b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nRetry-After: 30\r\n"
    b"Content-Type: text/plain\r\n\r\nThe live table is full. Play in chat, or try again soon."
)


async def listen(serve: Callable[[], asyncio.Protocol], host: str, port: int) -> asyncio.Server:
    budget = _FileBudget(serve, _raise_file_limit())
    # Windows keeps the first backlog that it is given, and has no limit on files to protect.
    backlog = _WAITING_TO_BE_ACCEPTED if sys.platform == "win32" else _ACCEPTED_AT_ONCE
    server = await asyncio.get_running_loop().create_server(
        lambda: budget, host, port, backlog=backlog
    )
    # asyncio's `backlog` is also how many it accepts in one go, which could use up the spare files.
    for listener in server.sockets:
        with listener.dup() as same:
            same.listen(_WAITING_TO_BE_ACCEPTED)
    return server


def _raise_file_limit() -> float:
    """Returns how many files the process may now have open."""
    if sys.platform == "win32":
        return math.inf
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return math.inf
    for wanted in _FILE_LIMITS:
        limit = max(soft, wanted if hard == resource.RLIM_INFINITY else min(wanted, hard))
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
            return limit
    return soft


class _FileBudget(asyncio.Protocol):
    """Hands each new connection on to `serve`, or refuses it if too few files are left."""

    def __init__(self, serve: Callable[[], asyncio.Protocol], file_limit: float) -> None:
        self._serve = serve
        self._file_limit = file_limit
        self._warned_at = -math.inf

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        # A new file gets the lowest free number, so that tells how many are open.
        files_left = self._file_limit - transport.get_extra_info("socket").fileno()
        if files_left > _SPARE_FILES:
            transport.set_protocol(protocol := self._serve())
            protocol.connection_made(transport)
            return
        cast(asyncio.Transport, transport).write(_REFUSAL)
        if files_left > _SPARE_FILES / 2:
            asyncio.get_running_loop().call_later(_SECONDS_TO_READ_REFUSAL, transport.close)
        else:
            transport.close()
        if time.monotonic() - self._warned_at > _SECONDS_BETWEEN_WARNINGS:
            self._warned_at = time.monotonic()
            log.warning(
                "Turning pages away: the system allows only %d open files. Raise that limit.",
                self._file_limit,
            )
