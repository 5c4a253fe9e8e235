"""Building a move over several presses. Each button's `choice` holds what is picked so far."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.games.amarillo.conga import receive
from bot.games.amarillo.mat import SIZE, Mat
from bot.games.amarillo.moves import Place, Take
from bot.games.amarillo.scoring import Placement
from bot.games.amarillo.view import View
from bot.games.contract import Refusal
from bot.games.tiles import spaced, without
from bot.screens.amarillo import wording
from bot.screens.amarillo.drafts import COMPOST, Draft, consequences, decision_id, picks, read_draft
from bot.screens.blocks import MOST_MENU_OPTIONS, Block, Button, Menu, Row
from bot.screens.controls import ControlKind
from bot.screens.letter_groups import MARKS
from bot.screens.markup import small
from bot.screens.presenter import Scene
from bot.text import Text, labelled, listed, msg
from bot.words import Lexicon

#: Makes the move that its argument, a finished `Scene.choice`, describes.
CONFIRM = ControlKind[str]("amarillo")


class Prompt(NamedTuple):
    """What the panel shows at one step of a move."""

    blocks: list[Block]
    #: The mat as it would be after the move so far.
    mat: Mat
    #: The row and column to point out.
    marked: tuple[int, int] | None = None


def chosen_move(view: View, choice: str, lexicon: Lexicon) -> Take | Place:
    if placement := _chosen_placement(view, choice):
        return placement.move
    draft = read_draft(view, view.mats[view.seat or 0], choice, lexicon)
    if draft and draft.take:
        return draft.take
    raise Refusal(msg("The game has moved on since that was shown, so I did nothing."))


def _chosen_placement(view: View, choice: str) -> Placement | None:
    picked = picks(view, choice)
    return next(
        (each for each in view.placements if picked == [each.move.letter, str(each.move.column)]),
        None,
    )


def taking(scene: Scene[View], mat: Mat) -> Prompt:
    view = scene.view
    draft = read_draft(view, mat, scene.choice, scene.lexicon)
    if draft and draft.take:
        return _preview(scene, mat, draft.take)
    if draft:
        return Prompt(_lines(scene, mat, draft), mat)
    offers = []
    for (source, group), tiles in view.offers.items():
        label = labelled(wording.source_name(source), spaced(MARKS[group] + tiles))
        offers.append(_choose(scene, label, source, group))
    first, rest = offers[:MOST_MENU_OPTIONS], offers[MOST_MENU_OPTIONS:]
    menus: list[Block] = [
        Menu(msg("Take…"), first),
        Menu(msg("Take from the last trees…"), rest) if rest else "",
    ]
    return Prompt(
        [msg("**Your turn.** Take one group from a tree, or from the harvest."), *menus], mat
    )


def _lines(scene: Scene[View], mat: Mat, draft: Draft) -> list[Block]:
    source, group, tiles = draft.source, draft.group, draft.tiles
    buttons, full = [], []
    for line in range(SIZE):
        compost = draft.into(mat, line, scene.lexicon).compost
        button = _choose(scene, msg("Line {line}", line=line + 1), source, group, line, compost)
        buttons.append(button.only_if(mat.room(line) > 0))
        if not mat.room(line):
            full.append(msg("line {line}", line=line + 1))
    return [
        msg("Where do **{tiles}** go?", tiles=spaced(tiles)),
        small(msg("The –1 tile comes with them.")) if scene.view.gives_minus_one(source) else "",
        small(msg("Full until this round is scored: {lines}.", lines=listed(full))) if full else "",
        Row(*buttons),
        Row(
            _choose(scene, msg("Compost"), source, group, COMPOST, tiles),
            _choose(scene, msg("Back")),
        ),
    ]


def _preview(scene: Scene[View], mat: Mat, move: Take) -> Prompt:
    view, source, group, compost = scene.view, move.source, move.group, move.compost
    tiles = view.offers[source, group]
    arrival, kept = receive(mat, tiles, move.line, compost, scene.lexicon), without(tiles, compost)

    def adjusted(label: Text, order: str) -> Button:
        destination = COMPOST if move.line is None else move.line
        return _choose(scene, label, source, group, destination, order)

    adjustments = [adjusted(wording.composting(c), compost + c) for c in dict.fromkeys(kept)]
    if move.line is not None:
        for letter in dict.fromkeys(compost):
            rest = without(compost, letter)
            if len(kept) < mat.room(move.line):
                adjustments.append(adjusted(wording.keeping(letter), rest))
            else:
                others = dict.fromkeys(kept.replace(letter, ""))
                adjustments += [
                    adjusted(wording.swapping(letter, out), rest + out) for out in others
                ]
    orders = {without(compost, c) + c: c for c in compost if without(compost, c) + c != compost}
    reorders = [
        adjusted(labelled(wording.moving_to_end(c), spaced(order)), order)
        for order, c in orders.items()
    ]
    confirm = CONFIRM.button(msg("Confirm"), scene.table_id, scene.choice)
    return Prompt(
        [
            consequences(view, mat, move, arrival, scene.lexicon),
            Menu(msg("Change what is composted…"), adjustments) if adjustments else "",
            Menu(msg("Change the compost's order…"), reorders) if reorders else "",
            Row(
                confirm.danger() if arrival.spoiled else confirm.success(),
                _choose(scene, msg("Back"), source, group),
            ),
        ],
        arrival.mat,
    )


def scoring(scene: Scene[View], mat: Mat) -> Prompt:
    view, row = scene.view, scene.view.placements[0].row
    if placement := _chosen_placement(view, scene.choice):
        confirm = CONFIRM.button(msg("Confirm"), scene.table_id, scene.choice).success()
        return Prompt(
            [wording.placing_in_full(placement), Row(confirm, _choose(scene, msg("Back")))],
            replace(mat, rows=placement.rows),
            marked=(row, placement.move.column),
        )
    options = (
        _choose(scene, wording.placing(each), each.move.letter, each.move.column)
        for each in view.placements
    )
    ask = msg(
        "**Score line {line}.** Put one of {tiles} in the row beside it.",
        line=row + 1,
        tiles=spaced(mat.lines[row]),
    )
    return Prompt([ask, Menu(msg("Letter and cell…"), options)], mat)


def _choose(scene: Scene[View], label: Text, *picked: int | str) -> Button:
    return scene.choose(label, " ".join([decision_id(scene.view), *map(str, picked)]))
