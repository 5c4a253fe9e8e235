"""What a host can choose before the deal."""

from enum import StrEnum

from msgspec import Struct


class Checks(StrEnum):
    #: A placement that makes a non-word is refused.
    STRICT = "strict"
    #: Words are inspected only at Bananas.
    HONOUR = "honour"


class Length(StrEnum):
    FULL = "full"
    HALF = "half"
    QUICK = "quick"


class Options(Struct, frozen=True):
    checks: Checks = Checks.STRICT
    length: Length = Length.FULL
