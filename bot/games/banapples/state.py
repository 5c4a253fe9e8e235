"""A match as it is stored, face-down cards and all."""

from msgspec import Struct
from msgspec.structs import replace

from bot.games import contract
from bot.games.banapples.cards import CanopyPile, Card, LockOut, Pile
from bot.games.banapples.events import Event
from bot.games.banapples.options import Options
from bot.games.banapples.score import Score
from bot.games.chance import Chance
from bot.games.contract import Result, Seat


class LostRace(Struct, frozen=True):
    #: A card that was on top of one of the player's piles when a rival played the same face.
    card: Card
    at: float


class Layout(Struct, frozen=True, omit_defaults=True):
    """The cards in front of one player."""

    seeds: Pile
    trees: tuple[Pile, ...]
    compost: Pile
    #: From the top down. So `compost + draw` is every card in the order in which it is dealt.
    draw: Pile
    #: The player has dealt to the end of the draw pile at least once this round.
    dealt_through: bool = False
    #: How often the player has flipped in the whole match. A deal counts as a flip.
    flips: int = 0
    #: The latest lock-out, which may be over.
    lock_out: LockOut | None = None
    #: The races that the player has lost, and may not have noticed yet.
    lost_races: tuple[LostRace, ...] = ()

    @property
    def tops(self) -> Pile:
        """The top card of each pile that can be played from."""
        return tuple(pile[-1] for pile in (self.seeds, *self.trees, self.compost) if pile)

    def lost_race_with(self, card: Card) -> bool:
        return any(race.card == card for race in self.lost_races)

    def locked_out(self, now: float) -> LockOut | None:
        return self.lock_out if self.lock_out and now < self.lock_out.until else None


class Match(Struct, frozen=True):
    options: Options
    chance: Chance
    totals: tuple[int, ...]
    round: int = 0
    layouts: tuple[Layout, ...] = ()
    canopies: tuple[CanopyPile, ...] = ()
    #: One entry of a seat for each of its flips that found no playable card. A seat's entries are
    #: cleared when a play or a shift may have given it one.
    misses: tuple[Seat, ...] = ()
    stuck: frozenset[Seat] = frozenset()
    #: How often everyone has been stuck since a card was last played.
    stalls: int = 0
    #: The round's scores, from its end until the next deal.
    sheet: tuple[Score, ...] = ()
    ready: frozenset[Seat] = frozenset()
    #: When the game stops waiting for the other players to say that they are ready, or stuck.
    deadline: float | None = None
    result: Result | None = None

    @property
    def seats(self) -> frozenset[Seat]:
        return frozenset(range(len(self.totals)))

    @property
    def has_third_tree(self) -> bool:
        return len(self.layouts[0].trees) == 3

    def with_layout(self, seat: Seat, layout: Layout) -> "Match":
        return replace(self, layouts=(*self.layouts[:seat], layout, *self.layouts[seat + 1 :]))


Outcome = contract.Outcome[Match, Event]
