"""Pictures in a row, as one animation."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image

_FRAME_MILLISECONDS = 350
_LAST_MILLISECONDS = 4000


def animate(pictures: Sequence[bytes]) -> bytes:
    """They must share a palette and a width. A shorter one is padded with its bottom colour."""
    images = [Image.open(BytesIO(png)) for png in pictures]
    height, frames = max(image.height for image in images), []
    for image in images:
        frame = Image.new("P", (image.width, height), image.getpixel((0, image.height - 1)))
        frame.putpalette(image.getpalette() or [])
        frame.paste(image)
        frames.append(frame)
    # The end comes first, since that is all that shows where animations are switched off.
    last, encoded = frames[-1], BytesIO()
    durations = [_LAST_MILLISECONDS] + [_FRAME_MILLISECONDS] * (len(frames) - 1)
    last.save(
        encoded,
        "GIF",
        save_all=True,
        append_images=frames[:-1],
        duration=durations,
        loop=0,
        optimize=False,
    )
    return encoded.getvalue()
