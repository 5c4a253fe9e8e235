"""The line at the top of a picture: the emblem, a title, and one number that matters."""

from bot.render import sprites
from bot.render.canvas import Canvas
from bot.render.theme import BANANA, CHALK, MARGIN, MIST, TABLE, WIDTH
from bot.text import Text

HEADING = 92


def draw_heading(canvas: Canvas, title: Text, what: Text, count: int) -> None:
    middle = HEADING // 2 + 2
    canvas.paste(sprites.banana(canvas.palette, 60, TABLE), MARGIN, middle - 32)
    width = canvas.text(str(count), WIDTH - MARGIN - 4, middle, 52, BANANA, TABLE, "right")
    width += canvas.text(what, WIDTH - MARGIN - width - 16, middle + 2, 34, MIST, TABLE, "right")
    room = WIDTH - 2 * MARGIN - 72 - width - 32
    canvas.text(title, MARGIN + 72, middle, 42, CHALK, TABLE, room=room)
