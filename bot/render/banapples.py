"""The pictures of Banapples. Each keeps its height through a round, so the buttons stay put."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.games.banapples.cards import CanopyPile, Card, Pile
from bot.games.banapples.plays import Play, Source
from bot.games.banapples.score import Score, signed
from bot.games.banapples.view import LayoutView
from bot.games.contract import Seat
from bot.render import cards
from bot.render.canvas import Area, Canvas
from bot.render.cards import height_of
from bot.render.theme import BANANA, CHALK, CORAL, FELT, MARGIN, MIST, TABLE, WELL, WIDTH
from bot.text import Locale, Text, in_context, msg, plural

_INNER = WIDTH - 2 * MARGIN
_HEADER = 80
_GAP = 16
_PADDING = 12
_NAME_BAR = 56
_CAPTION = 36
_HALF = (_INNER - _GAP) // 2
#: A deck has four 1s, so a canopy has at most four piles.
_CANOPY_PILES = 4
#: The widths of cards: in a canopy, in a large layout, and in one on the public table.
_CANOPY_CARD, _LARGE_CARD, _SMALL_CARD = 96, 132, 72
_CANOPY = _NAME_BAR + height_of(_CANOPY_CARD) + _PADDING
_SHEET_LINE = 148
_SHEET_COLUMN = 290


class PlayerSummary(NamedTuple):
    """The facts about a player that are shown beside their name."""

    name: Text
    total: int
    seeds_left: int


def draw_table(
    locale: Locale,
    title: Text,
    players: Sequence[PlayerSummary],
    canopies: Sequence[CanopyPile],
    layouts: Sequence[LayoutView],
) -> bytes:
    """Each player's canopy, with their layout under it."""
    areas = _player_areas(len(players), _CANOPY + _layout_height(_SMALL_CARD))
    canvas = _canvas_with_heading(locale, areas[-1].bottom + _GAP, "Banapples", title)
    for seat, area in enumerate(areas):
        _draw_canopy(canvas, area, seat, players[seat], canopies)
        row = Area(area.x + 8, area.y + _CANOPY, area.width - 16, 0)
        _draw_layout(canvas, row, seat, layouts[seat], _SMALL_CARD)
    return canvas.png()


def draw_panel(
    locale: Locale,
    title: Text,
    players: Sequence[PlayerSummary],
    canopies: Sequence[CanopyPile],
    layout: LayoutView,
    seat: Seat,
    marked: Play | None = None,
) -> bytes:
    """All the canopies, and one player's layout, large. A marked play's two ends are framed."""
    areas = _player_areas(len(players), _CANOPY)
    own = Area(MARGIN, areas[-1].bottom + _GAP, _INNER, _PADDING + _layout_height(_LARGE_CARD))
    heading = plural("{count} point", "{count} points", players[seat].total)
    canvas = _canvas_with_heading(locale, own.bottom + _GAP, heading, title)
    for number, area in enumerate(areas):
        _draw_canopy(canvas, area, number, players[number], canopies)
    canvas.card(own, FELT)
    row = Area(own.x + 8, own.y + _PADDING, own.width - 16, 0)
    _draw_layout(canvas, row, seat, layout, _LARGE_CARD)
    if marked:
        _draw_frame(canvas, _source_area(row, layout, marked))
        if marked.onto is None:
            _draw_frame(canvas, _canopy_area(areas, canopies, seat, marked.card))
        else:
            _draw_frame(canvas, _pile_area(row, 1 + marked.onto, layout.trees[marked.onto]))
    return canvas.png()


