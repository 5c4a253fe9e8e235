"""What the cogs are built on."""

import inspect
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, ClassVar, TypeVar

from discord import Interaction, app_commands
from discord.ext import commands

from bot.chat import opening
from bot.chat.request import Request
from bot.chat.router import InteractionRouter
from bot.games.contract import Tagged
from bot.screens.presenter import AnyPresenter
from bot.screens.replies import Reply

Method = TypeVar("Method", bound=Callable[[Any, Request], Awaitable[Reply]])

#: Typed text. Discord itself stops anything longer.
Text = app_commands.Range[str, 1, 400]
Choices = list[app_commands.Choice[str]]


def matching(options: Iterable[str], typed: str) -> Choices:
    """For autocomplete. A set comes out in alphabetical order."""
    ordered = sorted(options) if isinstance(options, set) else options
    found = [option for option in ordered if typed.strip().casefold() in option.casefold()]
    return [app_commands.Choice(name=option, value=option) for option in found[:25]]


def control(name: str) -> Callable[[Method], Method]:
    """Make a method the handler of the buttons, menu options and forms with this control."""

    def mark(method: Method) -> Method:
        method.__dict__["control"] = name
        return method

    return mark


class Cog(commands.Cog):
    def __init__(self, desk: InteractionRouter) -> None:
        self.desk = desk
        self.house = desk.house
        for name, function in inspect.getmembers(type(self), inspect.isfunction):
            if "control" in function.__dict__:
                desk.controls[function.__dict__["control"]] = getattr(self, name)

    async def play(self, interaction: Interaction, move: Tagged | Callable[[], Tagged]) -> None:
        """Make a move. Pass a function if reading the player's text may raise a refusal."""

        async def make(request: Request) -> Reply:
            await request.table()
            return await request.play(move() if callable(move) else move)

        await self.desk.answer(interaction, make)


class VariantCog(Cog):
    """A variant's `/play` subcommand is its method `open`, whose docstring describes it."""

    variant: ClassVar[str]
    presenter: ClassVar[AnyPresenter]
    open: Callable[..., Any]

    def __init__(self, desk: InteractionRouter) -> None:
        super().__init__(desk)
        self.house.screens.presenters[self.variant] = self.presenter

    def subcommand(self) -> app_commands.Command[Any, ..., None]:
        description = inspect.getdoc(self.open) or self.variant
        return app_commands.Command(name=self.variant, description=description, callback=self.open)

    async def open_lobby(self, interaction: Interaction, **chosen: object) -> None:
        """Options that are None keep their defaults. Text is read as its setting says."""

        async def open_here(request: Request) -> Reply:
            settings = {setting.key: setting for setting in self.presenter.settings}
            changes = {
                key: settings[key].read(value) if isinstance(value, str) else value
                for key, value in chosen.items()
                if value is not None
            }
            return await opening.open_here(request, self.variant, changes)

        await self.desk.answer(interaction, open_here)
