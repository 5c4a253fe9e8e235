"""A table: who sits at it, the game on it, and its votes. This is the document that is stored."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cached_property
from typing import Any, Generic, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict

from bot.games.contract import EventT, MoveT, OptionsT, Refusal, Result, Seat, StateT, Tagged
from bot.games.text import as_guest, distinct_names
from bot.players.contract import Level, Step
from bot.store.formats import FORMAT
from bot.store.people import is_guest
from bot.text import Text, msg


class Kind(StrEnum):
    #: A table with a public message in a channel, which others can join or watch.
    CHANNEL = "channel"
    #: These four are one person's run of a deal. See `Run`.
    DAILY = "daily"
    RACE = "race"
    DUEL = "duel"
    TIME_TRIAL = "time trial"
    #: One person's game against computer players. It leaves no record.
    PRACTICE = "practice"
    #: The guided first game. It leaves none either.
    LESSON = "lesson"
    #: A position from a review, to try again. Nor does this.
    POSITION = "position"


_NOT_REVIEWED = (Kind.LESSON, Kind.POSITION)


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    #: Over, with a result.
    FINISHED = "finished"
    #: The rest have no result.
    ENDED = "ended"
    CALLED_OFF = "called off"
    EXPIRED = "expired"
    DESERTED = "deserted"


class Ending(StrEnum):
    """Why a game ended."""

    PLAYED_OUT = "played out"
    #: Everyone left but one person, who wins.
    LAST_ONE_IN = "last one in"
    #: The only person gave up against computer players, and ranks below them.
    GAVE_UP = "gave up"
    #: After each of the rest, the game is ranked as it stands, if it is owed a result.
    AGREED = "agreed"
    IDLE = "idle"
    PLAYERS_LEFT = "players left"
    CHANNEL_GONE = "channel gone"
    TIME_LIMIT = "time limit"
    ROUND_CUT_SHORT = "round cut short"
    #: Release 0.2.0 stored this for every ending from `AGREED` on.
    CUT_SHORT = "cut short"


class Now(NamedTuple):
    """The present moment at one table."""

    #: On the table's own clock, which stands still while its people can't move. For deadlines.
    reading: float
    #: A Unix time, which never stands still. For records.
    real_time: float


class Appeal(Tagged, frozen=True):
    """A motion to let these words count for this game."""

    words: tuple[str, ...]


class Stop(Tagged, frozen=True):
    """A motion to end the game, and rank everyone as they stand."""


class Void(Tagged, frozen=True):
    """A motion to end the game with no result."""


class Eject(Tagged, frozen=True):
    """A motion to go on without a player."""

    seat: Seat
    #: True if they have walked away, which counts as resigning. Otherwise it is the host's wish.
    idle: bool = True


class Pause(Tagged, frozen=True):
    """A motion to stop the turn clocks."""


class Resume(Tagged, frozen=True):
    """A motion to go on with a paused game."""


class Substitute(Tagged, frozen=True):
    """A motion, from someone outside the game, to take over a seat."""

    seat: Seat
    user_id: int
    name: str
    username: str = ""


Motion = Appeal | Stop | Void | Eject | Pause | Resume | Substitute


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
    nobody_voted: bool = False


class Unanswered(Tagged, frozen=True):
    """Nobody voted on one of the game's questions."""


class Departed(Tagged, frozen=True):
    seat: Seat
    removed: bool


class Missed(Tagged, frozen=True):
    """A turn ran out."""

    seat: Seat
    #: The computer keeps the seat until they come back.
    kept: bool


#: The table's own events, which are listed among its game's.
Notice = Decided | Unanswered | Departed | Missed


class Pace(StrEnum):
    LIVE = "live"
    SLOW = "slow"


class SharedOptions(Struct, frozen=True, omit_defaults=True):
    """The lobby options that every game shares, and that the rules never see."""

    pace: Pace = Pace.LIVE
    hints: bool = False
    #: Nobody may play on the live table, so that the race is even.
    chat_only: bool = False
    #: Rare words don't count.
    familiar: bool = False
    #: A language's code. The rules get that language with their dictionary.
    language: str = "en"


class Turn(Struct, frozen=True):
    number: int
    since: float
    reminded: bool = False


