"""What the crossword cogs share."""

from functools import partial
from typing import Literal

from discord import app_commands

from bot.chat.request import Request
from bot.games.crossword.view import BoardView, View
from bot.screens.presenter import Scene

Checks = Literal["strict", "honour"] | None
Length = Literal["full", "half", "quick"] | None

#: Describes the two options that every `/play` of a crossword has, and any others that it is given.
describe_options = partial(
    app_commands.describe,
    checks="strict refuses bad words at once; honour inspects them only at Bananas",
    length="How much of the bunch to play with; quick is best for a first game",
)


async def crossword_scene(request: Request) -> Scene[View]:
    return await request.scene_of(View, "crossword games")


async def own_view(request: Request) -> View | None:
    view = await request.own_view()
    return view if isinstance(view, View) else None


async def own_board(request: Request) -> BoardView | None:
    view = await own_view(request)
    return view.boards[view.hand.seat] if view and view.hand else None
