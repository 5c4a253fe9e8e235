"""A picture in the making."""

from typing import Literal, NamedTuple

from PIL import Image

from bot.render import png, sprites, theme
from bot.render.palette import Colour, Palette
from bot.render.theme import Look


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
    """Sprites are opaque, so each call is told the colour that it draws `on`."""

    def __init__(self, height: int, palette: Palette = theme.PALETTE) -> None:
        self.palette = palette
        self.image = palette.blank((theme.WIDTH, height), theme.TABLE)

    def paste(self, sprite: Image.Image, x: int, y: int) -> None:
        self.image.paste(sprite, (x, y))

    def card(self, area: Area, colour: Colour, on: Colour = theme.TABLE, radius: int = 20) -> None:
        self.image.paste(self.palette.index(colour), (area.x, area.y, area.right, area.bottom))
        disc = sprites.rounded(self.palette, 2 * radius, radius, colour, on)
        for left, x in ((0, area.x), (radius, area.right - radius)):
            for top, y in ((0, area.y), (radius, area.bottom - radius)):
                self.paste(disc.crop((left, top, left + radius, top + radius)), x, y)

    def tile(self, letter: str, x: int, y: int, size: int, look: Look, on: Colour) -> None:
        self.paste(sprites.tile(self.palette, letter, size, look, on), x, y)

    def cut_out(self, sprite: Image.Image, x: int, y: int, background: Colour) -> None:
        """Paste all of a sprite but its background, for where the canvas isn't one colour."""
        self.image.paste(sprite, (x, y), sprites.stencil(sprite, self.palette.index(background)))

    def text(
        self,
        text: str,
        x: int,
        middle: int,
        size: int,
        colour: Colour,
        on: Colour,
        align: Literal["left", "centre", "right"] = "left",
        room: int | None = None,
    ) -> int:
        """Write a line, cut short if it is wider than `room`. Returns its width."""
        while room and len(text) > 1 and theme.font(size).getlength(text) > room:
            text = text[:-2].rstrip() + "…"
        sprite = sprites.label(self.palette, text, size, colour, on)
        shift = {"left": 0, "centre": sprite.width // 2, "right": sprite.width}[align]
        self.paste(sprite, x - shift, middle - sprite.height // 2)
        return sprite.width

    def png(self) -> bytes:
        return png.encode(self.image, self.palette.channels)
