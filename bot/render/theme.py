"""The colours and the font that all pictures share."""

import unicodedata
from enum import Enum
from functools import lru_cache

from PIL import ImageFont

from assets import ASSETS
from bot.render.palette import Colour, Palette
from bot.text import Message, Text

#: Pictures are this wide, and a phone shows them at 360: text under 26 pixels is too small.
WIDTH = 960
#: A desktop shows a picture at most 350 high, so a taller one comes out smaller than on a phone.
TALLEST = 350 * WIDTH // 360
MARGIN = 24

TABLE: Colour = (16, 44, 48)
FELT: Colour = (24, 80, 76)
WELL: Colour = (20, 68, 68)
MEADOW: Colour = (52, 132, 104)
MEADOW_WELL: Colour = (76, 160, 120)
CORAL: Colour = (252, 140, 120)
SHADOW: Colour = (8, 40, 40)
WOOD: Colour = (124, 80, 44)
DARK_WOOD: Colour = (84, 52, 28)
CHALK: Colour = (244, 248, 240)
MIST: Colour = (168, 208, 196)
BANANA: Colour = (252, 212, 56)
INK: Colour = (48, 32, 20)
SHINE: Colour = (252, 252, 244)


class Look(Enum):
    """A kind of tile: the colours of its face, its side and its letter."""

    PLAIN = ((248, 236, 204), (204, 176, 124), INK)
    LATEST = ((252, 228, 128), (212, 172, 68), INK)
    FRESH = (BANANA, (204, 148, 20), INK)
    BAD = ((252, 188, 176), (204, 104, 92), (132, 16, 20))
    LOOSE = ((184, 204, 212), (116, 140, 156), (36, 52, 68))


COLOUR_PAIRS: list[tuple[Colour, Colour]] = [
    *((back, text) for back in (TABLE, FELT) for text in (CHALK, MIST, BANANA)),
    (TABLE, FELT),
    (FELT, WELL),
    (FELT, SHADOW),
    (FELT, MEADOW),
    (MEADOW, MEADOW_WELL),
    (TABLE, CORAL),
    (FELT, CORAL),
    (TABLE, WOOD),
    (FELT, WOOD),
    (WOOD, DARK_WOOD),
    (WOOD, CHALK),
    *(
        pair
        for face, side, ink in (look.value for look in Look)
        for pair in ((face, ink), (face, side), (face, SHINE), (face, FELT), (side, SHADOW))
    ),
]
PALETTE = Palette(COLOUR_PAIRS, shades=5)


# Each size takes a third of a megabyte.
@lru_cache(24)
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(
        ASSETS / "fonts/Nunito.ttf", size, layout_engine=ImageFont.Layout.BASIC
    )


@lru_cache(8192)
def length(text: str, size: int) -> int:
    """The text's width in pixels."""
    return round(font(size).getlength(text))


def reach(text: str, size: int) -> tuple[float, float]:
    """How far the text goes above its baseline and below it, in pixels."""
    _, top, _, bottom = font(size).getbbox(text, anchor="ls")
    return -top, bottom


def font_within(text: str, size: float, above: float, below: float) -> ImageFont.FreeTypeFont:
    """The font at this size, or smaller if an accent or a tail would go further than allowed."""
    up, down = reach(text, round(size))
    return font(round(size / max(1, up / above, down / below)))


@lru_cache(8192)
def printable(name: Text, instead: Text) -> Text:
    """The name without characters that the font lacks, or `instead` if too little is left."""
    if isinstance(name, Message):
        return name if all(map(has_glyph, str(name))) else instead
    name = unicodedata.normalize("NFKC", name)
    kept = " ".join("".join(filter(has_glyph, name)).split())
    return kept if 2 * sum(map(str.isalnum, kept)) > sum(map(str.isalnum, name)) else instead


@lru_cache(4096)
def has_glyph(character: str) -> bool:
    def shape(text: str) -> bytes:
        return bytes(font(24).getmask(text))

    return character.isprintable() and shape(character) != shape("\U0010ffff")
