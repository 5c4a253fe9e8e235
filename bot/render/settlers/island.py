"""What never changes in a game: sea, hexes, number tokens and harbours."""

from functools import cache
from math import copysign, cos, hypot, sin, sqrt, tau

from PIL import Image, ImageDraw

from bot.games.settlers.geography import CORNERS, EDGES, HARBOUR_EDGES, HEXES, hexes_beside, middle
from bot.games.settlers.island import Island, Resource
from bot.render.canvas import Canvas
from bot.render.groups import FACES, draw_mark
from bot.render.palette import Colour, Sprite
from bot.render.settlers.colours import DUNE, GROUNDS, HOT, PALETTE, SAND, SEA, SHADES, TOKEN
from bot.render.theme import CHALK, INK, TALLEST, WIDTH, font

#: The length of a hex's side in pixels. A road's word has to fit in it.
SIDE = 104
HEIGHT = TALLEST

_GROUND = SIDE - 21
_OVERSIZE = 2
#: How near a harbour's centre may be to the top or the bottom, and how far it moves aside there.
_EDGE_ROOM, _INTO_BAY = 38, 8


def pixel(point: tuple[float, float]) -> tuple[int, int]:
    return round(WIDTH / 2 + point[0] * SIDE * sqrt(3) / 2), round(HEIGHT / 2 + point[1] * SIDE / 2)


class _Pen:
    """Draws a sprite oversize. Coordinates are relative to (`x`, `y`), at first its centre."""

    def __init__(self, width: int, height: int, background: Colour) -> None:
        self._image = Image.new("RGB", (width * _OVERSIZE, height * _OVERSIZE), background)
        self.draw = ImageDraw.Draw(self._image)
        self.x, self.y = width // 2, height // 2

    def sprite(self) -> Sprite:
        return PALETTE.snap(self._image.reduce(_OVERSIZE))

    def at(self, x: float, y: float) -> tuple[float, float]:
        return (self.x + x) * _OVERSIZE, (self.y + y) * _OVERSIZE

    def shape(self, colour: Colour, *numbers: float) -> None:
        self.draw.polygon(list(map(self.at, numbers[::2], numbers[1::2])), colour)

    def box(self, colour: Colour, x: float, y: float, w: float, h: float, r: float = 0) -> None:
        corners = (*self.at(x - w / 2, y - h / 2), *self.at(x + w / 2, y + h / 2))
        self.draw.rounded_rectangle(corners, r * _OVERSIZE, colour)

    def disc(self, colour: Colour, x: float, y: float, radius: float) -> None:
        self.draw.circle(self.at(x, y), radius * _OVERSIZE, colour)

    def hexagon(self, colour: Colour, radius: float) -> None:
        self.shape(colour, *(radius * f(tau * n / 6) for n in range(6) for f in (sin, cos)))

    def text(self, colour: Colour, x: float, y: float, size: int, text: str) -> None:
        self.draw.text(self.at(x, y), text, colour, font(size * _OVERSIZE), anchor="ms")

    def mark(self, colour: Colour, x: float, y: float, radius: float, group: int) -> None:
        draw_mark(self.draw, group, *self.at(x, y), radius * _OVERSIZE, colour)


def draw_island(canvas: Canvas, island: Island) -> None:
    """Paste the island together from a few cached sprites, which all islands share."""
    canvas.paste(_shore(), 0, 0)
    for edge, harbour in zip(HARBOUR_EDGES, island.harbours, strict=True):
        x, y = _harbour_centre(edge)
        canvas.centre(_harbour(harbour), x, y, SEA)
    for at, resource in enumerate(island.terrain):
        x, y = pixel(HEXES[at])
        canvas.centre(_hex(resource, island.numbers[at], island.pips(at)), x, y, SAND)


@cache
def _shore() -> Sprite:
    pen = _Pen(WIDTH, HEIGHT, SEA)
    pen.x = pen.y = 0
    for edge in HARBOUR_EDGES:
        for corner in EDGES[edge]:
            pier = [pen.at(*_harbour_centre(edge)), pen.at(*pixel(CORNERS[corner]))]
            pen.draw.line(pier, DUNE, 9 * _OVERSIZE)
    for centre in HEXES:
        pen.x, pen.y = pixel(centre)
        pen.hexagon(SAND, SIDE + 19)
    return pen.sprite()


