"""How Themed is offered and shown."""

from collections.abc import Sequence

from bot.games.crossword import moves
from bot.games.crossword.claims import LONGEST_THEME
from bot.games.crossword.constraints.themed import OWN_THEMES, SURPRISE, SURPRISES, Themed
from bot.games.crossword.view import View
from bot.games.text import read_phrase
from bot.screens.blocks import Button, Field, Form
from bot.screens.controls import ControlKind, routes
from bot.screens.crossword.constraints.base import ConstraintScreen, Preset
from bot.screens.crossword.handlers import building_reminder
from bot.screens.markup import escape
from bot.screens.options import Choice, Setting, Typed
from bot.screens.presenter import Scene
from bot.screens.replies import Reply
from bot.screens.request import Request
from bot.words.language import Language

_CHANGE_THEME = ControlKind[()]("theme")
_THEMES_LISTED = 22


def read_theme(text: str) -> str:
    return read_phrase(text, LONGEST_THEME)


async def theme_form(request: Request) -> Reply:
    await request.table()
    if request.fields:
        return await request.play(moves.ChangeTheme(read_theme(request.fields["theme"])))
    field = Field("theme", "Your new theme", longest=LONGEST_THEME, value=SURPRISE)
    return Form("Change your theme", request.control, (field,), await building_reminder(request))


class ThemedScreen(ConstraintScreen):
    constraint: Themed
    presets = (
        Preset(
            "themed",
            "Themed",
            "Every word must fit the theme, plainly or by an excuse that the others accept.",
            {"theme": SURPRISE},
        ),
    )
    handlers = routes(_CHANGE_THEME.to(theme_form))

    @staticmethod
    def settings(language: Language) -> Sequence[Setting]:
        return [
            Setting(
                "theme",
                "Theme",
                (
                    Choice(SURPRISE, SURPRISE, "One theme for all, drawn at the start"),
                    Choice(OWN_THEMES, OWN_THEMES, "Everyone draws their own, and may change it"),
                    *(Choice(theme, theme) for theme in SURPRISES[:_THEMES_LISTED]),
                ),
                Typed("A theme for everyone", "Breakfast", read_theme),
                rule="Every word must fit the theme",
                description="Any theme; or: surprise me; or: one each",
            )
        ]

    def table_caption(self) -> str:
        theme = self.constraint.theme
        return "" if theme == OWN_THEMES else f"Theme: **{escape(theme)}**"

    def extras(self, scene: Scene[View]) -> Sequence[Button]:
        if self.constraint.theme != OWN_THEMES:
            return []
        return [_CHANGE_THEME.button("Change my theme", scene.table_id)]
