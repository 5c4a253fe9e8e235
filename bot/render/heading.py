"""The line at the top of a picture: the emblem, a title, and one number that matters."""

from bot.render import sprites
from bot.render.canvas import Canvas
from bot.render.theme import BANANA, CHALK, MARGIN, MIST, TABLE, WIDTH

HEADING = 92


def draw_heading(canvas: Canvas, title: str, what: str, count: int) -> None:
    middle = HEADING // 2 + 2
    canvas.paste(sprites.banana(canvas.palette, 60, TABLE), MARGIN, middle - 32)
    canvas.text(title, MARGIN + 72, middle, 42, CHALK, TABLE, room=580)
    width = canvas.text(str(count), WIDTH - MARGIN - 4, middle, 52, BANANA, TABLE, "right")
    canvas.text(what, WIDTH - MARGIN - width - 16, middle + 2, 34, MIST, TABLE, "right")
