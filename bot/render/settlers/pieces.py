"""Sprites for the pieces, on a background of sand, which `Canvas.cut_out` leaves out."""

from functools import lru_cache

from PIL import Image, ImageDraw

from bot.games.contract import Seat
from bot.render import sprites, theme
from bot.render.palette import Colour, Sprite
from bot.render.settlers.colours import PALETTE, PLAYER_COLOURS, SAND
from bot.render.theme import BANANA, CHALK, INK, font, length

_HOUSE = ((0, -24), (19, -8), (19, 18), (-19, 18), (-19, -8))
_CITY = (
    (-22, -26), (-13, -26), (-13, -18), (-5, -18), (-5, -26), (5, -26), (5, -18), (13, -18),
    (13, -26), (22, -26), (22, 22), (-22, 22),
)  # fmt: skip
_ROAD_LENGTH, _ROAD_WIDTH, _WORD_LENGTH = 92, 32, 63


def _draw_mark(draw: ImageDraw.ImageDraw, seat: Seat, x: float, y: float, r: float) -> None:
    """A seat's mark: a plus, a ring, a cross or two bars. None looks like a letter group's."""
    ink, width = PLAYER_COLOURS[seat].ink, round(r / 2)
    strokes = {
        0: ((-1, 0, 1, 0), (0, -1, 0, 1)),
        2: ((-0.8, -0.8, 0.8, 0.8), (-0.8, 0.8, 0.8, -0.8)),
        3: ((-1, -0.5, 1, -0.5), (-1, 0.5, 1, 0.5)),
    }
    for x1, y1, x2, y2 in strokes.get(seat, ()):
        draw.line((x + r * x1, y + r * y1, x + r * x2, y + r * y2), ink, width)
    if seat not in strokes:
        draw.circle((x, y), r, outline=ink, width=width)


@lru_cache(32)
def building(seat: Seat, city: bool, on: Colour = SAND) -> Sprite:
    image, unit, colours = Image.new("RGB", (56, 56), on), sprites.OVERSIZE, PLAYER_COLOURS[seat]
    with sprites.smoothly(image) as draw:
        corners = [((28 + x) * unit, (28 + y) * unit) for x, y in (_CITY if city else _HOUSE)]
        rim = CHALK if colours.rim == colours.fill else colours.rim
        draw.polygon(corners, colours.fill, rim, width=2 * unit)
        _draw_mark(draw, seat, 28 * unit, 30 * unit, 10 * unit)
    return PALETTE.snap(image)


@sprites.packed_cache(12_000)
def road(seat: Seat, word: str, degrees: int, lean: int) -> Sprite:
    """A road with its word, or if it was free, its owner's mark.

    `lean` shifts the word forward (1) or back (-1), to keep it clear of a building.
    """
    unit, colours = sprites.OVERSIZE, PLAYER_COLOURS[seat]
    middle, thickness = 52 * unit, _ROAD_WIDTH if word else _ROAD_WIDTH - 8
    large = Image.new("RGB", (2 * middle, 2 * middle), SAND)
    draw = ImageDraw.Draw(large)
    reach = (_ROAD_LENGTH * unit // 2, thickness * unit // 2)
    box = (middle - reach[0], middle - reach[1], middle + reach[0], middle + reach[1])
    draw.rounded_rectangle(box, 10 * unit, colours.fill, colours.rim, width=2 * unit)
    if word:
        letters = _road_word(word)
        corner = (middle + 9 * unit * lean - letters.width // 2, middle - letters.height // 2)
        large.paste(colours.ink, corner, letters)
    else:
        _draw_mark(draw, seat, middle, middle, 7 * unit)
    return PALETTE.snap(
        large.rotate(degrees, Image.Resampling.BILINEAR, fillcolor=SAND).reduce(unit)
    )


def _road_word(word: str) -> Image.Image:
    """A mask of the word, squeezed until it fits a road with its accents and tails."""
    unit = sprites.OVERSIZE
    size, (up, down) = 30 * unit, theme.reach(word, 30 * unit)
    above, below = max(25.5 * unit, up + 2 * unit), max(4.5 * unit, down + unit)
    mask = Image.new("L", (length(word, size), round(above + below)))
    ImageDraw.Draw(mask).text((0, above), word, 255, font(size), anchor="ls")
    return mask.resize((min(mask.width, _WORD_LENGTH * unit), size))


@lru_cache(128)
def spot(label: str) -> Sprite:
    image, unit = Image.new("RGB", (52, 52), SAND), sprites.OVERSIZE
    with sprites.smoothly(image) as draw:
        draw.circle((26 * unit, 26 * unit), 25 * unit, BANANA, INK, width=3 * unit)
        draw.text((26 * unit, 37 * unit), label, INK, font(30 * unit), anchor="ms")
    return PALETTE.snap(image)


@lru_cache(1)
def robber() -> Sprite:
    """A masked pawn."""
    image, unit = Image.new("RGB", (56, 84), SAND), sprites.OVERSIZE
    with sprites.smoothly(image) as draw:
        for colour, grow in ((CHALK, 3), (INK, 0)):
            draw.circle((28 * unit, 21 * unit), (17 + grow) * unit, colour)
            body = (7 - grow, 34 - grow, 49 + grow, 80 + grow)
            draw.rounded_rectangle(
                [n * unit for n in body], 16 * unit, colour, corners=(True, True, False, False)
            )
        for x in (21, 35):
            draw.ellipse([n * unit for n in (x - 5, 17, x + 5, 23)], CHALK)
    return PALETTE.snap(image)
