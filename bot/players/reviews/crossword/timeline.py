"""How a crossword game went over time, from its public events alone."""

from bisect import bisect_left
from typing import NamedTuple

from bot.games.contract import Seat
from bot.games.crossword.events import Built, Dumped, Peeled
from bot.games.crossword.moves import SortHand
from bot.games.crossword.view import View
from bot.players.history import History


class Line(NamedTuple):
    """One player's tiles on the grid, and their calls, by seconds since the deal."""

    tiles: list[tuple[float, int]]
    peels: list[float]
    dumps: list[float]


class Stretch(NamedTuple):
    """The moments from one gain of the reviewed player's to their next, or to the game's end."""

    start: int
    end: int
    seconds: float
    #: The tiles that its last move added to the most that they had yet laid.
    gained: int
    #: The moment before they first took tiles up, and how many were up at the lowest point.
    before_lifting: int | None
    most_lifted: int


def line_of(history: History[View], seat: Seat) -> Line:
    line = Line([(0, 0)], [], [])
    for number in range(len(history)):
        seconds = history.seconds(number)
        for event in history.events(number):
            match event:
                case Built() if event.seat == seat and len(event.laid) != len(event.lifted):
                    count = line.tiles[-1][1] + len(event.laid) - len(event.lifted)
                    line.tiles.append((seconds, count))
                case Peeled() if event.seat == seat:
                    line.peels.append(seconds)
                case Dumped() if event.seat == seat:
                    line.dumps.append(seconds)
    return line


def last_moment_in_play(history: History[View]) -> int:
    """The last moment at which the player could still move."""
    seat, moments = history.seat, range(len(history))
    went_out = bisect_left(
        moments, True, key=lambda n: history.view(n).boards[seat].out is not None
    )
    in_play = (n for n in reversed(range(went_out)) if history.view_after(n, [SortHand()]))
    return next(in_play, 0)


def stretches(history: History[View], last: int) -> list[Stretch]:
    """A gain is a call, or a grid larger than ever before. `last` is the last moment in play."""
    found = []
    start = count = most = lowest = 0
    before_lifting = None
    for number in range(1, min(last + 2, len(history))):
        own = [e for e in history.events(number) if getattr(e, "seat", None) == history.seat]
        for built in (each for each in own if isinstance(each, Built)):
            if built.lifted and before_lifting is None:
                before_lifting = number - 1
            lowest = min(lowest, count - len(built.lifted))
            count += len(built.laid) - len(built.lifted)
        has_called = any(isinstance(each, Peeled | Dumped) for each in own)
        if count > most or has_called or number in (last + 1, len(history) - 1):
            seconds = history.seconds(number) - history.seconds(start)
            gained = max(count - most, 0)
            found.append(Stretch(start, number, seconds, gained, before_lifting, most - lowest))
            # After a dump in mid-rebuild, the next stretch starts from the grid as it then is.
            start, most, lowest, before_lifting = number, count, count, None
    return found
