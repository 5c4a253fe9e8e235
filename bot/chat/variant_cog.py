"""A variant's `/play` subcommand, which is built from the options that its game declares."""

import inspect
from collections.abc import Mapping
from typing import Any, ClassVar, Literal

from discord import Interaction, app_commands

from bot.chat import opening
from bot.chat.cog import Cog, Services
from bot.chat.command_options import LanguageName, Text
from bot.chat.request import ChatRequest
from bot.games.fields import allowed_numbers
from bot.games.roles import UsesWords
from bot.screens.options import Setting
from bot.screens.replies import Reply
from bot.variants import PRESENTERS, VARIANTS
from bot.words.language import ENGLISH, Language


class VariantCog(Cog):
    """The base of each variant's cog. A subclass's docstring describes its subcommand."""

    variant: ClassVar[str]
    #: The subcommand's options: each one's name, and the key of its `Setting`.
    options: ClassVar[Mapping[str, str]] = {}
    #: The keys of further settings, which are offered under those names.
    usual_options: ClassVar[tuple[str, ...]] = ()

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._lobbies = services.game.lobbies

    def subcommand(self) -> app_commands.Command[Any, ..., None]:
        async def play(interaction: Interaction, **given: object) -> None:
            await self.answer(interaction, self._open_lobby, given)

        settings = self.settings(ENGLISH)
        types = {name: self._type_of(setting) for name, setting in settings.items()}
        descriptions = {name: setting.description for name, setting in settings.items()}
        if isinstance(VARIANTS[self.variant].game, UsesWords):
            types["language"] = LanguageName
            descriptions["language"] = "Of the words and tiles, as in en, es or fr"
        # discord.py reads a command's options from its function's signature.
        kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
        options = (inspect.Parameter(n, kind, default=None, annotation=t) for n, t in types.items())
        first = inspect.Parameter("interaction", kind, annotation=Interaction)
        play.__signature__ = inspect.Signature([first, *options])  # type: ignore[attr-defined]
        play.__qualname__ = play.__name__
        return app_commands.Command(
            name=self.variant,
            description=self.description,
            callback=app_commands.describe(**descriptions)(play),
        )

    def settings(self, language: Language) -> dict[str, Setting]:
        """The settings that the subcommand offers, by the name of its option."""
        by_key = {each.key: each for each in PRESENTERS[self.variant].settings_in(language)}
        keys = {**self.options, **{key: key for key in self.usual_options}}
        return {name: by_key[key] for name, key in keys.items()}

    def lobby_options(self, chosen: dict[str, object]) -> dict[str, object]:
        """Turn what was typed into the lobby's options. Override it if the two differ."""
        return chosen

    def _type_of(self, setting: Setting) -> object:
        values = [choice.value for choice in setting.choices]
        if values and all(isinstance(each, bool) for each in values):
            return bool
        declared = type(VARIANTS[self.variant].defaults)
        is_own = setting.key in declared.__struct_fields__
        numbers = allowed_numbers(declared, setting.key) if is_own else ()
        if setting.typed and not numbers:
            return Text
        if not all(isinstance(each, int) for each in values):
            return Literal[tuple(map(str, values))]
        offered = numbers or [each for each in values if isinstance(each, int)]
        # Zero would switch off the very rule that the subcommand is for.
        numbers = sorted(each for each in offered if each or not setting.rule)
        if numbers[-1] - numbers[0] < len(numbers):
            return app_commands.Range[int, numbers[0], numbers[-1]]
        return Literal[tuple(numbers)]

    async def _open_lobby(self, request: ChatRequest, given: dict[str, object]) -> Reply:
        """Open a lobby. Options that aren't given keep the server's defaults."""
        languages, typed = request.tables.languages, given.get("language")
        usual = self._lobbies.usual_language(request.guild_id, self.variant)
        language = await languages.load(languages.read(str(typed)) if typed else usual)
        chosen = {
            setting.key: setting.read(value) if isinstance(value, str) else value
            for name, setting in self.settings(language).items()
            if (value := given.get(name)) is not None
        }
        changes = self.lobby_options(chosen) | ({"language": language.code} if typed else {})
        return await opening.open_here(request, self._lobbies, self.variant, changes)


class CrosswordCog(VariantCog):
    usual_options = ("checks", "length")
