"""Trying a Banapples card, by its pile's button or by typing."""

from bot.games.banapples.view import View
from bot.games.contract import Refusal
from bot.screens.banapples import buttons
from bot.screens.banapples.piles import Attempt, Destination, PileName, move_for
from bot.screens.banapples.typed import read_move
from bot.screens.controls import routes
from bot.screens.replies import Reply
from bot.screens.request import Handlers, Request
from bot.text import msg


async def play_card(request: Request, card: str, to: str | None) -> Reply:
    return await request.play(read_move(await _view_of_round(request), request.locale, card, to))


async def _press_pile(
    request: Request, pile: PileName, to: Destination | None, fingerprint: str
) -> Reply:
    view = await _view_of_round(request)
    if fingerprint != buttons.fingerprint(view, pile):
        raise Refusal(msg("That card is no longer there to play, so I did nothing."))
    return await request.play(move_for(view, Attempt(pile, to)))


async def _view_of_round(request: Request) -> View:
    view = (await request.scene_of(View, "Banapples")).view
    await request.seat()
    if view.sheet:
        raise Refusal(msg("The round is over."), in_chat=msg("/hand shows the scores."))
    return view


HANDLERS: Handlers = routes(buttons.PILE.to(_press_pile))
