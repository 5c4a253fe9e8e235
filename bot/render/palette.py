"""Fixed palettes. A picture with one byte a pixel is drawn and encoded several times faster."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from PIL import Image

#: Keep each channel a multiple of 4. Pillow matches colours at that precision, and only then does
#: a sprite's background come out exactly the colour of what it is pasted on.
Colour = tuple[int, int, int]
#: Rows of pixels, each the number of a colour in a palette.
Sprite = NDArray[np.uint8]


class Palette:
    def __init__(self, pairs: Iterable[tuple[Colour, Colour]], shades: int = 4) -> None:
        """`pairs` are colours that touch. Each pair gets `shades` blends, for smooth edges."""
        colours = [
            mix(one, other, step / (shades + 1))
            for one, other in pairs
            for step in range(shades + 2)
        ]
        self._index = {colour: number for number, colour in enumerate(dict.fromkeys(colours))}
        if len(self._index) > 256:
            raise ValueError(f"a palette holds 256 colours, not {len(self._index)}")
        self.channels = bytes(channel for colour in self._index for channel in colour)

    def index(self, colour: Colour) -> int:
        return self._index[colour]

    def blend(self, one: Colour, other: Colour) -> Sprite:
        """The nearest colour at each of 256 steps from one to the other."""
        steps = np.array([[mix(one, other, step / 255) for step in range(256)]], np.uint8)
        return self.snap(Image.fromarray(steps)).ravel()

    def snap(self, image: Image.Image) -> Sprite:
        """An RGB image in this palette's nearest colours."""
        sample = Image.new("P", (1, 1))
        sample.putpalette(self.channels)
        return np.asarray(image.quantize(palette=sample, dither=Image.Dither.NONE))


def mix(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (
        4 * round((a + (b - a) * share) / 4) for a, b in zip(one, other, strict=True)
    )
    return red, green, blue
