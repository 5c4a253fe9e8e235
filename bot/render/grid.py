"""One crossword on the felt, with or without the names of its rows and columns."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil

import numpy as np
from PIL import Image, ImageDraw

from bot.games.crossword.cells import CENTRE, COLUMNS, ROWS
from bot.games.crossword.grid import Box, Cell, box_around, row_and_column
from bot.games.crossword.silhouettes import SILHOUETTES, Outline
from bot.games.crossword.view import BoardView
from bot.render import sprites, theme
from bot.render.canvas import Area, Canvas
from bot.render.palette import Sprite
from bot.render.theme import FELT, MEADOW, Look

#: Tiles come in only these sizes, so that their sprites are reused.
_SIZES = (96, 84, 72, 64, 56, 50, 44, 40, 36, 32, 28, 26, 24, 21, 18, 15, 12, 8, 4, 2)
_NAME_SIZE = 28


@dataclass(frozen=True)
class Window:
    """The cells that a picture shows, and the size of each."""

    box: Box
    size: int

    @property
    def width(self) -> int:
        return len(self.box.columns) * self.size

    @property
    def height(self) -> int:
        return len(self.box.rows) * self.size


def extent(board: BoardView, margin: int) -> Box:
    outline = board.outline.cells if board.outline else ()
    return box_around([*board.grid, *board.frame, *outline] or [CENTRE], margin)


def tile_size(box: Box, width: int, height: int, largest: int = _SIZES[0]) -> int:
    fits = min(width // len(box.columns), height // len(box.rows), largest)
    return next((size for size in _SIZES if size <= fits), _SIZES[-1])


def window(box: Box, size: int, width: int, height: int) -> Window:
    """The box, with empty cells added all round until it is about `width` by `height`."""

    def widened(span: range, count: int) -> range:
        spare = max(count - len(span), 0)
        return range(span.start - spare // 2, span.stop + spare - spare // 2)

    return Window(Box(widened(box.rows, height // size), widened(box.columns, width // size)), size)


def draw_grid(canvas: Canvas, board: BoardView, shown: Window, x: int, y: int) -> None:
    (rows, columns), size = shown.box, shown.size
    wells = _wells(size, len(columns))
    for row in range(len(rows)):
        canvas.paste(wells, x, y + row * size)

    def corner(cell: Cell) -> tuple[int, int]:
        row, column = row_and_column(cell)
        return x + (column - columns.start) * size, y + (row - rows.start) * size

    if outline := board.outline:
        canvas.cut_out(_silhouette(outline, size), *corner(outline.corner), FELT)
    bad = board.voted_down.union(board.hidden, *(run.cells for run in board.non_words))
    for cell, letter in board.grid.items():
        tile = sprites.tile(canvas.palette, letter, size, _look(board, cell, bad), FELT)
        if outline:
            canvas.cut_out(tile, *corner(cell), FELT)
        else:
            canvas.paste(tile, *corner(cell))


def draw_names(canvas: Canvas, shown: Window, grid: Area, in_use: range) -> None:
    """Name the columns above the grid and the rows to its left; only some, if they are narrow.

    Names of two letters need more room, so they are shown only if one of those columns is `in_use`.
    """
    (rows, columns), size = shown.box, shown.size
    longest = max(len(COLUMNS.get(column, "")) for column in in_use)
    names = {c: COLUMNS[c] for c in columns if c in COLUMNS and len(COLUMNS[c]) <= longest}
    widest = max((theme.length(name, _NAME_SIZE) for name in names.values()), default=0)
    every = ceil((widest + (5 if longest == 1 else 16)) / size)
    for number, column in enumerate(columns):
        if column in names and column % every == 0:
            x = grid.x + number * size + size // 2
            canvas.text(names[column], x, grid.y - 20, _NAME_SIZE, theme.MIST, FELT, "centre")
    for number, row in enumerate(rows):
        if row in ROWS and row % ceil(32 / size) == 0:
            y = grid.y + number * size + size // 2
            canvas.text(ROWS[row], grid.x - 6, y, _NAME_SIZE, theme.MIST, FELT, "right")


def _look(board: BoardView, cell: Cell, bad: frozenset[Cell]) -> Look:
    if cell in bad:
        return Look.BAD
    if cell in board.loose:
        return Look.LOOSE
    return Look.LATEST if cell in board.latest else Look.PLAIN


@lru_cache(128)
def _wells(size: int, count: int) -> Sprite:
    """A row of empty cells."""
    well = sprites.rounded(theme.PALETTE, size, size // 7, theme.WELL, FELT, inset=size / 18)
    return np.tile(well, count)


@sprites.packed_cache(256)
def _silhouette(outline: Outline, size: int) -> Sprite:
    """The smooth shape, with a lighter well on each cell that counts as inside it."""
    side = outline.span * size * sprites.OVERSIZE
    cover = Image.new("L", (side, side))
    for polygon in SILHOUETTES[outline.name]:
        ImageDraw.Draw(cover).polygon([(x * side / 100, y * side / 100) for x, y in polygon], 255)
    shape: Sprite = theme.PALETTE.blend(FELT, MEADOW)[np.asarray(cover.reduce(sprites.OVERSIZE))]
    well = sprites.rounded(theme.PALETTE, size, size // 10, theme.MEADOW_WELL, MEADOW, 0.3 * size)
    for cell in outline.cells:
        top, left = (size * step for step in row_and_column(cell - outline.corner))
        place = shape[top : top + size, left : left + size]
        np.copyto(place, well, where=well != theme.PALETTE.index(MEADOW))
    return shape
