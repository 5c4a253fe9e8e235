"""What a table asks of a computer player."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Generic

from msgspec import Struct

from bot.games.contract import MoveT


class Step(Struct, Generic[MoveT], frozen=True):
    """A move, and the seconds that a person would take to find and type it."""

    move: MoveT
    seconds: float


#: From a seat's view to its next few moves. It is asked again when they are done or one is refused.
#: An empty plan means that it found nothing this time.
Computer = Callable[[Any, Random], Sequence[Step[Any]]]
