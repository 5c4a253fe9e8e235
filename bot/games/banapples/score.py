"""One player's line on a round's score sheet."""

from msgspec import Struct

from bot.text import Message, markup

BONUS = 25


class Score(Struct, frozen=True):
    canopy: int
    #: What the cards left in the seed pile cost.
    seeds: int
    bonus: int

    @property
    def points(self) -> int:
        return self.canopy - self.seeds + self.bonus


def signed(points: int) -> Message:
    """As in "+25". A plain string's sign would be escaped."""
    return markup(f"{points:+}")
