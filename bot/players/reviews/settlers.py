"""Where the hard computer would have played a seat's turns differently, and what went well."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from random import Random
from typing import NamedTuple

from msgspec import structs

from bot.games.settlers import events, moves
from bot.games.settlers.geography import HEXES_AT, Corner
from bot.games.settlers.island import Island
from bot.games.settlers.moves import Move
from bot.games.settlers.pieces import Card, Item, Stage, Title
from bot.games.settlers.prices import PRICES
from bot.games.settlers.rolling import CITY_YIELD, SETTLEMENT_YIELD
from bot.games.settlers.view import View
from bot.players.contract import Level
from bot.players.history import History
from bot.players.settlers.deciding import LEVELS, Skill
from bot.words.lexicon import load_basic, load_everyday

_HARD = replace(LEVELS[Level.HARD], vocabulary=load_everyday)
_HARD_IN_BASIC_WORDS = replace(_HARD, vocabulary=load_basic)

_MOST_DIFFERENCES = 3
#: Gains are weighed in points. Only the largest is shown if it is smaller than this.
_MATTERS = 0.7
_WIN, _ROAD, _CARD = 10, 0.1, 0.15
#: A tile of income. In the opening it is worth more, as it comes in for the whole game.
_TILE, _OPENING_TILE = 1 / 40, 1 / 8

_OPENING = (Stage.SETTLE, Stage.PAVE)
_CARDS_OF_CHANCE = (Card.KNIGHT, Card.YEAR_OF_PLENTY)


class Gain(NamedTuple):
    """What the computer's moves come to, less what the player's came to."""

    wins: bool
    points: int
    titles: tuple[Title, ...]
    #: Tiles in 36 rolls, on average.
    income: int
    roads: int
    cards: int
    #: Corners where a settlement could go next.
    sites: tuple[Corner, ...]

    @property
    def weight(self) -> float:
        """Zero unless the computer's moves are plainly the better ones."""
        if self.points < 0 or (self.points == 0 and self.income < 0):
            return 0
        if self.points == self.income == 0 and min(self.roads, self.cards) < 0:
            return 0
        lasting = _WIN * self.wins + self.points + _TILE * self.income
        return max(lasting + _ROAD * self.roads + _CARD * self.cards, 0)


@dataclass(frozen=True)
class OpeningChoice:
    """One of the player's two free settlements, beside the computer's."""

    #: The moment just before it was placed.
    moment: int
    is_first: bool
    corner: Corner
    suggested: Corner
    #: Each corner's tiles in 36 rolls, on average.
    income: int
    suggested_income: int

    @property
    def plan(self) -> tuple[Move, ...]:
        return (moves.Settle(self.suggested),)

    @property
    def weight(self) -> float:
        return max(_OPENING_TILE * (self.suggested_income - self.income), 0)


@dataclass(frozen=True)
class TurnChoice:
    """The rest of one of the player's turns, beside the computer's."""

    moment: int
    turn: "Turn"
    plan: tuple[Move, ...]
    gain: Gain
    #: A city that the turn ended without, where the computer prefers a road to a new corner.
    city: moves.Upgrade | None

    @property
    def suggestions(self) -> tuple[Move, ...]:
        return (*self.plan, self.city) if self.city else self.plan

    @property
    def weight(self) -> float:
        return max(self.gain.weight, 1 if self.city else 0)


Difference = OpeningChoice | TurnChoice


class Turn(NamedTuple):
    #: Among the seat's turns after the opening, from 1.
    number: int
    moments: tuple[int, ...]
    #: Nobody else made any of the seat's moves in it.
    is_own: bool
    #: The game went on to another turn.
    was_ended: bool


class BestTurn(NamedTuple):
    number: int
    points: int


class Variety(NamedTuple):
    """How many resources the player's opening corners reach."""

    resources: int


#: A `Bought` is the player's longest word. An `OpeningChoice` is as rich as the computer's.
Strength = BestTurn | events.Bought | OpeningChoice | Variety


class Review(NamedTuple):
    has_played: bool
    #: With the opening's.
    turns_compared: int
    turns_by_others: int
    #: What the player paid for with a word.
    purchases: tuple[events.Bought, ...]
    strength: Strength | None
    #: The largest first.
    differences: tuple[Difference, ...]

    @property
    def differs_much(self) -> bool:
        return any(each.weight >= _MATTERS for each in self.differences)


