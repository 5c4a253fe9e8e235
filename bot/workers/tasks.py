"""Work that must not be left half done."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import wraps
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
_Async = Callable[P, Coroutine[Any, Any, T]]

#: The event loop holds only weak references to its tasks.
_running: set[asyncio.Task[Any]] = set()


def uninterrupted(work: _Async[P, T]) -> _Async[P, T]:
    """Make a function run to its end, even if its caller is cancelled meanwhile.

    A write goes on in the database's thread whatever happens to its caller. So whatever updates
    memory after a write must go on too, or the two would disagree.
    """

    @wraps(work)
    async def shielded(*arguments: P.args, **keywords: P.kwargs) -> T:
        task = asyncio.create_task(work(*arguments, **keywords))
        _running.add(task)
        task.add_done_callback(_running.discard)
        return await asyncio.shield(task)

    return shielded
