"""The five letter groups of Amarillo and Settlers of Banan."""

import re
from functools import lru_cache
from string import ascii_uppercase
from typing import Annotated

from bot.games.contract import Refusal
from bot.games.text import listed, plain
from bot.games.validation import Format

Group = int
#: The letters of each group.
Groups = tuple[str, ...]

PRESETS = {"1": "APTV BEHMZ CFJKOR DGNQUY ILSWX", "2": "ADFWZ BEHXY CJKLOS GNQTU IMPRV"}


def _is_groups_option(option: str) -> bool:
    if option in PRESETS:
        return True
    five_groups = re.fullmatch("[A-Z]{1,22}( [A-Z]{1,22}){4}", option)
    return five_groups is not None and sorted(option.replace(" ", "")) == list(ascii_uppercase)


#: A preset's number, or five groups with spaces between them.
GroupsOption = Annotated[
    str,
    Format(_is_groups_option, f"Give five groups with every letter once, such as: {PRESETS['1']}."),
]


@lru_cache(256)
def groups_of(option: GroupsOption) -> Groups:
    return tuple(read_groups(PRESETS.get(option, option)).split())


def group_of(groups: Groups, letter: str) -> Group:
    return next(group for group, letters in enumerate(groups) if letter in letters)


def by_group(groups: Groups, tiles: str) -> str:
    """The tiles, sorted so that those of one group are together."""
    return "".join(sorted(tiles, key="".join(groups).index))


def of_group(groups: Groups, tiles: str, group: Group) -> str:
    """Those of the tiles that are in this group."""
    return "".join(sorted(letter for letter in tiles if letter in groups[group]))


def read_groups(text: str) -> str:
    """Five typed groups, as a `GroupsOption`. Spaces, commas or the like may separate them."""
    for separator in (r"[;/|\n]+", ",+", r"\s+"):
        parts = ("".join(re.findall("[A-Z]", part)) for part in re.split(separator, plain(text)))
        if len(groups := [part for part in parts if part]) == 5:
            break
    else:
        raise Refusal(f"Give five groups of letters, such as: {PRESETS['1']}.")
    letters = "".join(groups)
    if twice := [letter for letter in ascii_uppercase if letters.count(letter) > 1]:
        raise Refusal(f"Each letter is in exactly one group, but {listed(twice)} came twice.")
    if missing := [letter for letter in ascii_uppercase if letter not in letters]:
        raise Refusal(f"Each letter is in exactly one group, but you left out {listed(missing)}.")
    return " ".join("".join(sorted(group)) for group in groups)
