"""A table: who sits at it, the game on it, and its votes. This is the document that is stored."""

from enum import StrEnum
from types import SimpleNamespace
from typing import Any, Generic

from msgspec import Struct
from msgspec.structs import asdict

from bot.games.contract import EventT, MoveT, OptionsT, Refusal, Seat, StateT, Tagged
from bot.players.contract import Level, Step
from bot.store.formats import FORMAT


class Kind(StrEnum):
    #: It has a public message in a channel, and others can join or watch.
    CHANNEL = "channel"
    #: One person's try at the daily puzzle.
    DAILY = "daily"


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    #: Played out, with a result.
    FINISHED = "finished"
    #: The other three end without one.
    ENDED = "ended"
    EXPIRED = "expired"
    DESERTED = "deserted"


class Appeal(Tagged, frozen=True):
    """A motion to let these words count for this game."""

    words: tuple[str, ...]


class Stop(Tagged, frozen=True):
    """A motion to end the game, and rank everyone as they stand."""


class Eject(Tagged, frozen=True):
    """A motion to go on without someone who has walked away."""

    seat: Seat


class Pause(Tagged, frozen=True):
    pass


class Resume(Tagged, frozen=True):
    pass


class Substitute(Tagged, frozen=True):
    """A motion, from someone outside the game, to take over a seat."""

    seat: Seat
    user_id: int
    name: str


Motion = Appeal | Stop | Eject | Pause | Resume | Substitute


class Asked(Tagged, frozen=True):
    """One of the game's own questions."""

    question: int


class Vote(Struct, frozen=True):
    number: int
    motion: Motion | Asked
    #: Who called the vote, or whom a game's question is about. They have no ballot.
    proposer: Seat | None
    closes_at: float
    ballots: dict[Seat, bool] = {}


class Decided(Tagged, frozen=True):
    motion: Motion
    proposer: Seat | None
    passed: bool


class Departed(Tagged, frozen=True):
    seat: Seat
    removed: bool


class Missed(Tagged, frozen=True):
    """A turn ran out."""

    seat: Seat
    #: The computer keeps the seat until they come back.
    kept: bool


#: The table's own events, which are listed among its game's.
Notice = Decided | Departed | Missed


class Pace(StrEnum):
    LIVE = "live"
    SLOW = "slow"


class Terms(Struct, frozen=True, omit_defaults=True):
    """The lobby options that every game shares, and that the rules never see."""

    pace: Pace = Pace.LIVE
    hints: bool = False


class Turn(Struct, frozen=True):
    number: int
    since: float
    reminded: bool = False


class Location(Struct, frozen=True):
    """Where a new table is opened. The fields are those of `Table`."""

    guild_id: int
    channel_id: int | None
    venue: str
    kind: Kind = Kind.CHANNEL


class Person(Struct, frozen=True):
    """Whoever is acting, seated or not."""

    user_id: int
    name: str
    moderator: bool = False
    #: Their preferences that a game may act on at its start, such as "auto_peel".
    habits: tuple[str, ...] = ()


class Player(Struct, Generic[MoveT], frozen=True, omit_defaults=True):
    name: str
    #: None for a computer player.
    user_id: int | None = None
    left: bool = False
    #: They were removed, or came in as a substitute, so their rating doesn't move.
    unrated: bool = False
    #: Set while the game is waiting for them.
    turn: Turn | None = None
    #: Turns in a row that they have let run out.
    misses: int = 0
    #: The number of the turn that the computer is finishing for them.
    missed_turn: int | None = None
    #: When they last did anything in the game.
    acted_at: float | None = None
    #: A computer player moves for this seat.
    automatic: bool = False
    level: Level = Level.MEDIUM
    habits: tuple[str, ...] = ()
    plan: tuple[Step[MoveT], ...] = ()
    #: When the computer takes the first step of its plan, or makes a new plan.
    due: float | None = None
    #: How the latest vote went, until the player next moves.
    verdict: Decided | None = None

    @property
    def key(self) -> str:
        """Names this player, however the seats around them change."""
        return self.name if self.user_id is None else str(self.user_id)


class Table(Struct, Generic[OptionsT, StateT, MoveT, EventT], frozen=True, kw_only=True):
    format: int = FORMAT
    id: int
    guild_id: int
    kind: Kind = Kind.CHANNEL
    #: None for a private table.
    channel_id: int | None
    #: Where the table is, in words, to tell it from a player's other games.
    venue: str
    variant: str
    version: int = 0
    phase: Phase = Phase.LOBBY
    host_id: int
    options: OptionsT
    terms: Terms = Terms()
    players: tuple[Player[MoveT], ...]
    state: StateT | None = None
    paused: bool = False
    #: The seat of each user whom a substitute has replaced.
    replaced: dict[int, Seat] = {}
    votes: tuple[Vote, ...] = ()
    votes_held: int = 0
    #: Whether its result will move ratings. Settled at the start.
    rated: bool = False
    allowed_words: tuple[str, ...] = ()
    recent: tuple[EventT | Notice, ...] = ()
    started_at: float | None = None
    closed_at: float | None = None
    #: When a person last did anything here, and whether they have been warned since.
    active_at: float
    warned: bool = False

    @property
    def live(self) -> bool:
        return self.phase in (Phase.LOBBY, Phase.PLAYING)

    @property
    def private(self) -> bool:
        """Whether it is one person's own, with no public message and no spectators."""
        return self.kind is not Kind.CHANNEL

    @property
    def people(self) -> dict[int, Seat]:
        """The seat of each user who is still at the table."""
        return {
            player.user_id: seat
            for seat, player in enumerate(self.players)
            if player.user_id is not None and not player.left
        }

    @property
    def chosen(self) -> SimpleNamespace:
        """The game's options and the table's terms, together."""
        options: Any = self.options
        return SimpleNamespace(**asdict(options), **asdict(self.terms))

    @property
    def seconds_played(self) -> float:
        """Zero until the table has closed."""
        if self.started_at is None or self.closed_at is None:
            return 0
        return self.closed_at - self.started_at

    def is_managed_by(self, person: Person) -> bool:
        return person.user_id == self.host_id or person.moderator

    def require_host(self, person: Person, to_do: str) -> None:
        if not self.is_managed_by(person):
            raise Refusal(f"Only the host or a moderator can {to_do}.")


AnyTable = Table[Any, Any, Any, Any]
