"""The piles that a player plays from, and the move that trying one makes, legal or not."""

from typing import Final, Literal, NamedTuple

from bot.games.banapples import moves
from bot.games.banapples.cards import Pile
from bot.games.banapples.plays import Play, Source
from bot.games.banapples.view import LayoutView, View
from bot.games.contract import Refusal

TreeName = Literal["tree 1", "tree 2", "tree 3"]
PileName = Literal["seed", TreeName, "compost"]
Destination = Literal["canopy", TreeName]

TREES: Final = ("tree 1", "tree 2", "tree 3")
#: A player's piles, from left to right.
PILES: Final = ("seed", *TREES, "compost")


class Attempt(NamedTuple):
    """A try at playing a pile's card, which may not be legal."""

    pile: PileName
    #: None for wherever the card fits.
    to: Destination | None = None


def by_pile(layout: LayoutView) -> dict[PileName, Pile]:
    """The face-up cards. The third tree is left out until it opens."""
    trees: dict[PileName, Pile] = dict(zip(TREES, layout.trees, strict=False))
    return {"seed": layout.seed, **trees, "compost": layout.fan}


def attempt_for(play: Play) -> Attempt:
    to: Destination = "canopy" if play.onto is None else TREES[play.onto]
    if play.off is not None:
        return Attempt(TREES[play.off], to)
    return Attempt("seed" if play.source is Source.SEED else "compost", to)


def is_legal(view: View, attempt: Attempt) -> bool:
    legal = [to for pile, to in map(attempt_for, view.plays) if pile == attempt.pile]
    return attempt.to in legal if attempt.to else bool(legal)


def move_for(view: View, attempt: Attempt) -> moves.CardMove:
    piles = by_pile(view.own)
    if TREES[-1] in attempt and TREES[-1] not in piles:
        raise Refusal("The third tree opens once everyone has been through their draw pile.")
    if not (cards := piles[attempt.pile]):
        advice = " Flip for more cards." if attempt.pile == "compost" else ""
        raise Refusal(f"Your {attempt.pile} is empty.{advice}")
    if not attempt.to:
        return moves.PlayCard(view.round, cards[-1])
    if attempt.to == "canopy":
        return moves.ToCanopy(view.round, cards[-1])
    onto = piles[attempt.to]
    if attempt.pile not in TREES:
        return moves.ToTree(view.round, cards[-1], onto[-1] if onto else None)
    if not onto or attempt.to == attempt.pile:
        raise Refusal("A tree can move only onto another tree that has cards.")
    return moves.MoveTree(view.round, cards[0], onto[-1])
