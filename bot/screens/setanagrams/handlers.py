"""The form that calls a word."""

from bot.games.contract import Refusal
from bot.games.setanagrams.moves import Call
from bot.games.setanagrams.view import View
from bot.games.text import LONGEST_WORD, read_word
from bot.games.tiles import spaced
from bot.screens.blocks import Field, Form
from bot.screens.replies import Reply
from bot.screens.request import Handlers, Request
from bot.screens.setanagrams.presenter import CALL
from bot.screens.setanagrams.wording import wanted


async def call_form(request: Request) -> Reply:
    await request.table()
    if request.fields:
        return await request.play(Call(read_word(request.fields["text"])))
    view = await request.own_view(View)
    if view is None or view.seat is None:
        raise Refusal("You aren't playing in this game. Open one of your own with /play.")
    # The form covers the grid, so it repeats the tiles.
    tiles = " / ".join(map(spaced, view.grid.lines))
    field = Field("text", wanted(view, view.seat).capitalize(), tiles, longest=2 * LONGEST_WORD)
    return Form("Call a word", request.control, (field,))


HANDLERS: Handlers = {CALL: call_form}
