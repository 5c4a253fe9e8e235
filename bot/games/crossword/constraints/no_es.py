"""No E's: every E is removed before the deal, and optionally some consonants too."""

from collections import Counter
from dataclasses import dataclass

from msgspec.structs import replace

from bot.games.crossword.constraints.base import Constraint
from bot.games.crossword.state import Crossword
from bot.games.tiles import TILE_SET, without

_CONSONANTS = Counter(letter for letter in TILE_SET if letter not in "AEIOU")


@dataclass(frozen=True)
class NoEs(Constraint):
    title = "No E's"
    consonants: int

    def before_deal(self, game: Crossword) -> Crossword:
        removed = "E" * game.bunch.count("E") + _in_proportion(self.consonants)
        # `without` takes each letter's earliest copies, which skews the order. So shuffle again.
        kept = replace(game, bunch=without(game.bunch, removed), boxed=game.boxed + removed)
        return kept.returning("")


def _in_proportion(wanted: int) -> str:
    """This many consonants, in proportion to the tile set, by the largest remainder method."""
    shares = {c: divmod(wanted * count, _CONSONANTS.total()) for c, count in _CONSONANTS.items()}
    whole = "".join(letter * share for letter, (share, _) in shares.items())
    by_remainder = sorted(shares, key=lambda letter: -shares[letter][1])
    return whole + "".join(by_remainder[: wanted - len(whole)])
