"""/play made-up"""

from discord import Interaction

from bot.chat.cog import Text, VariantCog, control
from bot.chat.crossword_options import Checks, Length, describe_options, own_board
from bot.chat.request import Request
from bot.games.crossword import moves
from bot.games.crossword.claims import LONGEST_NOTE
from bot.games.text import read_phrase
from bot.screens.blocks import Field, Form
from bot.screens.crossword.presenter import CrosswordPresenter
from bot.screens.replies import Reply


class MadeUp(VariantCog):
    variant = "made-up"
    presenter = CrosswordPresenter(
        "No real words! Invent ones that can be said, and define them for bonus points."
    )

    @describe_options(
        calls="Your words for Split, Peel and Dump: Sploof, Plob, Drimp",
        sayable="Refuse the likes of XKQZT (the default)",
    )
    async def open(
        self,
        interaction: Interaction,
        calls: Text | None = None,
        sayable: bool | None = None,
        checks: Checks = None,
        length: Length = None,
    ) -> None:
        """Made-up Words: no word may be real"""
        await self.open_lobby(
            interaction, calls=calls, sayable=sayable, checks=checks, length=length
        )

    @control("coin")
    async def definition_form(self, request: Request) -> Reply:
        await request.table()
        word, board = request.control.argument, await own_board(request)
        if request.fields:
            meaning = read_phrase(request.fields["meaning"], LONGEST_NOTE)
            return await request.play(moves.Define(word, meaning))
        so_far = board.meanings.get(word, "") if board else ""
        field = Field("meaning", word, "What does it mean?", longest=LONGEST_NOTE, value=so_far)
        return Form("Define your word", request.control, (field,))
