"""Small pictures that are drawn once, smoothly, and then pasted."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache, update_wrapper
from math import ceil, cos, pi, sin
from typing import ParamSpec

import numpy as np
from isal import isal_zlib
from PIL import Image, ImageDraw

from bot.render import theme
from bot.render.palette import Colour, Palette, Sprite, mix
from bot.render.theme import Look, font

#: Shapes are drawn this many times too large and then shrunk, which smooths their edges.
OVERSIZE = 3

P = ParamSpec("P")


@contextmanager
def smoothly(image: Image.Image) -> Iterator[ImageDraw.ImageDraw]:
    """Draw on a copy that is `OVERSIZE` times larger, and then shrink it back into `image`."""
    large = image.resize(
        (image.width * OVERSIZE, image.height * OVERSIZE), Image.Resampling.NEAREST
    )
    yield ImageDraw.Draw(large)
    image.paste(large.reduce(OVERSIZE))


def packed_cache(size: int) -> Callable[[Callable[P, Sprite]], Callable[P, Sprite]]:
    """An `lru_cache` that stores sprites compressed, in about a twentieth of the memory."""

    def decorate(draw: Callable[P, Sprite]) -> Callable[P, Sprite]:
        @lru_cache(size)
        def packed(*args: P.args, **kwargs: P.kwargs) -> tuple[int, bytes]:
            sprite = draw(*args, **kwargs)
            return len(sprite), isal_zlib.compress(sprite.data, 1)

        def unpacked(*args: P.args, **kwargs: P.kwargs) -> Sprite:
            height, data = packed(*args, **kwargs)  # type: ignore[arg-type]
            return np.frombuffer(isal_zlib.decompress(data), np.uint8).reshape(height, -1)

        return update_wrapper(unpacked, draw)

    return decorate


@lru_cache(512)
@packed_cache(8192)
def tile(palette: Palette, letter: str, size: int, look: Look, on: Colour) -> Sprite:
    """A letter tile that fills a square cell. A warning look has a mark as well as a colour."""
    face, side, ink = look.value
    image = Image.new("RGB", (size, size), on)
    with smoothly(image) as draw:
        unit = size * OVERSIZE / 100

        def slab(top: float, bottom: float, colour: Colour, inset: float = 3) -> None:
            box = (inset * unit, top * unit, (100 - inset) * unit, bottom * unit)
            draw.rounded_rectangle(box, 16 * unit, fill=colour)

        slab(12, 99.5, theme.DARK_WOOD if on == theme.WOOD else theme.SHADOW, inset=2)
        slab(8, 95, side)
        slab(2, 80, mix(face, theme.SHINE, 0.8))
        slab(5, 86, face)
        fitted = theme.font_within(letter, 66 * unit, above=60 * unit, below=18 * unit)
        draw.text((50 * unit, 68 * unit), letter, ink, fitted, anchor="ms")
        if look is Look.BAD:
            wave = [((16 + 8.5 * step) * unit, (75 + 6 * (step % 2)) * unit) for step in range(9)]
            draw.line(wave, ink, round(4 * unit), joint="curve")
        elif look is Look.LOOSE:
            for x in (26, 50, 74):
                draw.circle((x * unit, 78 * unit), 4 * unit, ink)
        elif look is Look.FRESH:
            draw.polygon(star(83 * unit, 19 * unit, 11 * unit), ink)
    return palette.snap(image)


def star(x: float, y: float, radius: float) -> list[tuple[float, float]]:
    reach = [radius * (0.45 if point % 2 else 1) for point in range(10)]
    return [(x + r * sin(n * pi / 5), y - r * cos(n * pi / 5)) for n, r in enumerate(reach)]


@lru_cache(256)
def rounded(
    palette: Palette, size: int, radius: int, colour: Colour, on: Colour, inset: float = 0
) -> Sprite:
    """A square with round corners."""
    image = Image.new("RGB", (size, size), on)
    with smoothly(image) as draw:
        near, far = inset * OVERSIZE, (size - inset) * OVERSIZE - 1
        draw.rounded_rectangle((near, near, far, far), radius * OVERSIZE, fill=colour)
    return palette.snap(image)


@lru_cache(8)
def ring(palette: Palette, size: int, colour: Colour, on: Colour) -> Sprite:
    """An outline that highlights a tile."""
    image = Image.new("RGB", (size, size), on)
    box = (0, 0, size - 1, size - 1)
    ImageDraw.Draw(image).rounded_rectangle(box, size // 5, outline=colour, width=6)
    return palette.snap(image)


@lru_cache(512)
@packed_cache(4096)
def label(palette: Palette, text: str, size: int, colour: Colour, on: Colour) -> Sprite:
    """One line of text, with its capitals centred in the height."""
    up, down = (0, 0) if text.isascii() else theme.reach(text, size)
    margin = ceil(max(0, up - size * 0.95, down - size * 0.25))
    image = Image.new("RGB", (theme.length(text, size) + 2, round(size * 1.2) + 2 * margin), on)
    ImageDraw.Draw(image).text((1, size * 0.95 + margin), text, colour, font(size), anchor="ls")
    return palette.snap(image)


@lru_cache(16)
def banana(palette: Palette, size: int, on: Colour) -> Sprite:
    """The bot's emblem."""
    image = Image.new("RGB", (size, size), on)
    with smoothly(image) as draw:
        unit = size * OVERSIZE / 100

        def edge(bulge: float) -> list[tuple[float, float]]:
            """A curve from the stalk to the tip, `bulge` away from the fruit's middle."""
            points = []
            for share in (step / 24 for step in range(25)):
                angle = (0.02 + 0.62 * share) * pi
                radius = 56 + bulge * (0.3 + 0.7 * abs(sin(share * pi)) ** 0.6)
                points.append(
                    ((29 + radius * cos(angle)) * unit, (26 + radius * sin(angle)) * unit)
                )
            return points

        face, side, _ = Look.FRESH.value
        draw.line([edge(0)[1], (80 * unit, 6 * unit)], side, round(11 * unit))
        draw.line([(81 * unit, 11 * unit), (79 * unit, 3 * unit)], theme.WOOD, round(14 * unit))
        draw.polygon(edge(17) + edge(-13)[::-1], side)
        draw.polygon(edge(7) + edge(-13)[::-1], face)
        draw.circle(edge(1)[-1], 5 * unit, theme.WOOD)
    return palette.snap(image)
