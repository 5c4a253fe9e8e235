"""/play banapples, and its moves as commands."""

from discord import Interaction, app_commands

from bot.chat.command_options import Choices, Text, matching
from bot.chat.variant_cog import VariantCog
from bot.games.banapples import moves
from bot.games.banapples.view import View
from bot.screens.banapples.handlers import play_card
from bot.screens.banapples.typed import suggestions


class Banapples(VariantCog):
    """Banapples: a card race for 2 to 4, with no turns and no words"""

    variant = "banapples"
    options = {"target": "target", "assist": "assist"}

    @app_commands.command(description="Banapples: play a card, or move a whole tree")
    @app_commands.describe(
        card="A card or its pile: apple 3, b7, seed, compost, tree 2",
        to="canopy, tree, or tree 1 to 3; wherever it fits, when you leave this out",
    )
    async def card(self, interaction: Interaction, card: Text, to: Text | None = None) -> None:
        await self.answer(interaction, play_card, card, to)

    @app_commands.command(description="Banapples: deal threes until a playable card is on top")
    async def flip(self, interaction: Interaction) -> None:
        await self.play(interaction, moves.Flip())

    @app_commands.command(description="Banapples: say you're stuck; if all are, draw piles shift")
    async def jammed(self, interaction: Interaction) -> None:
        await self.play(interaction, moves.SayStuck())

    @app_commands.command(description="Banapples: say that you are ready for the next round")
    async def ready(self, interaction: Interaction) -> None:
        await self.play(interaction, moves.Ready())

    @card.autocomplete("card")
    async def suggest_cards(self, interaction: Interaction, typed: str) -> Choices:
        request = await self.router.request_for(interaction)
        view = await request.own_view(View)
        return matching(map(request.locale.plain, suggestions(view)), typed) if view else []
