"""Reading the text typed into `/card` as a move."""

import re
from functools import cache

from bot.games.banapples.cards import NUMBERS, Face, Fruit
from bot.games.banapples.moves import CardMove
from bot.games.banapples.playing import NO_COST
from bot.games.banapples.plays import Play
from bot.games.banapples.view import View
from bot.games.contract import Refusal
from bot.games.text import plain, ways_to_type
from bot.screens.banapples.piles import (
    NAMES,
    TREES,
    Attempt,
    Destination,
    PileName,
    attempt_for,
    by_pile,
    is_legal,
    move_for,
)
from bot.text import Locale, Message, joined, listed, msg, sentences, typed

_EMOJI = str.maketrans({"🍎": "A", "🍏": "A", "🍌": "B"})
_KEYWORDS = {
    "apple": typed("apple, apples, a"),
    "banana": typed("banana, bananas, b"),
    "seed": typed("seed, seeds"),
    "compost": typed("compost, composts"),
    "tree": typed("tree, t"),
    "canopy": typed("canopy, c"),
    # Translators: As in "4 of apples".
    "of": typed("of"),
    # Translators: As in "apple 4 to tree 1". Include any article.
    "to": typed("to, on, onto"),
}
_GRAMMAR = """
    (?: (?P<seed>{seed}) | (?P<compost>{compost}) | {tree}(?P<tree>[123]) )?
    (?: (?: (?P<apple>{apple}) | {banana} ) (?P<number>[0-9][0-9]?)
      | (?P<count>[0-9][0-9]?) {of}? (?: (?P<apples>{apple}) | {banana} ) )?
    (?: {to}? (?: (?P<canopy>{canopy}) | (?P<any>{tree})(?P<onto>[123])? ) )?
"""


def spell(play: Play) -> Message:
    """Text that `read_move` reads as exactly this play."""
    pile, to = attempt_for(play)
    assert to is not None
    # Translators: A player may type this, so keep the order, and use a typed word for "to".
    return msg("{pile} {card} to {place}", pile=NAMES[pile], card=play.card.name, place=NAMES[to])


def suggestions(view: View) -> list[Message]:
    """Autocomplete's choices: the top cards, or with `assist`, only the legal plays."""
    if view.assist:
        return list(map(spell, view.plays))
    piles = by_pile(view.own).items()
    return [joined(" ", (NAMES[pile], cards[-1].name)) for pile, cards in piles if cards]


def read_move(view: View, locale: Locale, card: str, to: str | None = None) -> CardMove:
    """The move for a typed card or pile. With no destination, the card goes wherever it fits."""
    words = [_bare(card), _bare(to or "")]
    found = _grammar(locale).fullmatch("TO".join(filter(None, words))) if words[0] else None
    number = found and (found["number"] or found["count"])
    if not found or not (_named_pile(found) or number):
        raise Refusal(
            msg(
                "Name a card or its pile, such as apple 3, b7, seed, compost or tree 2. "
                "It can go to canopy, tree, or tree 1 to 3."
            )
        )
    if number and int(number) not in NUMBERS:
        raise Refusal(msg("Cards go from {least} to {most}.", least=NUMBERS[0], most=NUMBERS[-1]))
    if fitting := [play for play in view.plays if _fits(found, play)]:
        return view.move_for(min(fitting, key=lambda play: play.onto is not None))
    if view.assist and view.plays:
        plays = listed(map(spell, view.plays))
        raise Refusal(msg("That can't be played now. You can play {plays}.", plays=plays))
    if view.assist:
        raise Refusal(msg("None of your cards can be played now. Try /flip."))
    return _wrong_move(view, found)


@cache
def _grammar(locale: Locale) -> re.Pattern[str]:
    """It matches `_bare` text, in English, the reader's language or a mixture."""
    keywords = {
        name: f"(?:{'|'.join(sorted(filter(None, map(_bare, ways_to_type(keyword, locale)))))})"
        for name, keyword in _KEYWORDS.items()
    }
    return re.compile(_GRAMMAR.format_map(keywords), re.VERBOSE)


def _bare(text: str) -> str:
    return "".join(filter(str.isalnum, plain(text).translate(_EMOJI)))


def _wrong_move(view: View, found: re.Match[str]) -> CardMove:
    """The move for an illegal play. The rules must see it, or typing would avoid lock-outs."""
    pile = _named_pile(found) or _pile_showing(view, found)
    to = _named_destination(found)
    move = move_for(view, Attempt(pile, to))
    if _face(found) not in (None, move.card.face):
        raise Refusal(msg("That would play your {card}, so I did nothing.", card=move.card.name))
    if found["any"] and not to and is_legal(view, Attempt(pile)):
        reason = msg("No tree takes your {card} now.", card=move.card.name)
        raise Refusal(sentences(reason, NO_COST))
    return move


def _pile_showing(view: View, found: re.Match[str]) -> PileName:
    for pile, cards in by_pile(view.own).items():
        if cards and cards[-1].face == _face(found):
            return pile
    tops = (cards[-1].name for cards in by_pile(view.own).values() if cards)
    raise Refusal(msg("That isn't one of your top cards, which are {cards}.", cards=listed(tops)))


def _named_pile(found: re.Match[str]) -> PileName | None:
    if found["seed"] or found["compost"]:
        return "seed" if found["seed"] else "compost"
    return TREES[int(found["tree"]) - 1] if found["tree"] else None


def _named_destination(found: re.Match[str]) -> Destination | None:
    if found["canopy"]:
        return "canopy"
    return TREES[int(found["onto"]) - 1] if found["onto"] else None


def _face(found: re.Match[str]) -> Face | None:
    fruit = Fruit.APPLE if found["apple"] or found["apples"] else Fruit.BANANA
    number = found["number"] or found["count"]
    return (fruit, int(number)) if number else None


def _fits(found: re.Match[str], play: Play) -> bool:
    pile, to = attempt_for(play)
    return (
        _named_pile(found) in (None, pile)
        and _named_destination(found) in (None, to)
        and _face(found) in (None, play.card.face)
        and (not found["any"] or play.onto is not None)
    )