def review(history: History[View], handovers: Container[int] = ()) -> Review:
    """`handovers` are the moments at which the computer took the seat over.

    Ending a turn makes no event, so only they tell that the computer ended one.
    """
    turns, openings = list(_turns(history, handovers)), list(_openings(history))
    own_turns = [turn for turn in turns if turn.is_own]
    own_moments = [n for n in range(len(history)) if history.own_move(n) is not None]
    purchases = tuple(
        event
        for number in own_moments
        for event in history.events(number)
        if isinstance(event, events.Bought) and event.word
    )
    # A corner that they took with their other free settlement wasn't missed.
    taken = {each.corner for each in openings}
    candidates: list[Difference] = [each for each in openings if each.suggested not in taken]
    ended = [turn for turn in own_turns if turn.was_ended]
    candidates += filter(None, (_largest_in(history, turn) for turn in ended))
    return Review(
        bool(own_moments),
        len(openings) + len(ended),
        len(turns) - len(own_turns),
        purchases,
        _strength(history, own_turns, purchases, openings),
        tuple(_in_simplest_words(history, each) for each in _worth_showing(candidates)),
    )


def _turns(history: History[View], handovers: Container[int]) -> Iterator[Turn]:
    """The seat's turns after the opening, but for one in which no move was made."""
    after_opening = (n for n in range(1, len(history)) if history.view(n - 1).stage not in _OPENING)
    for turn, numbers in groupby(after_opening, lambda number: history.view(number).turn):
        moments = tuple(numbers)
        view = history.view(moments[0])
        moved = [n for n in moments if any(_is_move_of(view, e) for e in history.events(n))]
        if view.current != history.seat or not moved:
            continue
        is_own = all(history.own_move(n) is not None for n in moved)
        yield Turn(
            turn // len(view.settlers) - 1,
            moments,
            is_own=is_own and not any(n in handovers for n in moments),
            was_ended=moments[-1] < len(history) - 1,
        )


def _is_move_of(view: View, event: object) -> bool:
    """Whether only a move by the view's seat makes this event."""
    match event:
        case (
            events.Rolled(seat)
            | events.Bought(seat)
            | events.PlayedCard(seat)
            | events.Robbed(seat)
            | events.Discarded(seat)
            | events.Traded(seat, None)
        ):
            return seat == view.seat
    return False


def _openings(history: History[View]) -> Iterator[OpeningChoice]:
    for moment in range(len(history) - 1):
        view, move = history.view(moment), history.own_move(moment + 1)
        if view.stage is Stage.SETTLE and isinstance(move, moves.Settle):
            suggested, island = _next_move(history, view, _HARD), view.board.island
            assert isinstance(suggested, moves.Settle)
            yield OpeningChoice(
                moment,
                not view.board.corners_of(history.seat),
                move.corner,
                suggested.corner,
                SETTLEMENT_YIELD * _pips(island, move.corner),
                SETTLEMENT_YIELD * _pips(island, suggested.corner),
            )


def _largest_in(history: History[View], turn: Turn) -> TurnChoice | None:
    """The point in a turn from which the computer gains most. Of equals, the latest."""
    moments = [n for n in turn.moments if history.view(n).stage is Stage.ACT]
    choices = (_compare(history, turn, moment, _HARD) for moment in reversed(moments))
    return max(choices, key=lambda choice: choice.weight, default=None)


def _compare(history: History[View], turn: Turn, moment: int, skill: Skill) -> TurnChoice:
    plan, planned = _plan(history, moment, skill)
    before, played = history.view(moment), history.view(turn.moments[-1])
    seat, points = history.seat, _visible_points(planned)
    sites = played.board.spots(seat, Item.SETTLEMENT)
    gain = Gain(
        # A card that the plan buys doesn't count, as nobody could know what it was.
        wins=points + before.own_secret_points >= before.target,
        points=points - _visible_points(played),
        titles=tuple(each for each in planned.own.titles if each not in played.own.titles),
        income=_income(planned) - _income(played),
        roads=len(planned.board.roads) - len(played.board.roads),
        cards=played.deck - planned.deck,
        sites=tuple(c for c in planned.board.spots(seat, Item.SETTLEMENT) if c not in sites),
    )
    scores_nothing = moment == turn.moments[-1] and gain.weight and not gain.points
    city = _city_in_hand(history, moment, skill) if scores_nothing else None
    return TurnChoice(moment, turn, plan, gain, city)


