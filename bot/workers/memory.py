"""Making glibc thrifty with memory. Other C libraries are left alone."""

import ctypes
import platform

#: How often freed memory is worth giving back.
RELEASE_SECONDS = 10

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
#: The number of a setting, from malloc.h.
_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Otherwise each thread keeps scraps of its own."""
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def release_freed_memory() -> None:
    """Otherwise tens of megabytes are kept after large pictures."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)
