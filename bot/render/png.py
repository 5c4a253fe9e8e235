"""PNG files of palette pictures. With ISA-L's deflate this is several times quicker than Pillow."""

import struct

from isal import isal_zlib

from bot.render.palette import Sprite

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED = 8, 3


def encode(lines: Sprite, palette: bytes) -> bytes:
    """Each of `lines` is a PNG scanline: a 0, for no filter, and then a row of pixels."""
    height, length = lines.shape
    header = struct.pack(">IIBBBBB", length - 1, height, _BITS, _INDEXED, 0, 0, 0)
    pixels = isal_zlib.compress(lines.data, 1)
    chunks = {b"IHDR": header, b"PLTE": palette, b"IDAT": pixels, b"IEND": b""}
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", isal_zlib.crc32(kind + data))
        for kind, data in chunks.items()
    )
