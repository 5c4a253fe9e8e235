"""The pictures of a crossword game: the whole table, one board, and a player's own panel."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from bot.games.crossword.constraints.base import Gauge
from bot.games.crossword.view import BoardView
from bot.render import theme
from bot.render.canvas import Area, Canvas
from bot.render.grid import Window, draw_grid, draw_names, extent, tile_size, window
from bot.render.heading import HEADING, draw_heading
from bot.render.theme import BANANA, CHALK, CORAL, FELT, MARGIN, MIST, TABLE, WIDTH, WOOD, Look

_INNER = WIDTH - 2 * MARGIN
_LEGEND = 56
_GAP = 16
#: Discord shrinks a picture that is much taller than this, so more height gains nothing.
_TALLEST_TABLE = 1360
_TALLEST_GRID = 1000
_NAME_BAR = 60
_GUTTER = 48
#: The height of a line about the constraints, in a card and in a large picture.
_CARD_LINE = 36
_LARGE_LINE = 52


def draw_table(boards: Sequence[BoardView], names: Sequence[str], bunch: int) -> bytes:
    """Every player's grid, in whichever number of columns makes the tiles largest."""
    columns = max((1, 2, 3), key=lambda count: _smallest_tile(boards, count))
    width, tallest = _card_size(boards, columns)
    size = _smallest_tile(boards, columns)
    lines = [
        range(first, min(first + columns, len(boards))) for first in range(0, len(boards), columns)
    ]

    def grid_height(seats: range) -> int:
        return max(max(len(extent(boards[seat], 0).rows), 3) * size for seat in seats)

    heights = [
        min(grid_height(seats), tallest) + _card_header_height(boards) + _GAP for seats in lines
    ]
    canvas = Canvas(HEADING + sum(heights) + _GAP * (len(lines) - 1) + _footer(boards))
    draw_heading(canvas, "Bananagrams", "Bunch", bunch)
    y = HEADING
    for seats, height in zip(lines, heights, strict=True):
        left = MARGIN + (columns - len(seats)) * (width + _GAP) // 2
        for column, seat in enumerate(seats):
            card = Area(left + column * (width + _GAP), y, width, height)
            name = theme.printable(names[seat], f"Player {seat + 1}")
            _draw_card(canvas, card, boards[seat], name, size, _card_header_height(boards))
        y += height + _GAP
    _draw_legend(canvas, boards)
    return canvas.png()


def draw_team(boards: Sequence[BoardView], names: Sequence[str], bunch: int) -> bytes:
    """The grid that everyone shares, and how many tiles each of them holds."""
    board = replace(boards[0], latest=frozenset().union(*(each.latest for each in boards)))
    seats = [seat for seat, each in enumerate(boards) if each.out != "left"]
    width = (_INNER - _GAP) // 2
    lines = 0 if any(each.won for each in boards) else ceil(len(seats) / 2)
    canvas, y = _draw_large(board, "Our crossword", ("Bunch", bunch), lines * (_NAME_BAR + _GAP))
    for number, seat in enumerate(seats[: 2 * lines]):
        row, column = divmod(number, 2)
        card = Area(
            MARGIN + column * (width + _GAP), y + row * (_NAME_BAR + _GAP), width, _NAME_BAR
        )
        _draw_name(canvas, card, boards[seat], theme.printable(names[seat], f"Player {seat + 1}"))
    return canvas.png()


def draw_board(board: BoardView, name: str) -> bytes:
    """One player's grid, large."""
    title = theme.printable(name, "Crossword")
    return _draw_large(board, title, ("Hand", board.hand_size), 0)[0].png()


def draw_still(board: BoardView, name: str) -> bytes:
    """One frame of a recap."""
    title = theme.printable(name, "Crossword")
    return _draw_large(board, title, ("Tiles", len(board.grid)), 0)[0].png()


def draw_panel(
    board: BoardView, hand: str, fresh: str, bunch: int | None, title: str = "Your crossword"
) -> bytes:
    """A player's own grid, and their hand on a rack. A puzzle has no bunch."""
    count = ("Hand", len(hand)) if bunch is None else ("Bunch", bunch)
    size, per_row, height = _rack_shape(len(hand))
    canvas, y = _draw_large(board, title, count, height + _GAP if hand else 0)
    if hand:
        _draw_rack(canvas, Area(MARGIN, y, _INNER, height), hand, fresh, size, per_row)
    return canvas.png()


def lay_out_large(board: BoardView) -> tuple[Window, Area, Area]:
    """For a large picture: the cells to show, the area of the felt, and the area of the cells."""
    box, room = extent(board, 1), _INNER - _GUTTER - _GAP
    size = tile_size(box, room, _TALLEST_GRID, largest=72)
    shown = window(box, size, room, 4 * size)
    top = HEADING + _LARGE_LINE * _constraint_lines(board)
    felt = Area(MARGIN, top, _INNER, _GUTTER + shown.height + _GAP)
    x = felt.x + _GUTTER + (room - shown.width) // 2
    return shown, felt, Area(x, felt.y + _GUTTER, shown.width, shown.height)


