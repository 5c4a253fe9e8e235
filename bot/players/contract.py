"""What a table asks of a computer player."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from random import Random
from typing import Any, Generic, NamedTuple

from msgspec import Struct

from bot.games.contract import MoveT, Tagged


class Step(Struct, Generic[MoveT], frozen=True):
    """A move, and the seconds that a person would take to find and type it."""

    move: MoveT
    seconds: float


#: From a seat's view to its next few moves. It is asked again when they are done or one is refused.
#: An empty plan means that it found nothing this time.
Computer = Callable[[Any, Random], Sequence[Step[Any]]]


class Level(StrEnum):
    """Levels differ in vocabulary, pace and planning. All are given the same view."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Hint(NamedTuple):
    #: From a nudge to the whole move. They are Markdown, with no text of any user's.
    steps: tuple[str, ...]
    #: What the last step describes, to offer as a button.
    move: Tagged | None = None


#: From a seat's view. The same view gives the same hint, so that its steps agree.
Hinter = Callable[[Any], Hint]
