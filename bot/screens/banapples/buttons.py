"""A panel's buttons during a round.

Every row is always there, with greyed-out buttons for plays that can't be made. So a rival's move
enables or disables a button, but never moves a different one under the player's thumb.
"""

from msgspec.structs import replace

from bot.games.banapples import moves
from bot.games.banapples.cards import Pile
from bot.games.banapples.flipping import FLIPS_TO_SEE_ALL
from bot.games.banapples.plays import Play, Source
from bot.games.banapples.view import View
from bot.screens.banapples import wording
from bot.screens.blocks import Button, Row
from bot.screens.presenter import Scene


def rows(scene: Scene[View]) -> list[Row]:
    view, own = scene.view, scene.view.own
    tree_moves = [p for p in view.plays if p.source is Source.TREE and p.onto is not None]
    flip = scene.move("Flip", moves.Flip(own.flips)).primary().only_if(own.can_flip)
    stuck = scene.move("I'm stuck", moves.SayStuck()).only_if(view.seat not in view.stuck)
    return [
        _pile_row(scene, Source.SEED, own.seed),
        Row(*(_tree_top(scene, number, tree) for number, tree in enumerate(own.trees))),
        Row(*[_button(scene, play) for play in tree_moves] or [_greyed_out(scene, "Move a tree")]),
        _pile_row(scene, Source.COMPOST, own.fan),
        Row(flip, stuck),
    ]


def advice(view: View) -> str:
    if view.plays:
        return "Press a green button to play that card."
    if view.own.can_flip and view.misses < FLIPS_TO_SEE_ALL:
        return "Nothing to play. Flip for a card that fits."
    return "Flipping finds nothing. Watch the canopies."


def _pile_row(scene: Scene[View], source: Source, pile: Pile) -> Row:
    name = source.title()
    if not pile:
        return Row(_greyed_out(scene, f"{name}: empty"))
    up = _button(scene, Play(source, pile[-1]))
    down = [p for p in scene.view.plays if p.source is source and p.onto is not None]
    nowhere = _greyed_out(scene, f"{wording.short(pile[-1])} → tree")
    return Row(
        replace(up, label=f"{name} {up.label}"),
        *[_button(scene, play) for play in down] or [nowhere],
    )


def _tree_top(scene: Scene[View], number: int, tree: Pile) -> Button:
    if not tree:
        return _greyed_out(scene, f"Tree {number + 1}: empty")
    return _button(scene, Play(Source.TREE, tree[-1], off=number))


def _button(scene: Scene[View], play: Play) -> Button:
    button = scene.move(wording.label(play), scene.view.move_for(play))
    return button.lit_if(play in scene.view.plays)


def _greyed_out(scene: Scene[View], label: str) -> Button:
    return scene.button(label, "hand").only_if(False)
