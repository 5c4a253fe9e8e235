"""Drawing a screen's pictures, to make a message of it."""

import logging

from bot.chat.layout import RenderedMessage
from bot.render.renderer import Renderer
from bot.screens.blocks import Screen
from bot.screens.pictures import draw
from bot.workers.process import JobFailed

log = logging.getLogger(__name__)


async def render(screen: Screen, renderer: Renderer) -> RenderedMessage:
    return RenderedMessage(screen, tuple([await draw(each, renderer) for each in screen.pictures]))


async def render_or_text(screen: Screen, renderer: Renderer) -> RenderedMessage:
    """If a picture can't be drawn, the message is the screen's text form."""
    try:
        return await render(screen, renderer)
    except JobFailed as error:
        log.warning("Sent text in place of a picture: %s", error)
        return RenderedMessage(screen.without_pictures(), (), lacks_pictures=True)
