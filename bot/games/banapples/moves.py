"""What a player can do.

A move names one exact card and its round, so that a late press plays that card or nothing.
"""

from bot.games.banapples.cards import Card
from bot.games.contract import Tagged


class PlayCard(Tagged, frozen=True):
    """Play a pile's top card wherever it fits: see `plays` for the order.

    If a tree's top card fits no canopy, the whole tree moves.
    """

    round: int
    card: Card


class ToCanopy(Tagged, frozen=True):
    """Play a card to a canopy. No pile is named, since any that takes the card is as good."""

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
    #: The player's flip count when the button was drawn, to refuse a stale press, or None.
    seen: int | None = None


class SayStuck(Tagged, frozen=True):
    pass


class Ready(Tagged, frozen=True):
    pass


AimedMove = ToCanopy | ToTree | MoveTree
CardMove = PlayCard | AimedMove
Move = CardMove | Flip | SayStuck | Ready
