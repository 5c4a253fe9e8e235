"""Reading a half-chosen `Take` from `Scene.choice`, which chat and the live table share."""

from typing import NamedTuple

from bot.games.amarillo.conga import Arrival, leftovers_of_words
from bot.games.amarillo.mat import Mat, compost_cost
from bot.games.amarillo.moves import Take
from bot.games.amarillo.view import View
from bot.games.groups import Group
from bot.games.text import counted
from bot.games.tiles import holds, spaced, without
from bot.screens.markup import lines
from bot.words import Lexicon

#: The compost's name in a choice, where a line has its number.
COMPOST = "c"


class Draft(NamedTuple):
    source: int
    group: Group
    tiles: str
    #: None until a line, or the compost, is chosen.
    take: Take | None = None

    def into(self, mat: Mat, line: int | None, lexicon: Lexicon) -> Take:
        """The move that puts these tiles in a line. If not all fit, it prefers to make a word."""
        compost = self.tiles
        if line is not None:
            leftovers = leftovers_of_words(mat, self.tiles, line, lexicon)
            compost = leftovers[0] if leftovers else self.tiles[mat.room(line) :]
        return Take(self.source, self.group, line, compost, anyway=True)


def decision_id(view: View) -> str:
    """An id for the decision to be made now, so that picks for an earlier one are ignored."""
    return f"{view.turn}.{view.placements[0].row if view.placements else ''}"


def picks(view: View, choice: str) -> list[str]:
    """The parts of a choice after its `decision_id`, or nothing if that id is stale."""
    made_for, *picked = choice.split(" ")
    return picked if made_for == decision_id(view) else []


def destinations(mat: Mat) -> dict[str, int | None]:
    """The lines with room and then the compost, by their names in a choice."""
    return {str(line): line for line in mat.open_lines} | {COMPOST: None}


def read_draft(view: View, mat: Mat, choice: str, lexicon: Lexicon) -> Draft | None:
    """Parse a choice: a source and a group, then perhaps a line, then perhaps what is composted.

    A page can send anything, so parsing stops at the first part that doesn't fit the game.
    """
    picked = picks(view, choice)
    offers = {(str(s), str(g)): Draft(s, g, tiles) for (s, g), tiles in view.offers.items()}
    if len(picked) < 2 or (draft := offers.get((picked[0], picked[1]))) is None:
        return None
    if len(picked) < 3 or picked[2] not in destinations(mat):
        return draft
    line = destinations(mat)[picked[2]]
    if len(picked) == 3:
        return draft._replace(take=draft.into(mat, line, lexicon))
    compost, room = picked[3], 0 if line is None else mat.room(line)
    if not holds(draft.tiles, compost) or len(without(draft.tiles, compost)) > room:
        return draft
    return draft._replace(take=Take(draft.source, draft.group, line, compost, anyway=True))


def consequences(view: View, mat: Mat, move: Take, arrival: Arrival, lexicon: Lexicon) -> str:
    after, said = arrival.mat, []
    if arrival.spoiled:
        said.append(f"⚠️ **{spaced(arrival.spoiled)} is no word,** so the whole line is composted.")
    elif move.line is not None:
        tiles, room = after.lines[move.line], after.room(move.line)
        unfinished = f"{spaced(tiles) or 'empty'}, with room for {room} more"
        state = unfinished if room else f"full: **{tiles}**"
        said.append(f"Line {move.line + 1} will be {state}.")
    cost = compost_cost(after.compost, lexicon)
    if arrival.composted:
        before = compost_cost(mat.compost, lexicon)
        price = f"{'' if cost else 'is a word, and '}costs **{counted(cost, 'point')}**"
        change = f", instead of {before}" if before not in (0, cost) else ""
        said.append(f"The compost will be {spaced(after.compost)}, which {price}{change}.")
    else:
        said.append("Nothing is composted.")
    if view.gives_minus_one(move.source):
        is_last_round = view.is_last_round or after.ends_the_game
        reward = "" if is_last_round else ", and start the next round"
        said.append(f"You take the –1 tile, which costs **1 point**{reward}.")
    if after.ends_the_game and not view.is_last_round:
        said.append("This will fill a row, so **the game ends** with this round.")
    return lines(*said)
