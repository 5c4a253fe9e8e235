"""/help and /rules, from the pages in assets/rules."""

from functools import cache

from discord import Interaction, app_commands

from assets import ASSETS
from bot.chat.cog import Cog, control
from bot.chat.request import Request
from bot.chat.variants import VariantName
from bot.screens.blocks import Button, Control, Menu, Row, Screen
from bot.screens.replies import Instead, Reply


@cache
def page(name: str) -> str:
    return (ASSETS / "rules" / f"{name}.md").read_text(encoding="utf-8").strip()


class Guide(Cog):
    @app_commands.command(description="How to get a game going, in a minute")
    async def help(self, interaction: Interaction) -> None:
        async def show(request: Request) -> Reply:
            return Screen.of(page("help"), Row(Button("Rules", Control("rules"))))

        await self.desk.answer(interaction, show)

    @app_commands.command(description="The rules of a game")
    @app_commands.describe(game="The game here, if you leave this out")
    async def rules(self, interaction: Interaction, game: VariantName | None = None) -> None:
        await self.desk.answer(interaction, lambda request: self.show_rules(request, game))

    @control("rules")
    async def show_rules(self, request: Request, variant: str | None = None) -> Reply:
        table = await request.peek()
        name = variant or request.control.argument or (table.variant if table else "classic")
        others = [
            Button(each.title, Control("rules", argument=each.name), chosen=each.name == name)
            for each in self.house.hall.variants.values()
        ]
        screen = Screen.of(page(name), Menu("Other rules", others))
        return Instead(screen) if request.control.argument else screen
