"""The pictures of a crossword game: the whole table, one board, and a player's own panel."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from bot.games.crossword.constraints.base import Gauge
from bot.games.crossword.themes import theme_name
from bot.games.crossword.view import BoardView
from bot.render import theme
from bot.render.canvas import Area, Canvas
from bot.render.grid import Window, draw_grid, draw_names, extent, tile_size, window
from bot.render.heading import HEADING, draw_heading
from bot.render.palette import Colour
from bot.render.theme import BANANA, CHALK, CORAL, FELT, MARGIN, MIST, TABLE, WIDTH, WOOD, Look
from bot.text import Locale, Message, Text, in_context, markup, msg

_INNER = WIDTH - 2 * MARGIN
_LEGEND = 56
_GAP = 16
#: A little over `theme.TALLEST`, since tiles must shrink on a phone too if height is short.
_TALLEST = 1000
#: Tiles never shrink below this to fit that height, so that a large grid stays legible on a phone.
_SMALLEST_TILE = 36
_TALLEST_GRID = 900
_NAME_BAR = 56
_SHORTEST_CARD_GRID = 150
_GUTTER = 48
#: The height of a line about the constraints, in a card and in a large picture.
_CARD_LINE = 36
_LARGE_LINE = 52
#: The width kept for a gauge's caption, beside its bar: the least, and the most.
_NARROWEST_CAPTION, _WIDEST_CAPTION = 320, 520
_YOUR_CROSSWORD = msg("Your crossword")


class _TableLayout(NamedTuple):
    """Cards in rows. Each has its own tile size, so that a sprawling grid shrinks no other."""

    card_width: int
    #: The seats in each row of cards, and its height.
    rows: list[tuple[range, int]]
    tile_sizes: list[int]
    height: int

    @property
    def legibility(self) -> float:
        """The tiles' size on a phone and on a desktop, added up."""
        scale = 360 / WIDTH + min(550 / WIDTH, 350 / self.height)
        return scale * sum(self.tile_sizes)


def draw_table(
    locale: Locale, boards: Sequence[BoardView], names: Sequence[Text], bunch: int
) -> bytes:
    statuses = list(map(_status, boards))
    return draw_cards(locale, (msg("Bananagrams"), msg("Bunch"), bunch), boards, names, statuses)


def draw_cards(
    locale: Locale,
    heading: tuple[Text, Text, int],
    boards: Sequence[BoardView],
    names: Sequence[Text],
    statuses: Sequence[Text],
) -> bytes:
    """Grids side by side, in whichever number of columns makes the tiles largest."""
    layouts = (_lay_out_table(boards, columns) for columns in range(1, min(len(boards), 3) + 1))
    layout = max(layouts, key=lambda each: each.legibility)
    canvas, width, y = Canvas(locale, layout.height), layout.card_width, HEADING
    draw_heading(canvas, *heading)
    for seats, height in layout.rows:
        left = (WIDTH - len(seats) * (width + _GAP) + _GAP) // 2
        for column, seat in enumerate(seats):
            card = Area(left + column * (width + _GAP), y, width, height)
            _draw_name(canvas, card, boards[seat], _printable_name(names, seat), statuses[seat])
            header, size = _card_header_height(boards), layout.tile_sizes[seat]
            _draw_card(canvas, card, boards[seat], size, header)
        y += height + _GAP
    _draw_legend(canvas, boards)
    return canvas.png()


def _printable_name(names: Sequence[Text], seat: int) -> Text:
    return theme.printable(names[seat], msg("Player {number}", number=seat + 1))


