"""The plays that a Banapples player missed, and what they did well.

A flip or a play to a tree makes no event, so a history shows the cards only from one canopy play
to the next. A play that came and went between two of those is never found.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from bot.games.banapples.cards import Card, Pile, wanted_by
from bot.games.banapples.events import RoundEnded, Shifted
from bot.games.banapples.moves import CardMove
from bot.games.banapples.plays import Play, Source, plays
from bot.games.banapples.score import BONUS
from bot.games.banapples.view import View
from bot.games.contract import Seat
from bot.players.banapples_history import canopy_play, spans_played
from bot.players.history import History

#: The seconds for which a play must stand to count as missed. It takes longer without a flip, as
#: the player may have been busy with other cards.
_LONG_ENOUGH, _LONG_ENOUGH_UNFLIPPED = 6, 10
#: A rough worth of each second for which a play stood, in points, to rank the misses by.
_SEED_WAITING, _OTHER_WAITING = 0.25, 0.05


class Ending(Enum):
    TAKEN = auto()
    ROUND_ENDED = auto()
    PLAYED_LATE = auto()
    #: The history doesn't show just when or how the play went.
    UNSEEN = auto()


class Miss(NamedTuple):
    #: The first moment at which the play was seen to be open.
    moment: int
    play: Play
    move: CardMove
    #: From that moment to its ending, or to the last moment at which it was seen.
    seconds: float
    #: How often the player flipped past it.
    flips: int
    ending: Ending
    #: Who took its place in the canopy.
    rival: Seat | None
    #: The card fitted a canopy, and never reached one in that round.
    never_scored: bool
    #: The card was still in the seed pile when the round was scored.
    left_in_seeds: bool
    #: The play would have emptied the seed pile, or made room for its last card.
    ends_round: bool
    #: It would have done so, and the player didn't go out in that round.
    lost_bonus: bool

    @property
    def cost(self) -> float:
        points = self.play.card.number * (self.never_scored + self.left_in_seeds)
        waiting = _SEED_WAITING if frees_a_seed(self.play) else _OTHER_WAITING
        return points + BONUS * self.lost_bonus + waiting * self.seconds


class Findings(NamedTuple):
    """All of it is the player's own play, and none a computer's in their seat."""

    #: The costliest first, and at most one for each card of a round.
    misses: list[Miss]
    to_canopies: list[Card]
    seeds_played: int
    #: Cards that took the last place in the canopies for a rival's face-up card.
    races_won: int
    #: The rounds that the player ended, by emptying their seed pile.
    rounds_out: list[int]
    #: The moment at which their best round was scored, if they gained points in any.
    best_round: int | None
    computer_stood_in: bool


class _Opening(NamedTuple):
    """What stays the same about a play for as long as it stands."""

    source: Source
    card: Card
    to_canopy: bool
    #: The card that it would go on, in a tree that has one.
    onto: Card | None
    #: For a compost card, the player's flip count. A card that comes round again is a new play.
    flips: int | None
    #: The seed that it plays or makes room for, if any.
    seed: Pile


def frees_a_seed(play: Play) -> bool:
    """Whether it plays the seed, or moves a tree and so makes room for it."""
    return play.source is Source.SEED or (play.source is Source.TREE and play.onto is not None)


def find(history: History[View]) -> Findings:
    seat, view = history.seat, history.view
    spans = spans_played(history)
    scored = {view(n).round: n for n in reversed(range(len(history))) if view(n).sheet}
    costliest: dict[tuple[int, Card], Miss] = {}
    for _, in_round in groupby(spans, lambda n: view(n).round):
        for miss in sorted(_misses(history, list(in_round), scored), key=_costliest_first):
            costliest.setdefault((miss.move.round, miss.play.card), miss)
    played = {n: e.card for n in spans if (e := canopy_play(history, n)) and e.seat == seat}
    gains = {n: view(n).sheet[seat].points for n in spans if view(n).sheet}
    return Findings(
        misses=sorted(costliest.values(), key=_costliest_first),
        to_canopies=list(played.values()),
        seeds_played=sum(view(n - 1).own.seeds_left - view(n).own.seeds_left for n in spans),
        races_won=sum(_beat_a_rival(view(n), card) for n, card in played.items()),
        rounds_out=[view(n).round for n in gains if view(n).sheet[seat].bonus],
        best_round=max((n for n in gains if gains[n] > 0), key=gains.__getitem__, default=None),
        computer_stood_in=len(spans) < sum(not view(n).sheet for n in range(len(history) - 1)),
    )


def _costliest_first(miss: Miss) -> float:
    return -miss.cost


def _beat_a_rival(after: View, card: Card) -> bool:
    return card.face not in wanted_by(after.canopies) and any(
        pile[-1].face == card.face
        for seat, layout in enumerate(after.layouts)
        for pile in (layout.seed, layout.fan, *layout.trees)
        if pile and seat != after.seat
    )


def _misses(history: History[View], spans: Sequence[int], scored: dict[int, int]) -> Iterator[Miss]:
    """One round's misses. `scored` has the moment at which each round was scored."""
    round_ = history.view(spans[0]).round
    end = scored.get(round_)
    in_canopies = {
        played.card
        for n in range(spans[0], len(history) if end is None else end + 1)
        if (played := canopy_play(history, n)) and played.seat == history.seat
    }
    last_seed = () if end is None else history.view(end).own.seed
    for opening, first, last in _stands(history, spans):
        start = history.view(first)
        ending, until, rival = _ending(history, opening, last, spans)
        seconds = history.seconds(until) - history.seconds(first)
        flips = history.view(until).own.flips - start.own.flips
        if opening.source is Source.COMPOST and ending is Ending.UNSEEN:
            flips = int(last + 1 in spans and _was_buried(history, last))
        is_lost = ending in (Ending.TAKEN, Ending.ROUND_ENDED)
        if (flips and seconds >= _LONG_ENOUGH) or (is_lost and seconds >= _LONG_ENOUGH_UNFLIPPED):
            play = _openings(start)[opening]
            ends_round = frees_a_seed(play) and start.own.seeds_left == 1
            yield Miss(
                first,
                play,
                start.move_for(play),
                seconds,
                flips,
                ending,
                rival,
                never_scored=opening.to_canopy and play.card not in in_canopies,
                left_in_seeds=play.card in last_seed,
                ends_round=ends_round,
                lost_bonus=ends_round and bool(last_seed),
            )


