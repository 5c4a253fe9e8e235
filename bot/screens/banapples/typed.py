"""Reading the text typed into `/card` as a move."""

import re

from bot.games.banapples.cards import NUMBERS, Face, Fruit
from bot.games.banapples.moves import CardMove
from bot.games.banapples.plays import Play
from bot.games.banapples.view import View
from bot.games.contract import Refusal
from bot.games.text import listed, plain
from bot.screens.banapples.piles import (
    TREES,
    Attempt,
    Destination,
    PileName,
    attempt_for,
    by_pile,
    is_legal,
    move_for,
)

_FRUITS = {"A": Fruit.APPLE, "B": Fruit.BANANA}
_EMOJI = str.maketrans({"🍎": "A", "🍏": "A", "🍌": "B"})
_FRUIT = "A(?:PPLES?)?|B(?:ANANAS?)?"
_TYPED_PLAY = re.compile(
    rf"""(?: (?P<pile>SEED|COMPOST)S? | (?:TREE|T)(?P<tree>[123]) )?
         (?: (?P<fruit>{_FRUIT})(?P<number>\d\d?) | (?P<count>\d\d?)(?:OF)?(?P<kind>{_FRUIT}) )?
         (?: (?:ONTO|ON|TO)? (?: (?P<canopy>CANOPY|C) | (?P<any>TREE|T)(?P<onto>[123])? ) )?""",
    re.VERBOSE,
)


def spell(play: Play) -> str:
    """Text that `read_move` reads as exactly this play."""
    pile, to = attempt_for(play)
    return f"{pile} {play.card} to {to}"


def suggestions(view: View) -> list[str]:
    """Autocomplete's choices: the top cards, or with `assist`, only the legal plays."""
    if view.assist:
        return list(map(spell, view.plays))
    return [f"{pile} {cards[-1]}" for pile, cards in by_pile(view.own).items() if cards]


def read_move(view: View, card: str, to: str | None = None) -> CardMove:
    """The move for a typed card or pile. With no destination, the card goes wherever it fits."""
    words = [re.sub("[^A-Z0-9]", "", plain(part).translate(_EMOJI)) for part in (card, to or "")]
    typed = _TYPED_PLAY.fullmatch("TO".join(filter(None, words))) if words[0] else None
    number = typed and (typed["number"] or typed["count"])
    if not typed or not (typed["pile"] or typed["tree"] or number):
        raise Refusal(
            "Name a card or its pile, such as apple 3, b7, seed, compost or tree 2. "
            "It can go to canopy, tree, or tree 1 to 3."
        )
    if number and int(number) not in NUMBERS:
        raise Refusal(f"Cards go from {NUMBERS[0]} to {NUMBERS[-1]}.")
    if fitting := [play for play in view.plays if _fits(typed, play)]:
        return view.move_for(min(fitting, key=lambda play: play.onto is not None))
    if view.assist and view.plays:
        raise Refusal(f"That can't be played now. You can play {listed(map(spell, view.plays))}.")
    if view.assist:
        raise Refusal("None of your cards can be played now. Try /flip.")
    return _wrong_move(view, typed)


def _wrong_move(view: View, typed: re.Match[str]) -> CardMove:
    """The move for an illegal play. The rules must see it, or typing would avoid lock-outs."""
    pile = _named_pile(typed) or _pile_showing(view, typed)
    to = _named_destination(typed)
    move = move_for(view, Attempt(pile, to))
    if _face(typed) not in (None, move.card.face):
        raise Refusal(f"That would play your {move.card}, so I did nothing.")
    if typed["any"] and not to and is_legal(view, Attempt(pile)):
        raise Refusal(f"No tree takes your {move.card} now. It has cost you nothing.")
    return move


def _pile_showing(view: View, typed: re.Match[str]) -> PileName:
    for pile, cards in by_pile(view.own).items():
        if cards and cards[-1].face == _face(typed):
            return pile
    tops = (str(cards[-1]) for cards in by_pile(view.own).values() if cards)
    raise Refusal(f"That isn't one of your top cards, which are {listed(tops)}.")


def _named_pile(typed: re.Match[str]) -> PileName | None:
    if typed["pile"]:
        return "seed" if typed["pile"] == "SEED" else "compost"
    return TREES[int(typed["tree"]) - 1] if typed["tree"] else None


def _named_destination(typed: re.Match[str]) -> Destination | None:
    if typed["canopy"]:
        return "canopy"
    return TREES[int(typed["onto"]) - 1] if typed["onto"] else None


def _face(typed: re.Match[str]) -> Face | None:
    fruit, number = typed["fruit"] or typed["kind"], typed["number"] or typed["count"]
    return (_FRUITS[fruit[0]], int(number)) if fruit else None


def _fits(typed: re.Match[str], play: Play) -> bool:
    pile, to = attempt_for(play)
    return (
        _named_pile(typed) in (None, pile)
        and _named_destination(typed) in (None, to)
        and _face(typed) in (None, play.card.face)
        and (not typed["any"] or play.onto is not None)
    )
