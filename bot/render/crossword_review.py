"""A crossword review's pictures: the race over time, and a grid with a suggestion on it."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.games.crossword.view import BoardView
from bot.render.canvas import Area, Canvas
from bot.render.chart import PAD, Point, Series, draw_chart
from bot.render.grid import draw_grid, extent, tile_size, window
from bot.render.heading import HEADING, draw_heading
from bot.render.theme import BANANA, CHALK, CORAL, FELT, MARGIN, MIST, WIDTH, WOOD, Look
from bot.text import Locale, Text, duration, msg

_INNER = WIDTH - 2 * MARGIN
_GAP = 16
_CHART = 340
_LABEL = 52
_TALLEST_GRID = 640
#: The room at the right of the chart, for the name at the end of each line.
_NAMES = 190
_NAME_HEIGHT = 32
#: More dots than this would hide the line.
_MOST_PEELS_MARKED = 30


class Runner(NamedTuple):
    """One line of the chart. Times are seconds since the deal."""

    name: Text
    tiles: Sequence[tuple[float, int]]
    peels: Sequence[float] = ()
    dumps: Sequence[float] = ()


class Grid(NamedTuple):
    """A grid under a label. The tiles in `board.latest` are the suggestion's."""

    label: Text
    board: BoardView
    hand: str = ""


def draw_overview(locale: Locale, runners: Sequence[Runner], seconds: float, grid: Grid) -> bytes:
    """The first runner is the reader."""
    canvas = Canvas(locale, HEADING + _CHART + _GAP + _height(grid) + MARGIN)
    most = max(count for runner in runners for _, count in runner.tiles)
    draw_heading(canvas, msg("Tiles laid over time"), msg("You"), runners[0].tiles[-1][1])
    _draw_race(canvas, runners, max(seconds, 1), max(most, 1))
    _draw_labelled(canvas, grid, HEADING + _CHART + _GAP)
    return canvas.png()


def draw_moment(locale: Locale, grids: Sequence[Grid]) -> bytes:
    """A grid as it was and, under it, as it could have been."""
    canvas = Canvas(locale, sum(_height(each) + _GAP for each in grids) - _GAP + 2 * MARGIN)
    y = MARGIN
    for grid in grids:
        _draw_labelled(canvas, grid, y)
        y += _height(grid) + _GAP
    return canvas.png()


def _draw_race(canvas: Canvas, runners: Sequence[Runner], seconds: float, most: int) -> None:
    card = Area(MARGIN, HEADING, _INNER, _CHART)
    plot = Area(card.x + 64, card.y + 14, card.width - 64 - _NAMES, card.height - 70)
    canvas.card(card, FELT)
    own, *rivals = runners
    lines = [Series(_steps(each, seconds, most), MIST, width=3) for each in rivals]

    def on_line(times: Sequence[float]) -> list[Point]:
        return [(at / seconds, _count_at(own, at) / most) for at in times]

    every = len(own.peels) // _MOST_PEELS_MARKED + 1
    peels, dumps = on_line(own.peels[::every]), on_line(own.dumps)
    draw_chart(canvas, plot, [*lines, Series(_steps(own, seconds, most), BANANA, 6, peels, dumps)])
    for value, y in ((most, plot.y + PAD), (0, plot.bottom - PAD)):
        canvas.text(str(value), plot.x - 4, y, 28, MIST, FELT, "right")
    _draw_names(canvas, runners, plot, most, seconds)
    middle = card.bottom - 30
    canvas.text(duration(seconds), card.right - _GAP, middle, 28, MIST, FELT, "right")
    x = plot.x
    for mark, meaning, colour, is_used in (
        ("•", msg("your peels"), BANANA, own.peels),
        ("×", msg("your dumps"), CORAL, own.dumps),
    ):
        if is_used:
            x += 8 + canvas.text(mark, x, middle, 44, colour, FELT)
            x += 28 + canvas.text(meaning, x, middle, 28, MIST, FELT, room=240)


def _draw_names(
    canvas: Canvas, runners: Sequence[Runner], plot: Area, most: int, seconds: float
) -> None:
    """Each name is beside the end of its line, or as near as the others allow."""
    ends = sorted((-_count_at(each, seconds), number) for number, each in enumerate(runners))
    y = plot.y - _NAME_HEIGHT + PAD
    for place, (count, number) in enumerate(ends):
        wanted = plot.y + PAD + round((1 + count / most) * (plot.height - 2 * PAD))
        lowest = plot.bottom - PAD - _NAME_HEIGHT * (len(ends) - 1 - place)
        y = max(min(wanted, lowest), y + _NAME_HEIGHT)
        colour = MIST if number else BANANA
        canvas.text(runners[number].name, plot.right, y, 26, colour, FELT, room=_NAMES - _GAP)


def _steps(runner: Runner, seconds: float, most: int) -> list[Point]:
    points: list[Point] = [(0, 0)]
    for at, count in runner.tiles:
        if at <= seconds:
            points += [(at / seconds, points[-1][1]), (at / seconds, max(count, 0) / most)]
    return [*points, (1, points[-1][1])]


def _count_at(runner: Runner, seconds: float) -> int:
    return max(next((count for at, count in reversed(runner.tiles) if at <= seconds), 0), 0)


def _tile_size(grid: Grid) -> int:
    return tile_size(extent(grid.board, 0), _INNER - 2 * _GAP, _TALLEST_GRID, largest=56)


def _rack_rows(grid: Grid) -> list[str]:
    per_row = (_INNER - 4 * _GAP) // 56
    return [grid.hand[start : start + per_row] for start in range(0, len(grid.hand), per_row)]


def _grid_height(grid: Grid) -> int:
    return len(extent(grid.board, 0).rows) * _tile_size(grid)


def _height(grid: Grid) -> int:
    rack = len(_rack_rows(grid)) * 60 + 2 * _GAP if grid.hand else 0
    return _LABEL + _grid_height(grid) + rack + _GAP


def _draw_labelled(canvas: Canvas, grid: Grid, y: int) -> None:
    card = Area(MARGIN, y, _INNER, _height(grid))
    canvas.card(card, FELT)
    canvas.text(grid.label, card.x + _GAP, y + 28, 32, CHALK, FELT, room=card.width - 2 * _GAP)
    shown = window(extent(grid.board, 0), _tile_size(grid), card.width - 2 * _GAP, 0)
    draw_grid(canvas, grid.board, shown, card.x + (card.width - shown.width) // 2, y + _LABEL)
    if rows := _rack_rows(grid):
        rack = Area(
            card.x + _GAP,
            y + _LABEL + shown.height + _GAP,
            card.width - 2 * _GAP,
            len(rows) * 60 + _GAP,
        )
        canvas.card(rack, WOOD, on=FELT)
        for number, row in enumerate(rows):
            for column, letter in enumerate(row):
                x = WIDTH // 2 + (2 * column - len(row)) * 28
                canvas.tile(letter, x, rack.y + 10 + number * 60, 56, Look.PLAIN, WOOD)
