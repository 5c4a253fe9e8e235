"""Banapples cards, and the colours of its pictures."""

from functools import lru_cache
from math import cos, pi, sin

from PIL import Image, ImageDraw

from bot.games.banapples.cards import Face, Fruit
from bot.games.contract import Seat
from bot.render.palette import Colour, Palette, Sprite
from bot.render.sprites import OVERSIZE, packed_cache, smoothly, star
from bot.render.theme import (
    BANANA,
    CHALK,
    CORAL,
    FELT,
    INK,
    MEADOW,
    MIST,
    SHADOW,
    TABLE,
    WELL,
    WOOD,
    font,
)

APPLE: Colour = (204, 36, 44)
PAPER: Colour = (252, 248, 236)
CUSTARD: Colour = (252, 236, 160)
RIPE: Colour = (248, 188, 16)
#: Each seat's deck has a colour, and an emblem for those who can't tell colours apart.
BACKS: tuple[Colour, ...] = ((40, 104, 208), (140, 68, 184), (200, 88, 20), (60, 68, 84))
#: How far a frame stands out from its card.
FRAME = 9

PALETTE = Palette(
    [
        *((back, text) for back in (TABLE, FELT) for text in (CHALK, MIST, BANANA, CORAL)),
        *((FELT, other) for other in (TABLE, WELL, SHADOW)),
        *((PAPER, other) for other in (APPLE, MEADOW, WOOD, SHADOW)),
        *((CUSTARD, other) for other in (INK, RIPE, WOOD, SHADOW)),
        *((back, other) for back in BACKS for other in (CHALK, SHADOW, FELT)),
        (RIPE, WOOD),
        (WELL, MIST),
        (WELL, BANANA),
        (TABLE, APPLE),
    ]
)


def height_of(width: int) -> int:
    return width * 7 // 5


@lru_cache(128)
@packed_cache(1024)
def face(card: Face, width: int, owner: Seat | None = None) -> Sprite:
    """A face-up card. Its top third identifies it when fanned. An owner adds their deck's band."""
    fruit, number = card
    paper, ink = (PAPER, APPLE) if fruit is Fruit.APPLE else (CUSTARD, INK)
    draw_fruit = _apple if fruit is Fruit.APPLE else _banana
    image, unit = Image.new("RGB", (width, height_of(width)), FELT), width * OVERSIZE / 100
    with smoothly(image) as draw:
        _blank_card(draw, unit, paper)
        if owner is None:
            draw.text((9 * unit, 40 * unit), str(number), ink, font(round(44 * unit)), anchor="ls")
            draw_fruit(draw, 77 * unit, 24 * unit, 15 * unit)
            draw_fruit(draw, 50 * unit, 90 * unit, 34 * unit)
        else:
            draw.text((50 * unit, 50 * unit), str(number), ink, font(round(56 * unit)), anchor="ms")
            draw_fruit(draw, 50 * unit, 79 * unit, 23 * unit)
            band = (2 * unit, 106 * unit, 98 * unit, 138 * unit)
            draw.rounded_rectangle(
                band, 10 * unit, BACKS[owner], corners=(False, False, True, True)
            )
            _emblem(draw, owner, 50 * unit, 122 * unit, 13 * unit)
    return PALETTE.snap(image)


@lru_cache(32)
def back(owner: Seat, width: int) -> Sprite:
    image, unit = Image.new("RGB", (width, height_of(width)), FELT), width * OVERSIZE / 100
    with smoothly(image) as draw:
        _blank_card(draw, unit, BACKS[owner])
        frame = (10 * unit, 10 * unit, 90 * unit, 130 * unit)
        draw.rounded_rectangle(frame, 6 * unit, outline=CHALK, width=round(2 * unit))
        _emblem(draw, owner, 50 * unit, 70 * unit, 24 * unit)
    return PALETTE.snap(image)


