"""The form that calls a word, and the button that passes."""

from bot.games.contract import Refusal
from bot.games.setanagrams.calls import GRID_CHANGED
from bot.games.setanagrams.dealing import SECONDS_PER_GRID
from bot.games.setanagrams.moves import Call, Pass
from bot.games.setanagrams.view import View
from bot.games.text import LONGEST_WORD, read_word
from bot.screens.blocks import Field, Form
from bot.screens.controls import routes
from bot.screens.replies import Reply
from bot.screens.request import Handlers, Request
from bot.screens.setanagrams.controls import CALL_WORD, PASS_GRID
from bot.screens.setanagrams.wording import word_needed
from bot.text import msg

#: A pass that arrives this soon after the grid changes was meant for the previous grid.
_SECONDS_TO_SEE_A_GRID = 2


async def call_form(request: Request) -> Reply:
    language = await request.language()
    if request.fields:
        return await request.play(Call(read_word(request.fields["text"], language)))
    view, seat = await _own_view(request), await request.seat()
    field = Field("text", word_needed(view, seat), longest=2 * LONGEST_WORD)
    return Form(msg("Call a word"), request.control, (field,), await request.form_text())


async def press_pass(request: Request) -> Reply:
    """Pass, unless the grid has just changed: the button's id doesn't name a grid."""
    table, view = await request.table(), await _own_view(request)
    age = request.tables.context(table).now - (view.deadline - SECONDS_PER_GRID)
    is_first_grid = view.deadline == (table.times.started_at or 0) + SECONDS_PER_GRID
    if not is_first_grid and age < _SECONDS_TO_SEE_A_GRID:
        raise Refusal(GRID_CHANGED)
    return await request.play(Pass(view.grid_number))


async def _own_view(request: Request) -> View:
    if (view := await request.own_view(View)) is None:
        raise Refusal(
            msg("You aren't playing in this game."), in_chat=msg("Open one of your own with /play.")
        )
    return view


HANDLERS: Handlers = routes(CALL_WORD.to(call_form), PASS_GRID.to(press_pass))
