"""Trying a Banapples card, by its pile's button or by typing."""

from bot.games.banapples.view import View
from bot.games.contract import Refusal
from bot.screens.banapples import buttons
from bot.screens.banapples.piles import Attempt, move_for
from bot.screens.banapples.typed import read_move
from bot.screens.replies import Reply
from bot.screens.request import Handlers, Request


async def play_card(request: Request, card: str, to: str | None) -> Reply:
    return await request.play(read_move(await _view_of_round(request), card, to))


async def _press_pile(request: Request) -> Reply:
    view = await _view_of_round(request)
    pile, to, stamp = request.control.argument.split(",")
    if stamp != buttons.stamp(view, pile):
        raise Refusal("That card is no longer there to play, so I did nothing.")
    return await request.play(move_for(view, Attempt(pile, to)))


async def _view_of_round(request: Request) -> View:
    view = (await request.scene_of(View, "Banapples")).view
    await request.seat()
    if view.sheet:
        raise Refusal("The round is over.", in_chat="/hand shows the scores.")
    return view


HANDLERS: Handlers = {buttons.CONTROL: _press_pile}
