"""A run with its letters left out, which is all that a ghost knows of it."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil

from msgspec import Struct

from bot.games.crossword.events import Built, Peeled
from bot.games.crossword.grid import Cell


class Change(Struct, frozen=True, array_like=True):
    """What happened in one second of a run. It is stored."""

    second: int
    #: The cells that gained a tile, and those that lost theirs.
    filled: tuple[Cell, ...]
    emptied: tuple[Cell, ...]
    peels: int


Trace = tuple[Change, ...]


@dataclass(frozen=True)
class Shape:
    """A run at one moment."""

    cells: frozenset[Cell] = frozenset()
    peels: int = 0


def trace_of(events: Iterable[tuple[float, object]]) -> Trace:
    """The trace of a run's events, each with its seconds since Start."""
    shapes: dict[int, Shape] = {}
    shape = Shape()
    for seconds, event in events:
        if isinstance(event, Built):
            shape = Shape(shape.cells.difference(event.lifted).union(event.laid), shape.peels)
        elif isinstance(event, Peeled):
            shape = Shape(shape.cells, shape.peels + 1)
        shapes[ceil(seconds)] = shape
    return tuple(
        Change(
            second,
            tuple(sorted(after.cells - before.cells)),
            tuple(sorted(before.cells - after.cells)),
            after.peels - before.peels,
        )
        for before, (second, after) in zip(
            [Shape(), *shapes.values()], shapes.items(), strict=False
        )
        if after != before
    )


def shape_at(trace: Trace, seconds: float) -> Shape:
    cells, peels = set[Cell](), 0
    for change in trace:
        if change.second > seconds:
            break
        cells.difference_update(change.emptied)
        cells.update(change.filled)
        peels += change.peels
    return Shape(frozenset(cells), peels)
