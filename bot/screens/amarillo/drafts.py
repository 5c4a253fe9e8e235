"""Reading a half-chosen `Take` from `Scene.choice`, which chat and the live table share."""

from typing import NamedTuple

from bot.games.amarillo.conga import Arrival, leftovers_of_words
from bot.games.amarillo.mat import Mat, compost_cost
from bot.games.amarillo.moves import Take
from bot.games.amarillo.view import View
from bot.games.groups import Group
from bot.games.tiles import holds, spaced, without
from bot.screens.markup import lines
from bot.text import Message, msg, plural
from bot.text.message import Argument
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


def consequences(view: View, mat: Mat, move: Take, arrival: Arrival, lexicon: Lexicon) -> Message:
    after, said = arrival.mat, []
    if arrival.spoiled:
        said.append(
            msg(
                "⚠️ **{tiles} is no word,** so the whole line is composted.",
                tiles=spaced(arrival.spoiled),
            )
        )
    elif move.line is not None:
        said.append(_line_after(after, move.line))
    if arrival.composted:
        said.append(_compost_after(mat.compost, after.compost, lexicon))
    else:
        said.append(msg("Nothing is composted."))
    if view.gives_minus_one(move.source):
        said.append(
            msg("You take the –1 tile, which costs **1 point**.")
            if view.is_last_round or after.ends_the_game
            else msg("You take the –1 tile, which costs **1 point**, and start the next round.")
        )
    if after.ends_the_game and not view.is_last_round:
        said.append(msg("This will fill a row, so **the game ends** with this round."))
    return lines(*said)


def _line_after(mat: Mat, line: int) -> Message:
    tiles, room = mat.lines[line], mat.room(line)
    values: dict[str, Argument] = {"line": line + 1, "tiles": spaced(tiles), "room": room}
    if not room:
        return msg("Line {line} will be full: **{word}**.", line=line + 1, word=tiles)
    if not tiles:
        return msg("Line {line} will be empty, with room for {room} more.", **values)
    return msg("Line {line} will be {tiles}, with room for {room} more.", **values)


def _compost_after(held: str, compost: str, lexicon: Lexicon) -> Message:
    before, cost = compost_cost(held, lexicon), compost_cost(compost, lexicon)
    tiles = spaced(compost)
    if not cost and not before:
        return msg(
            "The compost will be {tiles}, which is a word, and costs **0 points**.", tiles=tiles
        )
    if not cost:
        return msg(
            "The compost will be {tiles}, which is a word, and costs **0 points**, instead of "
            "{before}.",
            tiles=tiles,
            before=before,
        )
    if before in (0, cost):
        return plural(
            "The compost will be {tiles}, which costs **{count} point**.",
            "The compost will be {tiles}, which costs **{count} points**.",
            cost,
            tiles=tiles,
        )
    return plural(
        "The compost will be {tiles}, which costs **{count} point**, instead of {before}.",
        "The compost will be {tiles}, which costs **{count} points**, instead of {before}.",
        cost,
        tiles=tiles,
        before=before,
    )
