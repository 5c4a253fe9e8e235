"""The podium, with the night's best word and fastest win."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.render import sprites
from bot.render.canvas import Area, Canvas
from bot.render.heading import HEADING, draw_heading
from bot.render.theme import BANANA, CHALK, FELT, MARGIN, MIST, TABLE, WIDTH, Look
from bot.text import Locale, Text, msg

_INNER = WIDTH - 2 * MARGIN
_GAP = 12
_STEP_WIDTH = (_INNER - 2 * _GAP) // 3
#: For the best, second and third step: its column, its height and its tile.
_STEPS = ((1, 250, Look.FRESH), (0, 200, Look.PLAIN), (2, 160, Look.PLAIN))
_NAME_HEIGHT = 50
_MOST_NAMES = 3
_EMBLEM = 96
_TIE_BREAK_HEIGHT = 44
_AWARD_HEIGHT = 104


class Step(NamedTuple):
    place: int
    #: Those who tie share a step.
    names: tuple[Text, ...]
    caption: Text
    #: What decided this place, if the caption alone didn't.
    tie_break: Text = ""


class Award(NamedTuple):
    title: Text
    name: Text
    figure: Text
    #: A word is shown as tiles.
    is_word: bool = False


def draw_podium(
    locale: Locale, players: int, steps: Sequence[Step], awards: Sequence[Award]
) -> bytes:
    """One to three steps, the best first."""
    plinth = _TIE_BREAK_HEIGHT if any(step.tie_break for step in steps) else 0
    heights = [
        height + plinth + _NAME_HEIGHT * min(len(step.names), _MOST_NAMES)
        for step, (_, height, _) in zip(steps, _STEPS, strict=False)
    ]
    floor = HEADING + 12 + max(heights[0] + _EMBLEM, *heights)
    canvas = Canvas(locale, floor + len(awards) * (_AWARD_HEIGHT + _GAP) + MARGIN)
    draw_heading(canvas, msg("Game night"), msg("Players"), players)
    # Two steps stand in the middle.
    left = MARGIN + (_STEP_WIDTH + _GAP) // 2 if len(steps) == 2 else MARGIN
    for step, (column, height, look) in zip(steps, _STEPS, strict=False):
        x = left + column * (_STEP_WIDTH + _GAP)
        _draw_step(
            canvas, Area(x, floor - height - plinth, _STEP_WIDTH, height), step, look, plinth
        )
    for number, award in enumerate(awards):
        y = floor + _GAP + number * (_AWARD_HEIGHT + _GAP)
        _draw_award(canvas, Area(MARGIN, y, _INNER, _AWARD_HEIGHT), award)
    return canvas.png()


def _draw_step(canvas: Canvas, area: Area, step: Step, look: Look, plinth: int) -> None:
    """`plinth` is the room below `area` for a tie-break."""
    canvas.card(Area(area.x, area.y, area.width, area.height + plinth), FELT)
    middle, tile = area.x + area.width // 2, area.height // 2
    canvas.tile(str(step.place), middle - tile // 2, area.y + 16, tile, look, FELT)
    room = area.width - 16
    canvas.text(step.caption, middle, area.bottom - 34, 32, MIST, FELT, "centre", room)
    if step.tie_break:
        canvas.text(step.tie_break, middle, area.bottom + 10, 32, CHALK, FELT, "centre", room)
    names = list(step.names)
    if len(names) > _MOST_NAMES:
        names[_MOST_NAMES - 1 :] = [msg("and {count} more", count=len(names) - _MOST_NAMES + 1)]
    top = area.y - 6 - len(names) * _NAME_HEIGHT
    for number, name in enumerate(names):
        size = next((each for each in (42, 36) if canvas.length(name, each) <= area.width), 30)
        y, colour = top + number * _NAME_HEIGHT + 24, BANANA if step.place == 1 else CHALK
        canvas.text(name, middle, y, size, colour, TABLE, "centre", room=area.width)
    if step.place == 1:
        emblem = sprites.banana(canvas.palette, _EMBLEM, TABLE)
        canvas.paste(emblem, middle - _EMBLEM // 2, top - _EMBLEM - 4)


def _draw_award(canvas: Canvas, area: Area, award: Award) -> None:
    canvas.card(area, FELT)
    canvas.text(award.title, area.x + 20, area.y + 30, 28, MIST, FELT, room=280)
    canvas.text(award.name, area.x + 20, area.y + 70, 36, CHALK, FELT, room=280)
    middle, right, room = area.y + area.height // 2, area.right - 20, area.width - 330
    letters = canvas.locale.plain(award.figure)
    size = min(68, room // len(letters))
    if not award.is_word or size < 44:
        canvas.text(award.figure, right, middle, 40, BANANA, FELT, "right", room)
        return
    for number, letter in enumerate(letters):
        x = right - (len(letters) - number) * size
        canvas.tile(letter, x, middle - size // 2, size, Look.PLAIN, FELT)
