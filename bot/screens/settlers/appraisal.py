"""What a word would buy, or the supply would give, worked out without making a move."""

from msgspec import Struct

from bot.games.contract import Refusal
from bot.games.settlers import moves, names, trading
from bot.games.settlers.island import Resource
from bot.games.settlers.pieces import Item, Stage, require_turn
from bot.games.settlers.prices import PRICES, require_price, require_tiles
from bot.games.settlers.view import View
from bot.games.text import read_word
from bot.screens.presenter import Scene
from bot.screens.settlers import obstacles, placements
from bot.screens.settlers.placements import Placement
from bot.text import Message, Text, msg, sentences


class Appraisal(Struct):
    #: Blank for a word that is too short for anything.
    verdict: Text = ""
    #: What the word pays for.
    item: Item | None = None
    #: Where the piece may go, if it can be bought now.
    placement: Placement | None = None
    #: The move that buys the card or makes the trade, if it is legal now.
    move: moves.BuyCard | moves.Exchange | None = None


def require_purchase(scene: Scene[View], item: Item, word: str) -> None:
    """Refuse unless the word pays for the item, and in the reader's turn, the item can be had."""
    view = scene.view
    require_price(item, word, view.own.hand, view.board.island.groups, scene.lexicon)
    if view.seat == view.current and (obstacle := obstacles.why_cannot_place(view, item)):
        raise Refusal(
            msg("You can't buy a card: {reason}.", reason=obstacle)
            if item is Item.CARD
            else msg("You can't build {item}: {reason}.", item=names.AN_ITEM[item], reason=obstacle)
        )


def buys(word: str, item: Item) -> Message:
    return msg("{word} buys {item}.", word=word, item=names.AN_ITEM[item])


def appraise(scene: Scene[View], text: str) -> Appraisal:
    view = scene.view
    try:
        word = read_word(text, scene.language)
        # No two items take words of the same length.
        item = next((each for each in Item if len(word) in PRICES[each].lengths), None)
        if item is None:
            return Appraisal()
        require_purchase(scene, item, word)
    except Refusal as refusal:
        return Appraisal(refusal.on_page)
    bought = names.AN_ITEM[item]
    if view.seat != view.current:
        return Appraisal(
            msg("{word} would buy {item}, in your turn.", word=word, item=bought), item
        )
    if view.stage is not Stage.ACT:
        verdict = msg("{word} would buy {item}, later this turn.", word=word, item=bought)
        return Appraisal(verdict, item)
    if item is Item.CARD:
        return Appraisal(buys(word, item), item, move=moves.BuyCard(word))
    placement = placements.of_item(view, item, tuple(view.board.spots(view.current, item)), word)
    return Appraisal(sentences(buys(word, item), msg("Tap where it goes.")), item, placement)


def appraise_exchange(scene: Scene[View], text: str, pile: Resource) -> Appraisal:
    view = scene.view
    try:
        require_turn(view.seat == view.current, view.stage, Stage.ACT)
        move = moves.Exchange(read_word(text, scene.language), pile)
        require_tiles(move.tiles, view.own.hand)
        count = trading.require_exchange(view.board, view.current, move, view.piles[pile])
    except Refusal as refusal:
        return Appraisal(refusal.on_page)
    verdict = msg("The supply gives {amount} for these.", amount=names.amount(count, pile))
    return Appraisal(verdict, move=move)
