"""/help and /rules, from the pages in assets/rules."""

from functools import cache

from discord import Interaction, app_commands

from assets import ASSETS
from bot.ui.cog import DeskCog, control
from bot.ui.replies import Instead, Reply
from bot.ui.screen import Button, Control, Menu, Row, Screen
from bot.ui.variants import VariantName
from bot.ui.visit import Visit


@cache
def page(name: str) -> str:
    return (ASSETS / "rules" / f"{name}.md").read_text(encoding="utf-8").strip()


class Guide(DeskCog):
    @app_commands.command(description="How to get a game going, in a minute")
    async def help(self, interaction: Interaction) -> None:
        async def show(visit: Visit) -> Reply:
            return Screen.of(page("help"), Row(Button("Rules", Control("rules"))))

        await self.desk.answer(interaction, show)

    @app_commands.command(description="The rules of a game")
    @app_commands.describe(game="The game here, if you leave this out")
    async def rules(self, interaction: Interaction, game: VariantName | None = None) -> None:
        await self.desk.answer(interaction, lambda visit: self.show_rules(visit, game))

    @control("rules")
    async def show_rules(self, visit: Visit, variant: str | None = None) -> Reply:
        table = await visit.peek()
        name = variant or visit.control.argument or (table.variant if table else "classic")
        others = [
            Button(each.title, Control("rules", argument=each.name), chosen=each.name == name)
            for each in self.house.hall.variants.values()
        ]
        screen = Screen.of(page(name), Menu("Other rules", others))
        return Instead(screen) if visit.control.argument else screen
