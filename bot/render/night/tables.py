"""Who sits where: one round's tables side by side, or a knockout's bracket."""

from collections.abc import Sequence
from enum import Enum, auto
from math import ceil
from typing import NamedTuple

from bot.render import sprites
from bot.render.canvas import Area, Canvas
from bot.render.heading import HEADING, draw_heading
from bot.render.night import BYE, TALLEST
from bot.render.theme import BANANA, CHALK, FELT, MARGIN, MIST, TABLE, WELL, WIDTH
from bot.text import Locale, Text, in_context, msg

_INNER = WIDTH - 2 * MARGIN
_GAP = 10
_PADDING = 10
_COLUMN_TITLE = 48
_BETWEEN_STAGES = 36
# Translators: a player tied, and goes on as the better seed. There is room for about five letters.
_SEED = in_context("in a game night's picture", "seed")


class Fate(Enum):
    PLAYING = auto()
    #: They go on or, at the last table, have won.
    THROUGH = auto()
    #: They tied for the last place through, and are the better seed.
    THROUGH_ON_SEEDING = auto()
    OUT = auto()


class Seat(NamedTuple):
    #: Blank while nobody has won it.
    name: Text
    fate: Fate = Fate.PLAYING


class Card(NamedTuple):
    #: The table's number. A bye has none.
    number: int | None
    seats: tuple[Seat, ...]
    #: The cards of the next stage that its players go on to.
    feeds: tuple[int, ...] = ()


class Stage(NamedTuple):
    title: Text
    cards: tuple[Card, ...]


def draw_round(locale: Locale, title: Text, cards: Sequence[Card], footnote: Text) -> bytes:
    columns = 1 if len(cards) == 1 else 2 if len(cards) <= 4 else 3 if len(cards) <= 9 else 4
    rows = [cards[start : start + columns] for start in range(0, len(cards), columns)]
    seats = [max(len(card.seats) for card in row) for row in rows]
    around = HEADING + len(rows) * (_PADDING + _GAP) - _GAP + (64 if footnote else MARGIN)
    line = min(68 - 6 * columns, (TALLEST - around) // sum(seats))
    canvas = Canvas(locale, around + line * sum(seats))
    draw_heading(canvas, title, msg("Players"), sum(len(card.seats) for card in cards))
    width, y = (_INNER - (columns - 1) * _GAP) // columns, HEADING
    for row, most in zip(rows, seats, strict=True):
        for column, card in enumerate(row):
            area = Area(MARGIN + column * (width + _GAP), y, width, most * line + _PADDING)
            _draw_card(canvas, area, card, line, size=43 - 4 * columns, numbered=True)
        y += most * line + _PADDING + _GAP
    if footnote:
        canvas.text(footnote, WIDTH // 2, canvas.height - 32, 30, MIST, TABLE, "centre", _INNER)
    return canvas.png()


def draw_bracket(locale: Locale, players: int, stages: Sequence[Stage]) -> bytes:
    """The first stage may have sixteen seats at most."""
    first = stages[0].cards
    seats, top = sum(len(card.seats) for card in first), HEADING + _COLUMN_TITLE
    around = len(first) * (_PADDING + _GAP)
    line = min(60, (TALLEST - top - MARGIN - around) // seats)
    height = around + seats * line
    canvas = Canvas(locale, top + height + MARGIN - _GAP // 2)
    draw_heading(canvas, msg("The bracket"), msg("Players"), players)
    width = (_INNER - (len(stages) - 1) * _BETWEEN_STAGES) // len(stages)
    size = min(44 - 4 * len(stages), line - 10)
    columns = [
        Area(MARGIN + number * (width + _BETWEEN_STAGES), top, width, height)
        for number in range(len(stages))
    ]
    areas = [_spread(s.cards, column, line) for s, column in zip(stages, columns, strict=True)]
    for number, (stage, column) in enumerate(zip(stages, columns, strict=True)):
        canvas.text(stage.title, column.x + width // 2, top - 24, 30, MIST, TABLE, "centre", width)
        for card, area in zip(stage.cards, areas[number], strict=True):
            for fed in card.feeds:
                _draw_link(canvas, area, areas[number + 1][fed])
            _draw_card(canvas, area, card, line, size, numbered=False)
    return canvas.png()


def _spread(cards: Sequence[Card], column: Area, line: int) -> list[Area]:
    """Each has the same room around it."""
    heights = [len(card.seats) * line + _PADDING for card in cards]
    gap = (column.height - sum(heights)) / len(cards)
    tops = (column.y + round((n + 0.5) * gap) + sum(heights[:n]) for n in range(len(cards)))
    return [Area(column.x, y, column.width, h) for y, h in zip(tops, heights, strict=True)]


def _draw_link(canvas: Canvas, start: Area, end: Area) -> None:
    from_y, to_y = start.y + start.height // 2, end.y + end.height // 2
    bend = (start.right + end.x) // 2 - 2
    for part in (
        Area(start.right, from_y, bend - start.right, 4),
        Area(bend, min(from_y, to_y), 4, abs(to_y - from_y) + 4),
        Area(bend, to_y, end.x - bend, 4),
    ):
        canvas.card(part, MIST, on=MIST, radius=1)


def _draw_card(
    canvas: Canvas, area: Area, card: Card, line: int, size: int, *, numbered: bool
) -> None:
    canvas.card(area, FELT, radius=12)
    left = area.x + 12
    if numbered and card.number:
        tab = ceil(1.5 * size)
        canvas.card(Area(area.x + 4, area.y + 4, tab, area.height - 8), WELL, FELT, radius=8)
        middle = area.y + area.height // 2
        canvas.text(str(card.number), area.x + 4 + tab // 2, middle, size, MIST, WELL, "centre")
        left += tab
    for number, seat in enumerate(card.seats):
        middle, right = area.y + _PADDING // 2 + number * line + line // 2, area.right - 10
        if not seat.name:
            canvas.card(Area(left + 4, middle - 5, right - left - 8, 10), WELL, FELT, radius=5)
            continue
        if card.number is None:
            right -= canvas.text(BYE, right, middle, min(size, 26), MIST, FELT, "right") + 6
        elif seat.fate is Fate.THROUGH_ON_SEEDING:
            right -= canvas.text(_SEED, right, middle, min(size, 26), MIST, FELT, "right") + 6
        elif seat.fate is Fate.THROUGH:
            right -= size
            canvas.paste(sprites.banana(canvas.palette, size, FELT), right + 2, middle - size // 2)
        colour = {Fate.PLAYING: CHALK, Fate.OUT: MIST}.get(seat.fate, BANANA)
        canvas.text(seat.name, left, middle, size, colour, FELT, room=right - left)
