"""A match as it is stored, face-down cards and all."""

from msgspec import Struct
from msgspec.structs import replace

from bot.games import contract
from bot.games.banapples.cards import CanopyPile, Pile
from bot.games.banapples.events import Event
from bot.games.banapples.options import Options
from bot.games.banapples.score import Score
from bot.games.chance import Chance
from bot.games.contract import Result, Seat


class Layout(Struct, frozen=True):
    """The cards in front of one player."""

    seeds: Pile
    trees: tuple[Pile, ...]
    compost: Pile
    #: From the top down. So `compost + draw` is every card in the order in which it is dealt.
    draw: Pile
    #: The player has dealt to the end of the draw pile at least once this round.
    dealt_through: bool = False
    #: Counted over the whole match.
    flips: int = 0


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
