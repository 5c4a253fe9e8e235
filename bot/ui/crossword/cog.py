"""What the crossword cogs share."""

from functools import partial
from typing import Literal

from discord import app_commands

from bot.games.crossword.view import BoardView, View
from bot.ui.presenter import Scene
from bot.ui.visit import Visit

Checks = Literal["strict", "honour"] | None
Length = Literal["full", "half", "quick"] | None

#: Describes the two options that every `/play` of a crossword has, and any others that it is given.
describe_options = partial(
    app_commands.describe,
    checks="strict refuses bad words at once; honour inspects them only at Bananas",
    length="How much of the bunch to play with; quick is best for a first game",
)


async def crossword_scene(visit: Visit) -> Scene[View]:
    return await visit.scene_of(View, "crossword games")


async def own_view(visit: Visit) -> View | None:
    view = await visit.own_view()
    return view if isinstance(view, View) else None


async def own_board(visit: Visit) -> BoardView | None:
    view = await own_view(visit)
    return view.boards[view.hand.seat] if view and view.hand else None