class Location(Struct, frozen=True):
    """Where a new table is opened. The fields are those of `Table`."""

    guild_id: int | None
    channel_id: int | None
    venue: str
    kind: Kind = Kind.CHANNEL


class NightTable(Struct, frozen=True):
    """A table's part in a game night."""

    #: The night's own id and channel.
    id: int
    channel_id: int
    #: From 1.
    round: int
    #: When the game is dealt even if some aren't ready, and when it is ranked as it stands.
    deals_at: float
    ends_at: float
    #: Among the round's tables, from 1.
    number: int = 1


class Run(Struct, frozen=True, omit_defaults=True):
    """A table's part in a race, a duel, a time trial or the daily puzzle."""

    race_id: int
    seconds_allowed: float
    #: The server whose runs it is compared with, and the channel where it was begun.
    guild_id: int | None = None
    channel_id: int | None = None
    #: For the daily puzzle: its ISO date, and whether this is the person's ranked try.
    day: str = ""
    is_ranked: bool = False
    #: The tables of the earlier runs that it races.
    ghosts: tuple[int, ...] = ()
    #: The seconds since Start at which each leg ended, but for the last. See `HasRuns`.
    splits: tuple[float, ...] = ()


class Series(Struct, frozen=True):
    """The games that a rematch follows."""

    #: The id of the first table.
    first: int
    #: How many of its games had a result.
    games: int = 0
    #: By `Player.key`.
    wins: dict[str, int] = {}
    #: The name of each person who has played in it, by the same key.
    names: dict[str, str] = {}


class Handicap(Struct, frozen=True, omit_defaults=True):
    #: The size of the hand, or 0 for the usual.
    tiles: int = 0
    hints: bool = False
    #: Even it up slows a computer player that even the largest hand would leave ahead.
    slowness: float = 1


_NO_HANDICAP = Handicap()


class Handover(Struct, frozen=True):
    """Who had a seat before a substitute took it, so that a replay can name them."""

    seat: Seat
    #: The table's version when the substitute sat down.
    version: int
    name: str
    user_id: int | None
    username: str = ""


class Person(Struct, frozen=True):
    """Whoever is acting, seated or not."""

    user_id: int
    name: str
    moderator: bool = False
    #: Unlike `name`, it is unique and in Latin letters.
    username: str = ""


class Player(Struct, Generic[MoveT], frozen=True, omit_defaults=True):
    name: str
    #: None for a computer player.
    user_id: int | None = None
    username: str = ""
    left: bool = False
    #: The table's version when they left, which ranks the leavers.
    left_at: int = 0
    #: The player didn't leave by their own choice.
    removed: bool = False
    #: The player came in as a substitute, or went out without resigning, so no rating moves.
    unrated: bool = False
    #: The player has made a move in the game.
    moved: bool = False
    #: The player has answered a game night's ready check.
    ready: bool = False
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
    #: Their preferences that the game acts on at its start, such as "auto_peel".
    habits: tuple[str, ...] = ()
    #: Multiplies a computer player's times. If set, that is done at the deal, for the whole game.
    slowness: float | None = None
    plan: tuple[Step[MoveT], ...] = ()
    #: When the computer takes the first step of its plan, or makes a new plan.
    due: float | None = None
    #: How the latest vote went, until the player next moves.
    verdict: Decided | None = None

    @property
    def is_present(self) -> bool:
        """Whether this is a person who is still at the table."""
        return self.user_id is not None and not self.left

    @property
    def key(self) -> str:
        """An identifier for the player that stays the same when seats change."""
        return self.name if self.user_id is None else str(self.user_id)


class PastPlayers(Struct, Generic[MoveT], frozen=True, omit_defaults=True):
    """People who had a seat, and are no longer among the table's `players`."""

    #: The seat of each user whom a substitute has replaced.
    replaced: dict[int, Seat] = {}
    #: Replaced players whose ratings were at stake. They rank as leavers.
    former: tuple[Player[MoveT], ...] = ()
    handovers: tuple[Handover, ...] = ()
    #: Until the table closes: a one-way hash for each player who has erased their data, and for
    #: each who was removed.
    erased: tuple[str, ...] = ()
    kept_out: tuple[str, ...] = ()
    #: The same for each who has joined its lobby, so that its host is told of them only once.
    joined: tuple[str, ...] = ()


