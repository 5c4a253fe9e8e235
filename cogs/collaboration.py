"""/play collaboration"""

from typing import Literal

from discord import Interaction, app_commands

from bot.chat.cog import Choices, Text, VariantCog, control
from bot.chat.crossword_options import Checks, Length, crossword_scene, describe_options
from bot.chat.request import Request
from bot.games.contract import Refusal
from bot.games.crossword import moves
from bot.games.text import read_letter
from bot.screens.blocks import Menu
from bot.screens.crossword.presenter import CrosswordPresenter
from bot.screens.players import find_player, player_choices
from bot.screens.replies import Panel, Reply


class Collaboration(VariantCog):
    variant = "collaboration"
    presenter = CrosswordPresenter("One crossword, built by all of you, against the clock.")

    @describe_options(peel="anyone with an empty hand may peel, or only everyone together")
    async def open(
        self,
        interaction: Interaction,
        peel: Literal["anyone", "together"] | None = None,
        checks: Checks = None,
        length: Length = None,
    ) -> None:
        """Collaboration: build one crossword together, against the clock"""
        await self.open_lobby(interaction, peel=peel, checks=checks, length=length)

    @app_commands.command(description="Pass a tile to a team-mate")
    @app_commands.describe(letter="The tile to pass", player="Who gets it")
    async def give(
        self, interaction: Interaction, letter: Text, player: Text | None = None
    ) -> None:
        await self.desk.answer(interaction, lambda request: self.pass_tile(request, letter, player))

    @give.autocomplete("player")
    async def players(self, interaction: Interaction, typed: str) -> Choices:
        return player_choices(await Request(self.house, interaction).peek(), typed)

    @control("pass")
    async def pass_tile(self, request: Request, text: str = "", player: str | None = None) -> Reply:
        scene, table = await crossword_scene(request), await request.table()
        letter, own = (
            read_letter(text or request.control.argument),
            table.people.get(request.user_id),
        )
        mates = [s for s, board in enumerate(scene.view.boards) if s != own and not board.out]
        if not mates:
            raise Refusal("There is nobody to pass it to.")
        if player or len(mates) == 1 or own is None or not scene.view.options.collaboration:
            to = find_player(table, player) if player else mates[0]
            return await request.play(moves.PassTile(letter, to))
        choices = (scene.move(scene.names[to], moves.PassTile(letter, to)) for to in mates)
        return Panel(table, (Menu(f"Who gets the {letter}?", choices),))
