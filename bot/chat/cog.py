"""The base class of every cog, and the services that a cog is given."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Concatenate, ParamSpec

from discord import Interaction
from discord.ext import commands

from bot.chat.delivery import Delivery
from bot.chat.night_messages import NightMessages
from bot.chat.race_messages import RaceMessages
from bot.chat.request import ChatRequest
from bot.chat.router import InteractionRouter
from bot.games.contract import Tagged
from bot.screens.handlers.live import LiveEntrance
from bot.screens.races.screens import RaceScreens
from bot.screens.replies import Reply
from bot.service.game_service import GameService
from bot.words.language import Language
from bot.words.wordnet import WordNet

P = ParamSpec("P")


@dataclass(frozen=True)
class Services:
    """Passed to every cog's constructor. A cog keeps only the parts that it needs."""

    game: GameService
    router: InteractionRouter
    delivery: Delivery
    wordnet: WordNet | None
    live_entrance: LiveEntrance
    night_messages: NightMessages
    races: RaceScreens
    race_messages: RaceMessages


class Cog(commands.Cog):
    def __init__(self, services: Services) -> None:
        self.router = services.router

    async def answer(
        self,
        interaction: Interaction,
        handler: Callable[Concatenate[ChatRequest, P], Awaitable[Reply]],
        *arguments: P.args,
        **keywords: P.kwargs,
    ) -> None:
        """Answer a slash command with `handler(request, *arguments, **keywords)`."""
        await self.router.answer_command(
            interaction, lambda request: handler(request, *arguments, **keywords)
        )

    async def play(
        self, interaction: Interaction, move: Tagged | Callable[[Language], Tagged]
    ) -> None:
        """Make a move. To read the player's text, pass a function of the table's language."""

        async def make(request: ChatRequest) -> Reply:
            language = await request.language()
            return await request.play(move(language) if callable(move) else move)

        await self.answer(interaction, make)