def draw_sheet(
    locale: Locale,
    title: Text,
    players: Sequence[PlayerSummary],
    sheet: Sequence[Score],
    target: int,
) -> bytes:
    """A round's scores, leader first, and how far each player has to go."""
    canvas = _canvas_with_heading(
        locale, _HEADER + len(players) * (_SHEET_LINE + _GAP) + 8, msg("Scores"), title
    )
    order = sorted(range(len(players)), key=lambda seat: -players[seat].total)
    room = _SHEET_COLUMN - _GAP
    for place, seat in enumerate(order):
        line = Area(MARGIN, _HEADER + place * (_SHEET_LINE + _GAP), _INNER, _SHEET_LINE)
        player, score = players[seat], sheet[seat]
        progress = msg("{total} of {target}", total=player.total, target=target)
        _draw_name(canvas, line, seat, player, progress)
        parts = [
            (msg("Canopies {points}", points=signed(score.canopy)), CHALK),
            (msg("Seeds {number}", number=-score.seeds), CORAL)
            if score.seeds
            else (msg("Out {points}", points=signed(score.bonus)), BANANA),
        ]
        for column, (text, colour) in enumerate(parts):
            x = line.x + _GAP + _SHEET_COLUMN * column
            canvas.text(text, x, line.y + 88, 34, colour, FELT, room=room)
        gain = msg("Round {points}", points=signed(score.points))
        canvas.text(gain, line.right - _GAP, line.y + 88, 34, CHALK, FELT, "right", room)
        bar = Area(line.x + _GAP, line.bottom - 32, line.width - 2 * _GAP, 16)
        canvas.card(bar, TABLE, FELT, radius=8)
        if (filled := min(bar.width * player.total // target, bar.width)) >= bar.height:
            canvas.card(bar._replace(width=filled), BANANA, TABLE, radius=8)
    return canvas.png()


def _canvas_with_heading(locale: Locale, height: int, heading: Text, title: Text) -> Canvas:
    canvas, middle = Canvas(locale, height, cards.PALETTE), _HEADER // 2 + 2
    canvas.paste(cards.logo(64), MARGIN, middle - 34)
    taken = 76 + canvas.text(heading, MARGIN + 76, middle, 42, CHALK, TABLE)
    canvas.text(title, WIDTH - MARGIN - 4, middle, 34, MIST, TABLE, "right", _INNER - taken - _GAP)
    return canvas


def _player_areas(players: int, height: int) -> list[Area]:
    """An area for each player, two to a row. An area that is alone in its row is centred."""
    areas = []
    for seat in range(players):
        row, column = divmod(seat, 2)
        alone = seat == players - 1 and column == 0
        x = (WIDTH - _HALF) // 2 if alone else MARGIN + column * (_HALF + _GAP)
        areas.append(Area(x, _HEADER + row * (height + _GAP), _HALF, height))
    return areas


def _draw_name(canvas: Canvas, area: Area, seat: Seat, player: PlayerSummary, status: Text) -> None:
    canvas.card(area, FELT)
    middle = area.y + _NAME_BAR // 2 + 2
    canvas.paste(cards.badge(seat, 40), area.x + _GAP, middle - 21)
    taken = canvas.text(status, area.right - _GAP, middle, 32, BANANA, FELT, "right")
    canvas.text(player.name, area.x + 68, middle, 32, CHALK, FELT, room=area.width - taken - 96)


def _draw_canopy(
    canvas: Canvas, area: Area, seat: Seat, player: PlayerSummary, canopies: Sequence[CanopyPile]
) -> None:
    _draw_name(canvas, area, seat, player, msg("Seeds {number}", number=player.seeds_left))
    piles = [pile for pile in canopies if pile.seat == seat]
    for slot in range(_CANOPY_PILES):
        x, y, _, _ = _canopy_slot(area, slot)
        if slot < len(piles):
            pile = piles[slot]
            canvas.paste(cards.face(pile.top.face, _CANOPY_CARD, pile.owners[-1]), x, y)
        else:
            _draw_space(canvas, x, y, _CANOPY_CARD)


def _canopy_slot(area: Area, slot: int) -> Area:
    step = (area.width - 2 * _GAP - _CANOPY_CARD) // (_CANOPY_PILES - 1)
    x, y = area.x + _GAP + slot * step, area.y + _NAME_BAR
    return Area(x, y, _CANOPY_CARD, height_of(_CANOPY_CARD))


def _canopy_area(
    areas: Sequence[Area], canopies: Sequence[CanopyPile], seat: Seat, card: Card
) -> Area:
    """The pile that the card would go on or, for a 1, the space where it would start one."""
    number = next((n for n, pile in enumerate(canopies) if pile.takes(card)), len(canopies))
    owner = canopies[number].seat if number < len(canopies) else seat
    return _canopy_slot(areas[owner], sum(pile.seat == owner for pile in canopies[:number]))


def _source_area(row: Area, layout: LayoutView, play: Play) -> Area:
    """The card that would move, or the whole tree."""
    if play.source is Source.SEED:
        return _pile_area(row, 0, layout.seed)
    if play.off is None:
        return _pile_area(row, 4, layout.fan)
    return _pile_area(row, 1 + play.off, layout.trees[play.off], whole=play.onto is not None)


def _pile_area(row: Area, column: int, pile: Pile, *, whole: bool = False) -> Area:
    """Where a pile's top card is in a large layout, or the whole pile."""
    step, drop = row.width // 6, _drops(pile, _LARGE_CARD)[-1] if pile else 0
    x, y = row.x + column * step + (step - _LARGE_CARD) // 2, row.y + _CAPTION
    if whole:
        return Area(x, y, _LARGE_CARD, height_of(_LARGE_CARD) + drop)
    return Area(x, y + drop, _LARGE_CARD, height_of(_LARGE_CARD))


def _draw_frame(canvas: Canvas, around: Area) -> None:
    width, height = around.width + 2 * cards.FRAME, around.height + 2 * cards.FRAME
    canvas.cut_out(cards.frame(width, height), around.x - cards.FRAME, around.y - cards.FRAME, FELT)


def _readable_height(width: int) -> int:
    """How much of a fanned card's top must show for the card to be read."""
    return width * 46 // 100


def _fan_depth(width: int) -> int:
    """How far a fan's top card may lie below its first. A large fan has room to show three."""
    return 2 * _readable_height(width) if width == _LARGE_CARD else _readable_height(width) * 3 // 2


def _layout_height(width: int) -> int:
    return _CAPTION + height_of(width) + _fan_depth(width) + _PADDING


def _draw_layout(canvas: Canvas, row: Area, seat: Seat, layout: LayoutView, width: int) -> None:
    large = width == _LARGE_CARD
    # Only a large layout has a column for the draw pile.
    step, top = row.width // (6 if large else 5), row.y + _CAPTION

    def caption(text: Text, column: float, room: int = step - 4) -> None:
        x, y = row.x + round((column + 0.5) * step), row.y + _CAPTION // 2 - 4
        canvas.text(text, x, y, 32 if large else 26, MIST, FELT, "centre", room)

    left = row.x + (step - width) // 2
    for column, pile in (*enumerate((layout.seed, *layout.trees)), (4, layout.fan)):
        _draw_fan(canvas, pile, left + column * step, top, width)
    seed, compost = in_context("Banapples", "Seed"), in_context("Banapples", "Compost")
    if not large:
        caption(seed, 0, step + 8)
        caption(in_context("Banapples", "Trees"), (1 + len(layout.trees)) / 2, step * 7 // 4)
        caption(compost, 3.78, step * 3 // 2)
        return
    caption(seed, 0)
    for number in range(1, len(layout.trees) + 1):
        caption(in_context("Banapples", "Tree {number}", number=number), number)
    caption(compost, 4)
    caption(in_context("Banapples: the draw pile", "Draw"), 5)
    if layout.draw_left:
        canvas.paste(cards.back(seat, width), left + 5 * step, top)
    else:
        _draw_space(canvas, left + 5 * step, top, width)
    for column, count in ((0, layout.seeds_left), (5, layout.draw_left)):
        x, y = left + column * step + width // 2, top + height_of(width) + 28
        remaining = in_context("Banapples: cards in a pile", "{count} left", count=count)
        canvas.text(remaining, x, y, 30, CHALK, FELT, "centre", step)


def _draw_fan(canvas: Canvas, pile: Pile, x: int, y: int, width: int) -> None:
    """Draw overlapping cards. If there isn't room to read them all, only the two ends show."""
    if not pile:
        _draw_space(canvas, x, y, width)
    for card, drop in zip(pile, _drops(pile, width), strict=True):
        canvas.cut_out(cards.face(card.face, width), x, y + drop, FELT)


def _drops(pile: Pile, width: int) -> list[int]:
    """How far each card of a fan lies below the first."""
    strip = _readable_height(width)
    between, spare = max(len(pile) - 2, 1), _fan_depth(width) - strip
    step = strip if between * strip <= spare else min(width // 12, spare // between)
    return [strip + step * (number - 1) if number else 0 for number in range(len(pile))]


def _draw_space(canvas: Canvas, x: int, y: int, width: int) -> None:
    canvas.card(Area(x, y, width, height_of(width)), WELL, FELT, radius=width // 8)
