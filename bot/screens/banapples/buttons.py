"""A panel's controls during a round.

There is a button for each of the player's own piles, whether or not its card fits anywhere. So
nothing that a rival does adds or moves a control, or changes its id.
"""

from bot.games.banapples import moves
from bot.games.banapples.flipping import FLIPS_TO_SEE_ALL
from bot.games.banapples.view import View
from bot.screens.banapples import wording
from bot.screens.banapples.piles import (
    PILES,
    TREES,
    Attempt,
    Destination,
    PileName,
    by_pile,
    is_legal,
)
from bot.screens.blocks import Block, Button, Menu, Row
from bot.screens.controls import ControlKind
from bot.screens.presenter import Scene

#: The fields of an `Attempt`, and the pile's `fingerprint`.
PILE = ControlKind[PileName, Destination | None, str]("pile", ",")


def controls(scene: Scene[View]) -> list[Block]:
    view, own = scene.view, scene.view.own
    flip = scene.move("Flip", moves.Flip(own.flips)).primary().only_if(own.can_flip)
    stuck = scene.move("I'm stuck", moves.SayStuck()).only_if(view.seat not in view.stuck)
    to_trees = [
        _attempt_button(scene, f"{pile.title()} → {tree}", Attempt(pile, tree))
        for pile in PILES
        for tree in TREES
        if tree != pile
    ]
    return [
        Row(_pile_button(scene, "seed"), _pile_button(scene, "compost")),
        Row(*(_pile_button(scene, tree) for tree in TREES)),
        Row(flip, stuck),
        Menu("Choose the tree yourself…", to_trees),
    ]


def advice(view: View) -> str:
    if not view.assist:
        return "Press a card that fits a canopy or a tree. One that doesn't locks you out."
    if view.plays:
        return "Press a green button to play that card."
    if view.own.can_flip and view.misses < FLIPS_TO_SEE_ALL:
        return "Nothing to play. Flip for a card that fits."
    return "Flipping finds nothing. Watch the canopies."


def fingerprint(view: View, pile: PileName) -> str:
    """Text that changes when the player changes the pile, so a late press plays no other card.

    A rival's move may cause a shift, which empties the compost, and must not change a button's id.
    So the compost's fingerprint doesn't name its top card.
    """
    own = view.own
    if pile == "compost":
        return f"{own.flips} {own.compost_size + own.draw_left}"
    tops = by_pile(own).get(pile, ())[-1:]
    return " ".join([str(view.round), *(f"{card} {card.twin}" for card in tops)])


def _pile_button(scene: Scene[View], pile: PileName) -> Button:
    view, attempt = scene.view, Attempt(pile)
    top = by_pile(view.own).get(pile, ())[-1:]
    button = _attempt_button(scene, " ".join([pile.title(), *map(wording.short, top)]), attempt)
    return button.lit_if(is_legal(view, attempt)) if view.assist else button.only_if(bool(top))


def _attempt_button(scene: Scene[View], label: str, attempt: Attempt) -> Button:
    return PILE.button(label, scene.table_id, *attempt, fingerprint(scene.view, attempt.pile))
