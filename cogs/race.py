"""/race: one deal, which people run at different times."""

from typing import Literal

import discord
from discord import Interaction, app_commands

from bot.chat.cog import Cog, Services
from bot.chat.command_options import RacedVariantName
from bot.chat.race_opening import RacesInChannel
from bot.games.crossword.options import Length
from bot.service.races.opening import USUAL_VARIANT

_Length = Literal["quick", "half", "full"]
_GAME = "Classic, if you leave this out"
_LENGTH = "quick is 26 tiles, half 46 and full 72; quick, if you leave this out"


class Race(Cog):
    race = app_commands.Group(
        name="race", description="Race friends on one deal, each in their own time"
    )

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        game = services.game
        self._screens = services.races
        self._in_channel = RacesInChannel(
            game.races.opening, game.lobbies, services.race_messages, game.store.names
        )
        self.router.handlers.update({**self._screens.chat_handlers, **self._in_channel.handlers})

    @race.command(description="Open a race for anyone here, or challenge one rival to a duel")
    @app_commands.describe(
        game=_GAME,
        length=_LENGTH,
        hours="How long it stays open; 24, if you leave this out",
        rival="Make it a rated duel with this person",
    )
    async def open(
        self,
        interaction: Interaction,
        game: RacedVariantName | None = None,
        length: _Length = "quick",
        hours: app_commands.Range[int, 1, 168] | None = None,
        rival: discord.User | None = None,
    ) -> None:
        variant = game or USUAL_VARIANT
        await self.answer(interaction, self._in_channel.open, variant, Length(length), hours, rival)

    @race.command(description="Run this channel's latest race, or the duel that waits for you")
    async def run(self, interaction: Interaction) -> None:
        await self.answer(interaction, self._screens.playing.run_next)

    @race.command(description="How this channel's latest race stands")
    async def standings(self, interaction: Interaction) -> None:
        await self.answer(interaction, self._screens.playing.latest_standings)

    @race.command(description="A time trial: a fresh deal, against the ghost of your best run")
    @app_commands.describe(game=_GAME, length=_LENGTH)
    async def solo(
        self,
        interaction: Interaction,
        game: RacedVariantName | None = None,
        length: _Length = "quick",
    ) -> None:
        variant = game or USUAL_VARIANT
        await self.answer(interaction, self._screens.opening.time_trial, variant, Length(length))
