"""The five piles, and under them a player's hand."""

from collections.abc import Sequence

from bot.games.groups import Groups
from bot.games.settlers.island import Resource
from bot.games.settlers.view import LOW_PILE
from bot.render.canvas import Area, Canvas
from bot.render.groups import draw_chip, draw_tiles
from bot.render.settlers.colours import PALETTE
from bot.render.theme import BANANA, CHALK, CORAL, FELT, MIST, TABLE, WIDTH
from bot.text import Locale, msg

_PILES = 156
_GAP = 8
_HAND_TILE = 70
_NAMES = {
    Resource.BRICK: msg("Brick"),
    Resource.LUMBER: msg("Lumber"),
    Resource.WOOL: msg("Wool"),
    Resource.GRAIN: msg("Grain"),
    Resource.ORE: msg("Ore"),
}


def draw_piles(locale: Locale, groups: Groups, piles: Sequence[int], hand: str = "") -> bytes:
    per_row = (WIDTH - 2 * _GAP) // _HAND_TILE
    rows = [hand[start : start + per_row] for start in range(0, len(hand), per_row)]
    canvas = Canvas(locale, _PILES + (len(rows) * _HAND_TILE + 3 * _GAP if hand else 0), PALETTE)
    _draw_counts(canvas, groups, piles)
    for number, tiles in enumerate(rows):
        x, y = (WIDTH - len(rows[0]) * _HAND_TILE) // 2, _PILES + _GAP + number * _HAND_TILE
        draw_tiles(canvas, groups, tiles, x, y, _HAND_TILE, TABLE)
    return canvas.png()


def _draw_counts(canvas: Canvas, groups: Groups, piles: Sequence[int]) -> None:
    width = (WIDTH - 6 * _GAP) // 5
    for resource, count in zip(Resource, piles, strict=True):
        card = Area(_GAP + 1 + resource * (width + _GAP), _GAP, width, _PILES - 2 * _GAP)
        centre, room = card.x + width // 2, width - 12
        canvas.card(card, FELT, radius=16)
        draw_chip(canvas, resource, card.x + 16, card.y + 12, 54, FELT)
        label, colour = (f"{count}!", CORAL) if count <= LOW_PILE else (str(count), BANANA)
        canvas.text(label, card.x + 122, card.y + 38, 52, colour, FELT, "centre")
        canvas.text(_NAMES[resource], centre, card.y + 86, 28, CHALK, FELT, "centre", room)
        letters = groups[resource]
        size = next((n for n in range(26, 18, -2) if canvas.length(letters, n) <= room), 18)
        canvas.text(letters, centre, card.y + 118, size, MIST, FELT, "centre", room)
