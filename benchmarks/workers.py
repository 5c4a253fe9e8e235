"""The bot's worker process beside the standard library's pool: `python -m benchmarks.workers`.

The job returns as many bytes as a picture has, and does nothing else. The figure is the processor
time that the bot's own process spends, which is what limits how many moves it can answer.
"""

import asyncio
import multiprocessing
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from bot.workers.process import Worker

_JOB = partial(bytes, 30_000)
_JOBS = 5000


async def microseconds_a_job(run: Callable[[], Awaitable[bytes]]) -> float:
    await run()
    started = time.process_time()
    for _ in range(_JOBS):
        await run()
    return 1e6 * (time.process_time() - started) / _JOBS


async def main() -> None:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        loop = asyncio.get_running_loop()
        baseline = await microseconds_a_job(lambda: loop.run_in_executor(pool, _JOB))
    worker = Worker("benchmark")
    ours = await microseconds_a_job(lambda: worker.run(_JOB, seconds=3))
    await worker.close()
    print(f"ProcessPoolExecutor: {baseline:.0f} microseconds a job. Worker: {ours:.0f}.")


if __name__ == "__main__":
    asyncio.run(main())
