"""The pictures of a crossword game: the whole table, one board, and a player's own panel."""

from collections.abc import Sequence

from bot.games.crossword.view import BoardView
from bot.render import sprites, theme
from bot.render.canvas import Area, Canvas
from bot.render.grid import Window, draw_grid, draw_names, extent, tile_size, window
from bot.render.theme import BANANA, CHALK, FELT, MARGIN, MIST, TABLE, WIDTH, WOOD, Look

_INNER = WIDTH - 2 * MARGIN
_HEADER = 92
_LEGEND = 56
_GAP = 16
#: Discord shrinks a picture that is much taller than this, so more height gains nothing.
_TALLEST_TABLE = 1360
_TALLEST_GRID = 1000
_NAME_BAR = 60
_GUTTER = 48


def draw_table(boards: Sequence[BoardView], names: Sequence[str], bunch: int) -> bytes:
    """Every player's grid, in whichever number of columns makes the tiles largest."""
    columns = max((1, 2, 3), key=lambda count: _smallest_tile(boards, count))
    width, tallest = _card_size(len(boards), columns)
    size = _smallest_tile(boards, columns)
    lines = [
        range(first, min(first + columns, len(boards))) for first in range(0, len(boards), columns)
    ]

    def grid_height(seats: range) -> int:
        return max(max(len(extent(boards[seat], 0).rows), 3) * size for seat in seats)

    heights = [min(grid_height(seats), tallest) + _NAME_BAR + _GAP for seats in lines]
    canvas = Canvas(_HEADER + sum(heights) + _GAP * (len(lines) - 1) + _footer(boards))
    _draw_header(canvas, "Bananagrams", "Bunch", bunch)
    y = _HEADER
    for seats, height in zip(lines, heights, strict=True):
        left = MARGIN + (columns - len(seats)) * (width + _GAP) // 2
        for column, seat in enumerate(seats):
            card = Area(left + column * (width + _GAP), y, width, height)
            name = theme.printable(names[seat], f"Player {seat + 1}")
            _draw_card(canvas, card, boards[seat], name, size)
        y += height + _GAP
    _draw_legend(canvas, boards)
    return canvas.png()


def draw_board(board: BoardView, name: str) -> bytes:
    """One player's grid, large."""
    return _draw_large(board, theme.printable(name, "Crossword"), ("Hand", board.hand_size), "", "")


def draw_panel(board: BoardView, hand: str, fresh: str, bunch: int) -> bytes:
    """A player's own grid, and their hand on a rack."""
    return _draw_large(board, "Your crossword", ("Bunch", bunch), hand, fresh)


def lay_out_large(board: BoardView) -> tuple[Window, Area, Area]:
    """The cells that a large picture shows, where its felt goes, and where the cells go on it."""
    box, room = extent(board, 1), _INNER - _GUTTER - _GAP
    size = tile_size(box, room, _TALLEST_GRID, largest=72)
    shown = window(box, size, room, 4 * size)
    felt = Area(MARGIN, _HEADER, _INNER, _GUTTER + shown.height + _GAP)
    x = felt.x + _GUTTER + (room - shown.width) // 2
    return shown, felt, Area(x, felt.y + _GUTTER, shown.width, shown.height)


def _draw_large(
    board: BoardView, title: str, count: tuple[str, int], hand: str, fresh: str
) -> bytes:
    shown, felt, grid = lay_out_large(board)
    rack_size, per_row, rack_height = _rack_shape(len(hand))

    canvas = Canvas(felt.bottom + (rack_height + _GAP if hand else 0) + _footer([board]))
    _draw_header(canvas, title, *count)
    canvas.card(felt, FELT)
    draw_grid(canvas, board, shown, grid.x, grid.y)
    draw_names(canvas, shown, grid)
    if hand:
        rack = Area(MARGIN, felt.bottom + _GAP, _INNER, rack_height)
        _draw_rack(canvas, rack, hand, fresh, rack_size, per_row)
    _draw_legend(canvas, [board])
    return canvas.png()


