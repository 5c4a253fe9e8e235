"""What taking some tiles would do to a mat. Shared by the rules, previews and computers."""

from itertools import combinations
from typing import NamedTuple

from msgspec.structs import replace

from bot.games.amarillo.mat import COMPOST_SLOTS, SIZE, Mat, anagram_of, compost_cost
from bot.games.contract import Refusal
from bot.games.tiles import spaced, without
from bot.text import msg, plural
from bot.words import Lexicon


class Arrival(NamedTuple):
    """A mat after it has received tiles, and what became of those that missed the line."""

    mat: Mat
    composted: str
    #: Composted tiles that found the compost full, and so go back in the box.
    boxed: str
    #: The tiles of a line that filled up without making a word. `composted` includes them.
    spoiled: str


def receive(mat: Mat, tiles: str, line: int | None, compost: str, words: Lexicon) -> Arrival:
    """Compost the tiles in `compost`, and put the rest in `line`. With no line, compost all."""
    if extra := without(compost, tiles):
        raise Refusal(
            msg(
                "You would take {tiles}, so you can't compost {others}.",
                tiles=spaced(tiles),
                others=spaced(extra),
            )
        )
    kept, spoiled, lines = without(tiles, compost), "", list(mat.lines)
    if line is None:
        compost += kept
    else:
        if line not in range(SIZE) or not (room := mat.room(line)):
            raise Refusal(msg("That line is full. Pick another, or the compost."))
        if len(kept) > room and len(set(kept)) > 1:
            raise Refusal(
                plural(
                    "Line {line} has room for {count} tile. Say which of {tiles} go to the "
                    "compost.",
                    "Line {line} has room for {count} tiles. Say which of {tiles} go to the "
                    "compost.",
                    room,
                    line=line + 1,
                    tiles=spaced(tiles),
                )
            )
        lines[line] += kept[:room]
        compost += kept[room:]
        if len(kept) >= room:
            if word := anagram_of(lines[line], words):
                lines[line] = word
            else:
                spoiled, lines[line] = lines[line], ""
    pile, slots = mat.compost + spoiled + compost, len(COMPOST_SLOTS)
    after = replace(mat, lines=tuple(lines), compost=pile[:slots])
    return Arrival(after, spoiled + compost, pile[slots:], spoiled)


def leftovers_of_words(mat: Mat, tiles: str, line: int, words: Lexicon) -> list[str]:
    """What is left to compost, for each way to fill the line with a word. The cheapest is first."""
    leftovers = [
        without(tiles, kept)
        for kept in dict.fromkeys(combinations(tiles, mat.room(line)))
        if kept and anagram_of(mat.lines[line] + "".join(kept), words)
    ]
    return sorted(leftovers, key=lambda rest: compost_cost(mat.compost + rest, words))
