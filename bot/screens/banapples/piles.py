"""The piles that a player plays from, and the move that trying one makes, legal or not."""

from typing import Final, Literal, NamedTuple

from bot.games.banapples import moves
from bot.games.banapples.cards import Pile
from bot.games.banapples.plays import Play, Source
from bot.games.banapples.view import LayoutView, View
from bot.games.contract import Refusal
from bot.text import Message, in_context, msg

TreeName = Literal["tree 1", "tree 2", "tree 3"]
PileName = Literal["seed", TreeName, "compost"]
Destination = Literal["canopy", TreeName]

TREES: Final[tuple[TreeName, ...]] = ("tree 1", "tree 2", "tree 3")
#: A player's piles, from left to right.
PILES: Final[tuple[PileName, ...]] = ("seed", *TREES, "compost")

#: As they are written within a line. `typed.read_move` must be able to read each translation.
NAMES: Final[dict[PileName | Destination, Message]] = {
    "seed": in_context("Banapples", "seed"),
    "compost": in_context("Banapples", "compost"),
    "canopy": in_context("Banapples", "canopy"),
    **{
        tree: in_context("Banapples", "tree {number}", number=number)
        for number, tree in enumerate(TREES, start=1)
    },
}
#: As they start a label.
TITLES: Final[dict[PileName, Message]] = {
    "seed": in_context("Banapples", "Seed"),
    "compost": in_context("Banapples", "Compost"),
    **{
        tree: in_context("Banapples", "Tree {number}", number=number)
        for number, tree in enumerate(TREES, start=1)
    },
}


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
        raise Refusal(msg("The third tree opens once everyone has been through their draw pile."))
    if not (cards := piles[attempt.pile]):
        raise Refusal(_is_empty(attempt.pile))
    if not attempt.to:
        return moves.PlayCard(view.round, cards[-1])
    if attempt.to == "canopy":
        return moves.ToCanopy(view.round, cards[-1])
    onto = piles[attempt.to]
    if attempt.pile not in TREES:
        return moves.ToTree(view.round, cards[-1], onto[-1] if onto else None)
    if not onto or attempt.to == attempt.pile:
        raise Refusal(msg("A tree can move only onto another tree that has cards."))
    return moves.MoveTree(view.round, cards[0], onto[-1])


def _is_empty(pile: PileName) -> Message:
    if pile == "seed":
        return msg("Your seed pile is empty.")
    if pile == "compost":
        return msg("Your compost is empty. Flip for more cards.")
    return msg("Your tree {number} is empty.", number=TREES.index(pile) + 1)
