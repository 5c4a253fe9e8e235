"""/play settlers, and its moves."""

from typing import Literal

from discord import Interaction, app_commands

from bot.chat.command_options import Choices, Text, matching_players
from bot.chat.variant_cog import VariantCog
from bot.games.settlers import moves
from bot.games.settlers.island import Resource
from bot.games.settlers.pieces import Card, Item
from bot.screens.settlers import handlers

Pile = Literal["brick", "lumber", "wool", "grain", "ore"]


class Settlers(VariantCog):
    """Settlers of Banan: Catan, with letters for resources and words for prices"""

    variant = "settlers"
    options = {"pace": "pace", "target": "target", "groups": "groups", "shuffled": "shuffled"}

    @app_commands.command(description="Settlers: roll the dice")
    async def roll(self, interaction: Interaction) -> None:
        await self.play(interaction, moves.Roll())

    @app_commands.command(description="Settlers: end your turn")
    async def done(self, interaction: Interaction) -> None:
        await self.play(interaction, moves.EndTurn())

    @app_commands.command(description="Settlers: build something, or buy a card")
    @app_commands.describe(
        item="What you want",
        word="The word that pays for it, unless it is free",
        spot="Its number on the board; leave this out to see the spots",
    )
    async def build(
        self,
        interaction: Interaction,
        item: Literal["road", "settlement", "city", "card"],
        word: Text | None = None,
        spot: app_commands.Range[int, 1, 72] | None = None,
    ) -> None:
        await self.answer(interaction, handlers.build, Item(item), word, spot)

    @app_commands.command(description="Settlers: discard half your hand, on a 7")
    @app_commands.describe(tiles="The tiles to lose, such as: Q V V Z, 3 ore")
    async def discard(self, interaction: Interaction, tiles: Text) -> None:
        await self.answer(interaction, handlers.discard, tiles)

    @app_commands.command(description="Settlers: move the robber")
    @app_commands.describe(hex="Its letter, or the likes of: ore 8", player="Whom to rob")
    async def rob(self, interaction: Interaction, hex: Text, player: Text | None = None) -> None:
        await self.answer(interaction, handlers.rob, hex, player)

    @app_commands.command(description="Settlers: play a development card")
    @app_commands.describe(
        card="Which", pile="For Monopoly and Year of Plenty", second="For Year of Plenty"
    )
    async def develop(
        self,
        interaction: Interaction,
        card: Literal["Knight", "Road Building", "Year of Plenty", "Monopoly"],
        pile: Pile | None = None,
        second: Pile | None = None,
    ) -> None:
        piles = tuple(Resource[each.upper()] for each in (pile, second) if each)
        await self.play(interaction, moves.PlayCard(Card(card), piles))

    @app_commands.command(description="Settlers: trade with the supply")
    @app_commands.describe(
        tiles="Such as 4 brick, or A P T V; fewer with a harbour", pile="What you want"
    )
    async def exchange(self, interaction: Interaction, tiles: Text, pile: Pile) -> None:
        await self.answer(interaction, handlers.exchange, tiles, Resource[pile.upper()])

    @app_commands.command(description="Settlers: offer a trade, or counter one")
    @app_commands.describe(
        give="Your tiles, such as: A T",
        want="Their letters, or the likes of: 2 ore",
        player="Everyone, if left out",
    )
    async def offer(
        self, interaction: Interaction, give: Text, want: Text, player: Text | None = None
    ) -> None:
        await self.answer(interaction, handlers.offer, give, want, player)

    @app_commands.command(description="Settlers: accept or decline an offer, or withdraw yours")
    @app_commands.describe(
        answer="Your answer", player="Whose offer", getting="The tiles that you expect to get"
    )
    async def trade(
        self,
        interaction: Interaction,
        answer: handlers.Answer,
        player: Text | None = None,
        getting: Text | None = None,
    ) -> None:
        await self.answer(interaction, handlers.answer_offer, answer, player, getting)

    @rob.autocomplete("player")
    @offer.autocomplete("player")
    @trade.autocomplete("player")
    async def players(self, interaction: Interaction, typed: str) -> Choices:
        return await matching_players(
            await self.router.request_for(interaction), typed, lambda _: True
        )
