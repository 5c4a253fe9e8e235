"""The lobby's options for every crossword game."""

from functools import cache

from bot.games.crossword.options import Checks, Length
from bot.screens.crossword.constraints import SCREENS
from bot.screens.options import Choice, Setting
from bot.text import in_context, msg
from bot.words.language import Language

_BASIC_SETTINGS = (
    Setting(
        "checks",
        msg("Checks"),
        (
            Choice(Checks.STRICT, msg("strict"), msg("Only words that count can be laid")),
            Choice(
                Checks.HONOUR,
                msg("honour"),
                msg("Lay anything, but a bad word at Bananas puts you out"),
            ),
        ),
        description="strict refuses bad words at once; honour inspects them only at Bananas",
    ),
    Setting(
        "length",
        msg("Length"),
        (
            Choice(
                Length.FULL,
                in_context("length of a game", "full"),
                msg("The whole bunch: long, with few players"),
            ),
            Choice(Length.HALF, in_context("length of a game", "half"), msg("Half the bunch")),
            Choice(
                Length.QUICK,
                in_context("length of a game", "quick"),
                msg("Five peels: best for a first game"),
            ),
        ),
        description="How much of the bunch to play with; quick is best for a first game",
    ),
)


@cache
def settings_in(language: Language) -> tuple[Setting, ...]:
    return (*_BASIC_SETTINGS, *(each for screen in SCREENS for each in screen.settings(language)))
