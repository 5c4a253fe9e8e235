"""The five letter groups of Amarillo and Settlers of Banan."""

import re
from functools import lru_cache
from typing import Annotated

from bot.games.contract import Refusal
from bot.games.text import plain
from bot.games.tiles import in_order
from bot.games.validation import Format, LetterFormat
from bot.text import listed, msg
from bot.words.language import ENGLISH, Language

Group = int
#: The letters of each group.
Groups = tuple[str, ...]


def presets(language: Language) -> dict[str, str]:
    """The language's preset groups, keyed "1", "2" and so on."""
    return {str(number): groups for number, groups in enumerate(language.tile_set.groups, start=1)}


PRESETS = presets(ENGLISH)


def _groups_format(letters: str) -> Format:
    def accepts(option: str) -> bool:
        if option in PRESETS:
            return True
        five_groups = re.fullmatch(r"\w+( \w+){4}", option)
        return five_groups is not None and sorted(option.replace(" ", "")) == sorted(letters)

    return Format(
        accepts,
        msg(
            "Letter groups must be a preset, or five groups with every letter once, in the "
            "table's language."
        ),
    )


#: A preset's number, or five groups with spaces between them.
GroupsOption = Annotated[str, LetterFormat(_groups_format)]


@lru_cache(256)
def groups_of(option: GroupsOption, language: Language = ENGLISH) -> Groups:
    return tuple(map(in_order, presets(language).get(option, option).split()))


def group_of(groups: Groups, letter: str) -> Group:
    return next(group for group, letters in enumerate(groups) if letter in letters)


def by_group(groups: Groups, tiles: str) -> str:
    """The tiles, sorted so that those of one group are together."""
    return "".join(sorted(tiles, key="".join(groups).index))


def of_group(groups: Groups, tiles: str, group: Group) -> str:
    return in_order(letter for letter in tiles if letter in groups[group])


def read_groups(text: str, language: Language = ENGLISH) -> str:
    """Five typed groups, as a `GroupsOption`. Spaces, commas or the like may separate them."""
    alphabet, text = language.alphabet.letters, plain(text, language)
    for separator in (r"[;/|\n]+", ",+", r"\s+"):
        parts = ("".join(re.findall(f"[{alphabet}]", part)) for part in re.split(separator, text))
        if len(groups := [part for part in parts if part]) == 5:
            break
    else:
        raise Refusal(
            msg(
                "Give five groups of letters, such as: {example}.",
                example=language.tile_set.groups[0],
            )
        )
    letters = "".join(groups)
    if twice := [letter for letter in alphabet if letters.count(letter) > 1]:
        raise Refusal(
            msg(
                "Each letter is in exactly one group, but you repeated {letters}.",
                letters=listed(twice),
            )
        )
    if missing := [letter for letter in alphabet if letter not in letters]:
        raise Refusal(
            msg(
                "Each letter is in exactly one group, but you left out {letters}.",
                letters=listed(missing),
            )
        )
    return " ".join(map(in_order, groups))
