from io import BytesIO

import pytest
from PIL import Image

from bot.games.setanagrams.grid import Grid
from bot.games.setanagrams.options import Ascending, ForPoints
from bot.games.setanagrams.view import Score
from bot.render.setanagrams import draw_table, draw_words
from bot.text import IN_ENGLISH


@pytest.mark.parametrize("options", [ForPoints(), Ascending()])
def test_the_fullest_pictures_suit_a_phone(options):
    score = Score(("WORD",) * 35 + ("W" * 20,), 9)
    table = draw_table(IN_ENGLISH, options, Grid(3, "ABC" * 10), 99, [("W" * 32, score)] * 20)
    for png in (table, draw_words(IN_ENGLISH, options, "W" * 32, score)):
        width, height = Image.open(BytesIO(png)).size
        assert width == 960
        assert height <= 1360


def test_new_tiles_are_marked():
    def draw(fresh):
        return draw_table(
            IN_ENGLISH, ForPoints(), Grid(3, "ABC" * 4, fresh), 9, [("Kiwi", Score((), 0))]
        )

    assert draw((1,)) != draw(())
