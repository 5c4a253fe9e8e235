"""What may be laid, by the dictionary and the constraints, and what to tell a player if not."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from bot.games.contract import NotAWord, Refusal, Seat
from bot.games.crossword.constraints.base import Constraint
from bot.games.crossword.grid import Grid
from bot.games.crossword.silhouettes import Outline
from bot.games.crossword.state import Crossword
from bot.games.text import FORBIDDEN, why_unknown
from bot.text import Message, msg
from bot.words import Lexicon


@dataclass(frozen=True)
class Referee:
    """`word in referee` tells whether a word counts in this game."""

    lexicon: Lexicon
    strict: bool = True
    constraints: tuple[Constraint, ...] = ()
    outline: Outline | None = None

    @classmethod
    def of(cls, game: Crossword, seat: Seat, lexicon: Lexicon) -> "Referee":
        options = game.options
        return cls(lexicon, game.strict, options.constraints, options.outline(game.tiles_for(seat)))

    @cached_property
    def uses_dictionary(self) -> bool:
        return not any(each.replaces_dictionary for each in self.constraints)

    @cached_property
    def limits_placements(self) -> bool:
        return any(each.limits_placements for each in self.constraints)

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str) or (self.uses_dictionary and word not in self.lexicon):
            return False
        return word not in self.lexicon.filtered and not self._broken_by(word)

    def word_fault(self, words: Iterable[str]) -> Refusal | None:
        words = list(dict.fromkeys(words))
        if fault := next(filter(None, map(self._broken_by, words)), None):
            return fault
        if unknown := [word for word in words if word not in self]:
            return NotAWord(why_unknown(unknown, self.lexicon), unknown)
        return None

    def require_words(self, words: Iterable[str], *, blames_the_place: bool = False) -> None:
        words = list(words)
        # Filtered words are refused in honour games too, since the whole channel sees the grids.
        if not self.lexicon.filtered.isdisjoint(words):
            raise Refusal(FORBIDDEN)
        if self.strict and (fault := self.word_fault(words)):
            reason = fault.text
            if blames_the_place:
                reason = msg("That doesn't fit there: {reason}", reason=reason)
            raise fault.reworded(reason)

    def placement_fault(self, before: Grid, after: Grid) -> Message | None:
        faults = (each.placement_fault(before, after) for each in self.constraints)
        return next(filter(None, faults), None)

    def require_placement(self, before: Grid, after: Grid) -> None:
        if fault := self.placement_fault(before, after):
            raise Refusal(fault)

    def _broken_by(self, word: str) -> Refusal | None:
        for constraint in self.constraints:
            if fault := constraint.word_fault(word, self.lexicon):
                return fault
        return None
