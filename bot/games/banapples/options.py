"""What a host can choose."""

from typing import Literal

from msgspec import Struct


class Options(Struct, frozen=True):
    target: Literal[100, 250, 500] = 500
    #: The legal plays are shown, and nobody is locked out. The default is for matches that were
    #: stored before the option existed, which all had assist. A new lobby starts with `USUAL`.
    assist: bool = True


USUAL = Options(assist=False)
