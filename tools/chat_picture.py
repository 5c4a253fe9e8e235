"""Photographs of a game in the demo's simulated Discord, for the README. They need Chromium."""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.games.crossword.grid import runs
from bot.players.crossword import vocabulary_for
from bot.players.solver import solve
from bot.variants import VARIANTS
from bot.words.language import ENGLISH
from tests.web.browser import launched
from tests.web.chat_demo import ChatDemo
from tests.web.demo_process import demo

_MILLISECONDS_TO_SETTLE = 3000


async def table_and_panel() -> list[bytes]:
    """The public table, and Mango's own panel. The deal is different each time."""
    with TemporaryDirectory() as folder:
        async with launched() as browser, demo(Path(folder)) as url:
            chat = await ChatDemo.open(browser, url, device_scale_factor=2)
            await chat.start_a_game()
            for player in "Kiwi", "Mango":
                await chat.become(player)
                await chat.lay(", ".join(_two_words_that_cross(await chat.hand())))
            await chat.page.mouse.click(0, 0)
            await chat.page.wait_for_timeout(_MILLISECONDS_TO_SETTLE)
            messages = await chat.channel.locator("article").all()
            return [await message.screenshot() for message in messages[-2:]]


def _two_words_that_cross(hand: str) -> tuple[str, str]:
    everyday = vocabulary_for(VARIANTS["classic"].defaults, ENGLISH)
    grid = solve(hand, everyday, Random(0), rebuilds=0).grid
    longest, *others = sorted(runs(grid), key=lambda run: -len(run.word))
    crossing = next(run for run in others if set(run.cells) & set(longest.cells))
    return longest.word, crossing.word
