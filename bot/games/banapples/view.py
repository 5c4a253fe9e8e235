"""What can be seen of a match. A face-down card is hidden from everyone, its owner too."""

from msgspec import Struct

from bot.games.banapples import moves
from bot.games.banapples.cards import CanopyPile, Pile, wanted_by
from bot.games.banapples.flipping import AT_A_TIME
from bot.games.banapples.plays import Play, plays
from bot.games.banapples.score import Score
from bot.games.banapples.state import Layout, Match
from bot.games.contract import Seat


class LayoutView(Struct, frozen=True):
    #: The seed pile's face-up card, if it has any.
    seed: Pile
    seeds_left: int
    trees: tuple[Pile, ...]
    #: The compost's top few cards.
    fan: Pile
    draw_left: int
    flips: int

    @property
    def can_flip(self) -> bool:
        return bool(self.fan or self.draw_left)


class View(Struct, frozen=True):
    #: Whose view this is. None for a spectator.
    seat: Seat | None
    target: int
    round: int
    totals: tuple[int, ...]
    layouts: tuple[LayoutView, ...]
    canopies: tuple[CanopyPile, ...]
    #: What this seat can play now.
    plays: tuple[Play, ...]
    #: How many of this seat's flips have found nothing since a play or a shift last helped it.
    misses: int
    stuck: frozenset[Seat]
    #: Empty while a round is being played.
    sheet: tuple[Score, ...]
    ready: frozenset[Seat]
    deadline: float | None

    @property
    def own(self) -> LayoutView:
        assert self.seat is not None
        return self.layouts[self.seat]

    def move_for(self, play: Play) -> moves.CardMove:
        if play.onto is None:
            return moves.ToCanopy(self.round, play.card)
        tree = self.own.trees[play.onto]
        if play.off is None:
            return moves.ToTree(self.round, play.card, tree[-1] if tree else None)
        return moves.MoveTree(self.round, play.card, tree[-1])


def view(match: Match, seat: Seat | None) -> View:
    layouts = tuple(map(_face_up, match.layouts))
    open_plays: tuple[Play, ...] = ()
    if seat is not None and not match.sheet:
        own = layouts[seat]
        open_plays = tuple(plays(own.seed, own.fan, own.trees, wanted_by(match.canopies)))
    return View(
        seat,
        match.options.target,
        match.round,
        match.totals,
        layouts,
        match.canopies,
        open_plays,
        match.misses.count(seat),
        match.stuck,
        match.sheet,
        match.ready,
        match.deadline,
    )


def _face_up(layout: Layout) -> LayoutView:
    return LayoutView(
        layout.seeds[-1:],
        len(layout.seeds),
        layout.trees,
        layout.compost[-AT_A_TIME:],
        len(layout.draw),
        layout.flips,
    )
