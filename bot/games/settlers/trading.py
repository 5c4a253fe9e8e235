"""Trades with the supply, and between players."""

from msgspec.structs import replace

from bot.games.contract import Refusal, Seat
from bot.games.groups import group_of
from bot.games.settlers import names, piles
from bot.games.settlers.board import Board
from bot.games.settlers.events import Declined, Traded
from bot.games.settlers.island import Resource
from bot.games.settlers.moves import Exchange, MakeOffer
from bot.games.settlers.pieces import Offer, Stage
from bot.games.settlers.prices import YOUR_SIDE, require_of_partner, require_tiles
from bot.games.settlers.state import Outcome, Settlers
from bot.games.tiles import holds, in_order
from bot.text import msg


def supply_terms(board: Board, seat: Seat, tiles: str) -> tuple[Resource, int]:
    """Which resource these tiles are, and how many the supply gives for them."""
    if len(given := {Resource(group_of(board.island.groups, c)) for c in tiles}) != 1:
        raise Refusal(msg("The supply takes tiles of one resource at a time."))
    [resource] = given
    rate = board.rates(seat)[resource]
    if len(tiles) % rate:
        raise Refusal(
            msg(
                "You trade {resource} at {rate} for 1, and you named {named}.",
                resource=names.RESOURCES[resource],
                rate=rate,
                named=len(tiles),
            )
        )
    return resource, len(tiles) // rate


def require_exchange(board: Board, seat: Seat, move: Exchange, left_in_pile: int) -> int:
    """How many tiles the supply gives. Refuses a trade that the supply won't make."""
    resource, count = supply_terms(board, seat, move.tiles)
    if move.pile is resource:
        raise Refusal(
            msg("Trade {resource} for a different resource.", resource=names.RESOURCES[resource])
        )
    if left_in_pile < count:
        raise Refusal(
            msg(
                "The {resource} pile has only {count} left.",
                resource=names.RESOURCES[move.pile],
                count=left_in_pile,
            )
        )
    return count


def partners(game: Settlers, seat: Seat) -> list[Seat]:
    """Whom this seat may trade with."""
    others = [each for each in range(len(game.settlers)) if each != seat]
    return others if seat == game.current else [game.current]


def exchange(game: Settlers, seat: Seat, move: Exchange) -> Outcome:
    """Trade with the supply. A multiple of the rate draws that many tiles."""
    game.require_turn(seat, Stage.ACT)
    tiles, wanted = move.tiles, move.pile
    require_tiles(tiles, game.settlers[seat].hand)
    count = require_exchange(game.board, seat, move, len(game.piles[wanted]))
    game = piles.put_back(piles.spend(game, seat, tiles), tiles)
    game, drawn = piles.draw(game, [(seat, wanted)] * count)
    return Outcome(game, (Traded(seat, None, tiles, drawn[seat]),))


def make_offer(game: Settlers, seat: Seat, move: MakeOffer) -> Outcome:
    """Replace the player's open offer. An offer to one player also declines that player's own."""
    if game.stage is not Stage.ACT:
        raise Refusal(
            msg("Trading opens after the roll, once the robber and any free roads are placed.")
        )
    if not move.give or not move.want:
        raise Refusal(msg("Both sides must give something."))
    if in_order(move.give) == in_order(move.want):
        raise Refusal(msg("That would change nothing."))
    if move.to not in (None, *partners(game, seat)):
        raise Refusal(msg("A trade is between the player whose turn it is and one other."))
    asked = partners(game, seat) if move.to is None else [move.to]
    require_tiles(move.give, game.settlers[seat].hand, YOUR_SIDE)
    if len(asked) == 1:
        require_of_partner(move.want, game.settlers[asked[0]].hand)
    if not (able := tuple(each for each in asked if holds(game.settlers[each].hand, move.want))):
        raise Refusal(msg("Nobody holds all the tiles that you want."))
    countered = able if len(asked) == 1 else ()
    kept = (_declined_by(o, seat) if o.by in countered else o for o in game.offers if o.by != seat)
    offer = Offer(game.offers_made + 1, seat, able, move.give, move.want)
    return Outcome(
        replace(game, offers=(*(o for o in kept if o.to), offer), offers_made=offer.number)
    )


def accept(game: Settlers, seat: Seat, number: int) -> Outcome:
    offer = _open_offer(game, number)
    if seat not in offer.to:
        raise Refusal(msg("That offer isn't open to you."))
    if game.stage is not Stage.ACT:
        raise Refusal(msg("Wait until the robber or the free roads are placed."))
    require_tiles(offer.want, game.settlers[seat].hand, YOUR_SIDE)
    require_of_partner(offer.give, game.settlers[offer.by].hand, once_held=True)
    game = piles.hand_over(game, offer.by, seat, offer.give)
    game = piles.hand_over(game, seat, offer.by, offer.want)
    offers = tuple(each for each in game.offers if each is not offer)
    return Outcome(replace(game, offers=offers), (Traded(offer.by, seat, offer.give, offer.want),))


def decline(game: Settlers, seat: Seat, number: int) -> Outcome:
    offer = _open_offer(game, number)
    if seat not in (offer.by, *offer.to):
        raise Refusal(msg("That offer isn't open to you."))
    left = replace(offer, to=()) if seat == offer.by else _declined_by(offer, seat)
    offers = (left if each is offer else each for each in game.offers)
    return Outcome(
        replace(game, offers=tuple(o for o in offers if o.to)), (Declined(seat, offer.by),)
    )


def _open_offer(game: Settlers, number: int) -> Offer:
    for offer in game.offers:
        if offer.number == number:
            return offer
    raise Refusal(
        msg("That offer is gone: it was taken, withdrawn or replaced, or its turn ended.")
    )


def _declined_by(offer: Offer, seat: Seat) -> Offer:
    return replace(offer, to=tuple(each for each in offer.to if each != seat))
