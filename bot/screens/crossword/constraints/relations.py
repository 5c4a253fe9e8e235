"""How Relations is offered and shown."""

from collections.abc import Sequence

from bot.games.crossword.constraints.relations import Relations
from bot.screens.crossword.constraints.base import ConstraintScreen, Preset
from bot.screens.options import ON, Setting
from bot.text import msg
from bot.words.language import Language


class RelationsScreen(ConstraintScreen):
    constraint: Relations
    presets = (
        Preset(
            "relations",
            msg("Relations"),
            msg("Every two words that cross must be related, by a story that the others will buy."),
            {"relations": True},
        ),
    )

    @staticmethod
    def settings(language: Language) -> Sequence[Setting]:
        return [
            Setting("relations", msg("Relations"), ON, rule=msg("Words that cross must be related"))
        ]
