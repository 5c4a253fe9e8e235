"""A race: a deal, a window of time, and who may enter. This is the document that is stored."""

from datetime import date
from enum import StrEnum
from zlib import crc32

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bot.games.crossword.grid import Cell
from bot.games.crossword.options import Length, Options
from bot.tables.table import Kind, SharedOptions

HOUR = 60 * 60
MOST_RUNNERS = 500
USUAL_HOURS = 24
DUEL_HOURS = 48

_RUN_SECONDS = {Length.QUICK: HOUR / 2, Length.HALF: HOUR, Length.FULL: 1.5 * HOUR}
_PUZZLE_SECONDS = HOUR


class RacePhase(StrEnum):
    #: It stays open past its closing time, until its last run is over.
    OPEN = "open"
    FINISHED = "finished"
    #: The rest have no result.
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    EXPIRED = "expired"


class Entrant(Struct, frozen=True):
    #: Negative once they have erased their data.
    user_id: int
    name: str
    username: str = ""


class Rules(Struct, frozen=True, omit_defaults=True):
    """What a race is played by, before there is a deal."""

    variant: str
    options: Options
    shared_options: SharedOptions = SharedOptions()

    @property
    def key(self) -> str:
        """Equal for two races whose times can be compared. It is stored."""
        shared = self.shared_options
        return msgspec.json.encode([self.options, shared.language, shared.familiar]).decode()


class Race(Struct, frozen=True, omit_defaults=True):
    id: int
    kind: Kind
    variant: str
    #: With the deal's tiles, so this is secret, as `solution` is.
    options: Options
    shared_options: SharedOptions = SharedOptions()
    #: Empty for a puzzle that release 0.2.0 stored, until it is first wanted.
    solution: dict[Cell, str] = {}
    phase: RacePhase = RacePhase.OPEN
    #: A daily puzzle has only its `day`, and a time trial only its host and closing time.
    day: date | None = None
    guild_id: int | None = None
    channel_id: int | None = None
    host: Entrant | None = None
    rival: Entrant | None = None
    #: A reading of the bot's clock, after which no run may start.
    closes_at: float | None = None
    #: A Unix time.
    ended_at: float | None = None
    #: A moderator has taken its result out of the records.
    struck: bool = False
    #: The dictionary's edition at the deal, which judges every run.
    edition: int = 1

    @property
    def is_open(self) -> bool:
        return self.phase is RacePhase.OPEN

    @property
    def rules(self) -> Rules:
        options = replace(self.options, puzzle="", race_tiles="")
        return Rules(self.variant, options, self.shared_options)

    @property
    def tiles(self) -> int:
        return len(self.options.puzzle or self.options.race_tiles)

    @property
    def seconds_allowed(self) -> float:
        """The time limit of each run."""
        return _PUZZLE_SECONDS if self.day else _RUN_SECONDS[self.options.length]

    @property
    def duellists(self) -> tuple[Entrant, ...]:
        """The challenger and the rival, or nobody if it isn't a duel."""
        return (self.host, self.rival) if self.host and self.rival else ()

    def is_duel_of(self, user_id: int) -> bool:
        return any(each.user_id == user_id for each in self.duellists)

    def takes_runs(self, now: float) -> bool:
        return self.is_open and (self.closes_at is None or now < self.closes_at)


def daily_race_id(day: date, language: str) -> int:
    """A puzzle's id, which is stored. It is smaller than any id that Discord now gives out."""
    return day.toordinal() << 32 | crc32(language.encode())
