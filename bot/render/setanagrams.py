"""The pictures of Setanagrams: the grid with scores or ladders, a player's words, a missed word."""

from collections.abc import Sequence
from math import ceil

from bot.games.setanagrams.grid import GAP, Grid
from bot.games.setanagrams.options import Ascending, Options
from bot.games.setanagrams.view import Score
from bot.render import sprites
from bot.render.canvas import Area, Canvas
from bot.render.heading import HEADING, draw_heading
from bot.render.palette import Colour
from bot.render.theme import BANANA, CHALK, FELT, MARGIN, MIST, TABLE, TALLEST, WELL, WIDTH, Look
from bot.text import Locale, Text, in_context, msg

_INNER = WIDTH - 2 * MARGIN
_SPACE = 16
_LARGEST_TILE = 156
_LARGEST_SPELLED_TILE = 88
_CARD_SPACE = 8
#: The most players whose cards go in one column, and in two. Any more go in three.
_ONE_COLUMN, _TWO_COLUMNS = 4, 12
#: A card's height, by the number of columns.
_CARD_HEIGHTS = {1: 72, 2: 56, 3: 52}
#: The height that the tiles and the cards share.
_ROOM = TALLEST - HEADING - 2 * _SPACE - MARGIN
_LEFT = in_context("a player who has left the game", "Left")


