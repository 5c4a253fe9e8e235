"""What a table asks of a computer player."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from random import Random
from statistics import median
from typing import Any, Generic, NamedTuple

from msgspec import Struct

from bot.games.contract import MoveT, Tagged
from bot.players.history import AnyHistory
from bot.text import Message
from bot.words import Lexicon
from bot.words.language import Language

#: A pace is taken from this many games, the latest first.
RECENT_GAMES = 5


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


def slowed(computer: Computer, slowness: float) -> Computer:
    """The same player, with all its times multiplied."""
    return lambda view, random, lexicon: [
        Step(step.move, slowness * step.seconds) for step in computer(view, random, lexicon)
    ]


class Level(StrEnum):
    """Levels differ in vocabulary, pace and planning. All are given the same view."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    #: Plays at about the recent pace of the people at its table, in a game with a `Pacing`.
    MATCH = "match"


#: From the weakest to the strongest.
FIXED_LEVELS = (Level.EASY, Level.MEDIUM, Level.HARD)


#: The sizes of hand that a handicap may give.
HANDS = range(7, 43)


class Paced(NamedTuple):
    """A seat at a table that is to be evened."""

    pace: float
    is_computer: bool


class EvenHand(NamedTuple):
    tiles: int
    #: For a computer: the number by which its times are multiplied.
    slowness: float


class Pacing(NamedTuple):
    """How a game measures a person's pace.

    A pace is a slowness: the number by which the `match` computer's times must be multiplied, for
    it to be an even rival. So 2 is half as fast as that computer's own pace.
    """

    #: Games with the same name here share their paces. It is stored.
    family: str
    #: The pace in one game, or None if too little of it was played to tell.
    measure: Callable[[AnyHistory], float | None]
    #: The pace of someone who has no games yet. It errs on the slow side.
    newcomer: float
    #: For a game with handicaps: the pace of each fixed level, as `measure` finds it.
    of_computers: Mapping[Level, float] = {}
    #: For the same: called as `even_hands(options, seats, language)`.
    even_hands: Callable[[Any, Sequence[Paced], Language], list[EvenHand]] | None = None

    def expected(self, recent: Sequence[float]) -> float:
        """A person's pace in their next game, from those measured in their last few."""
        return median(recent[:RECENT_GAMES]) if recent else self.newcomer


class Hint(NamedTuple):
    #: From a nudge to the whole move. Each step is a sentence or two.
    steps: tuple[Message, ...]
    #: What the last step describes, to offer as a button.
    move: Tagged | None = None


#: Called as `hint(view, lexicon)`, with the table's lexicon. The same view gives the same hint, so
#: a player who asks for the next step gets more of the hint that they began.
Hinter = Callable[[Any, Lexicon], Hint]
