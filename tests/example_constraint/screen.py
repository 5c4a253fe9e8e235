"""How Narrow is offered and shown."""

from collections.abc import Sequence

from bot.games.crossword.constraints.narrow import Narrow

from bot.screens.crossword.constraints.base import ConstraintScreen, Preset
from bot.screens.options import Choice, Setting
from bot.words.language import Language


class NarrowScreen(ConstraintScreen):
    constraint: Narrow
    presets = (Preset("narrow", "Narrow", "Build a tall, thin crossword.", {"columns": 6}),)

    @staticmethod
    def settings(language: Language) -> Sequence[Setting]:
        return [
            Setting(
                "columns",
                "Narrow",
                (Choice(6, "6"), Choice(9, "9")),
                rule="A crossword may be only so wide",
                description="The most columns",
            ),
            Setting(
                "final_s", "Final S", (Choice(False, "off"), Choice(True, "on")), needs="columns"
            ),
        ]

    def reminder(self) -> str:
        return f"{self.constraint.columns} columns at most"
