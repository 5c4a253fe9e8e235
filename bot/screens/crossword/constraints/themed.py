"""How Themed is offered and shown."""

import re
from collections.abc import Sequence

from bot.games.crossword import moves
from bot.games.crossword.claims import LONGEST_THEME
from bot.games.crossword.constraints.themed import OWN_THEMES, SURPRISE, Themed
from bot.games.crossword.themes import SURPRISES, theme_name
from bot.games.crossword.view import View
from bot.games.text import plain, read_phrase
from bot.screens.blocks import Button, Field, Form
from bot.screens.controls import ControlKind, routes
from bot.screens.crossword.constraints.base import ConstraintScreen, Preset
from bot.screens.crossword.handlers import building_reminder
from bot.screens.options import Choice, ChosenOptions, Setting, Typed
from bot.screens.presenter import Scene
from bot.screens.replies import Reply
from bot.screens.request import Request
from bot.text import Text, in_context, msg
from bot.text.locales import in_every_language
from bot.words.language import Language

_CHANGE_THEME = ControlKind[()]("theme")
_THEMES_LISTED = 22
SURPRISE_ME = msg("surprise me")


def read_theme(text: str) -> str:
    """The code of one of the bot's themes, if it is named in any language, or else the text."""
    theme = read_phrase(text, LONGEST_THEME)
    for code, name in {SURPRISE: SURPRISE_ME, **SURPRISES}.items():
        if _words(theme) in map(_words, in_every_language(name)):
            return code
    return theme


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", plain(text))


class _ThemeSetting(Setting):
    def chosen(self, options: ChosenOptions) -> Choice:
        """The menu hasn't room for all the bot's themes, and the rest are translated too."""
        choice = super().chosen(options)
        return choice._replace(label=SURPRISES.get(str(choice.value), choice.label))


async def theme_form(request: Request) -> Reply:
    await request.table()
    if request.fields:
        return await request.play(moves.ChangeTheme(read_theme(request.fields["theme"])))
    surprise = request.locale.plain(SURPRISE_ME)
    field = Field("theme", msg("Your new theme"), longest=LONGEST_THEME, value=surprise)
    return Form(
        msg("Change your theme"), request.control, (field,), await building_reminder(request)
    )


class ThemedScreen(ConstraintScreen):
    constraint: Themed
    presets = (
        Preset(
            "themed",
            msg("Themed"),
            msg("Every word must fit the theme, plainly or by an excuse that the others accept."),
            {"theme": SURPRISE},
        ),
    )
    handlers = routes(_CHANGE_THEME.to(theme_form))

    @staticmethod
    def settings(language: Language) -> Sequence[Setting]:
        return [
            _ThemeSetting(
                "theme",
                msg("Theme"),
                (
                    Choice(SURPRISE, SURPRISE_ME, msg("One theme for all, drawn at the start")),
                    Choice(
                        OWN_THEMES,
                        msg("one each"),
                        msg("Everyone draws their own, and may change it"),
                    ),
                    *(Choice(*theme) for theme in list(SURPRISES.items())[:_THEMES_LISTED]),
                ),
                Typed(msg("A theme for everyone"), in_context("theme", "Breakfast"), read_theme),
                rule=msg("Every word must fit the theme"),
                description="Any theme; or: surprise me; or: one each",
            )
        ]

    def table_caption(self) -> Text:
        theme = self.constraint.theme
        return "" if theme == OWN_THEMES else msg("Theme: **{theme}**", theme=theme_name(theme))

    def extras(self, scene: Scene[View]) -> Sequence[Button]:
        if self.constraint.theme != OWN_THEMES:
            return []
        return [_CHANGE_THEME.button(msg("Change my theme"), scene.table_id)]
