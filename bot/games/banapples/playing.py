"""Playing a card to a canopy or a tree, and moving a tree."""

from msgspec.structs import replace

from bot.games.banapples.cards import CanopyPile, Card, Pile, hangs_on
from bot.games.banapples.events import Played
from bot.games.banapples.state import Layout, Match, Outcome
from bot.games.contract import Refusal, Seat


def to_canopy(match: Match, seat: Seat, card: Card) -> Outcome:
    before = match.layouts[seat]
    layout = _take_from_tree(before, card) or _take_seed_or_compost(before, card)
    piles = list(match.canopies)
    if card.number == 1:
        pile = CanopyPile(seat, card.fruit, (seat,))
        piles.append(pile)
    else:
        fitting = [number for number, pile in enumerate(piles) if pile.takes(card)]
        if not fitting:
            raise nowhere_for(before, card, "canopy pile")
        pile = piles[fitting[0]]
        piles[fitting[0]] = replace(pile, owners=(*pile.owners, seat))
    played = replace(match.with_layout(seat, layout), canopies=tuple(piles))
    return Outcome(played, (Played(seat, card, pile.seat),))


def to_tree(match: Match, seat: Seat, card: Card, onto: Card | None) -> Outcome:
    layout = _take_seed_or_compost(match.layouts[seat], card)
    return Outcome(match.with_layout(seat, _put_on_tree(layout, (card,), onto)))


def move_tree(match: Match, seat: Seat, bottom: Card, onto: Card) -> Outcome:
    layout = match.layouts[seat]
    for number, tree in enumerate(layout.trees):
        if tree and tree[0] == bottom:
            emptied = _with_tree(layout, number, ())
            return Outcome(match.with_layout(seat, _put_on_tree(emptied, tree, onto)))
    raise Refusal(f"None of your trees starts with that {bottom}. Only a whole tree can move.")


def no_longer_there(card: Card) -> Refusal:
    return Refusal(f"That {card} is no longer there to play, so I did nothing.")


def nowhere_for(layout: Layout, card: Card, place: str) -> Refusal:
    if layout.lost_race_with(card):
        return Refusal(f"Too late: someone else played {card} first. It has cost you nothing.")
    return Refusal(f"There is no {place} for your {card} now. It has cost you nothing.")


def _take_seed_or_compost(layout: Layout, card: Card) -> Layout:
    if layout.seeds[-1:] == (card,):
        return replace(layout, seeds=layout.seeds[:-1])
    if layout.compost[-1:] == (card,):
        return replace(layout, compost=layout.compost[:-1])
    raise no_longer_there(card)


def _take_from_tree(layout: Layout, card: Card) -> Layout | None:
    for number, tree in enumerate(layout.trees):
        if tree and tree[-1] == card:
            return _with_tree(layout, number, tree[:-1])
    return None


def _put_on_tree(layout: Layout, cards: Pile, onto: Card | None) -> Layout:
    """Put cards on the tree whose top card is `onto`, or failing that, the twin of `onto`."""
    if onto and not hangs_on(cards[0], onto):
        raise Refusal(
            f"Your {cards[0]} can't go on {onto}. A tree takes the next lower card of the other "
            "fruit."
        )
    tops = [tree[-1] if tree else None for tree in layout.trees]
    twin = onto._replace(twin=1 - onto.twin) if onto else None
    for top in (onto, twin):
        if top in tops:
            number = tops.index(top)
            return _with_tree(layout, number, layout.trees[number] + cards)
    raise Refusal(f"That tree has changed, so your {cards[0]} stays where it is.")


def _with_tree(layout: Layout, number: int, tree: Pile) -> Layout:
    return replace(layout, trees=(*layout.trees[:number], tree, *layout.trees[number + 1 :]))
