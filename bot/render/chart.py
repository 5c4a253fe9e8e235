"""A line chart on a card, for pictures of how something went over time."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.render import sprites
from bot.render.canvas import Area, Canvas
from bot.render.palette import Colour
from bot.render.theme import CORAL, FELT, WELL

#: Across and up, each from 0 to 1.
Point = tuple[float, float]

PAD = 14


class Series(NamedTuple):
    points: Sequence[Point]
    colour: Colour
    width: int = 6
    dots: Sequence[Point] = ()
    crosses: Sequence[Point] = ()


def draw_chart(canvas: Canvas, area: Area, series: Sequence[Series]) -> None:
    """The plot runs to `PAD` inside the area's edges. Later series are drawn over earlier ones."""
    plot, unit = Image.new("RGB", (area.width, area.height), FELT), sprites.OVERSIZE

    def at(point: Point) -> Point:
        across, down = point[0] * (area.width - 2 * PAD), (1 - point[1]) * (area.height - 2 * PAD)
        return (PAD + across) * unit, (PAD + down) * unit

    with sprites.smoothly(plot) as draw:
        for share in (0, 0.5, 1):
            _, y = at((0, share))
            draw.line((0, y, area.width * unit, y), WELL, 3 * unit)
        for each in series:
            draw.line(list(map(at, each.points)), each.colour, each.width * unit, joint="curve")
            for point in each.dots:
                draw.circle(at(point), 8 * unit, each.colour)
            for point in each.crosses:
                _cross(draw, at(point), unit)
    canvas.paste(canvas.palette.snap(plot), area.x, area.y)


def _cross(draw: ImageDraw.ImageDraw, centre: Point, unit: int) -> None:
    (x, y), reach = centre, 12 * unit
    for rise in reach, -reach:
        draw.line((x - reach, y - rise, x + reach, y + rise), CORAL, 6 * unit)