class Scoring(Struct, frozen=True, omit_defaults=True):
    """What the game counts for, and how it came out."""

    #: Whether its result will move ratings.
    rated: bool = False
    #: A rated game is under way after a minute, once two people have moved. It then owes a result.
    under_way: bool = False
    #: In the order of `Table.entrants`. The last person in may play on after these two are set.
    result: Result | None = None
    ending: Ending | None = None
    #: A moderator has taken its result out of the records.
    struck: bool = False
    #: A guest was dealt in. This outlasts their name.
    with_guests: bool = False


class Origin(Struct, frozen=True, omit_defaults=True):
    """The tables that this one follows from."""

    rematch_of: int | None = None
    series: Series | None = None
    #: Those who played the last game, and have yet to join this rematch.
    invited: tuple[int, ...] = ()
    #: The full lobby whose second table this is.
    overflow_of: int | None = None


class Words(Struct, frozen=True, omit_defaults=True):
    #: The words that the table has voted to allow.
    allowed: tuple[str, ...] = ()
    #: The dictionary's edition when the game was dealt.
    edition: int = 0


class News(Struct, Generic[EventT], frozen=True, omit_defaults=True):
    recent: tuple[EventT | Notice, ...] = ()
    #: How many events have ever been in `recent`, so that a reader can tell which are new.
    announced: int = 0


class Times(Struct, frozen=True, omit_defaults=True):
    """Readings of the table's own clock, except for the lead and the two real times."""

    #: When a person last did anything here, and whether they have been warned since.
    active_at: float
    warned: bool = False
    #: How far the table's clock is ahead of the bot's.
    clock_lead: float = 0
    started_at: float | None = None
    closed_at: float | None = None
    #: Tables that had closed by release 0.2.0 have neither.
    real_start: float | None = None
    real_close: float | None = None

    @property
    def seconds_played(self) -> float:
        """The game's length in real time. Zero until the table has closed."""
        if self.closed_at is None:
            return 0
        return self.seconds_since_deal(Now(self.closed_at, self.real_close or 0))

    def seconds_since_deal(self, now: Now) -> float:
        """Real seconds, or the table's clock if the system's time has been put back."""
        if self.started_at is None:
            return 0
        real_seconds = 0 if self.real_start is None else now.real_time - self.real_start
        return max(real_seconds, now.reading - self.started_at)


