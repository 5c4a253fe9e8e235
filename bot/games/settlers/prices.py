"""What each item costs: one word, spelled from the hand."""

from typing import NamedTuple

from bot.games.contract import NotAWord, Refusal
from bot.games.groups import Groups
from bot.games.settlers.pieces import Item
from bot.games.text import FORBIDDEN, LONGEST_WORD, counted, listed, why_unknown
from bot.games.tiles import holds
from bot.words.lexicon import Lexicon, load_verbs

_NUMBERS = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


class Price(NamedTuple):
    lengths: range
    groups: int
    letters: str

    def __str__(self) -> str:
        if self.groups == 1:
            return self.letters
        return f"{self.letters}, from {self.groups} groups or more"


PRICES = {
    Item.ROAD: Price(range(4, 5), 2, "4 letters"),
    Item.SETTLEMENT: Price(range(6, 8), 3, "6 or 7 letters"),
    Item.CITY: Price(range(8, LONGEST_WORD + 1), 4, "8 letters or more"),
    Item.CARD: Price(range(5, 6), 1, "a verb of 5 letters"),
}


def groups_in(word: str, groups: Groups) -> int:
    letters = set(word)
    return sum(not letters.isdisjoint(group) for group in groups)


def is_verb(word: str, lexicon: Lexicon) -> bool:
    return word in load_verbs(lexicon.language) or word in lexicon.allowed


def require_price(item: Item, word: str, hand: str, groups: Groups, lexicon: Lexicon) -> None:
    price = PRICES[item]
    if not word:
        raise Refusal(f"A {item} costs a word: {price}.")
    if word in lexicon.filtered:
        raise Refusal(FORBIDDEN)
    if len(word) not in price.lengths:
        raise Refusal(
            f"{word} has {counted(len(word), 'letter')}, and a {item} needs {price.letters}."
        )
    require_tiles(word, hand, word)
    if (used := groups_in(word, groups)) < price.groups:
        raise Refusal(
            f"{word} is from {counted(used, 'group')}, and a {item} needs {price.groups}."
        )
    if word not in lexicon:
        raise NotAWord(why_unknown([word], lexicon), [word])
    if item is Item.CARD and not is_verb(word, lexicon):
        raise NotAWord(f"A card needs a verb, and I don't know {word} as one.", [word])


def require_tiles(tiles: str, hand: str, subject: str, holder: str = "you hold") -> None:
    """Refuse unless the hand holds the tiles, as in "BANANA needs two Ns, and you hold one"."""
    if holds(hand, tiles):
        return
    short = [c for c in dict.fromkeys(tiles) if tiles.count(c) > hand.count(c)]
    needed = [_how_many(letter, tiles) for letter in short]
    held = [_how_many(letter, hand) for letter in short if letter in hand]
    if len(short) == 1:
        has = _spelled(hand.count(short[0]))
    else:
        has = f"only {listed(held)}" if held else "none"
    raise Refusal(f"{subject} needs {listed(needed)}, and {holder} {has}.")


def _how_many(letter: str, tiles: str) -> str:
    """The count of a letter, such as "one B" or "two Ns"."""
    count = tiles.count(letter)
    return f"{_spelled(count)} {letter}s" if count > 1 else f"{_spelled(count)} {letter}"


def _spelled(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)
