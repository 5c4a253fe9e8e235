"""How Word Limit is offered and shown."""

from collections.abc import Sequence

from bot.games.crossword.constraints.word_limit import MOST_WORD_LIMIT, WordLimit
from bot.games.text import read_number
from bot.screens.crossword.constraints.base import ConstraintScreen, Preset
from bot.screens.options import Choice, Setting, Typed
from bot.text import Message, in_context, msg
from bot.words.language import Language


class WordLimitScreen(ConstraintScreen):
    constraint: WordLimit
    presets = (
        Preset(
            "word-limit",
            msg("Word Limit"),
            msg("Your crossword may hold only so many words, so make them long ones."),
            {"word_limit": "medium"},
        ),
    )

    @staticmethod
    def settings(language: Language) -> Sequence[Setting]:
        return [
            Setting(
                "word_limit",
                msg("Word Limit"),
                (
                    Choice(
                        "medium",
                        in_context("word limit", "medium"),
                        msg("Words of about 6 letters"),
                    ),
                    Choice(
                        "high", in_context("word limit", "high"), msg("Words of about 8 letters")
                    ),
                    *(Choice(limit, str(limit)) for limit in (5, 10, 15, 20)),
                ),
                Typed(
                    msg("The most words in a crossword"),
                    "12",
                    lambda text: read_number(text, range(1, MOST_WORD_LIMIT + 1)),
                ),
                rule=msg("A crossword may hold only so many words"),
                description="medium, high, or a number of words",
            )
        ]

    def in_a_sentence(self) -> Message:
        return msg(
            "Your crossword may hold {count} words at most.", count=self.constraint.word_limit
        )
