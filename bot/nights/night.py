"""A game night: its plan, its people and its rounds. This is the document that is stored."""

from enum import StrEnum
from typing import Any

from msgspec import Struct, field
from msgspec.structs import force_setattr

from bot.games.contract import Refusal
from bot.games.text import distinct_names
from bot.tables.table import Person
from bot.text import Text, msg

MOST_ENTRANTS = 64
MOST_ROUNDS = 7
FEWEST_MINUTES, MOST_MINUTES = 3, 120
USUAL_TABLE = 4
LARGEST_TABLE = 5


class Format(StrEnum):
    SWISS = "swiss"
    KNOCKOUT = "knockout"


class Phase(StrEnum):
    SIGN_UP = "sign-up"
    PLAYING = "playing"
    BREAK = "break"
    FINISHED = "finished"
    #: It ended before anyone had played.
    CALLED_OFF = "called off"


class Status(StrEnum):
    IN = "in"
    #: They made no move in a round. Like those who left, they may come back.
    ABSENT = "absent"
    LEFT = "left"
    #: Only the host or a moderator can let them back in.
    REMOVED = "removed"


class GameChoice(Struct, frozen=True):
    variant: str
    #: Changes to the variant's defaults, as plain data.
    options: dict[str, Any] = {}
    #: The most that one table can seat, with those options.
    seats: int = USUAL_TABLE


class Plan(Struct, frozen=True):
    #: The rounds take these in turn, and start again from the first when they run out.
    games: tuple[GameChoice, ...]
    format: Format = Format.SWISS
    #: Of a Swiss night. A knockout has as many as it takes.
    rounds: int = 3
    minutes: int = 15
    #: Tables of two.
    pairs: bool = False

    def game(self, round_number: int) -> GameChoice:
        """Rounds count from 1."""
        return self.games[(round_number - 1) % len(self.games)]

    @property
    def largest_table(self) -> int:
        return 2 if self.pairs else min(LARGEST_TABLE, *(each.seats for each in self.games))


class Schedule(Struct, frozen=True, omit_defaults=True):
    #: A Unix time. With None, the night starts when its host says.
    starts_at: float | None = None
    #: The time zone in which a weekly night keeps its time of day.
    zone: str = "UTC"
    weekly: bool = False
    remind: bool = True
    #: The role that is invited.
    role_id: int | None = None


class Entrant(Struct, frozen=True, omit_defaults=True):
    user_id: int
    name: str
    username: str = ""
    status: Status = Status.IN
    #: Until the night is over, this recognises someone who has erased their data.
    marker: str = ""


class Outcome(Struct, frozen=True, omit_defaults=True):
    """How a table ended."""

    #: By user, for those who took part. Anyone else who had a seat was absent.
    ranks: dict[int, int]
    longest_words: dict[int, str] = {}
    #: How long it took, if it was played to its own end and somebody won.
    seconds: float | None = None
    #: Without a deal nobody played, though someone whose rivals all left has won.
    dealt: bool = True


class Match(Struct, frozen=True, omit_defaults=True):
    """One table of one round."""

    players: tuple[int, ...]
    #: These two are set once it has a thread.
    channel_id: int | None = None
    table_id: int | None = None
    #: Set once the table is open. It is a reading of the bot's clock, and not of the table's own.
    ends_at: float | None = None
    outcome: Outcome | None = None
    #: Those who gave up their seat and have joined again, so aren't withdrawn for making no move.
    returned: tuple[int, ...] = ()
    #: Whoever cut the round short was one of its players, so it is unrated.
    cut_by_its_player: bool = False

    @property
    def ranks(self) -> dict[int, int]:
        return self.outcome.ranks if self.outcome else {}


