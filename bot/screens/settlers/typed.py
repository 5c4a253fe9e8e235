"""Tiles and hexes as people type them.

Tiles are named by their letters, or by resource, as in `4 brick`. A whole word that names a
resource always means that resource, so the tiles O, R and E are typed apart: `o r e`.
"""

import re
from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

from bot.games.contract import Refusal
from bot.games.groups import Groups, group_of, of_group
from bot.games.settlers.geography import HEXES, Hex
from bot.games.settlers.island import Resource
from bot.games.settlers.prices import require_tiles
from bot.games.settlers.view import View
from bot.games.text import plain
from bot.games.tiles import holds, without
from bot.players.settlers.spelling import least_useful, most_useful
from bot.screens.presenter import Scene
from bot.screens.settlers import wording
from bot.words.language import ENGLISH, Language

_RESOURCES = {each.name: each for each in Resource} | {
    "BRICKS": Resource.BRICK,
    "WOOD": Resource.LUMBER,
    "SHEEP": Resource.WOOL,
    "GRAINS": Resource.GRAIN,
    "WHEAT": Resource.GRAIN,
    "ORES": Resource.ORE,
}
_NUMBERS = ("ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE", "TEN")
_RESOURCE = rf"(?:{'|'.join(_RESOURCES)})\b"
#: Other ways to write a count, each rewritten as in `4 BRICK`.
_REWRITES = (
    (rf"^\s*AN?\s+({_RESOURCE})", r"1 \1"),
    *((rf"\b{name}\s+({_RESOURCE})", rf"{n} \1") for n, name in enumerate(_NUMBERS, start=1)),
    (rf"([0-9])\s*(?:X|OF)\s*({_RESOURCE})", r"\1 \2"),
    (rf"\b({_RESOURCE})\s*[X×]?\s*([0-9]+)(?=\s*(?:,|$))", r"\2 \1"),
    (r"(?<=[0-9])(\s*[^\W\d])['’]?S\b", r"\1"),
    (r"(?<=\S)\s+AND\s+(?=\S)", " "),
)
_HOW_TO_NAME = "Name tiles by their letters, as in A A T, or by resource, as in 2 brick."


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


def read_tiles(text: str, language: Language = ENGLISH) -> NamedTiles:
    text = plain(text, language)
    for pattern, rewritten in _REWRITES:
        text = re.sub(pattern, rewritten, text)
    part = rf"(?:([1-9][0-9]?)\W*)?([{language.alphabet.letters}]+)"
    letters, resources = "", []
    for count, word in re.findall(part, text):
        if word in _RESOURCES:
            resources.append((_RESOURCES[word], int(count) if count else None))
        elif count and len(word) > 1:
            raise Refusal(_HOW_TO_NAME)
        else:
            letters += word * int(count or 1)
    if not (letters or resources) or re.search(r"[^\W_]", re.sub(part, "", text)):
        raise Refusal(_HOW_TO_NAME)
    return NamedTiles(letters, tuple(resources))


def split_wanted_pile(text: str, language: Language) -> tuple[str, Resource | None]:
    """`4 brick for ore` gives `4 BRICK` and ore."""
    found = re.fullmatch(rf"(.*\S)\s+FOR\s+(?:AN?\s+)?({_RESOURCE})\W*", plain(text, language))
    return (found[1], _RESOURCES[found[2]]) if found else (text, None)


def to_give(
    scene: Scene[View], named: NamedTiles, usual: Sequence[int] = (1,) * len(Resource)
) -> str:
    """Pick the named tiles from the player's hand. For a resource, pick the least useful."""
    hand, groups, tiles = scene.view.own.hand, scene.view.board.island.groups, named.letters
    require_tiles(tiles, hand, "That")
    for resource, count in zip(Resource, named.counts(usual), strict=True):
        rest = without(hand, tiles)
        if len(spare := of_group(groups, rest, resource)) < count:
            held = len(of_group(groups, hand, resource))
            needed = count + held - len(spare)
            raise Refusal(f"That needs {needed} {resource}, and you hold {held}.")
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
        raise Refusal("Nobody that you can trade with holds all that you want.")
    return max(choices, key=lambda tiles: sum(holds(hand, tiles) for hand in hands))


def _best_of(scene: Scene[View], named: NamedTiles, theirs: str) -> str | None:
    view, tiles = scene.view, named.letters
    for resource, count in zip(Resource, named.counts(), strict=True):
        spare = of_group(view.board.island.groups, without(theirs, tiles), resource)
        if len(spare) < count:
            return None
        tiles += most_useful(view.own.hand + tiles, count, spare, scene.language)
    return tiles if holds(theirs, tiles) else None


def read_hex(view: View, text: str) -> Hex:
    """The hex that is named by its letter, or as `ore 8` or `desert`."""
    words = re.findall(r"[A-Z]+|\d+", plain(text))
    typed = sorted(_RESOURCES[word].name if word in _RESOURCES else word for word in words)
    names = [wording.hex_name(view.board.island, at).upper().split() for at in range(len(HEXES))]
    found = [at for at, name in enumerate(names) if typed in ([ascii_uppercase[at]], sorted(name))]
    if len(found) != 1:
        raise Refusal(
            "Name one hex: its letter, from A to S as /hand shows, or the likes of: ore 8."
        )
    return found[0]
