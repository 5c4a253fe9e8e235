"""What a word would buy, or the supply would give, worked out without making a move."""

from msgspec import Struct

from bot.games.contract import Refusal
from bot.games.settlers import moves, trading
from bot.games.settlers.island import Resource
from bot.games.settlers.pieces import Item, Stage, require_turn
from bot.games.settlers.prices import PRICES, require_price, require_tiles
from bot.games.settlers.view import View
from bot.games.text import read_word
from bot.screens.presenter import Scene
from bot.screens.settlers import obstacles, placements
from bot.screens.settlers.placements import Placement


class Appraisal(Struct):
    #: Blank for a word that is too short for anything.
    verdict: str = ""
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
        raise Refusal(f"You can't {'buy' if item is Item.CARD else 'build'} a {item}: {obstacle}.")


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
    if view.seat != view.current:
        return Appraisal(f"{word} would buy a {item}, in your turn.", item)
    if view.stage is not Stage.ACT:
        return Appraisal(f"{word} would buy a {item}, later this turn.", item)
    if item is Item.CARD:
        return Appraisal(f"{word} buys a card.", item, move=moves.BuyCard(word))
    placement = placements.of_item(view, item, tuple(view.board.spots(view.current, item)), word)
    return Appraisal(f"{word} buys a {item}. Tap where it goes.", item, placement)


def appraise_exchange(scene: Scene[View], text: str, pile: Resource) -> Appraisal:
    view = scene.view
    try:
        require_turn(view.seat == view.current, view.stage, Stage.ACT)
        move = moves.Exchange(read_word(text, scene.language), pile)
        require_tiles(move.tiles, view.own.hand, "That")
        count = trading.require_exchange(view.board, view.current, move, view.piles[pile])
    except Refusal as refusal:
        return Appraisal(refusal.on_page)
    return Appraisal(f"The supply gives {count} {pile} for these.", move=move)
