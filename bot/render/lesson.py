"""The pictures that teach: a lesson's examples, and the game at a glance for /help."""

from collections.abc import Sequence

from bot.games.crossword.call_names import USUAL_CALLS
from bot.render import sprites
from bot.render.canvas import Area, Canvas
from bot.render.theme import BANANA, CHALK, FELT, MARGIN, MIST, TABLE, WIDTH, Look
from bot.text import Locale, in_context, msg

_INNER = WIDTH - 2 * MARGIN
_PADDING = 20
_TITLE = 120
_CAPTION = 96

#: The two lines of each stage's caption.
_CAPTIONS = (
    (in_context("stage of a crossword game", "Build"), msg("use every tile")),
    (USUAL_CALLS.peel, msg("everyone draws")),
    (msg("Bananas!"), msg("first done wins")),
)
#: By the reader's language: a word across, and one down that shares its middle and takes an S.
_WORDS = {"en": ("PEAR", "JAM"), "es": ("PERA", "ARO"), "fr": ("KIWI", "LIT")}


def draw_example(locale: Locale, rows: Sequence[str]) -> bytes:
    """Draw rows of tiles. A capital is an old tile, a small letter a new one, and `>` an arrow."""
    size = min(72, (_INNER - 2 * _PADDING) // max(map(len, rows)))
    felt = Area(MARGIN, MARGIN, _INNER, len(rows) * size + 2 * _PADDING)
    canvas = Canvas(locale, felt.bottom + MARGIN)
    canvas.card(felt, FELT)
    _draw_tiles(canvas, felt, rows, size)
    return canvas.png()


def draw_overview(locale: Locale) -> bytes:
    gap, size = 16, 64
    width = (_INNER - gap * (len(_CAPTIONS) - 1)) // len(_CAPTIONS)
    height = 4 * size + 2 * _PADDING
    canvas = Canvas(locale, _TITLE + height + _CAPTION + MARGIN)
    canvas.paste(sprites.banana(canvas.palette, 80, TABLE), MARGIN, 20)
    left = MARGIN + 96
    left += canvas.text("Bunchbot", left, _TITLE // 2 + 2, 60, BANANA, TABLE) + gap
    right, motto = WIDTH - MARGIN, msg("a crossword race")
    canvas.text(motto, right, _TITLE // 2 + 6, 40, MIST, TABLE, "right", room=right - left)
    stages = _stages(*_WORDS.get(locale.code, _WORDS["en"]))
    for number, ((title, detail), rows) in enumerate(zip(_CAPTIONS, stages, strict=True)):
        card = Area(MARGIN + number * (width + gap), _TITLE, width, height + _CAPTION)
        canvas.card(card, FELT)
        _draw_tiles(canvas, card._replace(height=height), rows, size)
        middle, room = card.x + width // 2, width - gap // 2
        canvas.text(title, middle, card.y + height + 12, 44, CHALK, FELT, "centre", room)
        canvas.text(detail, middle, card.y + height + 58, 34, MIST, FELT, "centre", room)
    return canvas.png()


def _stages(across: str, down: str) -> list[tuple[str, ...]]:
    """Rows of tiles: a crossword, the same with an S drawn, and the same with it laid."""
    indent = " " * across.index(down[1])
    return [(indent + down[0], across, indent + down[2], last) for last in ("", "s", indent + "s")]


def _draw_tiles(canvas: Canvas, area: Area, rows: Sequence[str], size: int) -> None:
    left = area.x + (area.width - max(map(len, rows)) * size) // 2
    top = area.y + (area.height - len(rows) * size) // 2
    for row, marks in enumerate(rows):
        for column, mark in enumerate(marks):
            x, y = left + column * size, top + row * size
            if mark == ">":
                canvas.text("›", x + size // 2, y + size // 2 - 4, 80, CHALK, FELT, "centre")  # noqa: RUF001
            elif mark.isalpha():
                look = Look.PLAIN if mark.isupper() else Look.LATEST
                canvas.tile(mark.upper(), x, y, size, look, FELT)
