"""One player's line on a round's score sheet."""

from msgspec import Struct

BONUS = 25


class Score(Struct, frozen=True):
    canopy: int
    #: What the cards left in the seed pile cost.
    seeds: int
    bonus: int

    @property
    def points(self) -> int:
        return self.canopy - self.seeds + self.bonus