def _stands(history: History[View], spans: Sequence[int]) -> Iterator[tuple[_Opening, int, int]]:
    """Each play, with the first and last of a run of moments at which it was open."""
    since: dict[_Opening, int] = {}
    for n in spans:
        before = history.view(n - 1)
        if not before.lock_outs[history.seat]:
            since = dict.fromkeys(_openings(before), n - 1) | since
        still_open = _openings(history.view(n))
        for opening in list(since):
            if opening not in still_open:
                yield opening, since.pop(opening), n - 1
            elif n + 1 not in spans:
                yield opening, since.pop(opening), n


def _openings(view: View) -> dict[_Opening, Play]:
    """The plays that are plainly worth making: those that score, or get rid of a seed.

    A view has no plays once its round is scored, so they are worked out from its cards.
    """
    own = view.own
    legal = list(plays(own.seed, own.fan, own.trees, wanted_by(view.canopies)))
    seed_needs_room = own.seed and all(play.source is not Source.SEED for play in legal)
    return {
        _Opening(
            play.source,
            play.card,
            play.onto is None,
            None if play.onto is None else next(reversed(own.trees[play.onto]), None),
            own.flips if play.source is Source.COMPOST else None,
            own.seed if frees_a_seed(play) else (),
        ): play
        for play in legal
        if play.onto is None
        or play.source is Source.SEED
        or (play.source is Source.TREE and seed_needs_room)
    }


def _ending(
    history: History[View], opening: _Opening, last: int, spans: Sequence[int]
) -> tuple[Ending, int, Seat | None]:
    """How a play that was last seen at `last` went, the moment that it stood until, and to whom."""
    if any(isinstance(event, RoundEnded) for event in history.events(last)):
        return Ending.ROUND_ENDED, last, None
    if last + 1 in spans and opening.to_canopy and (played := canopy_play(history, last + 1)):
        own = history.view(last + 1).own
        if opening.flips in (None, own.flips):
            if (played.seat, played.card) == (history.seat, opening.card):
                return Ending.PLAYED_LATE, last + 1, None
            piles = {Source.SEED: (own.seed,), Source.COMPOST: (own.fan,), Source.TREE: own.trees}
            is_on_top = any(pile[-1:] == (opening.card,) for pile in piles[opening.source])
            if is_on_top and played.seat != history.seat:
                return Ending.TAKEN, last + 1, played.seat
    return Ending.UNSEEN, last, None


def _was_buried(history: History[View], last: int) -> bool:
    """Whether the player flipped over their compost's top card, just after this moment."""
    before, after = history.view(last).own, history.view(last + 1).own
    played = canopy_play(history, last + 1)
    return (
        after.flips > before.flips
        and not any(before.fan[-1] in tree for tree in after.trees)
        and not (played and (played.seat, played.card) == (history.seat, before.fan[-1]))
        and Shifted() not in history.events(last + 1)
    )
