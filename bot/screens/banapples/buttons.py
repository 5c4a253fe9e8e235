"""A panel's controls during a round.

There is a button for each of the player's own piles, whether or not its card fits anywhere. So
nothing that a rival does adds or moves a control, or changes its id.
"""

from bot.games.banapples import moves
from bot.games.banapples.flipping import FLIPS_TO_SEE_ALL
from bot.games.banapples.plays import Source
from bot.games.banapples.view import View
from bot.screens.banapples import wording
from bot.screens.banapples.piles import PILES, TREES, Attempt, by_pile, is_legal
from bot.screens.blocks import Block, Button, Menu, Row
from bot.screens.presenter import Scene

#: The name of the handler for a pile's button.
CONTROL = "pile"


def controls(scene: Scene[View]) -> list[Block]:
    view, own = scene.view, scene.view.own
    flip = scene.move("Flip", moves.Flip(own.flips)).primary().only_if(own.can_flip)
    stuck = scene.move("I'm stuck", moves.SayStuck()).only_if(view.seat not in view.stuck)
    to_trees = [
        _control(scene, f"{pile.title()} → {tree}", Attempt(pile, tree))
        for pile in PILES
        for tree in TREES
        if tree != pile
    ]
    return [
        Row(_pile_button(scene, Source.SEED), _pile_button(scene, Source.COMPOST)),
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


def stamp(view: View, pile: str) -> str:
    """It changes when the player changes the pile, so that a late press plays no other card.

    The compost's can't name its card, because a rival's move may bring a shift, which empties it.
    """
    own = view.own
    if pile == Source.COMPOST:
        return f"{own.flips} {own.compost_size + own.draw_left}"
    tops = by_pile(view.own).get(pile, ())[-1:]
    return " ".join([str(view.round), *(f"{card} {card.twin}" for card in tops)])


def _pile_button(scene: Scene[View], pile: str) -> Button:
    view, attempt = scene.view, Attempt(pile)
    top = by_pile(view.own).get(pile, ())[-1:]
    button = _control(scene, " ".join([pile.title(), *map(wording.short, top)]), attempt)
    return button.lit_if(is_legal(view, attempt)) if view.assist else button.only_if(bool(top))


def _control(scene: Scene[View], label: str, attempt: Attempt) -> Button:
    return scene.button(label, CONTROL, ",".join([*attempt, stamp(scene.view, attempt.pile)]))
