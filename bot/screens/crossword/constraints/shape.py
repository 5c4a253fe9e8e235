"""How Shape is offered and shown."""

from collections.abc import Sequence

from bot.games.crossword.claims import LONGEST_THEME
from bot.games.crossword.constraints.shape import Shape
from bot.games.crossword.silhouettes import SILHOUETTES
from bot.games.crossword.view import View
from bot.games.text import read_phrase
from bot.screens.crossword.constraints.base import ConstraintScreen, Preset
from bot.screens.markup import dotted, escape
from bot.screens.options import Choice, Setting, Typed
from bot.words.language import Language


def _read_shape(text: str) -> str:
    name = read_phrase(text, LONGEST_THEME).lower().strip(".")
    return next((name.removeprefix(a) for a in ("a ", "an ", "the ") if name.startswith(a)), name)


class ShapeScreen(ConstraintScreen):
    constraint: Shape
    presets = (
        Preset(
            "shape",
            "Shape",
            "At every peel, your crossword must look like the shape.",
            {"shape": "house"},
        ),
    )

    @staticmethod
    def settings(language: Language) -> Sequence[Setting]:
        return [
            Setting(
                "shape",
                "Shape",
                tuple(Choice(name, name) for name in SILHOUETTES),
                Typed("Any shape, for the table to judge", "teapot", _read_shape),
                rule="At every peel your crossword must look like the shape",
                description="house, flower, bird, cat, fish, rabbit, elephant, "
                "or your own for the table to judge",
            )
        ]

    def status(self, view: View) -> str:
        return f"Shape: {escape(self.constraint.shape)}"

    def live_summary(self, summary: str) -> str:
        return dotted(f"Shape: **{escape(self.constraint.shape)}**", summary)
