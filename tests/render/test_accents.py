"""Accents and tails are drawn whole."""

import pytest

from bot.render import sprites
from bot.render.theme import CHALK, FELT, PALETTE, Look


@pytest.mark.parametrize("letter", "ÅİŻČ")
def test_an_accent_stays_clear_of_its_tiles_edge(letter):
    drawn, blank = (sprites.tile(PALETTE, each, 100, Look.PLAIN, FELT) for each in (letter, "."))
    assert (drawn[:7] == blank[:7]).all()


def test_a_line_of_text_grows_to_hold_a_ring_and_a_comma():
    assert len(sprites.label(PALETTE, "ÅȘ", 100, CHALK, FELT)) >= 129
    assert len(sprites.label(PALETTE, "AS", 100, CHALK, FELT)) == 120
