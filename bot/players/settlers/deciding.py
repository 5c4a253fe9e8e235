"""Choosing one move at a time: cities first, then settlements, then roads, cards and trades."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from bot.games.groups import of_group
from bot.games.settlers import moves
from bot.games.settlers.geography import CORNERS_OF_HEX, EDGES_FROM, HEXES_AT
from bot.games.settlers.island import Resource
from bot.games.settlers.moves import Move
from bot.games.settlers.pieces import Card, Item, Offer, Road, Stage, Title
from bot.games.settlers.rolling import HAND_LIMIT
from bot.games.settlers.view import View
from bot.games.tiles import holds, without
from bot.players.contract import Level, Step
from bot.players.settlers.spelling import least_useful, words_for, worth
from bot.players.settlers.surveying import road_value, site_value
from bot.words.language import Language
from bot.words.lexicon import Lexicon, load_basic, load_everyday, load_lexicon

T = TypeVar("T")


@dataclass(frozen=True)
class Skill:
    vocabulary: Callable[[Language], Lexicon] = load_everyday
    #: A random error of up to this many pips is added to the value of each spot.
    noise: float = 0.0
    #: How many tiles to keep toward a long word, rather than spend on a card or a spare road.
    tiles_saved: int = 6
    #: How many words to compare for each purchase.
    words_weighed: int = 12
    #: Below this share of the points to win, buy only what will bring in more tiles.
    invests_until: float = 0.0
    #: Added to a site's value for each pip. With a large vocabulary, any tile is useful.
    extra_per_pip: float = 0.0
    #: While investing, prefer a new settlement, or the road to one, to a city.
    expands: bool = False
    #: In the opening, also value the sites that are two roads away.
    counts_room: bool = False
    trades: bool = True
    seconds: float = 5.0

    def decide(self, view: View, random: Random, lexicon: Lexicon) -> list[Step[Move]]:
        move = _Turn(self, view, random, lexicon).move()
        needs_thought = not isinstance(move, moves.Roll | moves.EndTurn)
        return [Step(move, self.seconds * random.uniform(0.6, 1.4) * (1 if needs_thought else 0.4))]


LEVELS = {
    Level.EASY: Skill(load_basic, noise=8.0, trades=False, seconds=6.0),
    Level.MEDIUM: Skill(),
    Level.HARD: Skill(
        load_lexicon,
        tiles_saved=0,
        words_weighed=60,
        extra_per_pip=1.0,
        expands=True,
        counts_room=True,
        invests_until=0.7,
        trades=False,
        seconds=4.0,
    ),
}


class _Turn:
    def __init__(self, skill: Skill, view: View, random: Random, lexicon: Lexicon) -> None:
        assert view.seat is not None
        self.skill, self.view, self.random, self.lexicon = skill, view, random, lexicon
        self.seat, self.board, self.hand = view.seat, view.board, view.own.hand
        self.groups, self.language = view.board.island.groups, lexicon.language
        self.is_investing = view.own.points < skill.invests_until * view.target

    def move(self) -> Move:
        view = self.view
        if view.own.owes:
            return moves.Discard(least_useful(self.hand, view.own.owes, self.hand, self.language))
        if view.stage is Stage.ACT and (offers := [o for o in view.offers if self.seat in o.to]):
            return self._answer(offers[0])
        match view.stage:
            case Stage.SETTLE:
                return moves.Settle(self._best(view.free_spots, self._opening_site_value))
            case Stage.PAVE | Stage.FREE_ROADS:
                return moves.Pave(self._best(view.free_spots, self._road_value))
            case Stage.ROB:
                return self._rob()
            case Stage.ROLL:
                blocked = self.seat in self.board.owners_at(self.board.robber)
                knight = blocked and Card.KNIGHT in view.playable
                return moves.PlayCard(Card.KNIGHT) if knight else moves.Roll()
        return (
            self._expand() or self._build() or self._play_card() or self._spend() or moves.EndTurn()
        )

    def _best(self, choices: Iterable[T], value: Callable[[T], float]) -> T:
        return max(
            choices, key=lambda c: value(c) + self.random.random() * (self.skill.noise + 0.01)
        )

    def _site_value(self, corner: int) -> float:
        pips = sum(map(self.board.island.pips, HEXES_AT[corner]))
        value = site_value(self.board, self.seat, corner, self.language)
        return value + self.skill.extra_per_pip * pips

    def _opening_site_value(self, corner: int) -> float:
        if not self.skill.counts_room:
            return self._site_value(corner)
        beyond = {far for _, near in EDGES_FROM[corner] for _, far in EDGES_FROM[near]} - {corner}
        room = sorted(self._site_value(far) for far in beyond if self.board.is_clear(far))
        return self._site_value(corner) + 0.25 * sum(room[-2:])

    def _worth(self, hand: str) -> float:
        return worth(hand, self.language)

    def _value_ahead(self, edge: int) -> float:
        return road_value(self.board, self.seat, edge, self.language)

    def _road_value(self, edge: int) -> float:
        paved = replace(self.board, roads=self.board.roads | {edge: Road(self.seat)})
        longer = paved.road_length(self.seat) - self.view.own.road_length
        return self._value_ahead(edge) + longer * (4 if self._contests_longest_road() else 1)

    def _contests_longest_road(self) -> bool:
        """Whether this player is close to winning or losing the Longest Road."""
        own = self.view.own
        best = max(each.road_length for each in self.view.settlers if each is not own)
        if Title.LONGEST_ROAD in own.titles:
            return own.road_length <= best + 1
        return own.road_length >= max(best - 2, 3)

    def _word(self, item: Item, hand: str | None = None) -> str | None:
        """Of the words that could pay for the item, the one that leaves the best hand."""
        held = self.hand if hand is None else hand
        known = self.lexicon.restrict(self.skill.vocabulary(self.language))
        words = words_for(item, held, self.groups, known, self.skill.words_weighed)
        words = [word for word in words if word not in self.lexicon.filtered]
        return max(words, key=lambda word: self._worth(without(held, word)), default=None)

    def _expand(self) -> Move | None:
        """Build a settlement or a road to one: a settlement yields twice what a city would add."""
        board, seat = self.board, self.seat
        if not (
            self.skill.expands and self.is_investing and board.pieces_left(seat, Item.SETTLEMENT)
        ):
            return None
        if sites := board.spots(seat, Item.SETTLEMENT):
            word = self._word(Item.SETTLEMENT)
            return moves.Settle(self._best(sites, self._site_value), word) if word else None
        edges, word = board.spots(seat, Item.ROAD), self._word(Item.ROAD)
        if edges and word and self._value_ahead(edge := self._best(edges, self._road_value)) > 6:
            return moves.Pave(edge, word)
        return None

    def _build(self) -> Move | None:
        for item, move in (Item.CITY, moves.Upgrade), (Item.SETTLEMENT, moves.Settle):
            if (spots := self.board.spots(self.seat, item)) and (word := self._word(item)):
                return move(self._best(spots, self._site_value), word)
        return None

    def _spend(self) -> Move | None:
        """Spend spare tiles on a road, a card or a trade with the supply."""
        board, seat, hand = self.board, self.seat, self.hand
        sites = board.spots(seat, Item.SETTLEMENT)
        needs_site = board.pieces_left(seat, Item.SETTLEMENT) and not sites
        tiles_saved = 0 if self.view.piles_are_low else self.skill.tiles_saved
        spare = HAND_LIMIT // 2 if self.is_investing else tiles_saved
        if (edges := board.spots(seat, Item.ROAD)) and (word := self._word(Item.ROAD)):
            edge = self._best(edges, self._road_value)
            can_afford = len(hand) >= tiles_saved + 2 or not board.spots(seat, Item.CITY)
            for_site = needs_site and can_afford and self._value_ahead(edge) > 0
            if for_site or (self._contests_longest_road() and len(hand) - len(word) >= spare):
                return moves.Pave(edge, word)
        if self.view.deck and (word := self._word(Item.CARD)) and len(hand) - len(word) >= spare:
            return moves.BuyCard(word)
        return self._exchange() if self.skill.trades else None

    def _expected_worth(self, hand: str, pile: Resource) -> float:
        """The hand's expected worth, with one more tile from that pile."""
        letters, tiles = self.groups[pile], self.language.tiles
        total = sum(tiles.count(c) * self._worth(hand + c) for c in letters)
        return total / sum(map(tiles.count, letters))

    def _piles(self) -> list[Resource]:
        return [pile for pile in Resource if self.view.piles[pile]]

    def _exchange(self) -> Move | None:
        hand, rates = self.hand, self.board.rates(self.seat)
        # Over the limit, half the hand is at risk anyway.
        best, floor = None, self._worth(hand) - (1.2 if len(hand) > HAND_LIMIT else 0.1)
        for resource in Resource:
            if len(held := of_group(self.groups, hand, resource)) >= rates[resource]:
                spare = least_useful(hand, rates[resource], held, self.language)
                for pile in self._piles():
                    if pile is resource:
                        continue
                    if (value := self._expected_worth(without(hand, spare), pile)) > floor:
                        best, floor = moves.Exchange(spare, pile), value
        return best

    def _play_card(self) -> Move | None:
        playable, view = self.view.playable, self.view
        if Card.YEAR_OF_PLENTY in playable:
            piles = sorted(self._piles(), key=lambda pile: -self._expected_worth(self.hand, pile))
            return moves.PlayCard(Card.YEAR_OF_PLENTY, tuple(piles[:2]))
        if Card.ROAD_BUILDING in playable and self.board.spots(self.seat, Item.ROAD):
            return moves.PlayCard(Card.ROAD_BUILDING)
        if Card.MONOPOLY in playable:
            theirs = "".join(each.hand for each in view.settlers if each is not view.own)
            pile = max(
                Resource, key=lambda r: self._worth(self.hand + of_group(self.groups, theirs, r))
            )
            if len(of_group(self.groups, theirs, pile)) >= 3:
                return moves.PlayCard(Card.MONOPOLY, (pile,))
        return moves.PlayCard(Card.KNIGHT) if Card.KNIGHT in playable else None

    def _rob(self) -> Move:
        view, board = self.view, self.board

        def harm(at: int) -> float:
            there = [board.buildings[c] for c in CORNERS_OF_HEX[at] if c in board.buildings]
            stakes = (-12 if b.owner == self.seat else view.settlers[b.owner].points for b in there)
            theft = 2 if view.victims(at) else 0
            return board.island.pips(at) * sum(stakes) / 4 + theft

        at = self._best(board.robber_spots(), harm)
        leader = max(view.victims(at), key=lambda s: view.settlers[s].points, default=None)
        return moves.Rob(at, leader)

    def _answer(self, offer: Offer) -> Move:
        """Accept an offer that improves the hand, unless its maker is about to win."""
        maker, after = self.view.settlers[offer.by], without(self.hand, offer.want) + offer.give
        stands = holds(self.hand, offer.want) and holds(maker.hand, offer.give)

        def value(hand: str) -> float:
            return self._worth(hand) + sum(
                2 for item in (Item.CITY, Item.SETTLEMENT) if self._word(item, hand)
            )

        if stands and maker.points < self.view.target - 2 and value(after) > value(self.hand):
            return moves.AcceptOffer(offer.number)
        return moves.DeclineOffer(offer.number)