def _lay_out_table(boards: Sequence[BoardView], columns: int) -> _TableLayout:
    seats = range(len(boards))
    groups = [seats[first : first + columns] for first in seats[::columns]]
    width, header = (_INNER - _GAP * (columns - 1)) // columns, _card_header_height(boards)
    around = HEADING - _GAP + _footer(boards)
    tallest_grid = max((_TALLEST - around) // len(groups) - header - 2 * _GAP, _SHORTEST_CARD_GRID)
    boxes, largest = [extent(board, 0) for board in boards], 56 if len(boards) <= 2 else 40
    sizes = [tile_size(box, width - 2 * _GAP, tallest_grid, largest) for box in boxes]
    rows = []
    for group in groups:
        needed = max(max(len(boxes[seat].rows), 3) * sizes[seat] for seat in group)
        rows.append((group, header + needed + _GAP))
    return _TableLayout(width, rows, sizes, around + sum(height + _GAP for _, height in rows))


def draw_team(
    locale: Locale, boards: Sequence[BoardView], names: Sequence[Text], bunch: int
) -> bytes:
    """The grid that everyone shares, and how many tiles each of them holds."""
    board = replace(boards[0], latest=frozenset().union(*(each.latest for each in boards)))
    seats = [seat for seat, each in enumerate(boards) if each.out != "left"]
    columns = 2 if len(seats) in (1, 2, 4) else 3
    width = (_INNER - _GAP * (columns - 1)) // columns
    lines = 0 if any(each.won for each in boards) else ceil(len(seats) / columns)
    canvas, y = _draw_large(
        locale, board, msg("Our crossword"), (msg("Bunch"), bunch), lines * (_NAME_BAR + _GAP)
    )
    for number, seat in enumerate(seats[: columns * lines]):
        row, column = divmod(number, columns)
        card = Area(
            MARGIN + column * (width + _GAP), y + row * (_NAME_BAR + _GAP), width, _NAME_BAR
        )
        _draw_name(canvas, card, boards[seat], _printable_name(names, seat), _status(boards[seat]))
    return canvas.png()


def draw_board(locale: Locale, board: BoardView, name: Text) -> bytes:
    """One player's grid, large."""
    title = theme.printable(name, msg("Crossword"))
    return _draw_large(locale, board, title, (msg("Hand"), board.hand_size), 0)[0].png()


def draw_still(locale: Locale, board: BoardView, name: Text) -> bytes:
    """One frame of a recap."""
    title = theme.printable(name, msg("Crossword"))
    return _draw_large(locale, board, title, (msg("Tiles"), len(board.grid)), 0)[0].png()


def draw_panel(
    locale: Locale,
    board: BoardView,
    hand: str,
    fresh: str,
    bunch: int | None,
    title: Text = _YOUR_CROSSWORD,
) -> bytes:
    """A player's own grid, and their hand on a rack. A puzzle has no bunch."""
    count = (msg("Hand"), len(hand)) if bunch is None else (msg("Bunch"), bunch)
    size, per_row, height = _rack_shape(len(hand))
    canvas, y = _draw_large(locale, board, title, count, height + _GAP if hand else 0)
    if hand:
        _draw_rack(canvas, Area(MARGIN, y, _INNER, height), hand, fresh, size, per_row)
    return canvas.png()


def lay_out_large(board: BoardView, spare: int = 0) -> tuple[Window, Area, Area]:
    """A large picture's cells to show, the area of its felt, and the area of its cells."""
    top, room = HEADING + _LARGE_LINE * _constraint_lines(board), _INNER - _GUTTER - _GAP
    height = _TALLEST - top - _GUTTER - _GAP - spare - _footer([board])
    box = extent(board, 1)
    if tile_size(box, room, height, largest=56) < tile_size(box, room, _TALLEST_GRID, largest=56):
        # Height is short, so the empty rows above and below make way.
        box = box._replace(rows=box.rows[1:-1])
    smallest = tile_size(box, room, _TALLEST_GRID, largest=_SMALLEST_TILE)
    size = max(tile_size(box, room, height, largest=72), smallest)
    shown = window(box, size, room, 4 * size)
    felt = Area(MARGIN, top, _INNER, _GUTTER + shown.height + _GAP)
    x = felt.x + _GUTTER + (room - shown.width) // 2
    return shown, felt, Area(x, felt.y + _GUTTER, shown.width, shown.height)


def _draw_large(
    locale: Locale, board: BoardView, title: Text, count: tuple[Text, int], spare: int
) -> tuple[Canvas, int]:
    """Draw one grid with `spare` pixels free under it. Returns the canvas and that space's top."""
    shown, felt, grid = lay_out_large(board, spare)
    canvas = Canvas(locale, felt.bottom + spare + _footer([board]))
    draw_heading(canvas, title, *count)
    middle = HEADING + _LARGE_LINE // 2 - 10
    if board.theme:
        canvas.text(
            _theme(canvas, board, 34, _INNER), MARGIN + 4, middle, 34, BANANA, TABLE, room=_INNER
        )
        middle += _LARGE_LINE
    captions = (canvas.length(gauge.text, 34) + _GAP for gauge in board.gauges)
    indent = min(max([_NARROWEST_CAPTION, *captions]), _WIDEST_CAPTION)
    for number, gauge in enumerate(board.gauges):
        _draw_gauge(canvas, gauge, middle + number * _LARGE_LINE, indent)
    canvas.card(felt, FELT)
    draw_grid(canvas, board, shown, grid.x, grid.y)
    draw_names(canvas, shown, grid, extent(board, 0).columns)
    _draw_legend(canvas, [board])
    return canvas, felt.bottom + _GAP


def _constraint_lines(board: BoardView) -> int:
    """How many lines a board's constraints take: one for each gauge, and one for a theme."""
    return len(board.gauges) + (1 if board.theme else 0)


def _theme(canvas: Canvas, board: BoardView, size: int, room: int) -> Text:
    """The theme, with its label if there is room for that."""
    name = theme.printable(theme_name(board.theme), "")
    line = msg("Theme: {theme}", theme=name or msg("see the text"))
    return markup("{name}", name=name) if name and canvas.length(line, size) > room else line


def _draw_gauge(canvas: Canvas, gauge: Gauge, middle: int, indent: int) -> None:
    colour = BANANA if gauge.met else CORAL
    canvas.text(
        gauge.text, MARGIN + 4, middle, 34, CHALK if gauge.met else CORAL, TABLE, room=indent - _GAP
    )
    bar = Area(MARGIN + indent, middle - 12, _INNER - indent - 4, 24)
    canvas.card(bar, FELT, radius=12)
    if (filled := round(gauge.level * bar.width)) >= bar.height:
        canvas.card(bar._replace(width=filled), colour, radius=12)
    if gauge.mark < 1:
        canvas.card(
            Area(bar.x + round(gauge.mark * bar.width) - 3, middle - 20, 6, 40), CHALK, radius=2
        )


def _card_header_height(boards: Sequence[BoardView]) -> int:
    """The height of the name and the constraint lines above the grid on a player's card."""
    return _NAME_BAR + _CARD_LINE * max(map(_constraint_lines, boards))


def _status(board: BoardView) -> Message:
    if board.won:
        return msg("Winner!")
    if board.out == "rotten":
        return msg("Rotten")
    if board.out:
        return in_context("has left the game", "Left")
    return msg("Hand {count}", count=board.hand_size)


def _draw_name(canvas: Canvas, card: Area, board: BoardView, name: Text, status: Text) -> None:
    canvas.card(card, FELT)
    middle = card.y + _NAME_BAR // 2 + 2
    colour = BANANA if board.won else MIST
    taken = canvas.text(status, card.right - _GAP, middle, 28, colour, FELT, "right")
    room = card.width - taken - 3 * _GAP
    canvas.text(name, card.x + _GAP, middle, 32, BANANA if board.won else CHALK, FELT, room=room)


def _draw_card(canvas: Canvas, card: Area, board: BoardView, size: int, bar: int) -> None:
    width, height = card.width - 2 * _GAP, card.height - bar - _GAP
    lines: list[tuple[Text, Colour]] = (
        [(_theme(canvas, board, 28, width), BANANA)] if board.theme else []
    )
    lines += [(gauge.text, MIST if gauge.met else CORAL) for gauge in board.gauges]
    for number, (text, colour) in enumerate(lines):
        middle = card.y + _NAME_BAR + number * _CARD_LINE + 10
        canvas.text(text, card.x + _GAP, middle, 28, colour, FELT, room=width)
    shown = window(extent(board, 0), size, width, height)
    draw_grid(canvas, board, shown, card.x + (card.width - shown.width) // 2, card.y + bar)


def _rack_shape(tiles: int) -> tuple[int, int, int]:
    """The tiles' size, how many go in a row, and the rack's height."""
    size = 80 if tiles <= 11 else 72 if tiles <= 24 else 56
    most_per_row = (_INNER - 2 * _GAP) // size
    rows = max(ceil(tiles / most_per_row), 1)
    return size, ceil(tiles / rows), rows * (size + 4) + 2 * _GAP - 4


def _draw_rack(canvas: Canvas, rack: Area, hand: str, fresh: str, size: int, per_row: int) -> None:
    canvas.card(rack, WOOD)
    left = rack.x + (rack.width - per_row * size) // 2
    for number, letter in enumerate(hand):
        # Where the hand has several of a letter, the last ones are shown as new.
        is_fresh = hand.count(letter, number) <= fresh.count(letter)
        row, column = divmod(number, per_row)
        x, y = left + column * size, rack.y + _GAP + row * (size + 4)
        canvas.tile(letter, x, y, size, Look.FRESH if is_fresh else Look.PLAIN, WOOD)


def _legend(boards: Sequence[BoardView]) -> list[tuple[Look, Message]]:
    marks = []
    if any(board.non_words or board.voted_down or board.hidden for board in boards):
        marks.append((Look.BAD, msg("doesn’t count")))
    if any(board.loose for board in boards):
        marks.append((Look.LOOSE, msg("not joined")))
    return marks


def _footer(boards: Sequence[BoardView]) -> int:
    return MARGIN + (_LEGEND if _legend(boards) else 0)


def _draw_legend(canvas: Canvas, boards: Sequence[BoardView]) -> None:
    x, middle = MARGIN + 4, canvas.height - (_LEGEND + MARGIN) // 2
    for look, meaning in _legend(boards):
        canvas.tile("A", x, middle - 22, 44, look, TABLE)
        x += 96 + canvas.text(meaning, x + 56, middle, 30, MIST, TABLE)