class Table(Struct, Generic[OptionsT, StateT, MoveT, EventT], frozen=True, kw_only=True, dict=True):
    format: int = FORMAT
    id: int
    version: int = 0
    phase: Phase = Phase.LOBBY

    #: None for a private table that belongs to no server.
    guild_id: int | None
    kind: Kind = Kind.CHANNEL
    #: None for a private table.
    channel_id: int | None
    #: The names of its channel and server, for a menu, which can't link to them. Blank if private.
    venue: str

    variant: str
    options: OptionsT
    shared_options: SharedOptions = SharedOptions()
    state: StateT | None = None
    paused: bool = False

    host_id: int
    players: tuple[Player[MoveT], ...]
    #: By `Player.key`. In a rematch's lobby, some may be for those who have yet to join.
    handicaps: dict[str, Handicap] = {}
    #: Even it up is on, so the hands follow who is seated.
    is_evened: bool = False
    votes: tuple[Vote, ...] = ()
    votes_held: int = 0

    past: PastPlayers[MoveT] = PastPlayers()
    scoring: Scoring = Scoring()
    origin: Origin = Origin()
    night: NightTable | None = None
    run: Run | None = None
    words: Words = Words()
    news: News[EventT] = News()
    times: Times

    @property
    def is_open(self) -> bool:
        return self.phase in (Phase.LOBBY, Phase.PLAYING)

    @property
    def is_in_group(self) -> bool:
        """Whether its place is a group DM, which is its own only channel and has no name here."""
        return self.guild_id is not None and self.guild_id == self.channel_id and not self.venue

    @property
    def private(self) -> bool:
        """Whether the table is one person's own, with no public message and no spectators."""
        return self.kind is not Kind.CHANNEL

    @property
    def awaits_start(self) -> bool:
        """Whether it is a run that hasn't begun. Nothing is lost if it closes."""
        return self.run is not None and self.phase is Phase.LOBBY

    @cached_property
    def people(self) -> Mapping[int, Seat]:
        """The seat of each user who is still at the table."""
        return {
            player.user_id: seat
            for seat, player in enumerate(self.players)
            if player.user_id is not None and not player.left
        }

    @property
    def entrants(self) -> tuple[Player[MoveT], ...]:
        """Everyone who has a place in the result: each seat, and then `former`."""
        return (*self.players, *self.past.former)

    @cached_property
    def names(self) -> tuple[Text, ...]:
        """The entrants' names, made unique, with guests marked."""
        names = distinct_names([(each.name, each.username) for each in self.entrants])
        return tuple(
            as_guest(name) if is_guest(player.user_id) else name
            for player, name in zip(self.entrants, names, strict=True)
        )

    @property
    def has_guests(self) -> bool:
        """Whether a guest is seated or, once it is dealt, was dealt in."""
        return self.scoring.with_guests or any(is_guest(each.user_id) for each in self.players)

    @property
    def named(self) -> frozenset[int]:
        """Each user whom this document names, though they may have done nothing here."""
        keys = [*self.origin.series.wins, *self.origin.series.names] if self.origin.series else []
        in_series = [int(key) for key in (*keys, *self.handicaps) if key.isdecimal()]
        return frozenset([*self.people, *self.origin.invited, *in_series])

    @property
    def computer_levels(self) -> list[Level]:
        """The level of each computer player that is still at the table."""
        return [each.level for each in self.players if each.user_id is None and not each.left]

    def handicap_of(self, player: Player[MoveT]) -> Handicap:
        return self.handicaps.get(player.key, _NO_HANDICAP)

    @property
    def has_handicaps(self) -> bool:
        return bool(self.handicaps) and any(each.key in self.handicaps for each in self.players)

    def gives_hints_to(self, seat: Seat) -> bool:
        return self.shared_options.hints or self.handicap_of(self.players[seat]).hints

    @property
    def owes_result(self) -> bool:
        """Whether the game must be ranked, however it ends."""
        if self.run:
            return self.state is not None
        has_begun = self.scoring.result is not None or any(player.moved for player in self.players)
        return self.scoring.under_way or (self.night is not None and has_begun)

    def is_absent(self, player: Player[MoveT]) -> bool:
        """Whether a game night's player made no move, and so ranks last and unrated.

        Someone whose rivals all left first is never absent.
        """
        outlasted_all = self.scoring.ending is Ending.LAST_ONE_IN and player.is_present
        return self.night is not None and not (player.moved or outlasted_all)

    @property
    def can_be_reviewed(self) -> bool:
        return not self.is_open and self.state is not None and self.kind not in _NOT_REVIEWED

    @property
    def has_replay(self) -> bool:
        return self.phase is Phase.FINISHED and self.can_be_reviewed

    def seat_at_end(self, user_id: int) -> Seat | None:
        """A user's seat, even if they have left it, unless a substitute has taken it since."""
        return next((seat for seat, p in enumerate(self.players) if p.user_id == user_id), None)

    def seat_once_held(self, user_id: int) -> Seat | None:
        """A user's seat, even if they have left it or been replaced."""
        seats = {player.user_id: seat for seat, player in enumerate(self.players)}
        return seats.get(user_id, self.past.replaced.get(user_id))

    @property
    def all_options(self) -> dict[str, object]:
        """The game's own options and the shared ones, by name."""
        assert isinstance(self.options, Struct)
        return asdict(self.options) | asdict(self.shared_options)

    @property
    def is_group_left_to_guests(self) -> bool:
        return self.is_in_group and is_guest(self.host_id)

    def is_managed_by(self, person: Person) -> bool:
        if person.user_id == self.host_id or person.moderator:
            return True
        # A group has no moderator, and no thread to play in while its one table is held up.
        is_slow_lobby = self.phase is Phase.LOBBY and self.shared_options.pace is Pace.SLOW
        is_shared = self.is_in_group and is_slow_lobby and person.user_id in self.people
        return (is_shared or self.is_group_left_to_guests) and not is_guest(person.user_id)

    def require_host(self, person: Person, in_chat: Text = "") -> None:
        if not self.is_managed_by(person):
            raise Refusal(msg("Only the host or a moderator can do that."), in_chat=in_chat)


AnyTable = Table[Any, Any, Any, Any]
