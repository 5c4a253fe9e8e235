"""A game of each kind, with all its screens and pictures worded in each language."""

import pytest

from bot.render.theme import font
from bot.screens.blocks import Picture
from bot.text import locale_for
from bot.variants import VARIANTS
from tests import pseudo, readers
from tests.harness import NAMES
from tools.store_games import next_move

_SHORT = {
    "banapples": {"target": 100},
    "settlers": {"target": 5},
    "min-length": {"length": "quick"},
    "shape": {"length": "quick"},
}
_MOVES, _MOVES_BETWEEN_LOOKS = 240, 16


async def moments(server, variant):
    """The table in its lobby, now and then during play, and at its end."""
    await server.lobby(3, variant, **_SHORT.get(variant, {}))
    yield await server.table()
    await server.run(0, "start")
    tables, table = server.tables, await server.table()
    for number in range(_MOVES):
        if number % _MOVES_BETWEEN_LOOKS in (0, 1):
            yield table
        if not table.is_open or not (move := next_move(tables, table)):
            break
        table = await tables.submit(table.id, *move, None)
    for seat in range(3) if table.is_open else ():
        await server.run(seat, "stuck")
        yield await tables.get(table.id)
    yield await tables.get(table.id)


def everything_read(server, table, locale, *, draw):
    """The words in chat and on the page, and those in the pictures."""
    words = [*readers.words_on_page(server.screens, table, server.users[0].id, locale)]
    with readers.words_drawn() as drawn:
        for screen in readers.chat_screens(server.screens, table):
            assert readers.sent_whole(screen, locale)
            words += readers.words_in(screen.blocks, locale)
            for picture in screen.pictures if draw else ():
                assert isinstance(picture, Picture)
                picture.draw(locale, *picture.subject)
    return words, drawn


@pytest.mark.parametrize("variant", VARIANTS)
async def test_every_screen_is_translated_and_fits(server, variant, as_pseudo_language):
    server.env.bot.service.tables.watchers.remove(server.env.bot.delivery.refresh)
    looks = 0
    async for table in moments(server, variant):
        draw = looks % 4 == 1 or not table.is_open
        looks += 1
        with as_pseudo_language() as locale:
            words, drawn = everything_read(server, table, locale, draw=draw)
        assert [each for each in words + drawn if pseudo.unmarked(each)] == []
        for code in "es", "fr":
            _, drawn = everything_read(server, table, locale_for(code), draw=draw)
            cut = [line for line in drawn if line.endswith("…") and len(line) > 1]
            assert [line for line in cut if not any(name[:2] in line for name in NAMES)] == []
            assert [line for line in drawn if _lacks_glyphs(line)] == []
    assert looks > 2
    assert not table.is_open


def _lacks_glyphs(line):
    missing = bytes(font(24).getmask("\U0010ffff"))
    return any(bytes(font(24).getmask(character)) == missing for character in set(line))
