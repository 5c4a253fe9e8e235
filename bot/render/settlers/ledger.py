"""Everyone's face-up hand, points and titles, and the words under their buildings."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.games.contract import Seat
from bot.games.groups import Groups, group_of
from bot.games.settlers.pieces import Building, Title
from bot.games.settlers.view import SettlerView
from bot.render.canvas import Area, Canvas
from bot.render.groups import draw_tiles
from bot.render.settlers import pieces
from bot.render.settlers.colours import PALETTE
from bot.render.theme import BANANA, CHALK, FELT, MIST, WIDTH, length
from bot.text import Locale, Text, labelled, msg, plural

_GAP = 10
_ROOM = WIDTH - 2 * _GAP - 32
_TILE = 56
_LINE = 38
_TOP = 108


class Entry(NamedTuple):
    seat: Seat
    name: Text
    settler: SettlerView
    buildings: tuple[Building, ...]
    to_move: bool


def draw_ledger(locale: Locale, groups: Groups, entries: Sequence[Entry]) -> bytes:
    layouts = [
        (_tile_places(groups, each.settler.hand), _word_places(locale, each)) for each in entries
    ]
    heights = [
        _TOP
        + (tiles[-1][1] + _TILE + 6 if tiles else 0)
        + (words[-1][1] + _LINE if words else 0)
        + 8
        for tiles, words in layouts
    ]
    canvas, y = Canvas(locale, sum(heights) + _GAP * (len(entries) + 1), PALETTE), _GAP
    for entry, (tiles, words), height in zip(entries, layouts, heights, strict=True):
        card = Area(_GAP, y, WIDTH - 2 * _GAP, height)
        _draw_summary(canvas, card, entry)
        for letter, (dx, dy) in zip(entry.settler.hand, tiles, strict=True):
            draw_tiles(canvas, groups, letter, card.x + 16 + dx, y + _TOP + dy, _TILE)
        top = y + _TOP + (tiles[-1][1] + _TILE + 6 if tiles else 0) + _LINE // 2
        for dx, dy, text, city in words:
            canvas.text(text, card.x + 16 + dx, top + dy, 28, CHALK if city else MIST, FELT)
        y += height + _GAP
    return canvas.png()


def _draw_summary(canvas: Canvas, card: Area, entry: Entry) -> None:
    settler, middle = entry.settler, card.y + 36
    canvas.card(card, FELT)
    canvas.paste(pieces.building(entry.seat, False, FELT), card.x + 12, middle - 26)
    points = plural("{count} point", "{count} points", settler.points)
    taken = canvas.text(points, card.right - 16, middle, 40, BANANA, FELT, "right")
    if entry.to_move:
        taken += 24 + canvas.text(
            msg("to move"), card.right - taken - 40, middle, 28, CHALK, FELT, "right"
        )
    canvas.text(entry.name, card.x + 74, middle, 36, CHALK, FELT, room=card.width - taken - 110)
    road = msg("Road {length}", length=settler.road_length)
    if has_road := Title.LONGEST_ROAD in settler.titles:
        road = msg("Longest Road {length}", length=settler.road_length)
    army = msg("Knights {count}", count=settler.knights)
    if has_army := Title.LARGEST_ARMY in settler.titles:
        army = msg("Largest Army {count}", count=settler.knights)
    facts = [
        (plural("{count} tile", "{count} tiles", len(settler.hand)), False),
        (plural("{count} card", "{count} cards", settler.cards), False),
        (road, has_road),
        (army, has_army),
    ]
    x = card.x + 16
    for number, (text, title) in enumerate(facts, start=1):
        # Each fact leaves room for those after it.
        later = sum(32 + canvas.length(each, 24) for each, _ in facts[number:])
        colour, room = BANANA if title else MIST, card.right - 16 - x - later
        x += 32 + canvas.text(text, x, card.y + 84, 28, colour, FELT, room=room)


def _tile_places(groups: Groups, hand: str) -> list[tuple[int, int]]:
    """The position of each tile of a hand, with a little space between letter groups."""
    places, x, y = [], 0, 0
    for number, letter in enumerate(hand):
        if number and group_of(groups, letter) != group_of(groups, hand[number - 1]):
            x += 12
        if x + _TILE > _ROOM:
            x, y = 0, y + _TILE
        places.append((x, y))
        x += _TILE
    return places


def _word_places(locale: Locale, entry: Entry) -> list[tuple[int, int, str, bool]]:
    places, x, y = [], 0, 0
    for city, label in ((True, msg("Cities")), (False, msg("Settlements"))):
        words = [each.word for each in entry.buildings if each.word and each.city == city]
        for text in [locale.plain(labelled(label, words[0])), *words[1:]] if words else ():
            width = length(text, 28)
            if x + width > _ROOM:
                x, y = 0, y + _LINE
            places.append((x, y, text, city))
            x += width + 20
    return places
