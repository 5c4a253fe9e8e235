"""/word, which each game reads in its own way."""

from discord import Interaction, app_commands

from bot.ui.cog import DeskCog, Text
from bot.ui.replies import Reply
from bot.ui.visit import Visit


class Word(DeskCog):
    @app_commands.command(description="Lay a word in your crossword, or call one in Setanagrams")
    @app_commands.describe(
        text="banana, or in a crossword several words: cat, tree, ears",
        at="In a crossword, where it starts, if you want to choose: H8 down",
    )
    async def word(self, interaction: Interaction, text: Text, at: Text | None = None) -> None:
        async def play(visit: Visit) -> Reply:
            presenter = self.house.screens.presenters[(await visit.table()).variant]
            return await visit.play(presenter.word_move(text, at))

        await self.desk.answer(interaction, play)
