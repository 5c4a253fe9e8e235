"""The picture that shares a time at the daily puzzle. It has nothing of the deal or the grid."""

from collections.abc import Sequence

from bot.render.canvas import Area, Canvas
from bot.render.heading import HEADING, draw_heading
from bot.render.theme import BANANA, CHALK, FELT, MARGIN, MIST, WELL, WIDTH, Look
from bot.text import Locale, Text, msg

_HEIGHT = 470
_TILE = 96
_DAY_WIDTH = 120


def draw_share(
    locale: Locale,
    title: Text,
    name: Text,
    time: Text,
    streak: int,
    week: Sequence[tuple[Text, bool]],
) -> bytes:
    """`week` has the name of each of the last seven days, and whether it was solved."""
    canvas = Canvas(locale, _HEIGHT)
    draw_heading(canvas, title, msg("Streak"), streak)
    card = Area(MARGIN, HEADING, WIDTH - 2 * MARGIN, _HEIGHT - HEADING - MARGIN)
    canvas.card(card, FELT)
    middle, room = WIDTH // 2, card.width - 2 * MARGIN
    canvas.text(name, middle, card.y + 44, 40, CHALK, FELT, "centre", room)
    canvas.text(time, middle, card.y + 122, 84, BANANA, FELT, "centre", room)
    for number, (day, solved) in enumerate(week):
        centre = middle + (2 * number + 1 - len(week)) * _DAY_WIDTH // 2
        x, y = centre - _TILE // 2, card.y + 190
        if solved:
            canvas.tile("", x, y, _TILE, Look.FRESH, FELT)
        else:
            canvas.card(Area(x + 4, y + 4, _TILE - 8, _TILE - 8), WELL, on=FELT, radius=14)
        canvas.text(day, centre, y + _TILE + 30, 30, MIST, FELT, "centre", _DAY_WIDTH - 8)
    return canvas.png()
