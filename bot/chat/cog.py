"""What the cogs are built on."""

import inspect
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Concatenate, ParamSpec

from discord import Interaction, app_commands
from discord.ext import commands

from bot.chat import opening
from bot.chat.delivery import Delivery
from bot.chat.night_messages import NightMessages
from bot.chat.request import ChatRequest
from bot.chat.router import InteractionRouter
from bot.games.contract import Tagged
from bot.screens.handlers.live import LiveEntrance
from bot.screens.replies import Reply
from bot.service.game_service import GameService
from bot.words.language import Language
from bot.words.wordnet import WordNet

P = ParamSpec("P")


@dataclass(frozen=True)
class Services:
    """What a cog's constructor may choose from. The cog keeps only the parts that it needs."""

    game: GameService
    router: InteractionRouter
    delivery: Delivery
    wordnet: WordNet | None
    live_entrance: LiveEntrance
    night_messages: NightMessages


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


class VariantCog(Cog):
    """A variant's `/play` subcommand is its method `open`, whose docstring describes it."""

    variant: ClassVar[str]
    open: Callable[..., Any]

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.lobbies = services.game.lobbies

    def subcommand(self) -> app_commands.Command[Any, ..., None]:
        description = inspect.getdoc(self.open) or self.variant
        return app_commands.Command(name=self.variant, description=description, callback=self.open)

    async def open_lobby(
        self, interaction: Interaction, language: str | None = None, **chosen: object
    ) -> None:
        """Options that are None keep their defaults. Text is read as its setting says."""

        async def open_here(request: ChatRequest) -> Reply:
            languages = request.tables.languages
            usual = self.lobbies.usual_language(request.guild_id, self.variant)
            spoken = await languages.load(languages.read(language) if language else usual)
            presenter = request.screens.presenters[self.variant]
            settings = {each.key: each for each in presenter.settings_in(spoken)}
            changes = {
                key: settings[key].read(value) if isinstance(value, str) else value
                for key, value in chosen.items()
                if value is not None
            }
            changes |= {"language": spoken.code} if language else {}
            return await opening.open_here(request, self.lobbies, self.variant, changes)

        await self.answer(interaction, open_here)
