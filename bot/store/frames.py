"""A game's states, packed for replays. Most are a few dozen bytes of difference from the last."""

import zlib
from collections.abc import Iterable, Iterator

_WHOLE, _DIFFERENCE = b"W", b"D"


def pack(state: bytes, previous: bytes | None) -> bytes:
    # A small window and hash table are quicker to set up, and a state is only a few kilobytes.
    packer = zlib.compressobj(6, zlib.DEFLATED, -14, 5, zlib.Z_DEFAULT_STRATEGY, previous or b" ")
    return (_DIFFERENCE if previous else _WHOLE) + packer.compress(state) + packer.flush()


def unpack(frames: Iterable[bytes | None]) -> Iterator[bytes]:
    """The state at each frame. None stands for a state that didn't change."""
    state = b"null"
    for frame in frames:
        if frame:
            unpacker = zlib.decompressobj(-14, state if frame[:1] == _DIFFERENCE else b" ")
            state = unpacker.decompress(frame[1:])
        yield state
