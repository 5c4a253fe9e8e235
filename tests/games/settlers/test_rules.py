from collections import Counter
from contextlib import suppress
from itertools import pairwise
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from benchmarks.settlers_players import at_random
from bot.games.contract import Context, NotAWord, Refusal
from bot.games.settlers import moves, rolling
from bot.games.settlers.events import Cause, Change
from bot.games.settlers.game import SettlersGame
from bot.games.settlers.geography import (
    ADJACENT_HEXES,
    CORNERS,
    CORNERS_OF_HEX,
    EDGES,
    HARBOUR_EDGES,
    HEXES_AT,
)
from bot.games.settlers.island import Resource
from bot.games.settlers.moves import Options
from bot.games.settlers.pieces import DECK, PIECES, Building, Card, Item, Road, Stage
from bot.games.tiles import TILE_SET
from bot.players.settlers.deciding import Skill
from bot.words import load_lexicon

GAME, CONTEXT = SettlersGame(), Context(0, load_lexicon())
BRICK, LUMBER, WOOL, GRAIN, ORE = Resource
#: Corners along the top coast, those along the next zigzag down, and those round the middle hex.
TOP, SECOND, RING = range(7), range(7, 16), CORNERS_OF_HEX[9]


def edge(one, other):
    return EDGES.index((min(one, other), max(one, other)))


class Table:
    def __init__(self, *hands, **fields):
        state = GAME.set_up(Options(), len(hands), 0, CONTEXT).state
        settlers = tuple(replace(s, hand=h) for s, h in zip(state.settlers, hands, strict=True))
        fields = {"current": 0, "stage": Stage.ACT, "dice": (1, 1), "turn": 20} | fields
        self.state = replace(state, settlers=settlers, **fields)

    def put(self, seat, *corners, city=False, word=""):
        board = self.state.board
        built = board.buildings | dict.fromkeys(corners, Building(seat, word, city))
        self.state = replace(self.state, board=replace(board, buildings=built))

    def lay(self, seat, corners):
        board = self.state.board
        board = replace(
            board, roads=board.roads | {edge(*e): Road(seat) for e in pairwise(corners)}
        )
        state = replace(self.state, board=board)
        self.state = state.with_settler(seat, road_length=board.road_length(seat))

    def give(self, seat, *cards):
        self.state = self.state.with_settler(seat, cards=cards)

    def play(self, move, seat=0):
        self.state = GAME.apply(self.state, seat, move, CONTEXT).state

    def refuses(self, move, reason, seat=0):
        with pytest.raises(Refusal, match=reason):
            self.play(move, seat)

    def hands(self):
        return ["".join(sorted(settler.hand)) for settler in self.state.settlers]

    def a_hex(self):
        """One whose number, 12, no other hex shares, and its resource."""
        island = self.state.board.island
        at = island.numbers.index(12)
        return at, island.terrain[at]


@pytest.mark.parametrize("seed", range(20))
def test_the_board_is_catans(seed):
    island = GAME.set_up(Options(), 3, seed, CONTEXT).state.board.island
    assert (len(CORNERS), len(EDGES)) == (54, 72)
    assert Counter(island.terrain) == {LUMBER: 4, WOOL: 4, GRAIN: 4, BRICK: 3, ORE: 3, None: 1}
    assert sorted(island.numbers) == [0, 2, *sorted([3, 4, 5, 6, 8, 9, 10, 11] * 2), 12]
    assert not any({island.numbers[a], island.numbers[b]} <= {6, 8} for a, b in ADJACENT_HEXES)
    assert Counter(island.harbours) == {None: 4, **dict.fromkeys(Resource, 1)}
    assert len({corner for each in HARBOUR_EDGES for corner in EDGES[each]}) == 18


def test_the_opening_snakes_and_then_draws_for_both_settlements():
    state, order = GAME.set_up(Options(), 3, 1, CONTEXT).state, []
    while state.stage is not Stage.ROLL:
        order += [state.current] * (state.stage is Stage.SETTLE)
        [step] = at_random(GAME.view(state, state.current, CONTEXT), Random(0), CONTEXT.lexicon)
        state = GAME.apply(state, state.current, step.move, CONTEXT).state
    assert [(seat - order[0]) % 3 for seat in (*order, state.current)] == [0, 1, 2, 2, 1, 0, 0]
    for seat, settler in enumerate(state.settlers):
        around = [at for corner in state.board.corners_of(seat) for at in HEXES_AT[corner]]
        assert len(settler.hand) == sum(state.board.island.terrain[at] is not None for at in around)


