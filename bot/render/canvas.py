"""The surface that a picture is drawn on."""

from itertools import product
from typing import Literal, NamedTuple

import numpy as np

from bot.render import png, sprites, theme
from bot.render.palette import Colour, Palette, Sprite
from bot.render.theme import Look
from bot.text import Locale, Message, Text

_SMALLEST_TEXT = 24


class Area(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height


class Canvas:
    """A picture being drawn. Sprites are opaque, so each method takes the background, as `on`.

    Pillow draws the sprites, but NumPy pastes them, which it does several times faster.
    """

    def __init__(self, locale: Locale, height: int, palette: Palette = theme.PALETTE) -> None:
        self.locale = locale
        self.height = height
        self.palette = palette
        self._lines = np.full((height, 1 + theme.WIDTH), palette.index(theme.TABLE), np.uint8)
        self._lines[:, 0] = 0
        self.pixels = self._lines[:, 1:]

    def paste(self, sprite: Sprite, x: int, y: int) -> None:
        place, sprite = self._overlap(sprite, x, y)
        place[...] = sprite

    def cut_out(self, sprite: Sprite, x: int, y: int, background: Colour) -> None:
        """Paste a sprite with its background left out, for where the canvas isn't one colour."""
        place, sprite = self._overlap(sprite, x, y)
        np.copyto(place, sprite, where=sprite != self.palette.index(background))

    def centre(self, sprite: Sprite, x: int, y: int, background: Colour) -> None:
        """Like `cut_out`, but `x` and `y` are the sprite's centre."""
        height, width = sprite.shape
        self.cut_out(sprite, x - width // 2, y - height // 2, background)

    def card(self, area: Area, colour: Colour, on: Colour = theme.TABLE, radius: int = 20) -> None:
        face = self.pixels[area.y : area.bottom, area.x : area.right]
        face.fill(self.palette.index(colour))
        disc = sprites.rounded(self.palette, 2 * radius, radius, colour, on)
        ends = slice(radius), slice(-radius, None)
        for corner in product(ends, ends):
            face[corner] = disc[corner]

    def tile(self, letter: str, x: int, y: int, size: int, look: Look, on: Colour) -> None:
        self.paste(sprites.tile(self.palette, letter, size, look, on), x, y)

    def text(
        self,
        text: Text,
        x: int,
        middle: int,
        size: int,
        colour: Colour,
        on: Colour,
        align: Literal["left", "centre", "right"] = "left",
        room: int | None = None,
    ) -> int:
        """Write a line, and return its width.

        If it is wider than `room`, a message is first set smaller. A name is only cut short.
        """
        may_shrink, text = isinstance(text, Message), self._worded(text)
        while may_shrink and room and size > _SMALLEST_TEXT and theme.length(text, size) > room:
            size -= 2
        while room and len(text) > 1 and theme.length(text, size) > room:
            text = text[:-2].rstrip() + "…"
        sprite = sprites.label(self.palette, text, size, colour, on)
        height, width = sprite.shape
        shift = 0 if align == "left" else width if align == "right" else width // 2
        self.paste(sprite, x - shift, middle - height // 2)
        return int(width)

    def length(self, text: Text, size: int) -> int:
        """The width that `text` would take, in pixels."""
        return theme.length(self._worded(text), size)

    def png(self) -> bytes:
        return png.encode(self._lines, self.palette.channels)

    def _worded(self, text: Text) -> str:
        # French puts a narrow space before a unit, and the font has none.
        return self.locale.plain(text).replace("\N{NARROW NO-BREAK SPACE}", " ")

    def _overlap(self, sprite: Sprite, x: int, y: int) -> tuple[Sprite, Sprite]:
        """Where a sprite goes, and the part of it that is on the canvas."""
        if x < 0 or y < 0:
            return self._overlap(sprite[max(-y, 0) :, max(-x, 0) :], max(x, 0), max(y, 0))
        height, width = sprite.shape
        place = self.pixels[y : y + height, x : x + width]
        if place.size < sprite.size:
            return place, sprite[: place.shape[0], : place.shape[1]]
        return place, sprite
