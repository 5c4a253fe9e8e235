"""Hints for Settlers of Banan: what the medium computer player would do."""

from collections.abc import Iterable
from random import Random
from string import ascii_uppercase

from bot.games.settlers import moves, names
from bot.games.settlers.geography import HEXES_AT, Hex, hexes_beside
from bot.games.settlers.pieces import Item, Stage
from bot.games.settlers.view import View
from bot.games.tiles import spaced
from bot.players.contract import Hint
from bot.players.hints.steps import GAME_OVER, NOT_YOUR_TURN, WATCHING, first_letters
from bot.players.settlers.deciding import Skill
from bot.text import Message, listed, msg
from bot.words import Lexicon


def hint(view: View, lexicon: Lexicon) -> Hint:
    if view.seat is None:
        return WATCHING
    if view.stage is Stage.OVER:
        return GAME_OVER
    if view.stage is Stage.DISCARD and not view.own.owes:
        return Hint((msg("Others are discarding, so there is nothing to do yet."),))
    offered = view.stage is Stage.ACT and any(view.seat in offer.to for offer in view.offers)
    if not (view.seat == view.current or view.own.owes or offered):
        return NOT_YOUR_TURN
    [step] = Skill().decide(view, Random(0), lexicon)
    move = moves.EndTurn(view.turn) if isinstance(step.move, moves.EndTurn) else step.move
    return Hint(_steps(view, move), move)


def instruction(view: View, move: moves.Move) -> Message:
    """A move in one sentence, such as "Buy a card with BAKED"."""
    return _steps(view, move)[-1]


def _steps(view: View, move: moves.Move) -> tuple[Message, ...]:
    match move:
        case moves.Roll():
            return (msg("**Roll** the dice."),)
        case moves.Settle(corner, ""):
            return (
                msg("Look for a corner with likely numbers, and letters that you lack."),
                _look_round(HEXES_AT[corner]),
                msg("Settle on **corner {corner}**.", corner=corner + 1),
            )
        case moves.Pave(edge, ""):
            return (
                msg("Head for a good corner, or lengthen your road."),
                _look_round(hexes_beside(edge)),
                msg("Put a road on **edge {edge}**.", edge=edge + 1),
            )
        case moves.Settle(corner, word):
            answer = msg("Settle on corner {corner} with **{word}**.", corner=corner + 1, word=word)
            return _buying(Item.SETTLEMENT, word, answer)
        case moves.Pave(edge, word):
            answer = msg("Build a road on edge {edge} with **{word}**.", edge=edge + 1, word=word)
            return _buying(Item.ROAD, word, answer)
        case moves.Upgrade(corner, word):
            answer = msg(
                "Build a city on corner {corner} with **{word}**.", corner=corner + 1, word=word
            )
            return _buying(Item.CITY, word, answer)
        case moves.BuyCard(word):
            return _buying(Item.CARD, word, msg("Buy a card with **{word}**.", word=word))
        case moves.PlayCard(card, piles):
            answer = msg("Play **{card}**.", card=names.CARDS[card])
            if piles:
                answer = msg(
                    "Play **{card}**, and name {resources}.",
                    card=names.CARDS[card],
                    resources=listed(names.RESOURCES[each] for each in piles),
                )
            return msg("One of your cards would help now."), answer
        case moves.Discard(tiles):
            return (
                msg("Give up {count} tiles: awkward letters and twins first.", count=len(tiles)),
                msg("Discard **{tiles}**.", tiles=spaced(tiles)),
            )
        case moves.Rob(at, victim):
            answer = msg("Move the robber to **hex {hex}**.", hex=ascii_uppercase[at])
            if victim is not None and len(view.victims(at)) > 1:
                answer = msg(
                    "Move the robber to **hex {hex}**, and rob whoever there has the most points.",
                    hex=ascii_uppercase[at],
                )
            return msg("Block a likely number that pays your rivals, and not you."), answer
        case moves.Exchange(tiles, pile):
            return (
                msg("A trade with the supply would help."),
                msg("You can spare {tiles}.", tiles=spaced(tiles)),
                msg(
                    "Trade **{tiles}** for a tile of **{resource}**.",
                    tiles=spaced(tiles),
                    resource=names.RESOURCES[pile],
                ),
            )
        case moves.AcceptOffer(number) | moves.DeclineOffer(number):
            [offer] = [each for each in view.offers if each.number == number]
            give, want = spaced(offer.give), spaced(offer.want)
            return (
                msg(
                    "Ask whether the offer improves your hand, and how near its maker is to "
                    "winning."
                ),
                msg("**Accept** {give} for your {want}.", give=give, want=want)
                if isinstance(move, moves.AcceptOffer)
                else msg("**Decline** {give} for your {want}.", give=give, want=want),
            )
    return msg("I see nothing that is worth your tiles yet."), msg("**End** your turn.")


def _buying(item: Item, word: str, answer: Message) -> tuple[Message, ...]:
    nudge = msg(
        "You can pay for {item}, with a word of {count} letters.",
        item=names.AN_ITEM[item],
        count=len(word),
    )
    return nudge, *first_letters(word), answer


def _look_round(hexes: Iterable[Hex]) -> Message:
    return msg("Look round hex {hex}.", hex=ascii_uppercase[min(hexes)])
