"""/word, which each game reads in its own way."""

from discord import Interaction, app_commands

from bot.chat.cog import Cog
from bot.chat.command_options import Text
from bot.screens.replies import Reply
from bot.screens.request import Request


class Word(Cog):
    @app_commands.command(description="Lay a word in your crossword, or call one in Setanagrams")
    @app_commands.describe(
        text="banana, or in a crossword several words: cat, tree, ears",
        at="In a crossword, where it starts, if you want to choose: H8 down",
    )
    async def word(self, interaction: Interaction, text: Text, at: Text | None = None) -> None:
        async def play(request: Request) -> Reply:
            presenter = request.screens.presenter(await request.table())
            move = presenter.word_move(text, at, await request.language(), request.locale)
            return await request.play(move)

        await self.answer(interaction, play)