def test_a_settlement_yields_two_a_city_three_and_the_robbers_hex_nothing():
    table = Table("", "")
    at, resource = table.a_hex()
    table.put(0, CORNERS_OF_HEX[at][0])
    table.put(1, CORNERS_OF_HEX[at][2], city=True)
    hands = [settler.hand for settler in rolling.produce(table.state, 12).state.settlers]
    assert list(map(len, hands)) == [2, 3]
    assert set("".join(hands)) <= set(table.state.board.island.groups[resource])
    robbed = replace(table.state, board=replace(table.state.board, robber=at))
    assert rolling.produce(robbed, 12).state == robbed


@pytest.mark.parametrize(
    ("left", "drawn"), list(enumerate([(0, 0), (0, 1), (1, 1), (1, 2), (2, 2), (3, 2)]))
)
def test_a_short_pile_goes_out_one_at_a_time_from_the_roller(left, drawn):
    table = Table("", "", current=1)
    at, resource = table.a_hex()
    table.put(0, CORNERS_OF_HEX[at][0], city=True)
    table.put(1, CORNERS_OF_HEX[at][2])
    piles = tuple(
        pile[:left] if r == resource else pile for r, pile in enumerate(table.state.piles)
    )
    after = rolling.produce(replace(table.state, piles=piles), 12).state
    assert tuple(len(settler.hand) for settler in after.settlers) == drawn


def test_on_a_seven_all_over_thirteen_discard_half_at_once_and_then_the_robber_steals():
    table = Table("A" * 13, "B" * 15, "C" * 14, stage=Stage.ROLL, dice=None)
    start = table.state
    rolls = (replace(start, chance=replace(start.chance, uses=n)) for n in range(99))
    table.state = next(s for r in rolls if sum((s := rolling.roll(r, 0).state).dice) == 7)
    assert GAME.awaited(table.state) == {1, 2}
    table.refuses(moves.Rob(0), "discards")
    table.refuses(moves.Discard("B" * 8), "exactly 7", seat=1)
    table.play(moves.Discard("C" * 7), 2)
    table.play(moves.Discard("B" * 7), 1)
    at, _ = table.a_hex()
    table.put(1, CORNERS_OF_HEX[at][0])
    table.put(2, CORNERS_OF_HEX[at][2])
    table.refuses(moves.Rob(table.state.board.robber), "another hex")
    table.refuses(moves.Rob(at), "whom")
    table.play(moves.Rob(at, 2))
    assert table.hands() == ["A" * 13 + "C", "B" * 8, "C" * 6]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (moves.Settle(2, "BANANA"), "BANANA needs two Ns, and you hold one."),
        (moves.Settle(2, "TABLE"), "TABLE has 5 letters, and a settlement needs 6 or 7"),
        (moves.Pave(edge(2, 3), "TAPA"), "from 1 group, and a road needs 2"),
        (moves.Upgrade(0, "PALATABLE"), "two Ls"),
        (moves.Settle(1, "PLANET"), "no building on the next corner"),
        (moves.Settle(4, "PLANET"), "must touch your road"),
        (moves.Pave(edge(4, 5), "PLAN"), "on from your own road"),
        (moves.Pave(edge(2, 3), "NALP"), "dictionary"),
        (moves.BuyCard("PETAL"), "needs a verb"),
        (moves.Pave(-1, "PLAN"), "free edge"),
    ],
)
def test_a_refusal_is_exact(move, reason):
    table = Table("AAABELNPT", "")
    table.put(0, 0)
    table.lay(0, TOP[:3])
    table.refuses(move, reason)


def test_a_city_returns_its_settlements_tiles_and_frees_its_piece():
    table = Table("PAINTERS", "")
    table.put(0, 0, word="PLANET")
    before = sum(map(len, table.state.piles))
    table.play(moves.Upgrade(0, "PAINTERS"))
    assert sum(map(len, table.state.piles)) == before + 6
    assert (table.state.board.pieces_left(0, Item.SETTLEMENT), table.state.points(0)) == (5, 2)


