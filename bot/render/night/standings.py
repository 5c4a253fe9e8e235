"""The standings: one column for a few players, and up to three for 64."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from bot.render.canvas import Area, Canvas
from bot.render.heading import HEADING, draw_heading
from bot.render.night import TALLEST
from bot.render.theme import BANANA, CHALK, FELT, MARGIN, MIST, TABLE, WELL, WIDTH, length
from bot.text import Locale, Text, in_context, markup, msg

_GAP = 12
_PADDING = 8
_MOST_ROUNDS_SHOWN = 5
_ROUND_WIDTH = 88
_KEY_HEIGHT = 48
_KEY = msg("In brackets: opponents' points, which break a tie")
_KEY_WITHOUT_FIGURES = msg("Opponents' points break ties: /night standings lists them")
#: In one column, the room for the totals, and for the tie-breaks before them.
_TOTAL_WIDTH, _TIE_WIDTH = 140, 120


class Line(NamedTuple):
    place: int | None
    name: Text
    points: Text
    #: What they scored in each round.
    rounds: tuple[Text, ...]
    withdrawn: bool
    #: Their opponents' points, if those decide their place.
    tie_break: Text = ""


def draw_standings(locale: Locale, title: Text, lines: Sequence[Line]) -> bytes:
    columns, tallest_row, text_size = _layout(len(lines))
    rounds = len(lines[0].rounds)
    key = _KEY_HEIGHT if any(line.tie_break for line in lines) else 0
    # The tie-breaks take the room of a round.
    most_rounds = _MOST_ROUNDS_SHOWN - 1 if key else _MOST_ROUNDS_SHOWN
    by_round = columns == 1 and 1 < rounds <= most_rounds
    top, rows = HEADING + 44 if by_round else HEADING, ceil(len(lines) / columns)
    row_height = min(tallest_row, (TALLEST - top - MARGIN - _PADDING - key) // rows)
    canvas = Canvas(locale, top + rows * row_height + _PADDING + key + MARGIN)
    if key:
        legend = _KEY
        if columns == 3:
            # The figures would leave no room for the names.
            legend, lines = _KEY_WITHOUT_FIGURES, [line._replace(tie_break="") for line in lines]
        y = canvas.height - MARGIN - 16
        canvas.text(legend, WIDTH // 2, y, 30, MIST, TABLE, "centre", WIDTH - 2 * MARGIN)
    draw_heading(canvas, title, msg("Players"), len(lines))
    room_for_ties = _TIE_WIDTH if key else 0
    width = (WIDTH - 2 * MARGIN - (columns - 1) * _GAP) // columns
    if by_round:
        _draw_column_titles(canvas, top - 24, rounds, room_for_ties)
    for column in range(columns):
        x, shown = MARGIN + column * (width + _GAP), lines[column * rows : (column + 1) * rows]
        canvas.card(Area(x, top, width, len(shown) * row_height + _PADDING), FELT, radius=14)
        for number, line in enumerate(shown):
            row = Area(x, top + _PADDING // 2 + number * row_height, width, row_height)
            if number:
                canvas.card(Area(row.x + 10, row.y - 1, row.width - 20, 2), WELL, FELT, radius=1)
            _draw_line(canvas, row, line, text_size, room_for_ties, by_round=by_round)
    return canvas.png()


def _layout(players: int) -> tuple[int, int, int]:
    """The number of columns, the tallest row, and the size of the text."""
    if players <= 8:
        return 1, 76, 40
    return (2, 62, 34) if players <= 32 else (3, 48, 27)


def _round_right(number: int, rounds: int) -> int:
    return WIDTH - MARGIN - _TOTAL_WIDTH - (rounds - 1 - number) * _ROUND_WIDTH


def _draw_column_titles(canvas: Canvas, middle: int, rounds: int, room_for_ties: int) -> None:
    def write(title: Text, right: int, width: int) -> None:
        canvas.text(title, right, middle, 28, MIST, TABLE, "right", width - 8)

    for number in range(rounds):
        title = in_context("short for a round", "R{number}", number=number + 1)
        write(title, _round_right(number, rounds) - room_for_ties, _ROUND_WIDTH)
    if room_for_ties:
        title = in_context("short for a tie-break", "Tie")
        write(title, WIDTH - MARGIN - _TOTAL_WIDTH, _TIE_WIDTH)
    write(msg("Total"), WIDTH - MARGIN - 20, _TOTAL_WIDTH - 20)


def _draw_line(
    canvas: Canvas, row: Area, line: Line, size: int, room_for_ties: int, *, by_round: bool
) -> None:
    middle, inset = row.y + row.height // 2, size // 2 - 4
    name_left = row.x + inset + length("00", size) + inset
    place, place_colour = str(line.place or "–"), BANANA if line.place in (1, 2, 3) else MIST
    canvas.text(place, name_left - inset, middle, size, place_colour, FELT, "right")
    taken = canvas.text(line.points, row.right - inset - 2, middle, size, BANANA, FELT, "right")
    name_right = row.right - taken - 2 * inset
    if line.tie_break:
        x = row.right - _TOTAL_WIDTH if by_round else name_right
        figure = markup("({points})", points=line.tie_break)
        written = canvas.text(figure, x, middle, size - 8, MIST, FELT, "right")
        name_right -= written + inset // 2
    if by_round:
        for number, scored in enumerate(line.rounds):
            x = _round_right(number, len(line.rounds)) - room_for_ties
            canvas.text(scored, x, middle, 30, MIST, FELT, "right", _ROUND_WIDTH - 8)
        name_right = _round_right(0, len(line.rounds)) - room_for_ties - _ROUND_WIDTH + 8
    colour, room = MIST if line.withdrawn else CHALK, name_right - name_left
    written = canvas.text(line.name, name_left, middle, size, colour, FELT, room=room)
    if line.withdrawn:
        canvas.card(Area(name_left, middle + 1, written, 3), MIST, FELT, radius=1)
