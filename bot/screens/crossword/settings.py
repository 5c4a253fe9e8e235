"""The lobby's options for every crossword game."""

from functools import cache

from bot.games.crossword.options import Checks, Length
from bot.screens.crossword.constraints import SCREENS
from bot.screens.options import Choice, Setting
from bot.words.language import Language

_BASIC_SETTINGS = (
    Setting(
        "checks",
        "Checks",
        (
            Choice(Checks.STRICT, "strict", "Only words that count can be laid"),
            Choice(Checks.HONOUR, "honour", "Lay anything, but a bad word at Bananas puts you out"),
        ),
        description="strict refuses bad words at once; honour inspects them only at Bananas",
    ),
    Setting(
        "length",
        "Length",
        (
            Choice(Length.FULL, "full", "The whole bunch: long, with few players"),
            Choice(Length.HALF, "half", "Half the bunch"),
            Choice(Length.QUICK, "quick", "Five peels: best for a first game"),
        ),
        description="How much of the bunch to play with; quick is best for a first game",
    ),
)


@cache
def settings_in(language: Language) -> tuple[Setting, ...]:
    return (*_BASIC_SETTINGS, *(each for screen in SCREENS for each in screen.settings(language)))
