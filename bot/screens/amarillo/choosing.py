"""Building a move over several presses. Each button's `choice` holds what is picked so far."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.games.amarillo.conga import Arrival, leftovers_of_words, receive
from bot.games.amarillo.mat import SIZE, Mat, compost_cost, with_tile
from bot.games.amarillo.moves import HARVEST, Place, Take
from bot.games.amarillo.view import Placement, View
from bot.games.contract import Refusal
from bot.games.text import counted, listed
from bot.games.tiles import spaced, without
from bot.screens.amarillo import wording
from bot.screens.blocks import MOST_MENU_OPTIONS, Block, Button, Menu, Row
from bot.screens.letter_groups import MARKS
from bot.screens.markup import lines, small
from bot.screens.presenter import Scene
from bot.words import Lexicon

_COMPOST = "c"


class Prompt(NamedTuple):
    """What the panel shows at one step of a move."""

    blocks: list[Block]
    #: The mat as it would be after the move so far.
    mat: Mat
    marked: tuple[int, int] | None = None


def decision_id(view: View) -> str:
    """Identifies the decision to be made now, so that picks for an earlier one are ignored."""
    return f"{view.turn}.{view.mats[view.seat or 0].line_to_score if view.placements else ''}"


def picks(view: View, choice: str) -> list[str]:
    made_for, *picked = choice.split(" ")
    return picked if made_for == decision_id(view) else []


def confirmed(view: View, choice: str) -> Take | Place:
    match picks(view, choice):
        case [letter, column] if view.placements:
            return Place(letter, int(column))
        case [source, group, line, compost]:
            return Take(
                int(source), int(group), None if line == _COMPOST else int(line), compost, True
            )
    raise Refusal("The game has moved on since that was shown, so I did nothing.")


def taking(scene: Scene[View], mat: Mat) -> Prompt:
    view = scene.view
    match picks(view, scene.choice):
        case [source, group]:
            return Prompt(_lines(scene, mat, int(source), int(group)), mat)
        case [_, _, _, _]:
            move = confirmed(view, scene.choice)
            assert isinstance(move, Take)
            return _preview(scene, mat, move)
    offers = [
        _choose(
            scene, f"{wording.source_name(source)}: {MARKS[group]} {spaced(tiles)}", source, group
        )
        for (source, group), tiles in view.offers.items()
    ]
    first, rest = offers[:MOST_MENU_OPTIONS], offers[MOST_MENU_OPTIONS:]
    menus: list[Block] = [
        Menu("Take…", first),
        Menu("Take from the last trees…", rest) if rest else "",
    ]
    return Prompt(["**Your turn.** Take one group from a tree, or from the harvest.", *menus], mat)


def _lines(scene: Scene[View], mat: Mat, source: int, group: int) -> list[Block]:
    tiles = scene.view.offers[source, group]
    buttons, full = [], []
    for line in range(SIZE):
        leftovers = leftovers_of_words(mat, tiles, line, scene.lexicon)
        compost = leftovers[0] if leftovers else tiles[mat.room(line) :]
        button = _choose(scene, f"Line {line + 1}", source, group, line, compost)
        buttons.append(button.only_if(mat.room(line) > 0))
        if not mat.room(line):
            full.append(f"line {line + 1}")
    return [
        f"Where do **{spaced(tiles)}** go?",
        small(f"Full until this round is scored: {listed(full)}.") if full else "",
        Row(*buttons),
        Row(_choose(scene, "Compost", source, group, _COMPOST, tiles), _choose(scene, "Back")),
    ]


def _preview(scene: Scene[View], mat: Mat, move: Take) -> Prompt:
    view, (source, group, compost) = scene.view, (move.source, move.group, move.compost)
    tiles = view.offers[source, group]
    arrival, kept = receive(mat, tiles, move.line, compost, scene.lexicon), without(tiles, compost)

    def adjusted(label: str, order: str) -> Button:
        return _choose(
            scene, label, source, group, _COMPOST if move.line is None else move.line, order
        )

    adjustments = [adjusted(f"Compost {c}", compost + c) for c in dict.fromkeys(kept)]
    if move.line is not None:
        full = len(kept) >= mat.room(move.line)
        adjustments += [
            adjusted(f"Keep {c}, not {out}" if out else f"Keep {c}", without(compost, c) + out)
            for c in dict.fromkeys(compost)
            for out in (dict.fromkeys(kept) if full else [""])
            if out != c
        ]
    orders = {without(compost, c) + c: c for c in compost if without(compost, c) + c != compost}
    reorders = [
        adjusted(f"Move {c} to the end: {spaced(order)}", order) for order, c in orders.items()
    ]
    confirm = scene.button("Confirm", "amarillo", scene.choice)
    return Prompt(
        [
            _consequences(view, mat, move, arrival, scene.lexicon),
            Menu("Change what is composted…", adjustments) if adjustments else "",
            Menu("Change the compost's order…", reorders) if reorders else "",
            Row(
                confirm.danger() if arrival.spoiled else confirm.lit_if(True),
                _choose(scene, "Back", source, group),
            ),
        ],
        arrival.mat,
    )


def _consequences(view: View, mat: Mat, move: Take, arrival: Arrival, lexicon: Lexicon) -> str:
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
        price = f"costs **{counted(cost, 'point')}**" if cost else "is a word, and **free**"
        said.append(f"The compost will be {spaced(after.compost)}, which {price} (now {before}).")
    else:
        said.append("Nothing is composted.")
    if move.source == HARVEST and view.first is None:
        said.append("You also take the –1 tile, and start the next round.")
    return lines(*said)


def scoring(scene: Scene[View], mat: Mat) -> Prompt:
    view, row = scene.view, mat.line_to_score or 0
    chosen = confirmed(view, scene.choice) if picks(view, scene.choice) else None
    if placement := next((each for each in view.placements if each.move == chosen), None):
        move, steps = placement.move, " · ".join(map(wording.step, placement.terms))
        confirm = scene.button("Confirm", "amarillo", scene.choice).lit_if(True)
        return Prompt(
            [f"**{_placing(placement, row)}**: {steps}", Row(confirm, _choose(scene, "Back"))],
            replace(mat, rows=with_tile(mat.rows, row, move.column, move.letter)),
            marked=(row, move.column),
        )
    options = (
        _choose(scene, _placing(each, row), each.move.letter, each.move.column)
        for each in view.placements
    )
    ask = f"**Score line {row + 1}.** Put one of {spaced(mat.lines[row])} in the row beside it."
    return Prompt([ask, Menu("Letter and cell…", options)], mat)


def _placing(placement: Placement, row: int) -> str:
    move, points = placement.move, placement.points
    return f"{move.letter} on {wording.COLUMNS[move.column]}{row + 1}, for {points}"


def _choose(scene: Scene[View], label: str, *picked: object) -> Button:
    return scene.choose(label, " ".join([decision_id(scene.view), *map(str, picked)]))
