"""Reading the text typed into `/card` as a play."""

import re

from bot.games.banapples.cards import NUMBERS, Fruit
from bot.games.banapples.plays import Play, Source
from bot.games.banapples.view import View
from bot.games.contract import Refusal
from bot.games.text import listed, plain
from bot.screens.banapples import wording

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
    """Text that `read_play` reads as exactly this play."""
    source = play.source.value if play.off is None else f"tree {play.off + 1}"
    return f"{source} {play.card} to {wording.destination(play)}"


def read_play(view: View, card: str, to: str | None = None) -> Play:
    """`card` names a card or its pile. If no destination is given, a canopy is preferred."""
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
        return min(fitting, key=lambda play: play.onto is not None)
    if view.plays:
        raise Refusal(f"That can't be played now. You can play {listed(map(spell, view.plays))}.")
    raise Refusal("None of your cards can be played now. Try /flip.")


def _fits(typed: re.Match[str], play: Play) -> bool:
    fruit, number = typed["fruit"] or typed["kind"], typed["number"] or typed["count"]
    return (
        (not typed["pile"] or play.source is Source[typed["pile"]])
        and (not typed["tree"] or play.off == int(typed["tree"]) - 1)
        and (not fruit or play.card.face == (_FRUITS[fruit[0]], int(number)))
        and (not typed["canopy"] or play.onto is None)
        and (not typed["any"] or play.onto is not None)
        and (not typed["onto"] or play.onto == int(typed["onto"]) - 1)
    )
