"""How Narrow is offered and shown."""

from collections.abc import Sequence

from bot.games.crossword.constraints.narrow import Narrow

from bot.screens.crossword.constraints.base import ConstraintScreen, Preset
from bot.screens.options import Choice, Setting
from bot.text import Message, msg
from bot.words.language import Language


class NarrowScreen(ConstraintScreen):
    constraint: Narrow
    presets = (
        Preset("narrow", msg("Narrow"), msg("Build a tall, thin crossword."), {"columns": 6}),
    )

    @staticmethod
    def settings(language: Language) -> Sequence[Setting]:
        return [
            Setting(
                "columns",
                msg("Narrow"),
                (Choice(6, "6"), Choice(9, "9")),
                rule=msg("A crossword may be only so wide"),
                description="The most columns",
            ),
            Setting(
                "final_s",
                msg("Final S"),
                (Choice(False, msg("off")), Choice(True, msg("on"))),
                needs="columns",
            ),
        ]

    def reminder(self) -> Message:
        return msg("{most} columns at most", most=self.constraint.columns)
