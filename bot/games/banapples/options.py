"""What a host can choose."""

from typing import Literal

from msgspec import Struct


class Options(Struct, frozen=True):
    target: Literal[100, 250, 500] = 500
