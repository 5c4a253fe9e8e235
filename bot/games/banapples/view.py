"""What can be seen of a match. A face-down card is hidden from everyone, its owner too."""

from msgspec import Struct

from bot.games.banapples import moves
from bot.games.banapples.cards import CanopyPile, LockOut, Pile, wanted_by
from bot.games.banapples.flipping import AT_A_TIME, FLIPS_TO_SEE_ALL
from bot.games.banapples.plays import Play, move_for, plays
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
    compost_size: int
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
    #: What this seat can play now. A person is told only with `assist`, or in a hint.
    plays: tuple[Play, ...]
    #: How many of this seat's flips have found nothing since a play or a shift last helped it.
    misses: int
    stuck: frozenset[Seat]
    #: Empty while a round is being played.
    sheet: tuple[Score, ...]
    ready: frozenset[Seat]
    deadline: float | None
    assist: bool
    #: By seat: the lock-out that is in force now, if any.
    lock_outs: tuple[LockOut | None, ...]

    @property
    def own(self) -> LayoutView:
        assert self.seat is not None
        return self.layouts[self.seat]

    @property
    def flipping_may_help(self) -> bool:
        return self.own.can_flip and self.misses < FLIPS_TO_SEE_ALL

    def move_for(self, play: Play) -> moves.CardMove:
        return move_for(play, self.round, self.own.trees)


def view(match: Match, seat: Seat | None, now: float) -> View:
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
        match.options.assist,
        tuple(None if match.sheet else layout.locked_out(now) for layout in match.layouts),
    )


def _face_up(layout: Layout) -> LayoutView:
    return LayoutView(
        layout.seeds[-1:],
        len(layout.seeds),
        layout.trees,
        layout.compost[-AT_A_TIME:],
        len(layout.compost),
        len(layout.draw),
        layout.flips,
    )
