"""Setanagrams, for points and up a ladder."""

from bot.games.setanagrams.game import SetanagramsGame
from bot.games.setanagrams.options import Ascending, ForPoints, Options
from bot.players.hints.setanagrams import hint
from bot.players.setanagrams import LEVELS
from bot.tables.variant import Variant


def _setanagrams(name: str, title: str, options: Options) -> Variant:
    return Variant(
        name,
        title,
        SetanagramsGame(type(options)),
        options,
        {level: skill.decide for level, skill in LEVELS.items()},
        hint,
    )


VARIANTS = [
    _setanagrams("setanagrams", "Setanagrams", ForPoints()),
    _setanagrams("ascending", "Ascending Setanagrams", Ascending()),
]
