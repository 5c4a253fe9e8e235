"""Drawing and encoding a 72-tile grid: `python -m benchmarks.pictures`."""

from io import BytesIO
from random import Random

from PIL import Image, ImageDraw

from benchmarks.measure import speed_up, spread, timed
from bot.games.crossword.cells import COLUMNS, ROWS
from bot.games.crossword.grid import cell_at
from bot.games.crossword.view import BoardView
from bot.games.tiles import TILE_SET
from bot.players.solver import solve
from bot.players.vocabulary import vocabulary_of
from bot.render import theme
from bot.render.crossword import draw_board, lay_out_large
from bot.text import IN_ENGLISH
from bot.words import load_lexicon


def afresh(board: BoardView) -> bytes:
    """The baseline: the same size and layout, in RGB, with unsmoothed shapes and default saving."""
    shown, felt, grid = lay_out_large(board)
    size, (face, side, ink) = shown.size, theme.Look.PLAIN.value
    image = Image.new("RGB", (theme.WIDTH, felt.bottom + theme.MARGIN), theme.TABLE)
    draw = ImageDraw.Draw(image)
    draw.text((96, 24), "Mango", theme.CHALK, theme.font(42))
    draw.rounded_rectangle((felt.x, felt.y, felt.right, felt.bottom), 20, theme.FELT)
    for across, column in enumerate(shown.box.columns):
        draw.text((grid.x + across * size, felt.y), COLUMNS[column], theme.MIST, theme.font(28))
    for down, row in enumerate(shown.box.rows):
        y = grid.y + down * size
        draw.text((felt.x, y), ROWS[row], theme.MIST, theme.font(28))
        for across, column in enumerate(shown.box.columns):
            x = grid.x + across * size
            letter = board.grid.get(cell_at(row, column))
            box = (x + 2, y + 2, x + size - 2, y + size - 2)
            draw.rounded_rectangle(box, size // 7, side if letter else theme.WELL)
            if letter:
                draw.rounded_rectangle((*box[:3], y + size * 0.86), size // 7, face)
                middle = (x + size / 2, y + size * 0.68)
                draw.text(middle, letter, ink, theme.font(round(size * 0.66)), anchor="ms")
    encoded = BytesIO()
    image.save(encoded, "PNG")
    return encoded.getvalue()


def main() -> None:
    vocabulary = vocabulary_of(load_lexicon())
    hands = ("".join(Random(seed).sample(TILE_SET, 72)) for seed in range(100))
    boards = [BoardView(solve(hand, vocabulary, Random(0)).grid, 0) for hand in hands]
    plain, baseline = timed(afresh, boards)
    # The sprite cache starts empty, and each grid is drawn just once.
    ours, times = timed(lambda board: draw_board(IN_ENGLISH, board, "Mango"), boards)
    for name, pictures, took in (("Afresh in RGB", plain, baseline), ("Bunchbot", ours, times)):
        print(f"{name}: {spread(took)}, {sum(map(len, pictures)) / len(pictures) / 1000:.0f} kB")
    print(speed_up(baseline, times))


if __name__ == "__main__":
    main()
