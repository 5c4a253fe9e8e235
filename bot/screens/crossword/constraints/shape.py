"""How Shape is offered and shown."""

import re
from collections.abc import Sequence

from bot.games.crossword.claims import LONGEST_THEME
from bot.games.crossword.constraints.shape import Shape
from bot.games.crossword.silhouettes import SILHOUETTE_NAMES
from bot.games.crossword.view import View
from bot.games.text import plain, read_phrase, ways_to_type
from bot.screens.crossword.constraints.base import ConstraintScreen, Preset
from bot.screens.markup import bold, dotted
from bot.screens.options import Choice, Setting, Typed
from bot.text import Message, Text, in_context, labelled, locale_for, msg, typed
from bot.text.locales import locale_codes
from bot.words.language import Language

_ARTICLES = typed("a, an, the")


def _read_shape(text: str) -> str:
    """A silhouette's key, if it is named in any language, or else the host's own shape."""
    name = read_phrase(text, LONGEST_THEME).lower().strip(".")
    words = re.findall(r"\w+", plain(name))
    for locale in map(locale_for, locale_codes()):
        has_article = len(words) > 1 and words[0] in ways_to_type(_ARTICLES, locale)
        noun = " ".join(words[1:] if has_article else words)
        for key, silhouette in SILHOUETTE_NAMES.items():
            if noun == plain(locale.plain(silhouette)):
                return key
    return next((name.removeprefix(a) for a in ("a ", "an ", "the ") if name.startswith(a)), name)


class ShapeScreen(ConstraintScreen):
    constraint: Shape
    presets = (
        Preset(
            "shape",
            msg("Shape"),
            msg("At every peel, your crossword must look like the shape."),
            {"shape": "house"},
        ),
    )

    @staticmethod
    def settings(language: Language) -> Sequence[Setting]:
        return [
            Setting(
                "shape",
                msg("Shape"),
                tuple(Choice(key, name) for key, name in SILHOUETTE_NAMES.items()),
                Typed(
                    msg("Any shape, for the table to judge"),
                    in_context("shape", "teapot"),
                    _read_shape,
                ),
                rule=msg("At every peel your crossword must look like the shape"),
                description="house, flower, bird, cat, fish, rabbit, elephant, "
                "or your own for the table to judge",
            )
        ]

    def in_a_sentence(self) -> Message:
        shape = self.constraint.shape_name()
        return msg("Your crossword must fill an outline: {shape}.", shape=shape)

    def status(self, view: View) -> Message:
        return labelled(Shape.title, self.constraint.shape_name())

    def live_summary(self, summary: Text) -> Message:
        return dotted(labelled(Shape.title, bold(self.constraint.shape_name())), summary)
