import io
from itertools import pairwise

import pytest
from PIL import Image, ImageChops

from bot.games.crossword.cells import CENTRE, read_place
from bot.games.crossword.grid import cell_at
from bot.games.crossword.view import BoardView
from bot.games.tiles import TILE_SET
from bot.render import sprites, theme
from bot.render.canvas import Canvas
from bot.render.crossword import draw_board, draw_panel, draw_table, draw_team
from bot.render.theme import Look
from bot.text import IN_ENGLISH


def opened(png):
    return Image.open(io.BytesIO(png)).convert("RGB")


def area_of(look, png):
    return sum(count for count, colour in opened(png).getcolors() if colour == look.value[0])


def board(*cells, **marks):
    return BoardView({read_place(cell)[0]: "W" for cell in cells}, 3, **marks)


def test_only_a_newly_drawn_tile_is_highlighted():
    plain, fresh = (opened(draw_panel(IN_ENGLISH, board(), "ABC", new, 9)) for new in ("", "C"))
    left, _, right, _ = ImageChops.difference(plain, fresh).getbbox()
    assert theme.WIDTH / 2 < left < right <= left + 96


def test_loose_tiles_are_marked():
    loose = frozenset({read_place("C1")[0]})
    assert area_of(Look.LOOSE, draw_board(IN_ENGLISH, board("A1", "C1"), "Mango")) < 200
    assert (
        area_of(Look.LOOSE, draw_board(IN_ENGLISH, board("A1", "C1", loose=loose), "Mango")) > 2000
    )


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
    picture = opened(draw_table(IN_ENGLISH, boards, ["W" * 32] * players, 123))
    assert picture.height <= 1.5 * picture.width


def block(rows, columns, **marks):
    cells = (CENTRE + cell_at(row, column) for row in range(rows) for column in range(columns))
    return BoardView(dict.fromkeys(cells, "W"), 3, **marks)


@pytest.mark.parametrize("players", [2, 4, 8])
def test_a_sprawling_grid_leaves_the_others_large(players):
    """Only the neat grids have the latest tiles' colour."""
    neat = [block(6, 8, latest=frozenset(block(6, 8).grid))] * (players - 1)

    def neat_area(first):
        return area_of(Look.LATEST, draw_table(IN_ENGLISH, [first, *neat], ["Mango"] * players, 9))

    assert neat_area(board("A1", "AZ40")) >= 0.9 * neat_area(block(6, 8))


def test_the_pictures_of_a_large_game_stay_legible_on_a_desktop():
    large, names = block(16, 18), ["Mango"] * 8
    pictures = [
        draw_panel(IN_ENGLISH, large, "ABCDEFGHIJKLMNOPQRSTU", "", 9),
        draw_panel(IN_ENGLISH, block(12, 12, theme="Hats"), "ABC", "", 9),
        draw_board(IN_ENGLISH, large, "Mango"),
        draw_team(IN_ENGLISH, [large] * 8, names, 9),
        *(draw_table(IN_ENGLISH, [large] * players, names, 9) for players in range(1, 9)),
    ]
    assert max(opened(each).height for each in pictures) <= 1000


@pytest.mark.parametrize("last", ["T1", "Y1", "AA1", "AE1", "AM1", "AZ1", "BZ1"])
def test_column_names_never_run_together(last, monkeypatch):
    spans, write = [], Canvas.text

    def noting(canvas, text, x, middle, size, colour, on, align="left", room=None):
        width = write(canvas, text, x, middle, size, colour, on, align, room)
        if align == "centre":
            spans.append((x - width / 2, x + width / 2, len(text)))
        return width

    monkeypatch.setattr(Canvas, "text", noting)
    draw_board(IN_ENGLISH, board("A1", last), "Mango")
    assert len(spans) > 5
    for (_, right, letters), (left, _, _) in pairwise(spans):
        assert left - right >= (3 if letters == 1 else 14)


def test_a_hand_of_every_tile_fits_its_rack():
    assert opened(draw_panel(IN_ENGLISH, board(), TILE_SET, "", 0)).height <= 1.5 * theme.WIDTH


@pytest.mark.parametrize(
    ("name", "shown"), [("Kiwi 🥝", "Kiwi"), ("Łukasz", "Łukasz"), ("李雷", "Player 2")]
)
def test_a_name_is_drawn_without_missing_glyphs(name, shown):
    assert theme.printable(name, "Player 2") == shown


def test_a_png_reads_back_pixel_for_pixel():
    canvas = Canvas(IN_ENGLISH, 101)
    canvas.tile("Q", 0, 3, 96, Look.FRESH, theme.TABLE)
    assert Image.open(io.BytesIO(canvas.png())).tobytes() == canvas.pixels.tobytes()


@pytest.mark.parametrize(("x", "y"), [(-40, -30), (theme.WIDTH - 50, 70), (0, 500)])
def test_a_sprite_is_cut_off_at_the_edge_as_pillow_would(x, y):
    canvas, tile = (
        Canvas(IN_ENGLISH, 101),
        sprites.tile(theme.PALETTE, "Q", 96, Look.FRESH, theme.FELT),
    )
    expected = Image.fromarray(canvas.pixels.copy())
    expected.paste(Image.fromarray(tile), (x, y))
    canvas.paste(tile, x, y)
    assert Image.open(io.BytesIO(canvas.png())).tobytes() == expected.tobytes()
