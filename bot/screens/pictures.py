"""Turning a screen's `Picture` or `Film` into a file."""

from functools import partial

from bot.render.film import animate
from bot.render.renderer import Renderer
from bot.screens.blocks import Film, Picture
from bot.text import Locale
from bot.workers.threads import FILMING, in_thread


async def draw(picture: Picture | Film, locale: Locale, renderer: Renderer) -> bytes:
    """A PNG, or for a film a GIF."""
    if isinstance(picture, Picture):
        return await renderer.draw(picture.draw, locale, *picture.subject)
    # A still at a time, so that other pictures are drawn in between.
    stills = [
        await draw(each, locale, renderer) for each in await in_thread(FILMING, picture.stills)
    ]
    return await in_thread(FILMING, partial(animate, stills))
