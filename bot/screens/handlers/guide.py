"""Help and rules, from the pages in assets/rules."""

from functools import cache

from assets import ASSETS
from bot.screens.blocks import Button, Control, Menu, Row, Screen
from bot.screens.replies import Instead, Reply
from bot.screens.request import Handlers, Request


@cache
def page(name: str) -> str:
    return (ASSETS / "rules" / f"{name}.md").read_text(encoding="utf-8").strip()


async def show_help(request: Request) -> Reply:
    return Screen.of(page("help"), Row(Button("Rules", Control("rules"))))


async def show_rules(request: Request, variant: str | None = None) -> Reply:
    table = await request.table_if_any()
    name = variant or request.control.argument or (table.variant if table else "classic")
    others = [
        Button(each.title, Control("rules", argument=each.name), chosen=each.name == name)
        for each in request.tables.variants.values()
    ]
    others.append(Button("Game night", Control("rules", argument="night"), chosen=name == "night"))
    screen = Screen.of(page(name), Menu("Other rules", others))
    return Instead(screen) if request.control.argument else screen


HANDLERS: Handlers = {"rules": show_rules}
