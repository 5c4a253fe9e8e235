"""A desktop shows a picture at most 350 high. None may come out smaller there than on a phone."""

from io import BytesIO

import pytest
from PIL import Image

from bot.games.setanagrams.game import MOST_PLAYERS
from bot.games.setanagrams.grid import MOST_TILES, Grid
from bot.games.setanagrams.options import Ascending, ForPoints, Size
from bot.games.setanagrams.view import Score
from bot.games.tiles import TILE_SET
from bot.render.setanagrams import draw_table, draw_words
from bot.render.stats import draw_stats
from bot.screens.blocks import Picture
from bot.screens.presenter import Scene
from bot.text import IN_ENGLISH
from bot.variants import HOSTED, PRESENTERS
from tests.games.computer_play import CONTEXT, played_states, usual_options


def height_on_a_phone(png):
    width, height = Image.open(BytesIO(png)).size
    return height * 360 / width


@pytest.mark.parametrize("name", ["settlers", "amarillo", "setanagrams", "ascending", "banapples"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_picture_is_too_tall_for_a_desktop(name, players):
    game, presenter = HOSTED[name].game, PRESENTERS[name]

    def scene(state, seat):
        view, names = game.view(state, seat, CONTEXT), ("Mango",) * players
        return Scene(1, view, names, True, (), CONTEXT.lexicon, (), float, {})

    states = list(played_states(name, usual_options(name), players, most_plans=300))[:-2]
    for state in states[:: len(states) // 4]:
        blocks = [
            *presenter.table(scene(state, None)),
            *presenter.panel(scene(state, 0), 0),
            *presenter.board(scene(state, None), 0),
        ]
        pictures = [
            each.draw(IN_ENGLISH, *each.subject) for each in blocks if isinstance(each, Picture)
        ]
        assert max(map(height_on_a_phone, pictures)) <= 350


@pytest.mark.parametrize("options", [*map(ForPoints, Size), Ascending()])
def test_setanagrams_fits_with_any_number_of_players_and_any_grid(options):
    for players in range(1, MOST_PLAYERS + 1):
        for tiles in options.grid.tiles, MOST_TILES:
            grid = Grid(options.grid.rows, "A" * tiles)
            png = draw_table(
                IN_ENGLISH, options, grid, 99, [("Mango", Score(("WORD",), 1))] * players
            )
            assert height_on_a_phone(png) <= 350


def test_a_list_of_words_fits_even_if_one_player_has_called_every_tile():
    for count in range(1, len(TILE_SET) // 4 + 1):
        png = draw_words(IN_ENGLISH, ForPoints(), "Mango", Score(("WORD",) * count, count))
        assert height_on_a_phone(png) <= 350


def test_the_fullest_stats_card_fits():
    png = draw_stats(IN_ENGLISH, "Mango", [1000, 1020], [("Games", "8")] * 6, ("Kiwi", 3, 1, 4))
    assert height_on_a_phone(png) <= 350
