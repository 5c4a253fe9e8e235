"""A panel's controls during a round.

There is a button for each of the player's own piles, whether or not its card fits anywhere. So
nothing that a rival does adds or moves a control, or changes its id.
"""

from bot.games.banapples import moves
from bot.games.banapples.view import View
from bot.screens.banapples import wording
from bot.screens.banapples.piles import (
    NAMES,
    PILES,
    TITLES,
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
from bot.text import Message, Text, in_context, joined, msg

#: The fields of an `Attempt`, and the pile's `fingerprint`.
PILE = ControlKind[PileName, Destination | None, str]("pile", ",")


def controls(scene: Scene[View]) -> list[Block]:
    view, own = scene.view, scene.view.own
    flip = scene.move(in_context("Banapples", "Flip"), moves.Flip(own.flips)).primary()
    stuck = scene.move(in_context("Banapples", "I'm stuck"), moves.SayStuck())
    to_trees = [
        _attempt_button(scene, joined(" → ", (TITLES[pile], NAMES[tree])), Attempt(pile, tree))
        for pile in PILES
        for tree in TREES
        if tree != pile
    ]
    return [
        Row(_pile_button(scene, "seed"), _pile_button(scene, "compost")),
        Row(*(_pile_button(scene, tree) for tree in TREES)),
        Row(flip.only_if(own.can_flip), stuck.only_if(view.seat not in view.stuck)),
        Menu(msg("Choose the tree yourself…"), to_trees),
    ]


def advice(view: View) -> Message:
    if not view.assist:
        return msg("Press a card that fits a canopy or a tree. One that doesn't locks you out.")
    if view.plays:
        return msg("Press a green button to play that card.")
    if view.flipping_may_help:
        return msg("Nothing to play. Flip for a card that fits.")
    return msg("Flipping finds nothing. Watch the canopies.")


def fingerprint(view: View, pile: PileName) -> str:
    """Text that changes when the player changes the pile, so a late press plays no other card.

    A rival's move may cause a shift, which empties the compost, and must not change a button's id.
    So the compost's fingerprint doesn't name its top card.
    """
    own = view.own
    if pile == "compost":
        return f"{own.flips} {own.compost_size + own.draw_left}"
    tops = by_pile(own).get(pile, ())[-1:]
    return " ".join(
        [str(view.round), *(f"{card.fruit} {card.number} {card.twin}" for card in tops)]
    )


def _pile_button(scene: Scene[View], pile: PileName) -> Button:
    view, attempt = scene.view, Attempt(pile)
    top = by_pile(view.own).get(pile, ())[-1:]
    button = _attempt_button(scene, joined(" ", [TITLES[pile], *map(wording.short, top)]), attempt)
    return button.lit_if(is_legal(view, attempt)) if view.assist else button.only_if(bool(top))


def _attempt_button(scene: Scene[View], label: Text, attempt: Attempt) -> Button:
    return PILE.button(label, scene.table_id, *attempt, fingerprint(scene.view, attempt.pile))