def test_any_form_of_a_verb_buys_a_card_and_a_refusal_can_be_appealed():
    table = Table("BAKEDWALKSPETAL", "")
    for word in ("BAKED", "WALKS"):
        table.play(moves.BuyCard(word))
    with pytest.raises(NotAWord):
        table.play(moves.BuyCard("PETAL"))
    assert GAME.appealable(table.state, "PETAL", CONTEXT)
    allowed = Context(0, CONTEXT.lexicon.allowing(["PETAL"]))
    assert len(GAME.apply(table.state, 0, moves.BuyCard("PETAL"), allowed).state.deck) == 22


def test_one_card_a_turn_even_before_the_roll_but_not_one_just_bought():
    table = Table("BAKED", "", deck=(Card.KNIGHT,))
    table.play(moves.BuyCard("BAKED"))
    table.refuses(moves.PlayCard(Card.KNIGHT), "turn that it was bought")
    table = Table("", "", stage=Stage.ROLL, dice=None)
    table.give(0, Card.KNIGHT, Card.KNIGHT)
    table.play(moves.PlayCard(Card.KNIGHT))
    table.play(moves.Rob(table.a_hex()[0]))
    assert table.state.stage is Stage.ROLL
    table.refuses(moves.PlayCard(Card.KNIGHT), "already")


def test_year_of_plenty_draws_two_from_each_of_two_piles_and_monopoly_takes_a_group():
    plenty, monopoly = Table("", ""), Table("A", "ATE", "PS")
    plenty.give(0, Card.YEAR_OF_PLENTY)
    plenty.refuses(moves.PlayCard(Card.YEAR_OF_PLENTY, (ORE, ORE)), "different")
    plenty.play(moves.PlayCard(Card.YEAR_OF_PLENTY, (BRICK, ORE)))
    assert list(map(len, plenty.state.piles)) == [54, 58, 60, 58, 54]
    monopoly.give(0, Card.MONOPOLY)
    monopoly.play(moves.PlayCard(Card.MONOPOLY, (BRICK,)))
    assert monopoly.hands() == ["AAPT", "E", "S"]


def test_road_building_places_two_roads_with_no_word():
    table = Table("", "")
    table.put(0, 0)
    table.give(0, Card.ROAD_BUILDING)
    for move in (
        moves.PlayCard(Card.ROAD_BUILDING),
        moves.Pave(edge(0, 1)),
        moves.Pave(edge(1, 2)),
    ):
        table.play(move)
    table.refuses(moves.Pave(edge(2, 3)), "costs a word")


@pytest.mark.parametrize(("knights", "holder"), [(2, 1), (3, 0)])
def test_the_largest_army_moves_only_when_it_is_beaten(knights, holder):
    table = Table("", "", largest_army=1)
    table.state = table.state.with_settler(1, played=(Card.KNIGHT,) * 3)
    table.state = table.state.with_settler(0, played=(Card.KNIGHT,) * knights, cards=(Card.KNIGHT,))
    table.play(moves.PlayCard(Card.KNIGHT))
    assert table.state.largest_army == holder


def test_the_longest_road_needs_five_and_moves_only_when_it_is_beaten():
    table = Table("PLANPLAN", "PLAN", current=1)
    table.lay(1, SECOND[:5])
    table.play(moves.Pave(edge(11, 12), "PLAN"), 1)
    table.state = replace(table.state, current=0)
    table.lay(0, TOP[:5])
    table.play(moves.Pave(edge(4, 5), "PLAN"))
    assert table.state.longest_road == 1
    table.play(moves.Pave(edge(5, 6), "PLAN"))
    assert table.state.longest_road == 0


@pytest.mark.parametrize(("others", "holder"), [((5, 4), 2), ((5, 5), None), ((4, 4), None)])
def test_a_settlement_that_cuts_the_longest_road_moves_the_title_at_once(others, holder):
    table = Table("PLANET", "", "", "", longest_road=1)
    table.lay(1, TOP)
    table.lay(0, (2, 10))
    table.lay(2, range(47, 48 + others[0]))
    table.lay(3, range(27, 28 + others[1]))
    table.play(moves.Settle(2, "PLANET"))
    assert (table.state.settlers[1].road_length, table.state.longest_road) == (4, holder)


def test_segments_that_end_at_a_rivals_building_count_but_no_road_goes_through():
    table = Table("PLAN", "")
    table.put(1, 0, 5)
    table.lay(0, TOP[:6])
    assert table.state.settlers[0].road_length == 5
    table.refuses(moves.Pave(edge(5, 6), "PLAN"), "never through")


