"""PNG files of palette pictures. With ISA-L's deflate this is several times quicker than Pillow."""

import struct

from isal import isal_zlib
from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED = 8, 3


def encode(image: Image.Image, palette: bytes) -> bytes:
    # Each row starts with its filter type. Cropping past the left edge adds a 0, which means none.
    rows = image.crop((-1, 0, image.width, image.height)).tobytes()
    header = struct.pack(">IIBBBBB", image.width, image.height, _BITS, _INDEXED, 0, 0, 0)
    chunks = {b"IHDR": header, b"PLTE": palette, b"IDAT": isal_zlib.compress(rows, 1), b"IEND": b""}
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", isal_zlib.crc32(kind + data))
        for kind, data in chunks.items()
    )
