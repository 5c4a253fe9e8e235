"""Choosing a lobby's options."""

from collections.abc import Sequence

from bot.games.contract import Refusal
from bot.screens import controls
from bot.screens.blocks import Field, Form
from bot.screens.controls import routes
from bot.screens.options import Setting, find_setting, require_effect
from bot.screens.replies import Instead, Reply
from bot.screens.request import Handlers, Request
from bot.tables.actions import SetOptions
from bot.tables.table import Phase
from bot.text import msg


async def show(request: Request) -> Reply:
    table = await request.table()
    if table.phase is not Phase.LOBBY:
        raise Refusal(msg("Options are chosen before the game starts."))
    table.require_host(request.person)
    return request.screens.options(table)


async def set_option(request: Request, option: str, value: str) -> Reply:
    await request.table()
    setting = find_setting(await settings_here(request), option)
    return await change(request, SetOptions({setting.key: setting.read(value)}))


async def change(request: Request, action: SetOptions) -> Reply:
    table = await request.table()
    if table.phase is Phase.LOBBY and table.is_managed_by(request.person):
        require_effect(await settings_here(request), table.all_options, action.changes)
    return Instead(request.screens.options(await request.submit(action)))


async def own_value_form(request: Request, key: str) -> Reply:
    if request.fields:
        return await set_option(request, key, request.fields["value"])
    await request.table()
    setting = find_setting(await settings_here(request), key)
    if setting.typed is None:
        raise Refusal(msg("{title} is picked from its menu.", title=setting.title))
    field = Field("value", setting.typed.prompt, setting.typed.example)
    return Form(setting.title, request.control, (field,))


async def settings_here(request: Request) -> Sequence[Setting]:
    table = await request.table_if_any()
    return request.screens.settings(table) if table else ()


HANDLERS: Handlers = routes(controls.OPTIONS.to(show), controls.TYPE_OPTION.to(own_value_form))
