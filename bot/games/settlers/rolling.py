"""The roll: production, or on a 7, discards and the robber."""

from functools import lru_cache

from msgspec.structs import replace

from bot.games.contract import Refusal, Seat
from bot.games.settlers import piles
from bot.games.settlers.events import Discarded, Drew, Robbed, Rolled
from bot.games.settlers.geography import CORNERS_OF_HEX, Hex
from bot.games.settlers.island import Island, Resource
from bot.games.settlers.moves import Discard, Rob
from bot.games.settlers.pieces import Stage
from bot.games.settlers.prices import require_tiles
from bot.games.settlers.state import Outcome, Settlers
from bot.text import msg

HAND_LIMIT = 13
SETTLEMENT_YIELD, CITY_YIELD = 2, 3


def roll(game: Settlers, seat: Seat) -> Outcome:
    game.require_turn(seat, Stage.ROLL)
    bits, chance = game.chance.number()
    dice = (bits % 6 + 1, bits // 6 % 6 + 1)
    game = replace(game, chance=chance, dice=dice, stage=Stage.ACT)
    following = _seven(game) if sum(dice) == 7 else produce(game, sum(dice))
    return Outcome(following.state, (Rolled(seat, dice), *following.events))


def produce(game: Settlers, number: int) -> Outcome:
    """Deal a roll's tiles one at a time, roller first, which matters when a pile runs out."""
    board, players = game.board, len(game.settlers)
    owed: dict[tuple[Seat, Resource], int] = {}
    for at, resource in _producers(board.island).get(number, ()):
        if at == board.robber:
            continue
        for corner in CORNERS_OF_HEX[at]:
            if building := board.buildings.get(corner):
                claim = building.owner, resource
                tiles = CITY_YIELD if building.city else SETTLEMENT_YIELD
                owed[claim] = owed.get(claim, 0) + tiles
    if not owed:
        return Outcome(game)
    order = sorted(owed, key=lambda claim: (claim[0] - game.current) % players)
    rounds = range(max(owed.values()))
    game, drawn = piles.draw(game, [claim for n in rounds for claim in order if n < owed[claim]])
    return Outcome(game, (Drew(drawn),))


@lru_cache(2048)
def _producers(island: Island) -> dict[int, list[tuple[Hex, Resource]]]:
    found: dict[int, list[tuple[Hex, Resource]]] = {}
    for at, resource in enumerate(island.terrain):
        if resource is not None:
            found.setdefault(island.numbers[at], []).append((at, resource))
    return found


def _seven(game: Settlers) -> Outcome:
    for seat, settler in enumerate(game.settlers):
        if len(settler.hand) > HAND_LIMIT:
            game = game.with_settler(seat, owes=len(settler.hand) // 2)
    return Outcome(_after_discards(game))


def _after_discards(game: Settlers) -> Settlers:
    owing = any(settler.owes for settler in game.settlers)
    return replace(game, stage=Stage.DISCARD if owing else Stage.ROB)


def discard(game: Settlers, seat: Seat, move: Discard) -> Outcome:
    settler, tiles = game.settlers[seat], move.tiles
    if not settler.owes:
        raise Refusal(msg("You have nothing to discard."))
    if len(tiles) != settler.owes:
        raise Refusal(
            msg(
                "Discard exactly {count} tiles. You named {named}.",
                count=settler.owes,
                named=len(tiles),
            )
        )
    require_tiles(tiles, settler.hand)
    game = piles.put_back(piles.spend(game, seat, tiles), tiles).with_settler(seat, owes=0)
    return Outcome(_after_discards(game), (Discarded(seat, tiles),))


def rob(game: Settlers, seat: Seat, move: Rob) -> Outcome:
    game.require_turn(seat, Stage.ROB)
    if move.hex not in game.board.robber_spots():
        raise Refusal(msg("The robber must move to another hex."))
    victims = game.board.victims(move.hex, seat, [each.hand for each in game.settlers])
    if move.victim is None and len(victims) > 1:
        raise Refusal(msg("{count} rivals have built there. Say whom to rob.", count=len(victims)))
    if move.victim not in (None, *victims):
        raise Refusal(msg("Rob a rival who has a building at that hex, and a tile."))
    game = replace(game, board=replace(game.board, robber=move.hex)).resumed()
    if not victims:
        return Outcome(game, (Robbed(seat, move.hex),))
    victim = victims[0] if move.victim is None else move.victim
    bits, chance = game.chance.number()
    hand = game.settlers[victim].hand
    tile = hand[bits % len(hand)]
    game = piles.hand_over(replace(game, chance=chance), victim, seat, tile)
    return Outcome(game, (Robbed(seat, move.hex, victim, tile),))