def _city_in_hand(history: History[View], moment: int, skill: Skill) -> moves.Upgrade | None:
    move = _next_move(history, history.view(moment), replace(skill, expands=False))
    return move if isinstance(move, moves.Upgrade) and history.view_after(moment, [move]) else None


def _plan(history: History[View], moment: int, skill: Skill) -> tuple[tuple[Move, ...], View]:
    """The computer's moves from a moment, and the view after them.

    No move may rest on a lucky draw, so a card of chance is played only last, and for a title.
    """
    plan: tuple[Move, ...] = ()
    view = history.view(moment)
    while view.stage in (Stage.ACT, Stage.FREE_ROADS):
        move = _next_move(history, view, skill)
        if isinstance(move, moves.EndTurn):
            break
        if (after := history.view_after(moment, (*plan, move))) is None:
            break
        if isinstance(move, moves.PlayCard) and move.card in _CARDS_OF_CHANCE:
            if after.own.titles != view.own.titles:
                return (*plan, move), after
            others = tuple(card for card in view.playable if card is not move.card)
            view = structs.replace(view, playable=others)
        else:
            plan, view = (*plan, move), after
    return plan, view


def _next_move(history: History[View], view: View, skill: Skill) -> Move:
    [step] = skill.decide(structs.replace(view, offers=()), Random(0), history.lexicon)
    return step.move


def _visible_points(view: View) -> int:
    return view.own.points - view.own.revealed_points


def _pips(island: Island, corner: Corner) -> int:
    return sum(map(island.pips, HEXES_AT[corner]))


def _income(view: View) -> int:
    return sum(
        (CITY_YIELD if building.city else SETTLEMENT_YIELD) * _pips(view.board.island, corner)
        for corner, building in view.board.buildings.items()
        if building.owner == view.seat
    )


def _worth_showing(candidates: Sequence[Difference]) -> list[Difference]:
    shown: list[Difference] = []
    for each in sorted(candidates, key=lambda each: -each.weight):
        is_enough = each.weight >= _MATTERS if shown else each.weight > 0
        if is_enough and not any(_repeats(each, other) for other in shown):
            shown.append(each)
    return shown[:_MOST_DIFFERENCES]


def _repeats(one: Difference, other: Difference) -> bool:
    """Whether both teach the same, as when one building stays in the hand for several turns."""
    if isinstance(one, OpeningChoice) or isinstance(other, OpeningChoice):
        return type(one) is type(other)
    is_next = abs(one.turn.number - other.turn.number) == 1
    return is_next or not _aims(one).isdisjoint(_aims(other))


def _aims(choice: TurnChoice) -> set[object]:
    """The words of a plan's buildings, the corners of its settlements, and its titles."""
    aims: set[object] = set(choice.gain.titles)
    for move in choice.suggestions:
        if isinstance(move, moves.Settle | moves.Upgrade):
            aims.add(move.word)
        if isinstance(move, moves.Settle):
            aims.add(move.corner)
    return aims


def _in_simplest_words(history: History[View], difference: Difference) -> Difference:
    if isinstance(difference, OpeningChoice):
        return difference
    simpler = _compare(history, difference.turn, difference.moment, _HARD_IN_BASIC_WORDS)
    return simpler if simpler.weight >= difference.weight else difference


def _strength(
    history: History[View],
    turns: Sequence[Turn],
    purchases: Sequence[events.Bought],
    openings: Sequence[OpeningChoice],
) -> Strength | None:
    def points_in(turn: Turn) -> int:
        before, after = history.view(turn.moments[0] - 1), history.view(turn.moments[-1])
        return _visible_points(after) - _visible_points(before)

    if (best := max(turns, key=points_in, default=None)) and points_in(best) > 1:
        return BestTurn(best.number, points_in(best))
    if allowed := [each for each in purchases if each.word not in history.lexicon.filtered]:
        return max(allowed, key=lambda each: len(each.word))
    if rich := [each for each in openings if each.income >= each.suggested_income]:
        return max(rich, key=lambda each: each.income)
    terrain = history.view(0).board.island.terrain
    resources = {terrain[at] for each in openings for at in HEXES_AT[each.corner]} - {None}
    return Variety(len(resources)) if len(resources) >= PRICES[Item.SETTLEMENT].groups else None