class Round(Struct, frozen=True, omit_defaults=True):
    game: GameChoice
    matches: tuple[Match, ...]
    #: Those who sit it out, and are credited with a win.
    byes: tuple[int, ...] = ()
    #: In a knockout of pairs, each place in the bracket: a pair, someone with a bye, or nobody.
    bracket: tuple[tuple[int, ...], ...] = ()
    #: The host has ended it early.
    cut_short: bool = False
    #: Release 0.2.0 stored a round's one bye here. It is moved to `byes` as it is read.
    stored_bye: int | None = field(default=None, name="bye")

    def __post_init__(self) -> None:
        if self.stored_bye is not None:
            force_setattr(self, "byes", (self.stored_bye,))
            force_setattr(self, "stored_bye", None)

    @property
    def players(self) -> list[int]:
        """Everyone in the round, including those with a bye."""
        return [*(user_id for match in self.matches for user_id in match.players), *self.byes]

    @property
    def groups(self) -> list[tuple[int, ...]]:
        """The players of each table and of each bye, in the order of the bracket if it has one."""
        tables = (match.players for match in self.matches)
        return list(self.bracket) or [*tables, *((user_id,) for user_id in self.byes)]

    @property
    def has_opened(self) -> bool:
        return all(match.ends_at or match.outcome for match in self.matches)

    @property
    def is_over(self) -> bool:
        return all(match.outcome is not None for match in self.matches)

    @property
    def is_one_table(self) -> bool:
        return len(self.matches) == 1 and not self.byes

    def match_of(self, user_id: int) -> Match | None:
        return next((match for match in self.matches if user_id in match.players), None)


class Night(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: int
    guild_id: int
    channel_id: int
    #: The name of its channel, for messages that can't link to it.
    venue: str
    #: Whoever opened it, or the first of its series. They can manage it, unless taken out.
    organiser: Entrant
    #: The organiser, until they leave.
    host_id: int
    plan: Plan
    schedule: Schedule = Schedule()
    #: Unix times.
    opened_at: float
    closed_at: float | None = None
    #: It is a weekly night's repeat, and this many before it in a row were called off.
    is_repeat: bool = False
    missed_weeks: int = 0
    phase: Phase = Phase.SIGN_UP
    #: In order of signing up and, from the start, of seeding.
    entrants: tuple[Entrant, ...] = ()
    rounds: tuple[Round, ...] = ()
    #: Whether the time has come to invite the role, and to remind the entrants.
    invited: bool = False
    reminded: bool = False
    #: Its time came and it couldn't start, so it waits for its host.
    overdue: bool = False
    #: When the break ends, as a reading of the bot's clock.
    resumes_at: float | None = None
    #: The tries in a row at which a thread couldn't be opened.
    thread_failures: int = 0
    #: It ends as soon as its tables have been ranked.
    ending: bool = False
    #: Its round is waiting, because the words of its language can't be read.
    on_hold: bool = False
    #: Those who had a seat but can't have a place. It is settled as the night ends.
    unplaced: tuple[int, ...] = ()

    @property
    def is_open(self) -> bool:
        return self.phase not in (Phase.FINISHED, Phase.CALLED_OFF)

    @property
    def is_knockout(self) -> bool:
        return self.plan.format is Format.KNOCKOUT

    @property
    def in_last_round(self) -> bool:
        if self.is_knockout:
            return bool(self.rounds) and self.rounds[-1].is_one_table
        return len(self.rounds) >= self.plan.rounds

    @property
    def stage(self) -> str:
        """A label for how far it has got. Buttons hold it, so a late press skips nothing."""
        return f"{len(self.rounds)}-{self.phase}"

    @property
    def matches(self) -> list[Match]:
        return [match for played in self.rounds for match in played.matches]

    @property
    def present(self) -> list[int]:
        """Everyone who hasn't been withdrawn."""
        return [each.user_id for each in self.entrants if each.status is Status.IN]

    @property
    def absent(self) -> list[int]:
        return [each.user_id for each in self.entrants if each.status is Status.ABSENT]

    @property
    def removed(self) -> list[int]:
        return [each.user_id for each in self.entrants if each.status is Status.REMOVED]

    @property
    def names(self) -> dict[int, Text]:
        """Each user's name, made distinct from the others."""
        names = distinct_names([(each.name, each.username) for each in self.entrants])
        return {each.user_id: name for each, name in zip(self.entrants, names, strict=True)}

    def entrant(self, user_id: int) -> Entrant | None:
        return next((each for each in self.entrants if each.user_id == user_id), None)

    def has_been_seated(self, user_id: int) -> bool:
        return any(user_id in each.players for each in self.rounds)

    def require_host(self, person: Person) -> None:
        """A night that is over has no host."""
        self.require_open()
        is_host = person.user_id in (self.host_id, self.organiser.user_id)
        if not (person.moderator or (is_host and person.user_id not in self.removed)):
            raise Refusal(msg("Only the night's host or a moderator can do that."))

    def require_open(self) -> None:
        if not self.is_open:
            raise Refusal(msg("That game night is over. /night open starts another."))