def _draw_large(
    board: BoardView, title: str, count: tuple[str, int], spare: int
) -> tuple[Canvas, int]:
    """Draw one grid with `spare` pixels free under it. Returns the canvas and that space's top."""
    shown, felt, grid = lay_out_large(board)
    canvas = Canvas(felt.bottom + spare + _footer([board]))
    draw_heading(canvas, title, *count)
    middle = HEADING + _LARGE_LINE // 2 - 10
    if board.theme:
        canvas.text(_theme(board), MARGIN + 4, middle, 34, BANANA, TABLE, room=_INNER)
        middle += _LARGE_LINE
    for number, gauge in enumerate(board.gauges):
        _draw_gauge(canvas, gauge, middle + number * _LARGE_LINE)
    canvas.card(felt, FELT)
    draw_grid(canvas, board, shown, grid.x, grid.y)
    draw_names(canvas, shown, grid)
    _draw_legend(canvas, [board])
    return canvas, felt.bottom + _GAP


def _constraint_lines(board: BoardView) -> int:
    """One for each gauge, and one for a theme."""
    return len(board.gauges) + (1 if board.theme else 0)


def _theme(board: BoardView) -> str:
    return f"Theme: {theme.printable(board.theme, 'see the text')}"


def _draw_gauge(canvas: Canvas, gauge: Gauge, middle: int) -> None:
    colour = BANANA if gauge.met else CORAL
    canvas.text(gauge.text, MARGIN + 4, middle, 34, CHALK if gauge.met else CORAL, TABLE)
    bar = Area(MARGIN + 320, middle - 12, _INNER - 324, 24)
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


def _card_size(boards: Sequence[BoardView], columns: int) -> tuple[int, int]:
    """A card's width, and the most height that its grid may take."""
    lines = ceil(len(boards) / columns)
    width = (_INNER - _GAP * (columns - 1)) // columns
    return width, (_TALLEST_TABLE - HEADING) // lines - _NAME_BAR - 2 * _GAP


def _smallest_tile(boards: Sequence[BoardView], columns: int) -> int:
    width, height = _card_size(boards, columns)
    largest = 56 if len(boards) <= 2 else 40
    return min(tile_size(extent(board, 0), width - 2 * _GAP, height, largest) for board in boards)


def _draw_name(canvas: Canvas, card: Area, board: BoardView, name: str) -> None:
    canvas.card(card, FELT)
    middle = card.y + _NAME_BAR // 2 + 2
    status = (
        "Winner!" if board.won else board.out.title() if board.out else f"Hand {board.hand_size}"
    )
    colour = BANANA if board.won else MIST
    taken = canvas.text(status, card.right - _GAP, middle, 28, colour, FELT, "right")
    room = card.width - taken - 3 * _GAP
    canvas.text(name, card.x + _GAP, middle, 32, BANANA if board.won else CHALK, FELT, room=room)


def _draw_card(
    canvas: Canvas, card: Area, board: BoardView, name: str, size: int, bar: int
) -> None:
    _draw_name(canvas, card, board, name)
    width, height = card.width - 2 * _GAP, card.height - bar - _GAP
    lines = [(_theme(board), BANANA)] if board.theme else []
    lines += [(gauge.text, MIST if gauge.met else CORAL) for gauge in board.gauges]
    for number, (text, colour) in enumerate(lines):
        middle = card.y + _NAME_BAR + number * _CARD_LINE + 10
        canvas.text(text, card.x + _GAP, middle, 28, colour, FELT, room=width)
    shown = window(extent(board, 0), size, width, height)
    draw_grid(canvas, board, shown, card.x + (card.width - shown.width) // 2, card.y + bar)


def _rack_shape(tiles: int) -> tuple[int, int, int]:
    """The tiles' size, how many go in a row, and the rack's height."""
    size = 96 if tiles <= 9 else 80 if tiles <= 33 else 56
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


def _legend(boards: Sequence[BoardView]) -> list[tuple[Look, str]]:
    marks = [
        (Look.BAD, "doesn’t count", any(b.non_words or b.voted_down or b.hidden for b in boards)),
        (Look.LOOSE, "not joined", any(board.loose for board in boards)),
    ]
    return [(look, meaning) for look, meaning, used in marks if used]


def _footer(boards: Sequence[BoardView]) -> int:
    return MARGIN + (_LEGEND if _legend(boards) else 0)


def _draw_legend(canvas: Canvas, boards: Sequence[BoardView]) -> None:
    x, middle = MARGIN + 4, canvas.height - (_LEGEND + MARGIN) // 2
    for look, meaning in _legend(boards):
        canvas.tile("A", x, middle - 22, 44, look, TABLE)
        x += 96 + canvas.text(meaning, x + 56, middle, 30, MIST, TABLE)
