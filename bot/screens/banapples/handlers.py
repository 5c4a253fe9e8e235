"""A Banapples play, as it is typed."""

from bot.games.banapples.view import View
from bot.games.contract import Refusal
from bot.screens.banapples.typed import read_play
from bot.screens.replies import Reply
from bot.screens.request import Request


async def play_card(request: Request, card: str, to: str | None) -> Reply:
    view = (await request.scene_of(View, "Banapples")).view
    await request.seat()
    if view.sheet:
        raise Refusal("The round is over. /hand shows the scores.")
    return await request.play(view.move_for(read_play(view, card, to)))
