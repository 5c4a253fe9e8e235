"""Who came where in a race, by how much, and where it was won."""

from collections.abc import Iterable
from itertools import groupby, pairwise
from typing import NamedTuple

from bot.store.runs import StoredRun

_LEGS = 3


class Placed(NamedTuple):
    #: Tied runs share a place, and the best is 1.
    place: int
    run: StoredRun


class Margin(NamedTuple):
    seconds: float
    #: The leg in which the faster run gained most, or None if the legs weren't timed.
    leg: int | None


def standings(runs: Iterable[StoredRun]) -> list[Placed]:
    """The runs that are over: finished ones by time, and then the rest by their tiles."""
    over = sorted((run for run in runs if not run.is_running), key=_shortfall)
    placed: list[Placed] = []
    for _, tied in groupby(over, key=_shortfall):
        place = len(placed) + 1
        placed += [Placed(place, run) for run in tied]
    return placed


def winners(placed: list[Placed]) -> list[StoredRun]:
    """Those in first place, unless nobody came lower."""
    has_losers = bool(placed) and placed[-1].place > 1
    return [run for place, run in placed if place == 1 and has_losers]


def margin(faster: tuple[float, ...], slower: tuple[float, ...]) -> Margin:
    """Compare two finished runs. Each is given as its splits, and then its whole time."""
    seconds = slower[-1] - faster[-1]
    if not len(faster) == len(slower) == _LEGS:
        return Margin(seconds, None)
    leads = [0, *(theirs - own for own, theirs in zip(faster, slower, strict=True))]
    gains = [after - before for before, after in pairwise(leads)]
    return Margin(seconds, gains.index(max(gains)))


def _shortfall(run: StoredRun) -> tuple[bool, float]:
    return (True, -run.tiles) if run.seconds is None else (False, run.seconds)
