"""Ghosts: earlier runs, shown at the same moment of their own clocks."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from statistics import median

from bot.games.crossword.trace import Shape, Trace, shape_at
from bot.races.race import Race
from bot.store.runs import StoredRun
from bot.text import Text


@dataclass(frozen=True)
class GhostAt:
    """All that a runner may know of a ghost at one moment."""

    name: Text
    shape: Shape
    #: The tiles that it has yet to lay, in its hand and its bunch.
    tiles_left: int
    has_stopped: bool
    #: Its time, once it has finished.
    seconds: float | None


@dataclass(frozen=True)
class Ghost:
    run: StoredRun
    trace: Trace

    def at(self, seconds: float, name: Text, tiles: int) -> GhostAt:
        shape, has_stopped = shape_at(self.trace, seconds), seconds >= ceil(self.run.lasted)
        time = self.run.seconds if has_stopped else None
        return GhostAt(name, shape, max(tiles - len(shape.cells), 0), has_stopped, time)

    def next_change(self, seconds: float) -> int | None:
        """The whole second at which it next looks different."""
        changes = (*(each.second for each in self.trace), ceil(self.run.lasted))
        return next((each for each in changes if each > seconds), None)


def choose(race: Race, runs: Sequence[StoredRun], paces: Sequence[float]) -> list[StoredRun]:
    """A duel's rival, or else the best run, the nearest to one's usual time, and the latest.

    `paces` are the runner's recent seconds a tile. A newcomer is taken to be like the field.
    """
    if race.rival:
        return [run for run in runs if not run.is_running]
    times = {run: run.seconds for run in runs if run.seconds is not None and run.user_id > 0}
    if not times:
        return []
    usual = median(paces) * race.tiles if paces else median(times.values())
    chosen: list[StoredRun] = []
    for demerit in (
        times.__getitem__,
        lambda run: abs(times[run] - usual),
        lambda run: -run.started_at,
    ):
        chosen += sorted((run for run in times if run not in chosen), key=demerit)[:1]
    return chosen
