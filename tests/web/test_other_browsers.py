"""A turn of each board in Firefox and in WebKit."""

import importlib
import pkgutil

import pytest

from tests.web import fingers
from tests.web.other_browsers import ENGINES, other_tab

BOARDS = [found.name for found in pkgutil.iter_modules(fingers.__path__)]
_UNDERLINES = """return ["bad", "loose"].map((look) => {
  const tile = document.body.appendChild(document.createElement("div"));
  tile.className = `tile ${look}`;
  const { textDecorationLine, textDecorationStyle } = getComputedStyle(tile);
  return `${textDecorationLine} ${textDecorationStyle}`;
})"""


@pytest.mark.parametrize("engine", ENGINES)
async def test_a_turn_of_each_board_is_played(server, link, engine):
    assert len(BOARDS) == 5
    async with other_tab(engine) as tab:

        async def open_page(seat):
            await tab.open(await link(seat))
            return tab

        for board in BOARDS:
            server.channel = server.guild.create_text_channel(board)
            await importlib.import_module(f"{fingers.__name__}.{board}").play_a_turn(
                server, open_page
            )
            assert await tab.run("return window.errors") == []
        assert await tab.run(_UNDERLINES) == ["underline wavy", "underline dotted"]
