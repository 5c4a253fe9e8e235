"""Drawing tiles from the five piles, and returning them."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.games.contract import Seat
from bot.games.settlers.island import Resource
from bot.games.settlers.state import Settlers
from bot.games.tiles import without


def draw(
    game: Settlers, draws: Iterable[tuple[Seat, Resource]]
) -> tuple[Settlers, tuple[str, ...]]:
    """Draw a random tile for each seat and resource in turn, skipping any whose pile is empty.

    Returns the new state, and the tiles that each seat drew.
    """
    piles, drawn = list(game.piles), [""] * len(game.settlers)
    bits, chance = game.chance.number()
    for seat, resource in draws:
        if pile := piles[resource]:
            bits, at = divmod(bits, len(pile))
            drawn[seat] += pile[at]
            piles[resource] = pile[:at] + pile[at + 1 :]
    settlers = tuple(
        replace(settler, hand=settler.hand + tiles) if tiles else settler
        for settler, tiles in zip(game.settlers, drawn, strict=True)
    )
    return replace(game, piles=tuple(piles), settlers=settlers, chance=chance), tuple(drawn)


def spend(game: Settlers, seat: Seat, tiles: str) -> Settlers:
    return game.with_settler(seat, hand=without(game.settlers[seat].hand, tiles))


def put_back(game: Settlers, tiles: str) -> Settlers:
    piles = (
        pile + "".join([letter for letter in tiles if letter in group])
        for pile, group in zip(game.piles, game.board.island.groups, strict=True)
    )
    return replace(game, piles=tuple(piles))


def hand_over(game: Settlers, giver: Seat, taker: Seat, tiles: str) -> Settlers:
    return spend(game, giver, tiles).with_settler(taker, hand=game.settlers[taker].hand + tiles)
