"""Setanagrams, for points and up a ladder."""

from bot.games.setanagrams.game import SetanagramsGame
from bot.games.setanagrams.options import Ascending, ForPoints, Options
from bot.players.contract import Hint
from bot.players.setanagrams import LEVELS
from bot.tables.variant import Variant


def _setanagrams(name: str, title: str, options: Options) -> Variant:
    return Variant(
        name,
        title,
        SetanagramsGame(type(options)),
        options,
        {level: skill.decide for level, skill in LEVELS.items()},
        lambda _: Hint(()),
    )


VARIANTS = [
    _setanagrams("setanagrams", "Setanagrams", ForPoints()),
    _setanagrams("ascending", "Ascending Setanagrams", Ascending()),
]
