"""The Settlers computer player: `python -m benchmarks.settlers_players`.

The baseline picks a kind of legal move at random, and then a move of that kind at random. It knows
the same everyday words, and makes no offers.
"""

from itertools import combinations
from random import Random

from bot.games.groups import of_group
from bot.games.settlers import moves
from bot.games.settlers.game import SettlersGame
from bot.games.settlers.geography import HEXES
from bot.games.settlers.island import Resource
from bot.games.settlers.moves import Move, Options
from bot.games.settlers.pieces import Card, Item, Stage
from bot.games.settlers.view import View
from bot.players.contract import Computer, Step
from bot.players.settlers.deciding import Skill
from bot.players.settlers.spelling import words_for
from bot.players.simulation import play_out
from bot.words.lexicon import Lexicon, load_everyday, load_lexicon


def at_random(view: View, random: Random, lexicon: Lexicon) -> list[Step[Move]]:
    return [Step(random.choice(random.choice([k for k in _kinds(view, random) if k])), 1)]


def _kinds(view: View, random: Random) -> list[list[Move]]:
    seat, hand, board = view.seat or 0, view.own.hand, view.board
    piles = [pile for pile in Resource if view.piles[pile]]
    if view.own.owes:
        return [[moves.Discard("".join(random.sample(hand, view.own.owes)))]]
    match view.stage:
        case Stage.SETTLE:
            return [[moves.Settle(corner) for corner in view.free_spots]]
        case Stage.PAVE | Stage.FREE_ROADS:
            return [[moves.Pave(edge) for edge in view.free_spots]]
        case Stage.ROB:
            hexes = (at for at in range(len(HEXES)) if at != board.robber)
            return [[moves.Rob(at, random.choice([*view.victims(at)] or [None])) for at in hexes]]
    plays: dict[Card, list[tuple[Resource, ...]]] = {
        Card.KNIGHT: [()],
        Card.ROAD_BUILDING: [()] if board.spots(seat, Item.ROAD) else [],
        Card.YEAR_OF_PLENTY: list(combinations(piles, 2)),
        Card.MONOPOLY: [(each,) for each in Resource],
    }
    cards: list[Move] = [moves.PlayCard(card, way) for card in view.playable for way in plays[card]]
    if view.stage is Stage.ROLL:
        return [[moves.Roll()], cards]

    def word(item: Item) -> list[str]:
        words = words_for(item, hand, board.island.groups, load_everyday(), most=200)
        return random.sample(words, min(len(words), 1))

    held = [of_group(board.island.groups, hand, each) for each in Resource]
    return [
        [moves.EndTurn()],
        cards,
        [moves.Pave(spot, w) for w in word(Item.ROAD) for spot in board.spots(seat, Item.ROAD)],
        [
            moves.Settle(s, w)
            for w in word(Item.SETTLEMENT)
            for s in board.spots(seat, Item.SETTLEMENT)
        ],
        [moves.Upgrade(spot, w) for w in word(Item.CITY) for spot in board.spots(seat, Item.CITY)],
        [moves.BuyCard(w) for w in word(Item.CARD) if view.deck],
        [
            moves.Exchange("".join(random.sample(held[given], rate)), pile)
            for given, rate in enumerate(board.rates(seat))
            for pile in piles
            if pile != given and len(held[given]) >= rate
        ],
    ]


def main() -> None:
    game, lexicon = SettlersGame(), load_lexicon()
    players: list[Computer] = [Skill().decide, at_random, at_random, at_random]
    results = [
        play_out(game, Options(), players, seed, lexicon).state.result for seed in range(200)
    ]
    alone = sum([each.won for each in result] == [True, False, False, False] for result in results)
    print(f"Against three at random: won {alone} of 200 outright", flush=True)
    for count in (2, 3, 4):
        playouts = [
            play_out(game, Options(), [Skill().decide] * count, s, lexicon) for s in range(300)
        ]
        on_points = sum(
            p.finished and max(s.points for s in p.state.result) >= 10 for p in playouts
        )
        finished = sum(playout.finished for playout in playouts)
        print(f"{count} players: {finished} of 300 finished, {on_points} on points", flush=True)


if __name__ == "__main__":
    main()
