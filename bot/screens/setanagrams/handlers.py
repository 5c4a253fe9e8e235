"""The form that calls a word, and the button that passes."""

from bot.games.contract import Refusal
from bot.games.setanagrams.calls import GRID_CHANGED
from bot.games.setanagrams.dealing import QUIET_SECONDS
from bot.games.setanagrams.moves import Call, Pass
from bot.games.setanagrams.view import View
from bot.games.text import LONGEST_WORD, read_word
from bot.screens.blocks import Field, Form
from bot.screens.controls import routes
from bot.screens.replies import Reply
from bot.screens.request import Handlers, Request
from bot.screens.setanagrams.controls import CALL_WORD, PASS_GRID
from bot.screens.setanagrams.wording import wanted

#: A pass that arrives this soon after the grid changes was meant for the previous grid.
_SECONDS_TO_SEE_A_GRID = 2


async def call_form(request: Request) -> Reply:
    language = await request.language()
    if request.fields:
        return await request.play(Call(read_word(request.fields["text"], language)))
    view, seat = await _own_view(request), await request.seat()
    field = Field("text", wanted(view, seat).capitalize(), longest=2 * LONGEST_WORD)
    return Form("Call a word", request.control, (field,), await request.form_text())


async def press_pass(request: Request) -> Reply:
    """The button keeps its id from grid to grid, so only its timing says which one it is for."""
    table, view = await request.table(), await _own_view(request)
    age = request.tables.context(table).now - (view.deadline - QUIET_SECONDS)
    is_first_grid = view.deadline == (table.times.started_at or 0) + QUIET_SECONDS
    if not is_first_grid and age < _SECONDS_TO_SEE_A_GRID:
        raise Refusal(GRID_CHANGED)
    return await request.play(Pass(view.grid_number))


async def _own_view(request: Request) -> View:
    if (view := await request.own_view(View)) is None:
        raise Refusal(
            "You aren't playing in this game.", in_chat="Open one of your own with /play."
        )
    return view


HANDLERS: Handlers = routes(CALL_WORD.to(call_form), PASS_GRID.to(press_pass))
