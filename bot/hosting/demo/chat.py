"""`bunchbot demo --chat`: the real bot against a simulated Discord, in a browser."""

import asyncio
import logging
import signal
import time
import webbrowser
from contextlib import suppress
from tempfile import TemporaryDirectory
from typing import Any

import simcord
from simcord.preview import Preview

from bot.app import create_bot
from bot.config import Config
from bot.hosting.demo.live import for_demo
from bot.hosting.demo.welcome import VISITORS
from bot.players.crossword import vocabulary_for
from bot.variants import VARIANTS
from bot.words.language import ENGLISH

_HINT = "Type /play classic, then Enter. Esc and Enter skip its options."
_TICK_SECONDS = 0.5


async def run_chat_demo(config: Config, port: int | None, open_browser: bool) -> None:
    logging.basicConfig(level=logging.ERROR)
    # Build this slow vocabulary now, since the page freezes while a computer player thinks.
    await asyncio.to_thread(vocabulary_for, VARIANTS["made-up"].defaults, ENGLISH)
    with TemporaryDirectory(prefix="bunchbot-demo-") as folder:
        bot = create_bot(for_demo(config, folder))
        async with simcord.run(bot, check_errors=False, settle_timeout=30) as env:
            # The page shows one channel. With everyone's DMs closed, panels appear in it.
            env.inject_error("POST", "/users/@me/channels", status=403, code=50007, times=None)
            assert bot.user is not None
            await bot.user.edit(username="Bunchbot")
            guild = env.create_guild("Bunchbot demo")
            channel = guild.create_text_channel("games", topic=_HINT)
            viewers = [guild.add_member(env.create_user(name)) for name in VISITORS[:4]]
            await env.settle()
            for viewer in viewers:
                await viewer.slash(channel, "help")
            async with env.preview(
                channel, viewers=viewers, layout="channel", port=port
            ) as preview:
                print(f"The demo is at {preview.url}")
                print(f"{_HINT} The menu at the top switches between players.")
                print("Press Ctrl+C to stop. Nothing in the demo is kept.", flush=True)
                if open_browser:
                    await asyncio.to_thread(webbrowser.open, preview.url)
                clock = asyncio.create_task(_keep_time(env, preview))
                clock.add_done_callback(lambda _: asyncio.ensure_future(preview.close()))
                with suppress(NotImplementedError):  # Windows has no such signal.
                    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, clock.cancel)
                try:
                    await preview.wait_closed()
                finally:
                    clock.cancel()
                    with suppress(asyncio.CancelledError):
                        await clock


async def _keep_time(env: simcord.Env, preview: Preview) -> None:
    """Advance the simulated clock in real time, and publish any changes to the page."""
    lock, pushed_at = _queue_actions(preview), time.perf_counter()
    unpublished = False
    while True:
        await asyncio.sleep(_TICK_SECONDS)
        # Refused while the page takes a capture. The next tick makes up for it.
        with suppress(simcord.SetupError):
            async with lock:
                now, requests = time.perf_counter(), len(env.http_requests)
                await env.advance_time(now - pushed_at)
                pushed_at = now
                # The page's countdowns use this time, which otherwise moves only on a refresh.
                preview._advance_presentation_time()
                # A page ignores presses while it refreshes, so refresh only after a change.
                if unpublished := unpublished or len(env.http_requests) != requests:
                    await preview.refresh()
                    unpublished = False


def _queue_actions(preview: Any) -> asyncio.Lock:
    """Make the page's actions wait for a lock. One that overlapped a tick would blank the page."""
    lock, act = asyncio.Lock(), preview._action

    async def act_with_lock(*arguments: object) -> object:
        async with lock:
            return await act(*arguments)

    preview._action = act_with_lock
    return lock
