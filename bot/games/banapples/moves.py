"""What a player can do.

A move names its very card and its round, so that a late press plays that card or nothing.
"""

from bot.games.banapples.cards import Card
from bot.games.contract import Tagged


class ToCanopy(Tagged, frozen=True):
    """Piles with the same top card are as good as each other, so this names none."""

    round: int
    card: Card


class ToTree(Tagged, frozen=True):
    round: int
    card: Card
    #: The tree's top card, or None for an empty tree.
    onto: Card | None = None


class MoveTree(Tagged, frozen=True):
    round: int
    #: The bottom card of the tree that moves.
    card: Card
    onto: Card


class Flip(Tagged, frozen=True):
    #: How many flips the player had made when the button was drawn. A command has none.
    seen: int | None = None


class SayStuck(Tagged, frozen=True):
    pass


class Ready(Tagged, frozen=True):
    pass


CardMove = ToCanopy | ToTree | MoveTree
Move = CardMove | Flip | SayStuck | Ready