def test_a_ring_of_six_with_a_rivals_settlement_on_it_is_still_six():
    table = Table("", "")
    table.put(1, RING[0])
    table.lay(0, (*RING, RING[0]))
    assert table.state.settlers[0].road_length == 6


def brute_force(roads, blocked):
    """Grow every trail by one road at a time, as a list of corners, until none can grow."""
    trails, length = [way for ends in roads for way in (ends, ends[::-1])], 0
    while trails:
        length += 1
        trails = [
            (*trail, a + b - trail[-1])
            for trail in trails
            if trail[-1] not in blocked
            for a, b in roads
            if trail[-1] in (a, b) and {a, b} not in map(set, pairwise(trail))
        ]
    return length


def test_road_length_agrees_with_a_brute_force_search():
    empty, lengths = Table("", "").state.board, set()
    for seed in range(2000):
        random = Random(seed)
        hexes = random.choice([range(19), (4, 5, 9), (4, 5, 8, 9, 10)])
        near = {corner for at in hexes for corner in CORNERS_OF_HEX[at]}
        roads = random.sample([e for e in EDGES if set(e) <= near], random.randint(0, 15))
        blocked = set(random.sample(sorted(near), random.randint(0, 3)))
        board = replace(
            empty,
            roads={EDGES.index(ends): Road(0) for ends in roads},
            buildings=dict.fromkeys(blocked, Building(1)),
        )
        lengths.add(length := board.road_length(0))
        assert length == brute_force(roads, blocked), seed
    assert max(lengths) >= 13


@pytest.mark.parametrize(("harbour", "rate"), [("none", 4), (None, 3), (BRICK, 2), (ORE, 4)])
def test_the_supply_takes_four_or_with_a_harbour_three_or_two(harbour, rate):
    table = Table("APTVA", "")
    if harbour != "none":
        table.put(0, EDGES[HARBOUR_EDGES[table.state.board.island.harbours.index(harbour)]][0])
    table.refuses(moves.Exchange("APTVA"[: rate + 1], WOOL), f"at {rate} for 1")
    table.play(moves.Exchange("APTV"[:rate], WOOL))
    assert len(table.hands()[0]) == 5 - rate + 1


def test_an_offer_to_all_goes_to_the_first_who_accepts():
    table = Table("A", "E", "E", "X")
    table.play(moves.MakeOffer("A", "E"))
    assert GAME.actors(table.state) == {0, 1, 2}
    table.play(moves.AcceptOffer(1), 2)
    table.refuses(moves.AcceptOffer(1), "gone", seat=1)
    assert table.hands() == ["E", "E", "A", "X"]


def test_an_offer_is_checked_again_and_lapses_with_the_turn():
    table = Table("BAKED", "Z", "Q")
    table.refuses(moves.MakeOffer("Z", "Q", to=2), "whose turn it is", seat=1)
    table.refuses(moves.MakeOffer("", "Z"), "Both sides")
    table.play(moves.MakeOffer("A", "Z"))
    table.play(moves.BuyCard("BAKED"))
    table.refuses(moves.AcceptOffer(1), "they now hold none", seat=1)
    table.play(moves.EndTurn())
    assert table.state.offers == ()


def test_a_counter_offer_declines_the_first():
    table = Table("AB", "Z")
    table.play(moves.MakeOffer("A", "Z"))
    table.play(moves.MakeOffer("Z", "AB"), 1)
    table.refuses(moves.AcceptOffer(1), "gone", seat=1)
    table.play(moves.AcceptOffer(2))
    assert table.hands() == ["Z", "AB"]


def test_the_target_wins_only_in_its_holders_own_turn_with_secret_cards():
    table = Table("", "", options=Options(target=5))
    table.put(1, 0, 2, city=True)
    table.give(1, Card.VICTORY_POINT)
    assert GAME.view(table.state, 0, CONTEXT).settlers[1].points == 4
    table.play(moves.EndTurn())
    assert [(each.won, each.points) for each in table.state.result] == [(False, 0), (True, 5)]


def test_two_empty_piles_end_the_game_and_a_tie_is_shared():
    table = Table("", "", piles=("AT", "", "COR", "DUN", "ILS"))
    table.give(0, Card.YEAR_OF_PLENTY)
    table.play(moves.PlayCard(Card.YEAR_OF_PLENTY, (BRICK, WOOL)))
    assert [each.won for each in table.state.result] == [True, True]


