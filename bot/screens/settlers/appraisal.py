"""What a word would buy, worked out without making a move."""

from msgspec import Struct

from bot.games.contract import Refusal
from bot.games.settlers import moves
from bot.games.settlers.pieces import Item, Stage
from bot.games.settlers.prices import PRICES, require_price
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
    #: If it can be bought now: where the piece may go, or for a card, the move that buys it.
    placement: Placement | None = None
    move: moves.BuyCard | None = None


def require_purchase(scene: Scene[View], item: Item, word: str) -> None:
    """Refuse unless the word pays for the item, and in the reader's turn, the item can be had."""
    view = scene.view
    require_price(item, word, view.own.hand, view.board.island.groups, scene.lexicon)
    if view.seat == view.current and (obstacle := obstacles.to_placing(view, item)):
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
        return Appraisal(str(refusal))
    if view.seat != view.current:
        return Appraisal(f"{word} would buy a {item}, in your turn.", item)
    if view.stage is not Stage.ACT:
        return Appraisal(f"{word} would buy a {item}, later this turn.", item)
    if item is Item.CARD:
        return Appraisal(f"{word} buys a card.", item, move=moves.BuyCard(word))
    placement = placements.of_item(view, item, tuple(view.board.spots(view.current, item)), word)
    return Appraisal(f"{word} buys a {item}. Tap where it goes.", item, placement)
