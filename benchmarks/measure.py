"""Time and memory, shared by the benchmarks."""

import statistics
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from bot.workers.memory import release_freed_memory

T = TypeVar("T")
R = TypeVar("R")


def timed(
    work: Callable[[T], R], cases: Iterable[T], clock: Callable[[], float] = time.perf_counter
) -> tuple[list[R], list[float]]:
    """Each case's result, and the milliseconds that it took."""
    results, times = [], []
    for case in cases:
        started = clock()
        results.append(work(case))
        times.append(1000 * (clock() - started))
    return results, times


def spread(times: list[float]) -> str:
    return f"median {statistics.median(times):.2f} ms, slowest {max(times):.0f} ms"


def speed_up(baseline: list[float], ours: list[float]) -> str:
    return f"{statistics.median(baseline) / statistics.median(ours):.1f} times faster"


def megabytes(field: str = "VmRSS") -> float:
    """This process's memory, once glibc has released what is free, as the bot makes it do."""
    release_freed_memory()
    status = Path("/proc/self/status").read_text(encoding="utf-8")
    return int(status.partition(f"{field}:")[2].split()[0]) / 1024
