"""Playing a card to a canopy or a tree, and moving a tree."""

from msgspec.structs import replace

from bot.games.banapples.cards import CanopyPile, Card, Pile, hangs_on
from bot.games.banapples.events import Played
from bot.games.banapples.state import Layout, Match, Outcome
from bot.games.contract import Refusal, Seat
from bot.text import msg, sentences

NO_COST = msg("It has cost you nothing.")


def to_canopy(match: Match, seat: Seat, card: Card) -> Outcome:
    before = match.layouts[seat]
    layout = _take_from_tree(before, card) or _take_seed_or_compost(before, card)
    piles = list(match.canopies)
    if card.number == 1:
        piles.append(CanopyPile(seat, card.fruit, owners=()))
    for number, pile in enumerate(piles):
        if pile.takes(card):
            piles[number] = replace(pile, owners=(*pile.owners, seat))
            played = replace(match.with_layout(seat, layout), canopies=tuple(piles))
            return Outcome(played, (Played(seat, card, pile.seat),))
    raise nowhere_for(before, card, in_canopy=True)


def to_tree(match: Match, seat: Seat, card: Card, onto: Card | None) -> Match:
    layout = _take_seed_or_compost(match.layouts[seat], card)
    return match.with_layout(seat, _put_on_tree(layout, (card,), onto))


def move_tree(match: Match, seat: Seat, bottom: Card, onto: Card) -> Match:
    layout = match.layouts[seat]
    for number, tree in enumerate(layout.trees):
        if tree and tree[0] == bottom:
            emptied = _with_tree(layout, number, ())
            return match.with_layout(seat, _put_on_tree(emptied, tree, onto))
    raise Refusal(
        msg(
            "None of your trees starts with that {card}. Only a whole tree can move.",
            card=bottom.name,
        )
    )


def no_longer_there(card: Card) -> Refusal:
    return Refusal(msg("That {card} is no longer there to play, so I did nothing.", card=card.name))


def nowhere_for(layout: Layout, card: Card, *, in_canopy: bool) -> Refusal:
    if layout.lost_race_with(card):
        reason = msg("Too late: someone else played {card} first.", card=card.name)
    elif in_canopy:
        reason = msg("There is no canopy pile for your {card} now.", card=card.name)
    else:
        reason = msg("There is no place for your {card} now.", card=card.name)
    return Refusal(sentences(reason, NO_COST))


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
            msg(
                "Your {card} can't go on {top}. A tree takes the next lower card of the other "
                "fruit.",
                card=cards[0].name,
                top=onto.name,
            )
        )
    tops = [tree[-1] if tree else None for tree in layout.trees]
    twin = onto._replace(twin=1 - onto.twin) if onto else None
    for top in (onto, twin):
        if top in tops:
            number = tops.index(top)
            return _with_tree(layout, number, layout.trees[number] + cards)
    raise Refusal(
        msg("That tree has changed, so your {card} stays where it is.", card=cards[0].name)
    )


def _with_tree(layout: Layout, number: int, tree: Pile) -> Layout:
    return replace(layout, trees=(*layout.trees[:number], tree, *layout.trees[number + 1 :]))
