"""Tiles and hexes as people type them.

Tiles are named by their letters, or by resource, as in `4 brick`. A whole word that names a
resource always means that resource, so the tiles O, R and E are typed apart: `o r e`. The words
of the reader's language are read as well as the English ones.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, partial
from string import ascii_uppercase
from typing import NamedTuple

from bot.games.contract import Refusal
from bot.games.groups import Groups, group_of, of_group
from bot.games.settlers import names
from bot.games.settlers.geography import HEXES, Hex
from bot.games.settlers.island import Resource
from bot.games.settlers.prices import require_tiles
from bot.games.settlers.view import View
from bot.games.text import means, plain, ways_to_type
from bot.games.tiles import holds, without
from bot.players.settlers.spelling import least_useful, most_useful
from bot.screens.presenter import Scene
from bot.text import IN_ENGLISH, Locale, msg, typed
from bot.words.language import ENGLISH, Language

_RESOURCES = {
    Resource.BRICK: typed("brick, bricks"),
    Resource.LUMBER: typed("lumber, wood"),
    Resource.WOOL: typed("wool, sheep"),
    Resource.GRAIN: typed("grain, grains, wheat"),
    Resource.ORE: typed("ore, ores"),
}
_NUMBERS = (
    typed("one"), typed("two"), typed("three"), typed("four"), typed("five"),
    typed("six"), typed("seven"), typed("eight"), typed("nine"), typed("ten"),
)  # fmt: skip
_OF, _AND, _FOR = typed("of, of the"), typed("and"), typed("for")
_DESERT, _EVERYONE = typed("desert"), typed("everyone, anyone, all")
_HOW_TO_NAME = msg("Name tiles by their letters, as in A A T, or by resource, as in 2 brick.")


class _Grammar(NamedTuple):
    resources: dict[str, Resource]
    #: Other ways to write a count or a list, each rewritten as in `4 BRICK 2 ORE`.
    rewrites: tuple[tuple[str, str], ...]
    #: Matches what is given and the resource that is wanted.
    exchange: str


@cache
def _grammar(locale: Locale, language: Language = ENGLISH) -> _Grammar:
    ways_of = partial(ways_to_type, locale=locale, language=language)

    def any_of(ways: Iterable[str]) -> str:
        longest_first = sorted(ways, key=len, reverse=True)
        return "(?:" + "|".join(map(re.escape, longest_first)).replace("'", "['’]") + ")"

    resources = {way: each for each, keyword in _RESOURCES.items() for way in ways_of(keyword)}
    resource = rf"{any_of(resources)}\b"
    numbers = [any_of(ways_of(each)) for each in _NUMBERS]
    of, for_ = (any_of(ways_of(each)) for each in (_OF, _FOR))
    ands = ways_of(_AND)
    rewrites = (
        (rf"^\s*AN?\s+({resource})", r"1 \1"),
        *(
            (rf"\b{name}\s+(?:{of}\s*)?({resource})", rf"{n} \1")
            for n, name in enumerate(numbers, start=1)
        ),
        (rf"([0-9])\s*(?:X|{of})\s*({resource})", r"\1 \2"),
        (rf"\b({resource})\s*[X×]?\s*([0-9]+)(?=\s*(?:,|$))", r"\2 \1"),
        (r"(?<=[0-9])(\s*[^\W\d])['’]?S\b", r"\1"),
        # Spanish's "y" is also a tile, so a word of one letter joins only resources.
        (rf"({resource})\s+{any_of(ands)}\s+(?=[0-9]*\s*{resource})", r"\1 "),
        (rf"(?<=\S)\s+{any_of(way for way in ands if len(way) > 1)}\s+(?=\S)", " "),
    )
    exchange = rf"(.*\S)\s+{for_}\s+(?:(?:AN?|{numbers[0]})\s+)?(?:{of}\s*)?({resource})\W*"
    return _Grammar(resources, rewrites, exchange)


class NamedTiles(NamedTuple):
    """Some particular tiles, and any tiles of some resources."""

    letters: str
    #: Each resource with its count, or None if no count was typed.
    resources: tuple[tuple[Resource, int | None], ...]

    def counts(self, usual: Sequence[int] = (1,) * len(Resource)) -> list[int]:
        """How many of each resource. One that was named with no number gets its `usual` count."""
        counts = [0] * len(Resource)
        for resource, count in self.resources:
            counts[resource] += count or usual[resource]
        return counts

    def describes(self, tiles: str, groups: Groups) -> bool:
        rest = [group_of(groups, letter) for letter in without(tiles, self.letters)]
        return holds(tiles, self.letters) and self.counts() == [rest.count(r) for r in Resource]


def read_tiles(text: str, language: Language = ENGLISH, locale: Locale = IN_ENGLISH) -> NamedTiles:
    text, grammar = plain(text, language), _grammar(locale, language)
    for pattern, rewritten in grammar.rewrites:
        text = re.sub(pattern, rewritten, text)
    part = rf"(?:([1-9][0-9]?)\W*)?([{language.alphabet.letters}]+)"
    letters, resources = "", []
    for count, word in re.findall(part, text):
        if word in grammar.resources:
            resources.append((grammar.resources[word], int(count) if count else None))
        elif count and len(word) > 1:
            raise Refusal(_HOW_TO_NAME)
        else:
            letters += word * int(count or 1)
    if not (letters or resources) or re.search(r"[^\W_]", re.sub(part, "", text)):
        raise Refusal(_HOW_TO_NAME)
    return NamedTiles(letters, tuple(resources))


def split_wanted_pile(text: str, language: Language, locale: Locale) -> tuple[str, Resource | None]:
    """`4 brick for ore` gives `4 BRICK` and ore."""
    grammar = _grammar(locale, language)
    found = re.fullmatch(grammar.exchange, plain(text, language))
    return (found[1], grammar.resources[found[2]]) if found else (text, None)


def is_everyone(player: str, locale: Locale) -> bool:
    return not player.strip() or means(player, _EVERYONE, locale)


def to_give(
    scene: Scene[View], named: NamedTiles, usual: Sequence[int] = (1,) * len(Resource)
) -> str:
    """Pick the named tiles from the player's hand. For a resource, pick the least useful."""
    hand, groups, tiles = scene.view.own.hand, scene.view.board.island.groups, named.letters
    require_tiles(tiles, hand)
    for resource, count in zip(Resource, named.counts(usual), strict=True):
        rest = without(hand, tiles)
        if len(spare := of_group(groups, rest, resource)) < count:
            held = len(of_group(groups, hand, resource))
            needed = count + held - len(spare)
            raise Refusal(
                msg(
                    "That needs {amount}, and you hold {held}.",
                    amount=names.amount(needed, resource),
                    held=held,
                )
            )
        tiles += least_useful(rest, count, spare, scene.language)
    return tiles


