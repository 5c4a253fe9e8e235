"""A player's card: their figures, their rating over time, and their record against a rival."""

from collections.abc import Sequence
from math import ceil

from bot.render import theme
from bot.render.canvas import Area, Canvas
from bot.render.chart import PAD, Series, draw_chart
from bot.render.heading import HEADING, draw_heading
from bot.render.theme import BANANA, CHALK, CORAL, FELT, MARGIN, MIST, WIDTH
from bot.text import Locale, Text, joined, msg, plural

_INNER = WIDTH - 2 * MARGIN
_GAP = 16
_CHART = 268
_FIGURE = 116
_RIVAL = 136
_MOST_DOTS = 40


def draw_stats(
    locale: Locale,
    name: Text,
    ratings: Sequence[float],
    figures: Sequence[tuple[Text, Text]],
    rival: tuple[Text, int, int, int] | None,
) -> bytes:
    """`ratings` starts with the rating before any game.

    `rival` is a name, and how many games the player finished ahead of, level with and behind them.
    """
    rows, charted = ceil(len(figures) / 2), len(ratings) > 1
    top = HEADING + _CHART + _GAP if charted else HEADING
    rivalry_height = _RIVAL + _GAP if rival else 0
    canvas = Canvas(locale, top + rows * (_FIGURE + _GAP) + rivalry_height + MARGIN - _GAP)
    draw_heading(canvas, theme.printable(name, msg("Player")), msg("Rating"), round(ratings[-1]))
    if charted:
        games = plural(
            "Rating over {count} rated game", "Rating over {count} rated games", len(ratings) - 1
        )
        _draw_trend(canvas, ratings, (min(ratings), max(max(ratings), min(ratings) + 20)), games)
    width = (_INNER - _GAP) // 2
    for number, (label, value) in enumerate(figures):
        row, column = divmod(number, 2)
        card = Area(MARGIN + column * (width + _GAP), top + row * (_FIGURE + _GAP), width, _FIGURE)
        canvas.card(card, FELT)
        canvas.text(label, card.x + 20, card.y + 32, 28, MIST, FELT, room=width - 36)
        canvas.text(value, card.x + 20, card.y + 78, 38, CHALK, FELT, room=width - 36)
    if rival:
        _draw_rivalry(canvas, Area(MARGIN, top + rows * (_FIGURE + _GAP), _INNER, _RIVAL), *rival)
    return canvas.png()


def draw_pace(locale: Locale, paces: Sequence[float]) -> bytes:
    """Tiles a minute in two games or more, the oldest first."""
    canvas = Canvas(locale, HEADING + _CHART + MARGIN)
    draw_heading(canvas, msg("Pace"), msg("Tiles a minute"), round(paces[-1]))
    caption = plural("Over {count} crossword", "Over {count} crosswords", len(paces))
    _draw_trend(canvas, paces, (0, ceil(max(paces))), caption)
    return canvas.png()


def _draw_trend(
    canvas: Canvas, values: Sequence[float], scale: tuple[float, float], caption: Text
) -> None:
    card, (low, high) = Area(MARGIN, HEADING, _INNER, _CHART), scale
    canvas.card(card, FELT)
    plot = Area(card.x + 112, card.y + 20, card.width - 132, card.height - 76)
    points = [(n / (len(values) - 1), (each - low) / (high - low)) for n, each in enumerate(values)]
    dots = points if len(points) <= _MOST_DOTS else points[-1:]
    draw_chart(canvas, plot, [Series(points, BANANA, dots=dots)])
    for value, y in ((high, plot.y + PAD), (low, plot.bottom - PAD)):
        canvas.text(str(round(value)), card.x + 100, y, 28, MIST, FELT, "right")
    canvas.text(caption, card.x + card.width // 2, card.bottom - 30, 28, MIST, FELT, "centre")


def _draw_rivalry(
    canvas: Canvas, card: Area, name: Text, ahead: int, level: int, behind: int
) -> None:
    canvas.card(card, FELT)
    tally = joined(
        " · ",
        (
            msg("{count} ahead", count=ahead),
            msg("{count} level", count=level) if level else None,
            msg("{count} behind", count=behind),
        ),
    )
    taken = canvas.text(tally, card.right - 20, card.y + 40, 30, CHALK, FELT, "right")
    against = msg("Against {name}", name=theme.printable(name, msg("a rival")))
    canvas.text(against, card.x + 20, card.y + 40, 30, MIST, FELT, room=card.width - taken - 64)
    x, room = card.x + 20, card.width - 40
    for count, colour in ((ahead, BANANA), (level, MIST), (behind, CORAL)):
        width = room * count // (ahead + level + behind)
        if width >= 16:
            canvas.card(Area(x, card.y + 80, width - 4, 32), colour, on=FELT, radius=6)
        x += width