def test_a_rivals_cards_and_the_deck_change_nothing_that_others_see():
    one, other = Table("", "", current=1), Table("", "", current=1, deck=tuple(DECK))
    one.give(1, Card.VICTORY_POINT)
    other.give(1, Card.MONOPOLY)
    for seat in (0, None):
        assert GAME.view(one.state, seat, CONTEXT) == GAME.view(other.state, seat, CONTEXT)


@pytest.mark.parametrize(("give", "want", "answer"), [("E", "Q", "Accept"), ("Q", "E", "Decline")])
def test_the_computer_answers_an_offer(give, want, answer):
    table = Table("EQ", "QERTN")
    table.play(moves.MakeOffer(give, want))
    [step] = Skill().decide(GAME.view(table.state, 1, CONTEXT), Random(0), CONTEXT.lexicon)
    assert step.move == getattr(moves, f"{answer}Offer")(1)


@settings(max_examples=15)
@given(players=st.integers(2, 4), seed=st.integers(0, 2**63), shuffled=st.booleans())
def test_every_tile_card_and_piece_is_accounted_for(players, seed, shuffled):
    random = Random(seed)
    state = GAME.set_up(Options(shuffled=shuffled), players, seed, CONTEXT).state
    while actors := sorted(GAME.actors(state)):
        seat = random.choice(actors)
        player = at_random if seat == state.current and seed % 2 else Skill().decide
        move = player(GAME.view(state, seat, CONTEXT), random, CONTEXT.lexicon)[0].move
        if random.random() < 0.1:
            seat = random.randrange(players)
            move = moves.MakeOffer(state.settlers[seat].hand[:2], random.choice("AEIOT"))
        with suppress(Refusal):
            state = GAME.apply(state, seat, move, CONTEXT).state
        board = state.board
        words = [piece.word for piece in (*board.roads.values(), *board.buildings.values())]
        hands = [settler.hand for settler in state.settlers]
        assert Counter("".join([*state.piles, *hands, *words])) == Counter(TILE_SET * 2)
        assert all(set(p) <= set(g) for p, g in zip(state.piles, board.island.groups, strict=True))
        held = [card for each in state.settlers for card in each.cards + each.played]
        assert Counter([*held, *state.deck]) == Counter(DECK)
        assert all(board.pieces_left(s, item) >= 0 for s in range(players) for item in PIECES)
    assert msgspec.json.decode(msgspec.json.encode(state), type=type(state)) == state


def test_a_hands_changes_are_kept_until_its_owner_next_ends_a_turn():
    table = Table("AAB", "EESS")
    table.give(0, Card.MONOPOLY)
    for number, (give, want) in enumerate([("A", "E"), ("BE", "ES")], start=1):
        table.play(moves.MakeOffer(give, want))
        table.play(moves.AcceptOffer(number), seat=1)
    table.play(moves.PlayCard(Card.MONOPOLY, (ORE,)))
    table.play(moves.EndTurn())
    assert [each.changes for each in table.state.settlers] == [
        (),
        (Change(Cause.TRADE, 0, gained="AB", lost="ES"), Change(Cause.MONOPOLY, 0, lost="S")),
    ]
    table.state = replace(table.state, stage=Stage.ACT)
    table.play(moves.EndTurn(), seat=1)
    assert table.state.settlers[1].changes == ()


@pytest.mark.parametrize("seed", range(3))
def test_the_changes_account_for_every_tile_since_a_players_last_turn(seed):
    state, random = GAME.set_up(Options(), 4, seed, CONTEXT).state, Random(seed)
    left_with, causes = [""] * 4, set()
    while actors := GAME.actors(state):
        seat = min(actors)
        [step] = Skill().decide(GAME.view(state, seat, CONTEXT), random, CONTEXT.lexicon)
        state = GAME.apply(state, seat, step.move, CONTEXT).state
        if isinstance(step.move, moves.EndTurn):
            left_with[seat] = state.settlers[seat].hand
        for rival in set(range(4)) - {state.current}:
            hand, changes = state.settlers[rival].hand, state.settlers[rival].changes
            gained, lost = "".join(c.gained for c in changes), "".join(c.lost for c in changes)
            assert sorted(left_with[rival] + gained) == sorted(hand + lost)
            causes.update(change.cause for change in changes)
    assert causes >= {Cause.OPENING, Cause.ROLL, Cause.THEFT}