def _draw_header(canvas: Canvas, title: str, what: str, count: int) -> None:
    middle = _HEADER // 2 + 2
    canvas.paste(sprites.banana(canvas.palette, 60, TABLE), MARGIN, middle - 32)
    canvas.text(title, MARGIN + 72, middle, 42, CHALK, TABLE, room=580)
    width = canvas.text(str(count), WIDTH - MARGIN - 4, middle, 52, BANANA, TABLE, "right")
    canvas.text(what, WIDTH - MARGIN - width - 16, middle + 2, 34, MIST, TABLE, "right")


def _card_size(players: int, columns: int) -> tuple[int, int]:
    """A card's width, and the most height that its grid may take."""
    lines = -(-players // columns)
    width = (_INNER - _GAP * (columns - 1)) // columns
    return width, (_TALLEST_TABLE - _HEADER) // lines - _NAME_BAR - 2 * _GAP


def _smallest_tile(boards: Sequence[BoardView], columns: int) -> int:
    width, height = _card_size(len(boards), columns)
    largest = 56 if len(boards) <= 2 else 40
    return min(tile_size(extent(board, 0), width - 2 * _GAP, height, largest) for board in boards)


def _draw_card(canvas: Canvas, card: Area, board: BoardView, name: str, size: int) -> None:
    canvas.card(card, FELT)
    middle = card.y + _NAME_BAR // 2 + 2
    status = (
        "Winner!" if board.won else board.out.title() if board.out else f"Hand {board.hand_size}"
    )
    colour = BANANA if board.won else MIST
    taken = canvas.text(status, card.right - _GAP, middle, 28, colour, FELT, "right")
    room = card.width - taken - 3 * _GAP
    canvas.text(name, card.x + _GAP, middle, 32, BANANA if board.won else CHALK, FELT, room=room)

    width, height = card.width - 2 * _GAP, card.height - _NAME_BAR - _GAP
    shown = window(extent(board, 0), size, width, height)
    draw_grid(canvas, board, shown, card.x + (card.width - shown.width) // 2, card.y + _NAME_BAR)


def _rack_shape(tiles: int) -> tuple[int, int, int]:
    """The tiles' size, how many go in a row, and the rack's height."""
    size = 96 if tiles <= 9 else 80 if tiles <= 33 else 56
    rows = max(-(-tiles // ((_INNER - 2 * _GAP) // size)), 1)
    return size, -(-tiles // rows), rows * (size + 4) + 2 * _GAP - 4


def _draw_rack(canvas: Canvas, rack: Area, hand: str, fresh: str, size: int, per_row: int) -> None:
    canvas.card(rack, WOOD)
    left = rack.x + (rack.width - per_row * size) // 2
    for number, letter in enumerate(hand):
        # Of twin tiles, the new one is the later.
        is_fresh = hand.count(letter, number) <= fresh.count(letter)
        row, column = divmod(number, per_row)
        x, y = left + column * size, rack.y + _GAP + row * (size + 4)
        canvas.tile(letter, x, y, size, Look.FRESH if is_fresh else Look.PLAIN, WOOD)


def _legend(boards: Sequence[BoardView]) -> list[tuple[Look, str]]:
    marks = [
        (Look.BAD, "not a word", any(board.non_words for board in boards)),
        (Look.LOOSE, "not joined", any(board.loose for board in boards)),
    ]
    return [(look, meaning) for look, meaning, used in marks if used]


def _footer(boards: Sequence[BoardView]) -> int:
    return MARGIN + (_LEGEND if _legend(boards) else 0)


def _draw_legend(canvas: Canvas, boards: Sequence[BoardView]) -> None:
    x, middle = MARGIN + 4, canvas.image.height - (_LEGEND + MARGIN) // 2
    for look, meaning in _legend(boards):
        canvas.tile("A", x, middle - 22, 44, look, TABLE)
        x += 96 + canvas.text(meaning, x + 56, middle, 30, MIST, TABLE)
