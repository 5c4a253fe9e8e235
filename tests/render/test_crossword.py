import io

import pytest
from PIL import Image, ImageChops

from bot.games.crossword.cells import read_place
from bot.games.crossword.view import BoardView
from bot.games.tiles import TILE_SET
from bot.render import sprites, theme
from bot.render.canvas import Canvas
from bot.render.crossword import draw_board, draw_panel, draw_table
from bot.render.theme import Look


def opened(png):
    return Image.open(io.BytesIO(png)).convert("RGB")


def area_of(look, png):
    return sum(count for count, colour in opened(png).getcolors() if colour == look.value[0])


def board(*cells, **marks):
    return BoardView({read_place(cell)[0]: "W" for cell in cells}, 3, **marks)


def test_only_a_newly_drawn_tile_is_highlighted():
    plain, fresh = (opened(draw_panel(board(), "ABC", new, 9)) for new in ("", "C"))
    left, _, right, _ = ImageChops.difference(plain, fresh).getbbox()
    assert theme.WIDTH / 2 < left < right <= left + 96


def test_loose_tiles_are_marked():
    loose = frozenset({read_place("C1")[0]})
    assert area_of(Look.LOOSE, draw_board(board("A1", "C1"), "Mango")) < 200
    assert area_of(Look.LOOSE, draw_board(board("A1", "C1", loose=loose), "Mango")) > 2000


@pytest.mark.parametrize("look", [Look.BAD, Look.LOOSE, Look.FRESH])
def test_a_marked_tile_differs_in_more_than_colour(look):
    def has_ink(look):
        blank = sprites.tile(theme.PALETTE, " ", 96, look, theme.FELT)
        return theme.PALETTE.index(look.value[2]) in blank

    assert has_ink(look)
    assert not has_ink(Look.PLAIN)


def test_a_sprites_background_is_exactly_the_felt():
    tile = sprites.tile(theme.PALETTE, "A", 64, Look.PLAIN, theme.FELT)
    assert tile[0, 0] == theme.PALETTE.index(theme.FELT)


@pytest.mark.parametrize("players", range(1, 9))
def test_the_table_keeps_a_shape_that_suits_a_phone_whatever_is_on_it(players):
    boards = [board("ZA61", "BZ60"), *[board("A1", "A25")] * (players - 1)]
    picture = opened(draw_table(boards, ["W" * 32] * players, 123))
    assert picture.height <= 1.5 * picture.width


def test_a_hand_of_every_tile_fits_its_rack():
    assert opened(draw_panel(board(), TILE_SET, "", 0)).height <= 1.5 * theme.WIDTH


@pytest.mark.parametrize(
    ("name", "shown"), [("Kiwi 🥝", "Kiwi"), ("Łukasz", "Łukasz"), ("李雷", "Player 2")]
)
def test_a_name_is_drawn_without_missing_glyphs(name, shown):
    assert theme.printable(name, "Player 2") == shown


def test_a_png_reads_back_pixel_for_pixel():
    canvas = Canvas(101)
    canvas.tile("Q", 0, 3, 96, Look.FRESH, theme.TABLE)
    assert Image.open(io.BytesIO(canvas.png())).tobytes() == canvas.pixels.tobytes()


@pytest.mark.parametrize(("x", "y"), [(-40, -30), (theme.WIDTH - 50, 70), (0, 500)])
def test_a_sprite_is_cut_off_at_the_edge_as_pillow_would(x, y):
    canvas, tile = Canvas(101), sprites.tile(theme.PALETTE, "Q", 96, Look.FRESH, theme.FELT)
    expected = Image.fromarray(canvas.pixels.copy())
    expected.paste(Image.fromarray(tile), (x, y))
    canvas.paste(tile, x, y)
    assert Image.open(io.BytesIO(canvas.png())).tobytes() == expected.tobytes()