@cache
def _hex(resource: Resource | None, number: int, pips: int) -> Sprite:
    pen = _Pen(2 * _GROUND - 18, 2 * _GROUND + 4, SAND)
    if resource is None:
        _desert(pen)
    else:
        pen.hexagon(SHADES[resource], _GROUND)
        pen.hexagon(GROUNDS[resource], _GROUND - 3)
        _scenery(pen, resource)
        pen.mark(INK, 53, 14, 10, resource)
        _token(pen, number, pips)
    return pen.sprite()


def _token(pen: _Pen, number: int, pips: int) -> None:
    colour = HOT if pips == 5 else INK
    pen.disc(TOKEN, 0, 20, 36)
    pen.text(colour, 0, 28, 42, str(number))
    for pip in range(pips):
        pen.disc(colour, 10 * (pip - (pips - 1) / 2), 39, 3.6)


def _desert(pen: _Pen) -> None:
    pen.hexagon(DUNE, _GROUND)
    for x, y, w, h in (
        (0, 0, 18, 84),
        (-24, -12, 13, 32),
        (-14, 0, 30, 13),
        (24, 0, 13, 30),
        (14, 11, 30, 13),
    ):
        pen.box(SHADES[Resource.LUMBER], x, y, w, h, 6)


def _scenery(pen: _Pen, resource: Resource) -> None:
    shade = SHADES[resource]
    match resource:
        case Resource.BRICK:
            for row, count in enumerate((1, 2, 3)):
                for n in range(count):
                    pen.box(shade, 29 * (n - (count - 1) / 2), -56 + 15 * row, 26, 12, 2)
        case Resource.LUMBER:
            for x, y in ((-36, -16), (0, -30), (36, -16)):
                pen.shape(shade, x, y - 36, x + 12, y - 17, x - 12, y - 17)
                pen.shape(shade, x, y - 27, x + 17, y - 2, x - 17, y - 2)
                pen.box(shade, x, y + 2, 5, 10)
        case Resource.WOOL:
            for x in (-11, 9):
                pen.box(INK, x, -26, 4, 14)
            for colour, radius in ((shade, 13), (CHALK, 11)):
                for x, y in ((-16, -41), (-5, -48), (8, -47), (13, -39), (-2, -38)):
                    pen.disc(colour, x, y, radius)
            pen.box(INK, 27, -46, 17, 14, 7)
        case Resource.GRAIN:
            for x, y in ((-30, -12), (0, -22), (30, -12)):
                pen.box(shade, x, y - 16, 3, 36)
                for rise in (12, 22, 32):
                    for side in (-1, 1):
                        ear = y - rise
                        pen.shape(shade, x, ear + 4, x + 10 * side, ear - 2, x + 9 * side, ear - 9)
        case Resource.ORE:
            pen.shape(shade, -54, -12, -26, -48, -15, -36, 4, -68, 26, -36, 32, -44, 55, -12)
            pen.shape(CHALK, 4, -68, 14, -53, 7, -55, 2, -48, -6, -52)


@cache
def _harbour_centre(edge: int) -> tuple[int, int]:
    """The middle of the harbour that serves this edge."""
    [inland] = hexes_beside(edge)
    (x, y), (hex_x, hex_y) = pixel(middle(*EDGES[edge])), pixel(HEXES[inland])
    out = 58 / hypot(x - hex_x, y - hex_y)
    across = min(max(x + out * (x - hex_x), 44), WIDTH - 44)
    down = y + out * (y - hex_y) * 1.12
    if not _EDGE_ROOM <= down <= HEIGHT - _EDGE_ROOM:
        # There is room at the top and the bottom only in the bay between two hexes.
        across += copysign(_INTO_BAY, x - hex_x)
        down = min(max(down, _EDGE_ROOM), HEIGHT - _EDGE_ROOM)
    return round(across), round(down)


@cache
def _harbour(resource: Resource | None) -> Sprite:
    pen = _Pen(72, 72, SEA)
    pen.disc(TOKEN if resource is None else FACES[resource], 0, 0, 34)
    if resource is None:
        pen.text(INK, 0, 11, 31, "3:1")
    else:
        pen.mark(INK, 0, -16, 10, resource)
        pen.text(INK, 0, 20, 28, "2:1")
    return pen.sprite()
