"""How No E's is offered and shown."""

from collections.abc import Sequence

from bot.games.crossword.constraints.no_es import NoEs, consonants_to_balance
from bot.games.fields import allowed_numbers
from bot.games.text import read_number
from bot.screens.crossword.constraints.base import ConstraintScreen, Preset
from bot.screens.options import ON, Choice, Setting, Typed
from bot.text import Message, msg
from bot.words.language import Language


class NoEsScreen(ConstraintScreen):
    constraint: NoEs
    presets = (
        Preset(
            "no-es",
            msg("No E's"),
            msg(
                "Build your crossword without our most common symbol. "
                "It is missing from this blurb, too."
            ),
            {"no_es": True},
        ),
    )

    @staticmethod
    def settings(language: Language) -> Sequence[Setting]:
        counts = allowed_numbers(NoEs, "consonants")
        balanced = 5 * round(consonants_to_balance(language) / 5)
        return [
            Setting(
                "no_es", msg("No E's"), ON, rule=msg("That most common symbol is missing from play")
            ),
            Setting(
                "consonants",
                msg("Consonants out"),
                tuple(
                    Choice(n, str(n), msg("The usual share of vowels") if n == balanced else "")
                    for n in counts[::5]
                ),
                Typed(
                    msg("How many consonants to take out"),
                    "12",
                    lambda text: read_number(text, range(counts[-1] + 1)),
                ),
                needs="no_es",
                description="How many consonants go too; 25 restores the usual share of vowels",
            ),
        ]

    def in_a_sentence(self) -> Message:
        return msg("There are no E's.")
