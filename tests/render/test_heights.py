"""A desktop shows a picture at most 350 high. None may come out smaller there than on a phone."""

from io import BytesIO

import pytest
from PIL import Image

from bot.screens.blocks import Picture
from bot.screens.presenter import Scene
from bot.variants import HOSTED, PRESENTERS
from tests.games.computer_play import CONTEXT, played_states, usual_options


@pytest.mark.parametrize("name", ["settlers", "amarillo", "banapples"])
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
        pictures = [each.draw(*each.subject) for each in blocks if isinstance(each, Picture)]
        sizes = [Image.open(BytesIO(png)).size for png in pictures]
        assert max(height * 360 / width for width, height in sizes) <= 350
