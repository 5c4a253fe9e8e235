"""Hints for Settlers of Banan: what the medium computer player would do."""

from collections.abc import Iterable
from random import Random
from string import ascii_uppercase

from bot.games.settlers import moves
from bot.games.settlers.geography import HEXES_AT, Hex, hexes_beside
from bot.games.settlers.pieces import Stage
from bot.games.settlers.view import View
from bot.games.text import counted, listed
from bot.games.tiles import spaced
from bot.players.contract import Hint
from bot.players.hints.steps import GAME_OVER, NOT_YOUR_TURN, WATCHING, first_letters
from bot.players.settlers.deciding import Skill
from bot.words import Lexicon


def hint(view: View, lexicon: Lexicon) -> Hint:
    if view.seat is None:
        return WATCHING
    if view.stage is Stage.OVER:
        return GAME_OVER
    if view.stage is Stage.DISCARD and not view.own.owes:
        return Hint(("Others are discarding, so there is nothing to do yet.",))
    offered = view.stage is Stage.ACT and any(view.seat in offer.to for offer in view.offers)
    if not (view.seat == view.current or view.own.owes or offered):
        return NOT_YOUR_TURN
    [step] = Skill().decide(view, Random(0), lexicon)
    move = moves.EndTurn(view.turn) if isinstance(step.move, moves.EndTurn) else step.move
    return Hint(_steps(view, move), move)


def _steps(view: View, move: moves.Move) -> tuple[str, ...]:
    match move:
        case moves.Roll():
            return ("**Roll** the dice.",)
        case moves.Settle(corner, ""):
            nudge = "Look for a corner with likely numbers, and letters that you lack."
            return nudge, _look_round(HEXES_AT[corner]), f"Settle on **corner {corner + 1}**."
        case moves.Pave(edge, ""):
            nudge = "Head for a good corner, or lengthen your road."
            return nudge, _look_round(hexes_beside(edge)), f"Put a road on **edge {edge + 1}**."
        case moves.Settle(corner, word):
            return _buying("a settlement", word, f"Settle on corner {corner + 1}")
        case moves.Pave(edge, word):
            return _buying("a road", word, f"Build a road on edge {edge + 1}")
        case moves.Upgrade(corner, word):
            return _buying("a city", word, f"Build a city on corner {corner + 1}")
        case moves.BuyCard(word):
            return _buying("a card", word, "Buy a card")
        case moves.PlayCard(card, piles):
            naming = f", and name {listed(map(str, piles))}" if piles else ""
            return "One of your cards would help now.", f"Play **{card}**{naming}."
        case moves.Discard(tiles):
            nudge = f"Give up {counted(len(tiles), 'tile')}: awkward letters and twins first."
            return nudge, f"Discard **{spaced(tiles)}**."
        case moves.Rob(at, victim):
            choice = victim is not None and len(view.victims(at)) > 1
            theft = ", and rob whoever there has the most points" if choice else ""
            nudge = "Block a likely number that pays your rivals, and not you."
            return nudge, f"Move the robber to **hex {ascii_uppercase[at]}**{theft}."
        case moves.Exchange(tiles, pile):
            return (
                "A trade with the supply would help.",
                f"You can spare {spaced(tiles)}.",
                f"Trade **{spaced(tiles)}** for a tile of **{pile}**.",
            )
        case moves.AcceptOffer(number) | moves.DeclineOffer(number):
            [offer] = [each for each in view.offers if each.number == number]
            answer = "Accept" if isinstance(move, moves.AcceptOffer) else "Decline"
            nudge = (
                "Ask whether the offer improves your hand, and how near its maker is to winning."
            )
            return nudge, f"**{answer}** {spaced(offer.give)} for your {spaced(offer.want)}."
    return "I see nothing that is worth your tiles yet.", "**End** your turn."


def _buying(item: str, word: str, action: str) -> tuple[str, ...]:
    nudge = f"You can pay for {item}, with a word of {len(word)} letters."
    return nudge, *first_letters(word), f"{action} with **{word}**."


def _look_round(hexes: Iterable[Hex]) -> str:
    return f"Look round hex {ascii_uppercase[min(hexes)]}."
