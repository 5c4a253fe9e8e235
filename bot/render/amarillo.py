"""The pictures of Amarillo: the trees and the harvest, and the players' mats."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from bot.games.amarillo.mat import COLUMNS, COMPOST_SLOTS, EMPTY, SIZE, Mat
from bot.games.amarillo.moves import HARVEST
from bot.games.groups import Group, Groups, group_of
from bot.render import groups as group_art
from bot.render import sprites, theme
from bot.render.canvas import Area, Canvas
from bot.render.groups import draw_chip, draw_tiles
from bot.render.heading import HEADING, draw_heading
from bot.render.palette import Palette
from bot.render.theme import BANANA, CHALK, CORAL, FELT, MARGIN, MIST, TABLE, TALLEST, WELL, WIDTH
from bot.text import Locale, Text, msg

PALETTE = Palette(group_art.COLOUR_PAIRS, shades=5)

_INNER = WIDTH - 2 * MARGIN
_GAP = 12
_TILE = 60
_TREE = Area(0, 0, (_INNER - 2 * _GAP) // 3, _TILE + 20)
_HARVEST_COLUMNS = (_INNER - 2 * _GAP) // _TILE
_UNDERLINE = 8
_LARGEST_MAT_TILE = 76
_NAME_HEIGHT = 56
_LEGEND_LINE = 48


class Market(NamedTuple):
    """The trees and the harvest."""

    groups: Groups
    round: int
    sources: tuple[str, ...]
    #: Whether the -1 tile is still in the harvest.
    has_minus_one: bool
    #: The source and group of the tiles to underline.
    marked: tuple[int, Group] | None = None


class PlayerMat(NamedTuple):
    name: Text
    mat: Mat
    has_minus_one: bool
    to_move: bool
    #: The row and column to point out.
    marked: tuple[int, int] | None = None


def draw_market(locale: Locale, market: Market) -> bytes:
    legend, top = _legend(market.groups), _harvest_area(market).bottom + _GAP
    canvas = Canvas(locale, top + legend[-1][1] + _LEGEND_LINE + _GAP, PALETTE)
    _draw_sources(canvas, market)
    for group, (x, y) in enumerate(legend):
        y += top
        draw_chip(canvas, group, MARGIN + x, y + 4, 40, TABLE)
        canvas.text(market.groups[group], MARGIN + x + 44, y + 24, 28, CHALK, TABLE)
    return canvas.png()


def draw_turn(locale: Locale, market: Market, player: PlayerMat) -> bytes:
    """The trees and the harvest, with one player's mat in the room that is left below them."""
    top = _harvest_area(market).bottom + _GAP
    room = TALLEST - top - _GAP - _mat_height(0)
    size = min(room // (SIZE + 1), _LARGEST_MAT_TILE)
    card = Area(MARGIN, top, _INNER, _mat_height(size))
    canvas = Canvas(locale, card.bottom + _GAP, PALETTE)
    _draw_sources(canvas, market)
    _draw_mat(canvas, market.groups, player, card, size)
    return canvas.png()


def draw_mats(locale: Locale, groups: Groups, players: Sequence[PlayerMat]) -> bytes:
    columns = 1 if len(players) <= 2 else 2
    size = {1: _LARGEST_MAT_TILE, 2: 54}.get(len(players), 42)
    width, height = (WIDTH - _GAP * (columns + 1)) // columns, _mat_height(size)
    canvas = Canvas(locale, ceil(len(players) / columns) * (height + _GAP) + _GAP, PALETTE)
    for seat, player in enumerate(players):
        row, column = divmod(seat, columns)
        card = Area(_GAP + column * (width + _GAP), _GAP + row * (height + _GAP), width, height)
        _draw_mat(canvas, groups, player, card, size)
    return canvas.png()


def _legend(groups: Groups) -> list[tuple[int, int]]:
    """The position of each letter group's entry in the legend."""
    places, x, y = [], 0, 0
    for letters in groups:
        width = 48 + theme.length(letters, 28)
        if x + width > _INNER:
            x, y = 0, y + _LEGEND_LINE
        places.append((x, y))
        x += width + 26
    return places


def _harvest_area(market: Market) -> Area:
    tree_rows = ceil(len(market.sources[1:]) / 3)
    tiles = len(market.sources[HARVEST]) + (1 if market.has_minus_one else 0)
    rows = max(ceil(tiles / _HARVEST_COLUMNS), 1)
    height = 54 + _TILE + (rows - 1) * _harvest_row_height(market)
    return Area(MARGIN, HEADING + tree_rows * (_TREE.height + _GAP), _INNER, height)


def _harvest_row_height(market: Market) -> int:
    is_marked = market.marked is not None and market.marked[0] == HARVEST
    return _TILE + _UNDERLINE + 2 if is_marked else _TILE


def _draw_sources(canvas: Canvas, market: Market) -> None:
    draw_heading(canvas, "Amarillo", msg("Round"), market.round)
    for tree, tiles in enumerate(market.sources[1:], start=1):
        row, column = divmod(tree - 1, 3)
        card = _TREE._replace(
            x=MARGIN + column * (_TREE.width + _GAP), y=HEADING + row * (_TREE.height + _GAP)
        )
        canvas.card(card, FELT, radius=16)
        canvas.text(
            str(tree), card.x + 26, card.y + 40, 38, BANANA if tiles else MIST, FELT, "centre"
        )
        _draw_slots(canvas, 4, card.x + 48, card.y + 10, _TILE)
        for number, letter in enumerate(tiles):
            _draw_offered(canvas, market, tree, letter, card.x + 48 + number * _TILE, card.y + 10)
    _draw_harvest(canvas, market, _harvest_area(market))


def _draw_offered(canvas: Canvas, market: Market, source: int, letter: str, x: int, y: int) -> None:
    draw_tiles(canvas, market.groups, letter, x, y, _TILE)
    if market.marked == (source, group_of(market.groups, letter)):
        canvas.card(Area(x, y + _TILE + 1, _TILE, _UNDERLINE), CHALK, on=FELT, radius=2)


def _draw_harvest(canvas: Canvas, market: Market, card: Area) -> None:
    canvas.card(card, FELT, radius=16)
    canvas.text(msg("Harvest"), card.x + 16, card.y + 24, 28, MIST, FELT)
    x, y = card.x + _GAP, card.y + 44
    if market.has_minus_one:
        _draw_minus_one(canvas, x, y, _TILE)
    first = 1 if market.has_minus_one else 0
    for number, letter in enumerate(market.sources[HARVEST], start=first):
        row, column = divmod(number, _HARVEST_COLUMNS)
        top = y + row * _harvest_row_height(market)
        _draw_offered(canvas, market, HARVEST, letter, x + column * _TILE, top)


def _draw_minus_one(canvas: Canvas, x: int, y: int, size: int) -> None:
    canvas.card(Area(x + 2, y + 2, size - 4, size - 4), TABLE, on=FELT, radius=size // 6)
    canvas.text("–1", x + size // 2, y + size // 2, size // 2 + 2, BANANA, TABLE, "centre")


def _draw_slots(canvas: Canvas, count: int, x: int, y: int, size: int) -> None:
    well = sprites.rounded(PALETTE, size, size // 7, WELL, FELT, inset=size / 18)
    for number in range(count):
        canvas.paste(well, x + number * size, y)


def _mat_height(size: int) -> int:
    return _NAME_HEIGHT + 34 + (SIZE + 1) * size + 2 * _GAP


def _draw_mat(canvas: Canvas, groups: Groups, player: PlayerMat, card: Area, size: int) -> None:
    mat, middle = player.mat, card.y + _NAME_HEIGHT // 2 + 4
    canvas.card(card, FELT)
    taken = canvas.text(str(mat.score), card.right - 16, middle, 42, BANANA, FELT, "right")
    if player.to_move:
        taken += 16 + canvas.text(
            msg("to move"), card.right - taken - 32, middle, 28, BANANA, FELT, "right"
        )
    canvas.text(player.name, card.x + 16, middle, 32, CHALK, FELT, room=card.width - taken - 44)

    gutter = max(size * 3 // 4, 30)
    lines_end = card.x + (card.width - gutter) // 2
    grid, top = lines_end + gutter, card.y + _NAME_HEIGHT + 34
    for number in range(SIZE):
        y, start = top + number * size, lines_end - (number + 1) * size
        canvas.text(
            COLUMNS[number], grid + number * size + size // 2, top - 18, 26, MIST, FELT, "centre"
        )
        colour = MIST if mat.room(number) else BANANA
        canvas.text(
            str(number + 1), lines_end + gutter // 2, y + size // 2, 28, colour, FELT, "centre"
        )
        _draw_slots(canvas, number + 1, start, y, size)
        draw_tiles(canvas, groups, mat.lines[number], start, y, size)
        _draw_slots(canvas, SIZE, grid, y, size)
        for column, letter in enumerate(mat.rows[number]):
            if letter != EMPTY:
                draw_tiles(canvas, groups, letter, grid + column * size, y, size)
    if player.marked:
        x, y = grid + player.marked[1] * size, top + player.marked[0] * size
        canvas.cut_out(sprites.ring(PALETTE, size + 6, BANANA, FELT), x - 3, y - 3, FELT)

    x, y = lines_end - SIZE * size, top + SIZE * size + _GAP
    _draw_slots(canvas, len(COMPOST_SLOTS), x, y, size)
    for slot, cost in enumerate(COMPOST_SLOTS):
        centre = x + slot * size + size // 2, y + size // 2
        canvas.text(f"–{cost}", *centre, max(size * 2 // 5, 26), CORAL, WELL, "centre")
    draw_tiles(canvas, groups, mat.compost, x, y, size)
    if player.has_minus_one:
        _draw_minus_one(canvas, x + len(COMPOST_SLOTS) * size + _GAP, y, size)