def draw_table(
    locale: Locale, options: Options, grid: Grid, bag: int, players: Sequence[tuple[Text, Score]]
) -> bytes:
    """The grid, and under it a card for each of `players`, in that order."""
    columns = max(grid.columns, options.grid.tiles // grid.rows)
    cards_height = _card_areas(len(players), _SPACE)[-1].bottom
    size = min((_INNER - 2 * _SPACE) // columns, (_ROOM - cards_height) // grid.rows, _LARGEST_TILE)
    felt = Area(MARGIN, HEADING, _INNER, grid.rows * size + 2 * _SPACE)
    cards = _card_areas(len(players), felt.bottom + _SPACE)
    canvas = Canvas(locale, cards[-1].bottom + MARGIN)
    title = msg("Ascending") if isinstance(options, Ascending) else msg("Setanagrams")
    draw_heading(canvas, title, msg("Bag"), bag)
    _draw_grid(canvas, grid, felt, columns, size)
    draw_card = _draw_wide_card if len(players) <= _ONE_COLUMN else _draw_small_card
    for card, (name, score) in zip(cards, players, strict=True):
        draw_card(canvas, card, options, name, score)
    return canvas.png()


def draw_words(locale: Locale, options: Options, name: Text, score: Score) -> bytes:
    """The tiles that one player has called, a word to a line."""
    columns = 1 if len(score.words) <= 10 else 2
    lines = ceil(len(score.words) / columns)
    width = (_INNER - 2 * _SPACE) // columns
    size = min((width - 80) // max(map(len, score.words)), _ROOM // lines - 6, 80)
    pitch = max(size + 6, 40)
    felt = Area(MARGIN, HEADING, _INNER, lines * pitch + 2 * _SPACE)
    canvas = Canvas(locale, felt.bottom + MARGIN)
    unit = msg("Rung") if isinstance(options, Ascending) else msg("Points")
    draw_heading(canvas, name, unit, score.points)
    canvas.card(felt, FELT)
    for number, word in enumerate(score.words):
        column, line = divmod(number, lines)
        x, y = felt.x + _SPACE + column * width, felt.y + _SPACE + line * pitch + 3
        for place, letter in enumerate(word):
            canvas.tile(letter, x + place * size, y, size, Look.PLAIN, FELT)
        if not isinstance(options, Ascending):
            points = f"+{options.points(len(word))}"
            canvas.text(points, x + len(word) * size + 10, y + size // 2, 32, BANANA, FELT)
    return canvas.png()


def draw_missed_word(locale: Locale, options: Options, grid: Grid, word: str) -> bytes:
    """The grid with a star on each of the word's tiles, and under it the word spelled out."""
    columns = max(grid.columns, options.grid.tiles // grid.rows)
    size = min((_INNER - 2 * _SPACE) // columns, _LARGEST_TILE)
    word_size = min(_INNER // len(word), _LARGEST_SPELLED_TILE)
    felt = Area(MARGIN, HEADING, _INNER, grid.rows * size + 2 * _SPACE)
    canvas = Canvas(locale, felt.bottom + _SPACE + word_size + MARGIN)
    if isinstance(options, Ascending):
        draw_heading(canvas, msg("Nobody called it"), msg("Rung"), len(word))
    else:
        draw_heading(canvas, msg("Nobody called it"), msg("Points"), options.points(len(word)))
    rest = grid.without(word).cells.ljust(len(grid.cells), GAP)
    taken = tuple(cell for cell, letter in enumerate(grid.cells) if letter != rest[cell])
    _draw_grid(canvas, Grid(grid.rows, grid.cells, taken), felt, columns, size)
    left, top = (WIDTH - len(word) * word_size) // 2, felt.bottom + _SPACE
    for place, letter in enumerate(word):
        canvas.tile(letter, left + place * word_size, top, word_size, Look.LATEST, TABLE)
    return canvas.png()


def _draw_grid(canvas: Canvas, grid: Grid, felt: Area, columns: int, size: int) -> None:
    canvas.card(felt, FELT)
    left = felt.x + (felt.width - columns * size) // 2
    for cell, letter in enumerate(grid.cells.ljust(columns * grid.rows, GAP)):
        column, row = divmod(cell, grid.rows)
        x, y = left + column * size, felt.y + _SPACE + row * size
        if letter == GAP:
            canvas.paste(sprites.rounded(canvas.palette, size, size // 6, WELL, FELT, 5), x, y)
        else:
            canvas.tile(letter, x, y, size, Look.FRESH if cell in grid.fresh else Look.PLAIN, FELT)


def _card_areas(count: int, top: int) -> list[Area]:
    columns = 1 if count <= _ONE_COLUMN else 2 if count <= _TWO_COLUMNS else 3
    height = _CARD_HEIGHTS[columns]
    width = (_INNER - _CARD_SPACE * (columns - 1)) // columns
    across, down = width + _CARD_SPACE, height + _CARD_SPACE
    places = (divmod(number, columns) for number in range(count))
    return [Area(MARGIN + col * across, top + row * down, width, height) for row, col in places]


def _draw_wide_card(canvas: Canvas, card: Area, options: Options, name: Text, score: Score) -> None:
    canvas.card(card, FELT)
    middle, right = card.y + card.height // 2, card.right - _SPACE
    if isinstance(options, Ascending):
        right = _draw_ladder(canvas, right, middle, score.points, options.winning_length)
    else:
        right -= max(canvas.text(str(score.points), right, middle, 44, BANANA, FELT, "right"), 56)
        if score.words and not (score.won or score.left):
            word = score.words[-1]
            right -= _SPACE + canvas.text(
                word, right - _SPACE, middle, 30, MIST, FELT, "right", 360
            )
    colour = _name_colour(score)
    if score.won or score.left:
        status = msg("Winner!") if score.won else _LEFT
        right -= _SPACE + canvas.text(status, right - _SPACE, middle, 28, colour, FELT, "right")
    canvas.text(name, card.x + _SPACE, middle, 34, colour, FELT, room=right - card.x - 2 * _SPACE)


def _draw_small_card(
    canvas: Canvas, card: Area, options: Options, name: Text, score: Score
) -> None:
    canvas.card(card, FELT, radius=_SPACE)
    middle, right = card.y + card.height // 2, card.right - _SPACE
    tally: Text = str(score.points)
    if score.won or score.left:
        tally = msg("Won {points}", points=score.points) if score.won else _LEFT
    elif isinstance(options, Ascending):
        tally = f"{score.points}/{options.winning_length}"
    right -= canvas.text(tally, right, middle, 32, MIST if score.left else BANANA, FELT, "right")
    room = right - card.x - _SPACE - _CARD_SPACE
    canvas.text(name, card.x + _SPACE, middle, 30, _name_colour(score), FELT, room=room)


def _name_colour(score: Score) -> Colour:
    return BANANA if score.won else MIST if score.left else CHALK


def _draw_ladder(canvas: Canvas, right: int, middle: int, climbed: int, rungs: int) -> int:
    """Draw a tile for each rung climbed, and a hollow for the rest. Return the left edge."""
    size = 52
    left, y = right - rungs * size, middle - size // 2
    for rung in range(1, rungs + 1):
        x = left + (rung - 1) * size
        if rung <= climbed:
            canvas.tile(str(rung), x, y, size, Look.LATEST, FELT)
        else:
            canvas.paste(sprites.rounded(canvas.palette, size, 9, WELL, FELT, 3), x, y)
    return left
