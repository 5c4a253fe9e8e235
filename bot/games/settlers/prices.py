"""What each item costs: one word, spelled from the hand."""

from typing import NamedTuple

from bot.games.contract import NotAWord, Refusal
from bot.games.groups import Groups
from bot.games.settlers.names import AN_ITEM
from bot.games.settlers.pieces import Item
from bot.games.text import FORBIDDEN, LONGEST_WORD, why_unknown
from bot.games.tiles import holds
from bot.text import Message, Text, in_context, listed, msg, plural
from bot.words.lexicon import Lexicon, load_verbs

_THAT = in_context("the tiles that were named", "That")
YOUR_SIDE = in_context("of a trade", "Your side")
_NUMBERS = {
    1: in_context("tiles of one letter", "one"),
    2: in_context("tiles of one letter", "two"),
    3: in_context("tiles of one letter", "three"),
    4: in_context("tiles of one letter", "four"),
    5: in_context("tiles of one letter", "five"),
    6: in_context("tiles of one letter", "six"),
    7: in_context("tiles of one letter", "seven"),
    8: in_context("tiles of one letter", "eight"),
    9: in_context("tiles of one letter", "nine"),
}


class Price(NamedTuple):
    lengths: range
    groups: int
    letters: Message


PRICES = {
    Item.ROAD: Price(range(4, 5), 2, msg("4 letters")),
    Item.SETTLEMENT: Price(range(6, 8), 3, msg("6 or 7 letters")),
    Item.CITY: Price(range(8, LONGEST_WORD + 1), 4, msg("8 letters or more")),
    Item.CARD: Price(range(5, 6), 1, msg("a verb of 5 letters")),
}
_NO_WORD = {
    Item.ROAD: msg("A road costs a word: 4 letters, from 2 groups or more."),
    Item.SETTLEMENT: msg("A settlement costs a word: 6 or 7 letters, from 3 groups or more."),
    Item.CITY: msg("A city costs a word: 8 letters or more, from 4 groups or more."),
    Item.CARD: msg("A card costs a word: a verb of 5 letters."),
}


def groups_in(word: str, groups: Groups) -> int:
    letters = set(word)
    return sum(not letters.isdisjoint(group) for group in groups)


def is_verb(word: str, lexicon: Lexicon) -> bool:
    return word in load_verbs(lexicon.language) or word in lexicon.allowed or word in lexicon.names


def require_price(item: Item, word: str, hand: str, groups: Groups, lexicon: Lexicon) -> None:
    price = PRICES[item]
    if not word:
        raise Refusal(_NO_WORD[item])
    if word in lexicon.filtered:
        raise Refusal(FORBIDDEN)
    if len(word) not in price.lengths:
        raise Refusal(
            plural(
                "{word} has {count} letter, and {item} needs {price}.",
                "{word} has {count} letters, and {item} needs {price}.",
                len(word),
                word=word,
                item=AN_ITEM[item],
                price=price.letters,
            )
        )
    require_tiles(word, hand, word)
    if (used := groups_in(word, groups)) < price.groups:
        raise Refusal(
            plural(
                "{word} is from {count} group, and {item} needs {needed}.",
                "{word} is from {count} groups, and {item} needs {needed}.",
                used,
                word=word,
                item=AN_ITEM[item],
                needed=price.groups,
            )
        )
    if word not in lexicon:
        raise NotAWord(why_unknown([word], lexicon), [word])
    if item is Item.CARD and not is_verb(word, lexicon):
        raise NotAWord(
            msg("A card needs a verb, and I don't know {word} as one.", word=word), [word]
        )


def require_tiles(tiles: str, hand: str, subject: Text = _THAT) -> None:
    """Refuse unless the hand holds the tiles, as in "BANANA needs two Ns, and you hold one"."""
    if holds(hand, tiles):
        return
    facts = _shortfall(tiles, hand) | {"subject": subject}
    if "number" in facts:
        raise Refusal(msg("{subject} needs {needed}, and you hold {number}.", **facts))
    if "held" in facts:
        raise Refusal(msg("{subject} needs {needed}, and you hold only {held}.", **facts))
    raise Refusal(msg("{subject} needs {needed}, and you hold none.", **facts))


def require_of_partner(tiles: str, hand: str, *, once_held: bool = False) -> None:
    """Like `require_tiles`, for the other side of a trade."""
    if holds(hand, tiles):
        return
    facts = _shortfall(tiles, hand)
    if "number" in facts:
        before = msg("Their side needs {needed}, and they hold {number}.", **facts)
        since = msg("Their side needs {needed}, and they now hold {number}.", **facts)
    elif "held" in facts:
        before = msg("Their side needs {needed}, and they hold only {held}.", **facts)
        since = msg("Their side needs {needed}, and they now hold only {held}.", **facts)
    else:
        before = msg("Their side needs {needed}, and they hold none.", **facts)
        since = msg("Their side needs {needed}, and they now hold none.", **facts)
    raise Refusal(since if once_held else before)


def _shortfall(tiles: str, hand: str) -> dict[str, Text]:
    """What is `needed`, and any of it that is `held`. For one letter, that is only a `number`."""
    short = [c for c in dict.fromkeys(tiles) if tiles.count(c) > hand.count(c)]
    needed = listed(_how_many(letter, tiles) for letter in short)
    if not (held := [_how_many(letter, hand) for letter in short if letter in hand]):
        return {"needed": needed}
    if len(short) == 1:
        return {"needed": needed, "number": _spelled(hand.count(short[0]))}
    return {"needed": needed, "held": listed(held)}


def _how_many(letter: str, tiles: str) -> Message:
    """The count of a letter, such as "one B" or "two Ns"."""
    count = tiles.count(letter)
    return plural(
        "{number} {letter}", "{number} {letter}s", count, number=_spelled(count), letter=letter
    )


def _spelled(count: int) -> Text:
    return _NUMBERS.get(count) or str(count)
