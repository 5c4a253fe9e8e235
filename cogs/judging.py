"""Explaining, challenging and reviewing what a dictionary can't judge."""

from discord import Interaction, app_commands

from bot.chat.cog import Cog
from bot.chat.command_options import Choices, Text, matching, matching_players
from bot.games.crossword import moves
from bot.games.crossword.claims import claim_name
from bot.games.crossword.view import View
from bot.screens.crossword import handlers
from bot.screens.crossword.handlers import own_board


class Judging(Cog):
    @app_commands.command(description="Say why a word fits your theme, or two words are related")
    @app_commands.describe(what="A word, two that cross, or: the shape", because="Your reason")
    async def explain(self, interaction: Interaction, what: Text, because: Text) -> None:
        await self.answer(interaction, handlers.explain, what, because)

    @app_commands.command(description="Call a vote on a rival's word, crossing or shape")
    @app_commands.describe(what="Leave this out to pick from a list", player="Whose grid it is in")
    async def challenge(
        self, interaction: Interaction, what: Text | None = None, player: Text | None = None
    ) -> None:
        await self.answer(interaction, handlers.challenge, what, player)

    @app_commands.command(description="Let the crossword that is under review stand")
    async def accept(self, interaction: Interaction) -> None:
        await self.play(interaction, moves.Accept())

    @explain.autocomplete("what")
    async def own_claims(self, interaction: Interaction, typed: str) -> Choices:
        request = await self.router.request_for(interaction)
        claims = board.claims if (board := await own_board(request)) else ()
        return matching([request.locale.plain(claim_name(each.claim)) for each in claims], typed)

    @challenge.autocomplete("what")
    async def rivals_claims(self, interaction: Interaction, typed: str) -> Choices:
        request = await self.router.request_for(interaction)
        if (view := await request.own_view(View)) is None:
            return []
        own = view.hand.seat if view.hand and not view.options.is_team else None
        boards = (board for seat, board in enumerate(view.boards) if seat != own)
        claims = {c.claim for b in boards for c in b.claims if c.stands is None}
        return matching({request.locale.plain(claim_name(claim)) for claim in claims}, typed)

    @challenge.autocomplete("player")
    async def players(self, interaction: Interaction, typed: str) -> Choices:
        return await matching_players(await self.router.request_for(interaction), typed)
