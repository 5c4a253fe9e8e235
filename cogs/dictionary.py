"""Looking a word up, and appealing one."""

from discord import Interaction, app_commands

from bot.chat.cog import Cog, Services
from bot.chat.command_options import Text
from bot.games.crossword.claims import LONGEST_NOTE
from bot.games.crossword.moves import Define
from bot.games.text import read_phrase, read_word
from bot.screens.handlers import dictionary


class Dictionary(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        game = services.game
        self._dictionary = dictionary.Dictionary(
            game.lexicons, game.store.glossary, services.wordnet
        )

    @app_commands.command(description="Does a word count, and what does it mean?")
    @app_commands.describe(
        word="The word to look up", meaning="In Made-up Words: what your invention means"
    )
    async def define(
        self, interaction: Interaction, word: Text, meaning: Text | None = None
    ) -> None:
        if meaning is None:
            await self.answer(interaction, self._dictionary.look_up, word)
        else:
            await self.play(
                interaction,
                lambda language: Define(
                    read_word(word, language), read_phrase(meaning, LONGEST_NOTE)
                ),
            )

    @app_commands.command(description="Ask the table to allow a word, or your shape")
    @app_commands.describe(word="The word that you want to count; leave it out for your shape")
    async def appeal(self, interaction: Interaction, word: Text | None = None) -> None:
        await self.answer(interaction, dictionary.appeal_word_or_shape, word)
