"""The crossword page's size, and its frame rate in a grid of 144: `python -m benchmarks.page`."""

import asyncio
import gzip
import math
import time
from itertools import pairwise
from typing import Any

import aiohttp

from benchmarks.solver import at_once
from bot.players.solver import MOST_REBUILDS
from tests.web.crossword import Crossword
from tools.page_pictures import live_server

_SLOWDOWN = 4
_SECONDS = 6
_A_FRAME = 1 / 60
_COUNT_FRAMES = """() => {
  const times = (window.frameTimes = []);
  requestAnimationFrame(function count(time) {
    times.push(time);
    if (times === window.frameTimes) requestAnimationFrame(count);
  });
}"""
_ONE_SQUARE = """<meta name="viewport" content="width=device-width">
<body style="height: 100vh; touch-action: none"
  onpointermove="square.style.translate = `${event.x}px ${event.y}px`">
<div id="square" style="width: 40px; height: 40px; background: gold; will-change: translate">"""


async def gzipped_size(tab: Any) -> int:
    """Of every script and style sheet that the page has loaded."""
    loaded = await tab.page.evaluate("performance.getEntriesByType('resource').map((e) => e.name)")
    size = 0
    async with aiohttp.ClientSession() as session:
        for url in {each for each in loaded if each.endswith((".js", ".css"))}:
            async with session.get(url) as response:
                size += len(gzip.compress(await response.read()))
    return size


async def drag_in_circles(tab: Any, start: tuple[float, float]) -> str:
    await tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": _SLOWDOWN})
    await tab.fingers("touchStart", start)
    await tab.page.evaluate(_COUNT_FRAMES)
    started, touches = time.perf_counter(), []
    while (seconds := time.perf_counter() - started) < _SECONDS:
        point = 180 + 110 * math.cos(4 * seconds), 340 + 110 * math.sin(4 * seconds)
        touches.append(asyncio.create_task(tab.fingers("touchMove", point)))
        await asyncio.sleep(_A_FRAME)
    await asyncio.gather(*touches)
    times = await tab.page.evaluate("window.frameTimes")
    await tab.fingers("touchCancel")
    await tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    late = sum(after - before > 1500 * _A_FRAME for before, after in pairwise(times))
    rate = 1000 * (len(times) - 1) / (times[-1] - times[0])
    return f"{rate:.1f} frames a second; {late} of {len(times) - 1} late"


async def main() -> None:
    async with live_server() as (server, open_tab):
        await server.start(2)
        await server.lay_out(0, grid := at_once(144, MOST_REBUILDS, seed=0).grid)
        tab = await open_tab(0)
        board = Crossword(tab)
        print(f"Scripts and styles: {await gzipped_size(tab) / 1000:.1f} kB gzipped")
        middle = await board.cell(sorted(grid)[len(grid) // 2])
        print(f"One tile, in a grid of {len(grid)}: {await drag_in_circles(tab, middle)}")
        await tab.tap(middle)
        await tab.press("Block")
        middle = await board.cell(sorted(grid)[len(grid) // 2])
        print(f"All {len(grid)} at once: {await drag_in_circles(tab, middle)}")
        await tab.page.goto("about:blank")
        await tab.page.set_content(_ONE_SQUARE)
        print(f"Baseline, one square on a blank page: {await drag_in_circles(tab, middle)}")


if __name__ == "__main__":
    asyncio.run(main())
