"""Setanagrams, for points and up a ladder."""

from bot.games.setanagrams.game import SetanagramsGame
from bot.games.setanagrams.options import Ascending, ForPoints, Options
from bot.players.contract import Hint, Level
from bot.players.setanagrams import Skill
from bot.tables.variant import Variant


def _setanagrams(name: str, title: str, options: Options) -> Variant:
    return Variant(
        name,
        title,
        SetanagramsGame(type(options)),
        options,
        dict.fromkeys(Level, Skill().decide),
        lambda _: Hint(()),
    )


VARIANTS = [
    _setanagrams("setanagrams", "Setanagrams", ForPoints()),
    _setanagrams("ascending", "Ascending Setanagrams", Ascending()),
]
