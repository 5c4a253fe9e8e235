"""Setanagrams, for points and up a ladder."""

from bot.games.setanagrams.game import SetanagramsGame
from bot.games.setanagrams.options import Ascending, ForPoints, Options
from bot.players.setanagrams import Skill
from bot.tables.variant import Variant


def _setanagrams(name: str, title: str, options: Options) -> Variant:
    return Variant(name, title, SetanagramsGame(type(options)), options, Skill().decide)


VARIANTS = [
    _setanagrams("setanagrams", "Setanagrams", ForPoints()),
    _setanagrams("ascending", "Ascending Setanagrams", Ascending()),
]
