"""What a table asks of a computer player."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from random import Random
from typing import Any, Generic, NamedTuple

from msgspec import Struct

from bot.games.contract import MoveT, Tagged
from bot.text import Message
from bot.words import Lexicon


class Step(Struct, Generic[MoveT], frozen=True):
    """A move, and the seconds that a person would take to find and type it."""

    move: MoveT
    seconds: float


AnyStep = Step[Any]


def seconds_until_next(plan: Sequence[AnyStep]) -> float:
    """The wait before a plan's first step or, if the plan is empty, before thinking again."""
    return plan[0].seconds if plan else 30.0


#: Called as `computer(view, random, lexicon)`, with the table's lexicon, to plan a seat's next few
#: moves. It is called again when they are done or one is refused. An empty plan means that it found
#: nothing this time.
Computer = Callable[[Any, Random, Lexicon], Sequence[AnyStep]]


class Level(StrEnum):
    """Levels differ in vocabulary, pace and planning. All are given the same view."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Hint(NamedTuple):
    #: From a nudge to the whole move. Each step is a sentence or two.
    steps: tuple[Message, ...]
    #: What the last step describes, to offer as a button.
    move: Tagged | None = None


#: Called as `hint(view, lexicon)`, with the table's lexicon. The same view gives the same hint, so
#: a player who asks for the next step gets more of the hint that they began.
Hinter = Callable[[Any, Lexicon], Hint]
