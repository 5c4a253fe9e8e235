"""/word, which each game reads in its own way."""

from discord import Interaction, app_commands

from bot.chat.cog import Cog, Text
from bot.chat.request import Request
from bot.screens.replies import Reply


class Word(Cog):
    @app_commands.command(description="Lay a word in your crossword, or call one in Setanagrams")
    @app_commands.describe(
        text="banana, or in a crossword several words: cat, tree, ears",
        at="In a crossword, where it starts, if you want to choose: H8 down",
    )
    async def word(self, interaction: Interaction, text: Text, at: Text | None = None) -> None:
        async def play(request: Request) -> Reply:
            presenter = self.house.screens.presenters[(await request.table()).variant]
            return await request.play(presenter.word_move(text, at))

        await self.desk.answer(interaction, play)
