"""A sequence of pictures as one animated GIF."""

from collections.abc import Sequence
from io import BytesIO

from PIL import GifImagePlugin, Image, ImageChops

_FRAME_MILLISECONDS = 350
_LAST_MILLISECONDS = 4000


def animate(pictures: Sequence[bytes]) -> bytes:
    """Make a GIF of PNGs that share a palette and a width. A short one is padded at the bottom.

    The GIF is written a frame at a time, since saving all the frames at once takes 80 MB.
    """
    height = max(Image.open(BytesIO(png)).height for png in pictures)
    # The end comes first, since that is all that shows where animations are switched off.
    shown = _padded(pictures[-1], height)
    parts, _ = GifImagePlugin.getheader(shown, info={"loop": 0})
    parts += GifImagePlugin.getdata(shown, duration=_LAST_MILLISECONDS)
    for png in pictures[:-1]:
        frame = _padded(png, height)
        changed = ImageChops.difference(shown, frame).getbbox() or (0, 0, 1, 1)
        parts += GifImagePlugin.getdata(
            frame.crop(changed), changed[:2], duration=_FRAME_MILLISECONDS
        )
        shown = frame
    return b"".join(parts) + b";"


def _padded(png: bytes, height: int) -> Image.Image:
    image = Image.open(BytesIO(png))
    frame = Image.new("P", (image.width, height), image.getpixel((0, image.height - 1)))
    frame.putpalette(image.getpalette() or [])
    frame.paste(image)
    return frame
