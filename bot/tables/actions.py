"""Everything that can be done to a table. Each is written to the move log."""

from typing import Any

from bot.games.contract import Seat, Tagged
from bot.players.contract import AnyStep, Level
from bot.tables.table import Motion


class Open(Tagged, frozen=True):
    pass


class Join(Tagged, frozen=True):
    pass


class Leave(Tagged, frozen=True):
    pass


class Remove(Tagged, frozen=True):
    key: str


class AddComputer(Tagged, frozen=True):
    level: Level = Level.MEDIUM


class SetLevel(Tagged, frozen=True):
    """Change a computer player's level."""

    key: str
    level: Level


class SetHandicap(Tagged, frozen=True):
    """Change one player's handicap. None leaves that part as it is, and 0 tiles is the usual."""

    key: str
    tiles: int | None = None
    hints: bool | None = None


class EvenItUp(Tagged, frozen=True):
    #: False takes every handicap away.
    on: bool = True


class SetOptions(Tagged, frozen=True):
    #: New values for some of the options, as plain data.
    changes: dict[str, Any]


class Start(Tagged, frozen=True):
    pass


class End(Tagged, frozen=True):
    """End the game with no result, or call a vote on that."""


class StillHere(Tagged, frozen=True):
    """Answer an idle warning, or take one's seat back from the computer."""


class Play(Tagged, frozen=True):
    move: object


class Propose(Tagged, frozen=True):
    motion: Motion


class Volunteer(Tagged, frozen=True):
    """Ask to take over a seat."""

    seat: Seat


class CastBallot(Tagged, frozen=True):
    #: None means the oldest vote that awaits this person.
    number: int | None
    in_favour: bool


PersonsAction = (
    Join | Leave | Remove | AddComputer | SetOptions | Start | End | StillHere | Play | Propose
    | CastBallot | Volunteer | SetLevel | SetHandicap | EvenItUp
)  # fmt: skip


class Tick(Tagged, frozen=True):
    """Do whatever has fallen due."""


class Plan(Tagged, frozen=True):
    """Give a computer player the steps that it has planned."""

    seat: Seat
    steps: tuple[AnyStep, ...]


class Vanish(Tagged, frozen=True):
    """The table's channel is gone."""


class Deal(Tagged, frozen=True):
    """Start a game night's table without waiting for the ready check."""


class CallTime(Tagged, frozen=True):
    """A game night's round ends early."""

    #: Whoever ended it has a seat at this table, which makes the game unrated.
    by_its_player: bool = False


class Unseat(Tagged, frozen=True):
    """A player is out of the game night."""

    user_id: int
    removed: bool


class Expel(Tagged, frozen=True):
    """A player has been barred from the server's games. It counts as resigning."""

    user_id: int


class SetHabit(Tagged, frozen=True):
    """A player has changed a preference that the game acts on. It isn't a move of theirs."""

    user_id: int
    name: str
    on: bool


class StartRun(Tagged, frozen=True):
    """Deal a run, once its race has admitted the runner."""

    ghosts: tuple[int, ...]
    #: The dictionary's edition when the race was dealt.
    edition: int = 1


class Reopen(Tagged, frozen=True):
    """The table was on hold, and its words can be read again."""


class VacateErased(Tagged, frozen=True):
    """Someone who has a seat has erased their data."""


BotsAction = (
    Tick | Plan | Vanish | Deal | CallTime | Unseat | Expel | SetHabit | Reopen | VacateErased
    | StartRun
)  # fmt: skip


class CallOff(Tagged, frozen=True):
    """The table was on hold when its game night was ended."""


class WordsChanged(Tagged, frozen=True):
    """The server has changed which words count."""
