"""The one contract between a game's rules and the table that hosts it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from msgspec import Struct

from bot.words import Lexicon

Seat = int

OptionsT = TypeVar("OptionsT")
StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")
EventT = TypeVar("EventT")
ViewT = TypeVar("ViewT")


class Refusal(Exception):
    """A move that can't be made. The message tells the player what is wrong and what to do."""


class NotAWord(Refusal):
    """A refusal that the table may overrule, by allowing `words`."""

    def __init__(self, message: str, words: Sequence[str]) -> None:
        super().__init__(message)
        self.words = tuple(words)


class Tagged(Struct, frozen=True, tag=True, omit_defaults=True):
    """A move or an event. Its class name and field names are stored, so they must not change."""


@dataclass(frozen=True)
class Context:
    """All that a game may know of the world."""

    #: Seconds on a clock that stands still while the bot is down.
    now: float
    lexicon: Lexicon


@dataclass(frozen=True)
class Outcome(Generic[StateT, EventT]):
    state: StateT
    #: What happened, as far as everyone may know it.
    events: tuple[EventT, ...] = ()


class Standing(Struct, frozen=True):
    """How one seat finished. Tied seats share a rank, and the best is 1."""

    rank: int
    won: bool
    points: int
    longest_word: str = ""


#: One standing per seat, in seat order.
Result = tuple[Standing, ...]


def ranks(merits: Sequence[tuple[int, ...]]) -> list[int]:
    """Competition ranks (1, 2, 2, 4), where a greater merit is better."""
    return [1 + sum(other > merit for other in merits) for merit in merits]


class Game(ABC, Generic[OptionsT, StateT, MoveT, EventT, ViewT]):
    """A rule book. No method changes its arguments, and any that is given a move may refuse it."""

    #: The msgspec types that the table stores. Moves and events are unions of `Tagged`.
    options_type: type[OptionsT]
    state_type: type[StateT]
    move_type: Any
    event_type: Any

    @abstractmethod
    def seats(self, options: OptionsT) -> range:
        """The numbers of players that can play."""

    @abstractmethod
    def set_up(
        self, options: OptionsT, players: int, seed: int, context: Context
    ) -> Outcome[StateT, EventT]:
        """Deal. Everything random in the game follows from `seed`."""

    @abstractmethod
    def apply(
        self, state: StateT, seat: Seat, move: MoveT, context: Context
    ) -> Outcome[StateT, EventT]: ...

    @abstractmethod
    def view(self, state: StateT, seat: Seat | None, context: Context) -> ViewT:
        """What `seat` may know, or with None, what a spectator may."""

    @abstractmethod
    def actors(self, state: StateT) -> frozenset[Seat]:
        """The seats that may move now."""

    @abstractmethod
    def conclude(self, state: StateT, context: Context) -> Outcome[StateT, EventT]:
        """End the game as it stands, because the table has voted to."""

    @abstractmethod
    def result(self, state: StateT) -> Result | None:
        """None until the game is over."""

    def leave(self, state: StateT, seat: Seat, context: Context) -> Outcome[StateT, EventT] | None:
        """Go on without `seat`. None if the game needs it, and a computer player must take over."""
        return None

    def deadline(self, state: StateT) -> float | None:
        """When `time_up` must next be called."""
        return None

    def time_up(self, state: StateT, context: Context) -> Outcome[StateT, EventT]:
        """What happens at the deadline. It must move or remove the deadline."""
        return Outcome(state)


AnyGame = Game[Any, Any, Any, Any, Any]
