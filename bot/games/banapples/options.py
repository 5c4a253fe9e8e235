"""What a host can choose."""

from typing import Literal

from msgspec import Struct


class Options(Struct, frozen=True):
    target: Literal[100, 250, 500] = 500
    #: The legal plays are shown, and nobody is locked out. Matches that were stored before this
    #: was an option were played so, and decode with this default. A new lobby has `USUAL`.
    assist: bool = True


USUAL = Options(assist=False)
