"""The plays that face-up cards allow."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from msgspec import Struct

from bot.games.banapples import moves
from bot.games.banapples.cards import Card, Face, Pile, hangs_on


class Source(StrEnum):
    SEED = "seed"
    COMPOST = "compost"
    TREE = "tree"


class Play(Struct, frozen=True):
    source: Source
    #: When a whole tree moves, its bottom card.
    card: Card
    #: The tree that the card goes on, or None for a canopy.
    onto: int | None = None
    #: The tree that the card leaves, or None for a seed or compost card.
    off: int | None = None


def plays(
    seeds: Pile, compost: Pile, trees: Sequence[Pile], wanted: frozenset[Face]
) -> Iterator[Play]:
    """Every legal play. For each pile a canopy comes first, and an empty tree last.

    Empty trees are all alike, so only the first of them is offered.
    """
    for source, pile in ((Source.SEED, seeds), (Source.COMPOST, compost)):
        if pile:
            card = pile[-1]
            if card.face in wanted:
                yield Play(source, card)
            for onto, tree in enumerate(trees):
                if tree and hangs_on(card, tree[-1]):
                    yield Play(source, card, onto)
            if () in trees:
                yield Play(source, card, trees.index(()))
    for off, tree in enumerate(trees):
        if tree:
            if tree[-1].face in wanted:
                yield Play(Source.TREE, tree[-1], None, off)
            for onto, other in enumerate(trees):
                if other and hangs_on(tree[0], other[-1]):
                    yield Play(Source.TREE, tree[0], onto, off)


def move_for(play: Play, round_: int, trees: Sequence[Pile]) -> moves.AimedMove:
    if play.onto is None:
        return moves.ToCanopy(round_, play.card)
    tree = trees[play.onto]
    if play.off is None:
        return moves.ToTree(round_, play.card, tree[-1] if tree else None)
    return moves.MoveTree(round_, play.card, tree[-1])


def has_somewhere_to_go(trees: Sequence[Pile], wanted: frozenset[Face], card: Card) -> bool:
    """Whether a seed or compost card would have anywhere to go."""
    if card.face in wanted:
        return True
    return any(not tree or hangs_on(card, tree[-1]) for tree in trees)
