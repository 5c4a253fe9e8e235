"""The commands of every crossword game."""

from discord import Interaction, app_commands

from bot.chat.cog import Cog
from bot.chat.command_options import Choices, Text, matching
from bot.games.crossword import moves
from bot.games.crossword.grid import words_of
from bot.games.crossword.view import View
from bot.games.text import read_letter, read_words
from bot.screens.crossword import handlers
from bot.screens.crossword.handlers import own_board


class Crossword(Cog):
    @app_commands.command(description="Slide or turn a word, a tile or a stranded block")
    @app_commands.describe(
        what="A word on your grid, a tile's cell such as H8, or: loose",
        to="H8 down, or just down. Leave this out, and I find where it joins up",
    )
    async def move(self, interaction: Interaction, what: Text, to: Text | None = None) -> None:
        await self.answer(interaction, handlers.move, what, to)

    @app_commands.command(description="Take what you just laid or moved to its next legal spot")
    async def spot(self, interaction: Interaction) -> None:
        await self.play(interaction, moves.OtherSpot())

    @app_commands.command(description="Take up your grid, and lay these words as one crossword")
    @app_commands.describe(words="All the words: banana, band, nest")
    async def arrange(self, interaction: Interaction, words: Text) -> None:
        await self.play(interaction, lambda language: moves.Arrange(read_words(words, language)))

    @app_commands.command(
        description="Take back a word (your latest, unless you name one) or a tile"
    )
    @app_commands.describe(word="A word on your grid", at="The cell of one tile: H8")
    async def lift(
        self, interaction: Interaction, word: Text | None = None, at: Text | None = None
    ) -> None:
        await self.answer(interaction, handlers.lift, word, at)

    @app_commands.command(description="Take every tile back into your hand")
    async def clear(self, interaction: Interaction) -> None:
        await self.play(interaction, moves.Clear())

    @app_commands.command(description="Undo your last change to your grid")
    async def undo(self, interaction: Interaction) -> None:
        await self.play(interaction, moves.Undo())

    @app_commands.command(description="Put your hand in alphabetical order")
    async def sort(self, interaction: Interaction) -> None:
        await self.play(interaction, moves.SortHand())

    @app_commands.command(description="Shuffle your hand, to see it afresh")
    async def shuffle(self, interaction: Interaction) -> None:
        await self.play(interaction, moves.ShuffleHand())

    @app_commands.command(description="Your crossword is complete: everyone draws a tile")
    async def peel(self, interaction: Interaction) -> None:
        await self.play(interaction, moves.Peel())

    @app_commands.command(description="Peel for you whenever your crossword is complete")
    @app_commands.describe(on="Leave this out to flip the switch")
    async def autopeel(self, interaction: Interaction, on: bool | None = None) -> None:
        await self.play(interaction, moves.SetAutoPeel(on))

    @app_commands.command(description="Return one tile to the bunch, and draw three")
    @app_commands.describe(letter="The tile to return")
    async def dump(self, interaction: Interaction, letter: Text) -> None:
        await self.play(interaction, lambda language: moves.Dump(read_letter(letter, language)))

    @app_commands.command(description="The bunch is low and your crossword is complete: win!")
    async def bananas(self, interaction: Interaction) -> None:
        await self.play(interaction, moves.Bananas())

    @dump.autocomplete("letter")
    async def held_letters(self, interaction: Interaction, typed: str) -> Choices:
        view = await (await self.router.request_for(interaction)).own_view(View)
        return matching(set(view.hand.tiles) if view and view.hand else set(), typed)

    @lift.autocomplete("word")
    @move.autocomplete("what")
    async def laid_words(self, interaction: Interaction, typed: str) -> Choices:
        board = await own_board(await self.router.request_for(interaction))
        return matching(set(filter(str.isalpha, words_of(board.grid if board else {}))), typed)
