"""Tiles in the colour of their letter group. Each group has a mark as well."""

from functools import lru_cache

from PIL import Image, ImageDraw

from bot.games.groups import Group, Groups, group_of
from bot.render import sprites, theme
from bot.render.canvas import Canvas
from bot.render.palette import Colour, Palette, Sprite, mix
from bot.render.theme import INK, font_within

FACES: tuple[Colour, ...] = (
    (248, 152, 124),
    (132, 204, 132),
    (244, 240, 228),
    (252, 212, 72),
    (152, 188, 244),
)
SIDES = tuple(mix(face, INK, 0.35) for face in FACES)

#: The colours that touch in these tiles. Any picture that has the tiles needs them in its palette.
COLOUR_PAIRS: list[tuple[Colour, Colour]] = [
    *((face, INK) for face in FACES),
    *((face, theme.FELT) for face in FACES),
    *((side, theme.FELT) for side in SIDES),
    *(
        (back, text)
        for back in (theme.TABLE, theme.FELT)
        for text in (theme.CHALK, theme.MIST, theme.BANANA)
    ),
    (theme.TABLE, theme.FELT),
    (theme.FELT, theme.WELL),
    (theme.FELT, theme.CORAL),
    (theme.TABLE, theme.WOOD),
    (theme.BANANA, theme.Look.FRESH.value[1]),
]


def draw_mark(
    draw: ImageDraw.ImageDraw, group: Group, x: float, y: float, r: float, colour: Colour
) -> None:
    """A circle, a triangle, a square, a diamond or a star."""
    match group:
        case 0:
            draw.circle((x, y), r * 0.9, colour)
        case 1:
            draw.polygon(
                [(x, y - r), (x + 1.1 * r, y + 0.85 * r), (x - 1.1 * r, y + 0.85 * r)], colour
            )
        case 2:
            draw.rectangle((x - 0.8 * r, y - 0.8 * r, x + 0.8 * r, y + 0.8 * r), colour)
        case 3:
            draw.polygon([(x, y - 1.1 * r), (x + r, y), (x, y + 1.1 * r), (x - r, y)], colour)
        case _:
            draw.polygon(sprites.star(x, y + 0.1 * r, 1.25 * r), colour)


@lru_cache(256)
@sprites.packed_cache(4096)
def _tile(palette: Palette, letter: str, group: Group, size: int, on: Colour) -> Sprite:
    """A tile in its group's colour. With no letter, the group's mark fills it."""
    image = Image.new("RGB", (size, size), on)
    with sprites.smoothly(image) as draw:
        unit = size * sprites.OVERSIZE / 100
        draw.rounded_rectangle((3 * unit, 10 * unit, 97 * unit, 98 * unit), 16 * unit, SIDES[group])
        draw.rounded_rectangle((3 * unit, 2 * unit, 97 * unit, 90 * unit), 16 * unit, FACES[group])
        if letter:
            fitted = font_within(letter, 68 * unit, above=67 * unit, below=18 * unit)
            draw.text((44 * unit, 74 * unit), letter, INK, fitted, anchor="ms")
            draw_mark(draw, group, 82 * unit, 17 * unit, 10 * unit, INK)
        else:
            draw_mark(draw, group, 50 * unit, 46 * unit, 26 * unit, INK)
    return palette.snap(image)


def draw_tiles(
    canvas: Canvas, groups: Groups, tiles: str, x: int, y: int, size: int, on: Colour = theme.FELT
) -> None:
    """Draw the tiles in a row."""
    for number, letter in enumerate(tiles):
        sprite = _tile(canvas.palette, letter, group_of(groups, letter), size, on)
        canvas.paste(sprite, x + number * size, y)


def draw_chip(canvas: Canvas, group: Group, x: int, y: int, size: int, on: Colour) -> None:
    canvas.paste(_tile(canvas.palette, "", group, size, on), x, y)
