"""What only some games have. A game takes on a role by listing it among its base classes."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple

from msgspec.structs import replace

from bot.games.contract import (
    AnyGame,
    Context,
    EventT,
    MoveT,
    OptionsT,
    Outcome,
    Result,
    Seat,
    StateT,
)
from bot.games.text import ERASED_TEXT
from bot.text import Message
from bot.words import Lexicon


class TakesTurns(ABC, Generic[StateT]):
    """A game with turns. The table adds a turn clock, reminders, pauses and substitutes."""

    @abstractmethod
    def turn(self, state: StateT) -> int:
        """A number for the current turn. When it changes, the table restarts the turn clock."""

    @abstractmethod
    def awaited(self, state: StateT) -> frozenset[Seat]:
        """The seats that must move before the game can go on."""


class HasDeadline(ABC, Generic[StateT, EventT]):
    @abstractmethod
    def deadline(self, state: StateT) -> float | None:
        """When `time_up` must next be called."""

    @abstractmethod
    def time_up(self, state: StateT, context: Context) -> Outcome[StateT, EventT]:
        """Apply what happens at the deadline. This must move or remove the deadline."""


class UsesWords(Generic[OptionsT, StateT]):
    """A word game. Its lobby offers a language, and players may appeal a word."""

    def uses_dictionary(self, options: OptionsT) -> bool:
        """Whether words must be real ones under these options."""
        return True

    def appealable(self, state: StateT, word: str, context: Context) -> bool:
        """Whether a vote to allow this word would change anything."""
        return word not in context.lexicon

    def words_changed(self, state: StateT, before: Lexicon, context: Context) -> StateT:
        """Adapt to a new dictionary, so that no word laid under `before` costs a place."""
        return state


class Question(NamedTuple):
    """Something that a game needs the table to vote on."""

    #: Unique within a game.
    number: int
    #: The seat that may not vote on it, if any.
    abstainer: Seat | None
    #: Whoever raised it. They count as in favour, unless they cast a ballot.
    backer: Seat | None = None
    #: If false, the vote can't pass until its time is up.
    may_pass_early: bool = True


class AsksQuestions(ABC, Generic[StateT, EventT]):
    """A game that has the table vote on what the rules can't judge."""

    @abstractmethod
    def questions(self, state: StateT) -> tuple[Question, ...]:
        """What needs a vote now. If a question stops being listed, the table drops its vote."""

    @abstractmethod
    def answer(
        self, state: StateT, number: int, passed: bool | None, context: Context
    ) -> Outcome[StateT, EventT]:
        """Apply the result of the vote on the question with this number. None: nobody voted."""

    def phrases_to_compare(self, state: StateT) -> tuple[tuple[str, str], ...] | None:
        """Pairs of phrases that people are judging now, for the adviser to rate by meaning.

        None in a game that will never have any, so that the adviser's model isn't loaded for it.
        """
        return None


class HasWriting(ABC, Generic[OptionsT, StateT, EventT]):
    """A game where players write free text, which is removed when they erase their data."""

    @abstractmethod
    def has_writing(self, options: OptionsT) -> bool: ...

    @abstractmethod
    def erase_from_state(self, state: StateT, seat: Seat) -> StateT: ...

    @abstractmethod
    def erase_from_event(self, event: EventT, seat: Seat) -> EventT: ...

    @abstractmethod
    def lost_if_ended(self, state: StateT) -> Message | None:
        """A sentence that says what ending with no result would throw away, if anything."""


class HasHabits(ABC, Generic[MoveT]):
    @abstractmethod
    def habit(self, name: str, on: bool) -> MoveT | None:
        """The move that applies one of a player's saved preferences, such as "auto_peel"."""


class HasHandicaps(ABC, Generic[OptionsT]):
    """A game where each seat can be dealt a hand of its own size."""

    @abstractmethod
    def usual_hand(self, options: OptionsT, players: int) -> int | None:
        """None if these options have no use for handicaps."""

    @abstractmethod
    def with_hands(self, options: OptionsT, hands: tuple[int, ...]) -> OptionsT:
        """The options that deal these hands, by seat. 0 is the usual."""


class HasOwnBoards(ABC, Generic[StateT]):
    """A game where most moves change one player's board, so pages are sent only that."""

    @abstractmethod
    def who_rearranged(self, before: StateT, after: StateT) -> Seat | None:
        """The seat, if all that has changed is the layout of its own tiles."""


class HasRuns(ABC, Generic[StateT]):
    """A game that people can play on one deal at different times, against the clock."""

    @abstractmethod
    def leg_of_run(self, state: StateT) -> int:
        """0 in the opening, 1 in the middle and 2 at the finish. The table times each leg."""


class HasTeamPlay(ABC, Generic[OptionsT]):
    @abstractmethod
    def is_team_game(self, options: OptionsT) -> bool:
        """Whether these options make everyone one unrated team, whose time is recorded."""


def is_team_game(game: AnyGame, options: object) -> bool:
    return isinstance(game, HasTeamPlay) and game.is_team_game(options)


def deadline(game: AnyGame, state: object) -> float | None:
    return game.deadline(state) if isinstance(game, HasDeadline) else None


def without_meanings(result: Result, seat: Seat) -> Result:
    """The result with one seat's definitions erased. Its bonus points stay."""
    own = replace(result[seat], coined=dict.fromkeys(result[seat].coined, ERASED_TEXT))
    return (*result[:seat], own, *result[seat + 1 :])
