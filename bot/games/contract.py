"""The one contract between a game's rules and the table that hosts it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, final

from msgspec import Struct

from bot.games.validation import move_problem, options_problem
from bot.text import Message, Text, msg, sentences
from bot.words import Lexicon
from bot.words.language import Language

Seat = int

OptionsT = TypeVar("OptionsT")
StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")
EventT = TypeVar("EventT")
ViewT = TypeVar("ViewT")


class Tagged(Struct, frozen=True, tag=True, omit_defaults=True):
    """A move or an event. Its class name and field names are stored, so they must not change."""


class Refusal(Exception):
    """A move that can't be made. The message tells the player what is wrong and what to do."""

    def __init__(
        self, message: Message, *, in_chat: Text = "", remedy: tuple[Text, Tagged] | None = None
    ) -> None:
        """`in_chat` is further advice that names a command, which the live table leaves out."""
        super().__init__(message)
        self.on_page, self.in_chat = message, in_chat
        #: A button to offer the player instead: its label and its move.
        self.remedy = remedy

    def __str__(self) -> str:
        return str(self.text)

    @property
    def text(self) -> Message:
        """The reason, and the advice for chat."""
        return sentences(self.on_page, self.in_chat)

    def reworded(self, message: Message) -> "Refusal":
        """Change the message in place, keeping the refusal's type and remedy."""
        self.on_page, self.in_chat = message, ""
        return self


class NotAWord(Refusal):
    """A refusal that the table may overrule, by allowing `words`."""

    def __init__(self, message: Message, words: Sequence[str]) -> None:
        super().__init__(message)
        self.words = tuple(words)


class AlreadyAsked(Refusal):
    """A move that repeats a question being voted on. The table counts it as a ballot."""

    def __init__(self, question: int, *, in_favour: bool) -> None:
        super().__init__(msg("The table is voting on that now."))
        self.question = question
        self.in_favour = in_favour


@dataclass(frozen=True)
class Context:
    """Everything outside its own state that a game may use."""

    #: Seconds on the table's clock, which stands still while its people can't move.
    now: float
    lexicon: Lexicon

    @property
    def language(self) -> Language:
        return self.lexicon.language


@dataclass(frozen=True)
class Outcome(Generic[StateT, EventT]):
    state: StateT
    #: What happened. Events are public, so they hold no secrets.
    events: tuple[EventT, ...] = ()

    def then(self, following: "Outcome[StateT, EventT]") -> "Outcome[StateT, EventT]":
        """The later outcome's state, with the events of both."""
        return Outcome(following.state, self.events + following.events)


class Standing(Struct, frozen=True, omit_defaults=True):
    """How one seat finished. Tied seats share a rank, and the best is 1."""

    rank: int
    won: bool
    points: int
    longest_word: str = ""
    #: Invented words and their meanings. Each is a bonus point, and goes in the server's glossary.
    coined: dict[str, str] = {}


#: One standing per seat, in seat order.
Result = tuple[Standing, ...]


def ranks(merits: Sequence[tuple[int, ...]]) -> list[int]:
    """Competition ranks (1, 2, 2, 4), where a greater merit is better."""
    return [1 + sum(other > merit for other in merits) for merit in merits]


class Game(ABC, Generic[OptionsT, StateT, MoveT, EventT, ViewT]):
    """A rule book. No method changes its arguments. `bot.games.roles` has what only some games add.

    Moves and options may come from anyone. So `objection`, `set_up` and `apply` first check each
    field against its declared type (see `bot.games.fields`). They then call `_objection`, `_set_up`
    and `_apply`, which a game implements, and which are given only well-formed values.
    """

    #: The msgspec types that the table stores. Moves and events are unions of `Tagged`.
    options_type: type[OptionsT]
    state_type: type[StateT]
    move_type: Any
    event_type: Any
    #: Options that only the bot may set, such as the daily puzzle's hand.
    reserved_options: tuple[str, ...] = ()

    @final
    def objection(self, options: OptionsT, players: int, context: Context) -> Message | None:
        """Why this many players couldn't play with these options, or None if they could."""
        problem = options_problem(options, context.language.alphabet.letters)
        return problem or self._objection(options, players, context)

    @final
    def set_up(
        self, options: OptionsT, players: int, seed: int, context: Context
    ) -> Outcome[StateT, EventT]:
        """Deal, or raise a `Refusal`. Everything random in the game follows from `seed`."""
        if problem := options_problem(options, context.language.alphabet.letters):
            raise Refusal(problem)
        return self._set_up(options, players, seed, context)

    @final
    def apply(
        self, state: StateT, seat: Seat, move: MoveT, context: Context
    ) -> Outcome[StateT, EventT]:
        """Make a move for one of the game's seats, or raise a `Refusal`."""
        if not isinstance(move, self.move_type):
            raise Refusal(msg("That isn't a move in this game."), in_chat=msg("See /rules."))
        if problem := move_problem(move, context.language.alphabet.letters):
            raise Refusal(problem)
        return self._apply(state, seat, move, context)

    def _objection(self, options: OptionsT, players: int, context: Context) -> Message | None:
        return None

    @abstractmethod
    def _set_up(
        self, options: OptionsT, players: int, seed: int, context: Context
    ) -> Outcome[StateT, EventT]: ...

    @abstractmethod
    def _apply(
        self, state: StateT, seat: Seat, move: MoveT, context: Context
    ) -> Outcome[StateT, EventT]: ...

    @abstractmethod
    def seats(self, options: OptionsT) -> range:
        """The numbers of players that can play."""

    @abstractmethod
    def view(self, state: StateT, seat: Seat | None, context: Context) -> ViewT:
        """What `seat` may know, or with None, what a spectator may.

        A view may be sent to its reader as it is. So it is small, `msgspec.json.encode` takes it,
        and it holds no word list.
        """

    @abstractmethod
    def actors(self, state: StateT) -> frozenset[Seat]:
        """The seats that may move now."""

    @abstractmethod
    def conclude(self, state: StateT, context: Context) -> Outcome[StateT, EventT]:
        """End the game as it stands."""

    @abstractmethod
    def result(self, state: StateT) -> Result | None:
        """The standings, or None until the game is over."""

    def may_be_slow(self, move: MoveT) -> bool:
        """Whether the move may need a search, and so must be applied in a worker thread."""
        return False

    def is_news(self, event: EventT) -> bool:
        """Whether the event is listed among the table's recent events. Replays have all."""
        return True

    def why_no_computers(self, options: OptionsT) -> Message | None:
        """Why computer players can't play with these options, or None if they can."""
        return None

    def why_unrated(self, options: OptionsT, people: int) -> Message | None:
        """Why a game between this many people can't move ratings, or None if it can."""
        return msg("Unrated: it takes two people") if people < 2 else None

    def with_result(self, state: StateT, result: Result) -> StateT:
        """The state with the table's final result, which may differ from the rules' own."""
        return state

    def leave(self, state: StateT, seat: Seat, context: Context) -> Outcome[StateT, EventT] | None:
        """Go on without `seat`. Returns None if a computer player must take the seat over."""
        return None


AnyGame = Game[Any, Any, Any, Any, Any]
