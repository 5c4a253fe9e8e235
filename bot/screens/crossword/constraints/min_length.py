"""How Minimum Word Length is offered and shown."""

from collections.abc import Sequence

from bot.games.crossword.constraints.min_length import MinLength
from bot.games.fields import allowed_numbers
from bot.screens.crossword.constraints.base import ConstraintScreen, Preset
from bot.screens.options import Choice, Setting
from bot.text import Message, msg
from bot.words.language import Language

_HOW_LONG = {5: msg("A short game"), 6: msg("A hard game"), 7: msg("A very long game")}


class MinLengthScreen(ConstraintScreen):
    constraint: MinLength
    presets = (
        Preset(
            "min-length",
            msg("Minimum Word Length"),
            msg("No short words: each new tile means taking something apart."),
            {"min_length": 5},
        ),
    )

    @staticmethod
    def settings(language: Language) -> Sequence[Setting]:
        lengths = filter(None, allowed_numbers(MinLength, "min_length"))
        return [
            Setting(
                "min_length",
                msg("Minimum Word Length"),
                tuple(
                    Choice(letters, str(letters), _HOW_LONG.get(letters))
                    for letters in sorted(lengths, key=lambda letters: letters < 5)
                ),
                rule=msg("No short words"),
                description="The shortest word: 5 is a short game, 6 a hard one, 7 a very long one",
            )
        ]

    def reminder(self) -> Message:
        return msg("{count} letters or more", count=self.constraint.min_length)

    def in_a_sentence(self) -> Message:
        return msg("Every word has {count} letters or more.", count=self.constraint.min_length)