@lru_cache(16)
def frame(width: int, height: int) -> Sprite:
    """An outline, to go round a card."""
    image, line = Image.new("RGB", (width, height), FELT), (FRAME + 2) * OVERSIZE
    with smoothly(image) as draw:
        box = (0, 0, width * OVERSIZE - 1, height * OVERSIZE - 1)
        draw.rounded_rectangle(box, 2 * line, outline=CORAL, width=line)
    return PALETTE.snap(image)


@lru_cache(16)
def badge(owner: Seat, size: int) -> Sprite:
    """A deck's emblem, to go beside its owner's name."""
    image, side = Image.new("RGB", (size, size), FELT), size * OVERSIZE
    with smoothly(image) as draw:
        draw.rounded_rectangle((0, 0, side - 1, side - 1), side / 4, BACKS[owner])
        _emblem(draw, owner, side / 2, side / 2, side / 3)
    return PALETTE.snap(image)


@lru_cache(4)
def logo(size: int) -> Sprite:
    image, side = Image.new("RGB", (size, size), TABLE), size * OVERSIZE
    with smoothly(image) as draw:
        _apple(draw, side * 0.36, side * 0.42, side * 0.34)
        _banana(draw, side * 0.58, side * 0.6, side * 0.38)
    return PALETTE.snap(image)


def _blank_card(draw: ImageDraw.ImageDraw, unit: float, colour: Colour) -> None:
    draw.rounded_rectangle((0, 0, 100 * unit - 1, 140 * unit - 1), 12 * unit, SHADOW)
    draw.rounded_rectangle((2 * unit, 2 * unit, 98 * unit, 138 * unit), 10 * unit, colour)


def _apple(draw: ImageDraw.ImageDraw, x: float, y: float, r: float) -> None:
    draw.line([(x, y - 0.4 * r), (x - 0.12 * r, y - r)], WOOD, round(0.14 * r))
    draw.ellipse((x + 0.02 * r, y - 1.02 * r, x + 0.62 * r, y - 0.7 * r), MEADOW)
    draw.ellipse((x - 0.92 * r, y - 0.62 * r, x + 0.28 * r, y + 0.95 * r), APPLE)
    draw.ellipse((x - 0.28 * r, y - 0.62 * r, x + 0.92 * r, y + 0.95 * r), APPLE)
    draw.ellipse((x - 0.66 * r, y - 0.28 * r, x - 0.44 * r, y + 0.14 * r), PAPER)


def _banana(draw: ImageDraw.ImageDraw, x: float, y: float, r: float) -> None:
    def edge(bulge: float) -> list[tuple[float, float]]:
        points = []
        for share in (step / 20 for step in range(21)):
            angle = (-0.08 + 0.7 * share) * pi
            reach = r * (1.15 + bulge * (0.2 + 0.8 * abs(sin(share * pi)) ** 0.7))
            points.append((x - 0.45 * r + reach * cos(angle), y - 0.5 * r + reach * sin(angle)))
        return points

    outline, middle = edge(0.3) + edge(-0.32)[::-1], edge(0)
    draw.polygon(outline, RIPE)
    draw.line([*outline, outline[0]], WOOD, round(0.08 * r), joint="curve")
    draw.line(edge(0.04)[4:-4], WOOD, round(0.03 * r))
    draw.line([middle[0], (x + 0.56 * r, y - 1.05 * r)], WOOD, round(0.2 * r))
    draw.circle(middle[-1], 0.1 * r, WOOD)


def _emblem(draw: ImageDraw.ImageDraw, owner: Seat, x: float, y: float, r: float) -> None:
    match owner:
        case 0:
            draw.circle((x, y), 0.85 * r, CHALK)
        case 1:
            draw.regular_polygon((x, y + 0.25 * r, 1.1 * r), 3, fill=CHALK)
        case 2:
            draw.regular_polygon((x, y, r), 4, fill=CHALK)
        case _:
            draw.polygon(star(x, y + 0.1 * r, 1.15 * r), CHALK)