def to_get(scene: Scene[View], named: NamedTiles, hands: Sequence[str]) -> str:
    """Pick the named tiles from one of `hands`. For a resource, pick the most useful to the player.

    Where the hands differ, prefer the tiles that the most hands could give.
    """
    if not named.resources:
        return named.letters
    choices = [tiles for hand in hands if (tiles := _best_of(scene, named, hand))]
    if not choices:
        raise Refusal(msg("Nobody that you can trade with holds all that you want."))
    return max(choices, key=lambda tiles: sum(holds(hand, tiles) for hand in hands))


def _best_of(scene: Scene[View], named: NamedTiles, theirs: str) -> str | None:
    view, tiles = scene.view, named.letters
    for resource, count in zip(Resource, named.counts(), strict=True):
        spare = of_group(view.board.island.groups, without(theirs, tiles), resource)
        if len(spare) < count:
            return None
        tiles += most_useful(view.own.hand + tiles, count, spare, scene.language)
    return tiles if holds(theirs, tiles) else None


def read_hex(view: View, text: str, locale: Locale) -> Hex:
    """The hex that is named by its letter, or as `ore 8` or `desert`."""
    island, resources = view.board.island, _grammar(locale).resources
    words = re.findall(r"[A-Z]+|\d+", plain(text))
    named = Counter(resources.get(word, word) for word in words)

    def is_named(at: Hex) -> bool:
        if words == [ascii_uppercase[at]]:
            return True
        if (resource := island.terrain[at]) is None:
            return means(" ".join(words), _DESERT, locale)
        return named == Counter([resource, str(island.numbers[at])])

    found = list(filter(is_named, range(len(HEXES))))
    if len(found) != 1:
        raise Refusal(
            msg("Name one hex: its letter, from A to S as /hand shows, or the likes of: ore 8.")
        )
    return found[0]
