"""Development cards, and the Largest Army."""

from msgspec.structs import replace

from bot.games.contract import Refusal, Seat
from bot.games.groups import of_group
from bot.games.settlers import building, names, piles
from bot.games.settlers.events import Bought, PlayedCard, TitleMoved
from bot.games.settlers.moves import BuyCard, PlayCard
from bot.games.settlers.pieces import Card, Item, Stage, Title
from bot.games.settlers.prices import require_price
from bot.games.settlers.state import Outcome, Settlers
from bot.text import msg
from bot.words import Lexicon

SMALLEST_LARGEST_ARMY = 3


def buy(game: Settlers, seat: Seat, move: BuyCard, lexicon: Lexicon) -> Outcome:
    game.require_turn(seat, Stage.ACT)
    if not game.deck:
        raise Refusal(msg("There are no development cards left."))
    settler, word = game.settlers[seat], move.word
    require_price(Item.CARD, word, settler.hand, game.board.island.groups, lexicon)
    game = piles.put_back(piles.spend(game, seat, word), word)
    game = game.with_settler(seat, cards=(*settler.cards, game.deck[0]))
    game = replace(game, deck=game.deck[1:], bought=game.bought + 1)
    return Outcome(game, (Bought(seat, Item.CARD, word),))


def playable(game: Settlers, seat: Seat) -> list[Card]:
    if seat != game.current or game.card_played or game.stage not in (Stage.ROLL, Stage.ACT):
        return []
    cards = game.settlers[seat].cards
    return sorted(set(cards[: len(cards) - game.bought]) - {Card.VICTORY_POINT})


def play(game: Settlers, seat: Seat, move: PlayCard) -> Outcome:
    game.require_turn(seat, Stage.ROLL, Stage.ACT)
    settler, card = game.settlers[seat], move.card
    if card not in settler.cards:
        raise Refusal(msg("You have no {card} card.", card=names.CARDS[card]))
    if card is Card.VICTORY_POINT:
        raise Refusal(msg("A Victory Point card counts by itself. Keep it secret."))
    if game.card_played:
        raise Refusal(msg("You have played a card this turn already."))
    if card not in playable(game, seat):
        raise Refusal(msg("A card can't be played in the turn that it was bought."))
    at = settler.cards.index(card)
    kept = settler.cards[:at] + settler.cards[at + 1 :]
    game = replace(
        game.with_settler(seat, cards=kept, played=(*settler.played, card)), card_played=True
    )
    match card:
        case Card.KNIGHT:
            return _knight(game, seat)
        case Card.ROAD_BUILDING:
            if not game.board.spots(seat, Item.ROAD):
                raise Refusal(msg("You have no road to place, or nowhere to put one."))
            return Outcome(building.grant_roads(game, 2), (PlayedCard(seat, card),))
        case Card.YEAR_OF_PLENTY:
            return _year_of_plenty(game, seat, move)
        case Card.MONOPOLY:
            return _monopoly(game, seat, move)


def _knight(game: Settlers, seat: Seat) -> Outcome:
    played = Outcome(replace(game, stage=Stage.ROB), (PlayedCard(seat, Card.KNIGHT),))
    armies = [settler.played.count(Card.KNIGHT) for settler in game.settlers]
    to_beat = SMALLEST_LARGEST_ARMY - 1 if game.largest_army is None else armies[game.largest_army]
    if armies[seat] <= to_beat:
        return played
    awarded = replace(played.state, largest_army=seat)
    return played.then(Outcome(awarded, (TitleMoved(Title.LARGEST_ARMY, seat),)))


def _year_of_plenty(game: Settlers, seat: Seat, move: PlayCard) -> Outcome:
    if len(move.piles) != 2 or len(set(move.piles)) != 2:
        raise Refusal(
            msg("Year of Plenty draws two tiles from each of two different piles. Name both.")
        )
    if empty := [pile for pile in move.piles if not game.piles[pile]]:
        raise Refusal(msg("The {resource} pile is empty.", resource=names.RESOURCES[empty[0]]))
    game, drawn = piles.draw(game, [(seat, pile) for pile in move.piles * 2])
    return Outcome(game, (PlayedCard(seat, move.card, drawn[seat]),))


def _monopoly(game: Settlers, seat: Seat, move: PlayCard) -> Outcome:
    if len(move.piles) != 1:
        raise Refusal(msg("Monopoly takes one resource from every rival. Name it."))
    gained = ""
    for rival, settler in enumerate(game.settlers):
        if rival != seat:
            tiles = of_group(game.board.island.groups, settler.hand, move.piles[0])
            game, gained = piles.hand_over(game, rival, seat, tiles), gained + tiles
    return Outcome(game, (PlayedCard(seat, move.card, gained),))
