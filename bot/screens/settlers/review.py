"""A player's review: their game in sum, and then where the hard computer would have differed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from bot.games.contract import Seat
from bot.games.settlers import events, moves, names
from bot.games.settlers.pieces import Item, Title
from bot.games.settlers.view import View
from bot.players.hints.settlers import instruction
from bot.players.history import History
from bot.players.reviews.settlers import (
    BestTurn,
    Gain,
    OpeningChoice,
    Review,
    Strength,
    TurnChoice,
    Variety,
    review,
)
from bot.render.settlers.board import Spots
from bot.render.settlers.colours import PLAYER_COLOURS
from bot.screens.blocks import Picture
from bot.screens.markup import bold, bullet, dotted, lines, marked, small
from bot.screens.presenter import Past, ReviewPage, Scene
from bot.screens.settlers import pictures, wording
from bot.tables.table import Departed, Missed
from bot.text import Message, Text, listed, msg, plural, sentences

_TAKES = {
    Title.LONGEST_ROAD: msg("It takes the Longest Road."),
    Title.LARGEST_ARMY: msg("It takes the Largest Army."),
}


def pages(past: Past[View]) -> list[ReviewPage]:
    found = review(past.history, _handovers(past.history))
    return [
        _summary(past, found),
        *(
            _opening(past, each) if isinstance(each, OpeningChoice) else _turn(past, each)
            for each in found.differences
        ),
    ]


def _handovers(history: History[View]) -> set[int]:
    return {
        number
        for number in range(len(history))
        for event in history.events(number)
        if isinstance(event, Missed | Departed) and event.seat == history.seat
    }


def _summary(past: Past[View], found: Review) -> ReviewPage:
    scene = past.scene(len(past.history) - 1)
    if not found.has_played:
        said = msg("You made no move in this game, so there is nothing to compare.")
        return ReviewPage([pictures.board(scene), said])
    points = _final_points(scene.view, past.history.seat)
    left_out = plural(
        "Someone else played {count} turn in your seat, so I left it out.",
        "Someone else played {count} turns in your seat, so I left them out.",
        found.turns_by_others,
    )
    said = lines(
        msg("Your seat ended with {points}.", points=points)
        if found.turns_by_others
        else msg("You ended with {points}.", points=points),
        _purchases(found.purchases),
        marked("👍", _praise(scene.view, found.strength)) if found.strength else None,
        _verdict(found),
        small(left_out) if found.turns_by_others else None,
    )
    return ReviewPage([pictures.board(scene), small(_colour(past)), said])


def _colour(past: Past[View]) -> Message:
    return msg("You are {colour}", colour=PLAYER_COLOURS[past.history.seat].name)


def _final_points(view: View, seat: Seat) -> Message:
    """With the player's own Victory Point cards, which a game with no result never reveals."""
    settlers, own, secret = list(view.settlers), view.own, view.own_secret_points
    settlers[seat] = structs.replace(
        own, points=own.points + secret, revealed_points=own.revealed_points + secret
    )
    return wording.sum_of_points(structs.replace(view, settlers=tuple(settlers)), seat)


def _purchases(purchases: Sequence[events.Bought]) -> Message | None:
    items = [each.item for each in purchases]
    counts = [_so_many(item, items.count(item)) for item in Item if item in items]
    return msg("Your words bought {things}.", things=listed(counts)) if counts else None


def _so_many(item: Item, count: int) -> Message:
    match item:
        case Item.ROAD:
            return plural("{count} road", "{count} roads", count)
        case Item.SETTLEMENT:
            return plural("{count} settlement", "{count} settlements", count)
        case Item.CITY:
            return plural("{count} city", "{count} cities", count)
        case Item.CARD:
            return plural("{count} card", "{count} cards", count)


def _praise(view: View, strength: Strength) -> Message:
    match strength:
        case BestTurn(number, points):
            return msg(
                "You made **{points}** at once, in turn {number}.",
                points=wording.points(points),
                number=number,
            )
        case events.Bought(_, item, word):
            return msg(
                "You found **{word}**, {count} letters, and it paid for {item}.",
                word=word,
                count=len(word),
                item=names.AN_ITEM[item],
            )
        case OpeningChoice(corner=corner):
            return msg(
                "Your opening corner ({where}) was at least as rich as the hard computer's pick.",
                where=wording.corner_name(view.board.island, corner),
            )
        case Variety(resources):
            return msg(
                "Your opening reached {count} of the 5 resources: enough for a settlement's word.",
                count=resources,
            )


def _verdict(found: Review) -> Message:
    if not found.turns_compared:
        return msg("You ended no whole turn of your own, so there is nothing to compare.")
    if not found.differences:
        return msg(
            "With everyday words, the hard computer would have built as you did, or no better."
        )
    if not found.differs_much:
        return msg(
            "The hard computer would have done little better in any one turn. Next: the turn where "
            "it differs most."
        )
    return plural(
        "Next: the turn where the hard computer would have differed most.",
        "Next: the {count} turns where the hard computer would have differed most.",
        len(found.differences),
    )


def _opening(past: Past[View], choice: OpeningChoice) -> ReviewPage:
    scene = past.scene(choice.moment + 1)
    island = scene.view.board.island
    title = msg("Your first settlement") if choice.is_first else msg("Your second settlement")
    said = lines(
        msg("You settled by {where}.", where=wording.corner_name(island, choice.corner)),
        msg(
            "The hard computer would have taken **corner {corner}**: {where}.",
            corner=choice.suggested + 1,
            where=wording.corner_name(island, choice.suggested),
        ),
        msg(
            "In 36 rolls, that corner brings **{more} tiles** on average, and yours {fewer}.",
            more=choice.suggested_income,
            fewer=choice.income,
        ),
    )
    return ReviewPage([dotted(bold(title), _colour(past)), _marked_board(scene, choice.plan), said])


def _turn(past: Past[View], choice: TurnChoice) -> ReviewPage:
    scene, history = past.scene(choice.moment), past.history
    view = scene.view
    rest = [e for n in choice.turn.moments if n > choice.moment for e in history.events(n)]
    title = bold(msg("Turn {number}", number=choice.turn.number))
    said = lines(
        wording.hand_and_cards(view),
        sentences(*_what_was_done(rest)),
        msg("The hard computer's moves from here:"),
        *(bullet(instruction(view, move)) for move in choice.plan),
        sentences(*_gains(choice.gain)),
        _city_instead(choice.city) if choice.city else None,
    )
    return ReviewPage(
        [
            dotted(title, _colour(past), wording.points(view.own.points + view.own_secret_points)),
            _marked_board(scene, choice.suggestions),
            pictures.piles(view, view.own.hand),
            said,
        ]
    )


def _city_instead(city: moves.Upgrade) -> Message:
    return msg(
        "Or **{word}** would have paid for a city on corner {corner}, and **1 point** at once.",
        word=city.word,
        corner=city.corner + 1,
    )


def _marked_board(scene: Scene[View], plan: Sequence[moves.Move]) -> Picture:
    edges = tuple(move.edge for move in plan if isinstance(move, moves.Pave))
    corners = (move.corner for move in plan if isinstance(move, moves.Settle | moves.Upgrade))
    marks = Spots("edge", edges), Spots("corner", tuple(dict.fromkeys(corners)))
    island, picture = scene.view.board.island, pictures.board(scene, *marks)
    said = (
        msg(
            "Marked {label}: {where}.",
            label=spots.label(spot),
            where=wording.spot_name(island, spots.kind, spot),
        )
        for spots in marks
        for spot in spots.which
    )
    return replace(picture, alt=lines(*said, picture.alt))


def _what_was_done(rest: Sequence[object]) -> Iterator[Text]:
    """What the player did in the rest of their turn."""
    cards = [each.card for each in rest if isinstance(each, events.PlayedCard)]
    trades = sum(isinstance(each, events.Traded) for each in rest)
    bought = [
        msg("{item} with {word}", item=names.AN_ITEM[each.item], word=each.word)
        for each in rest
        if isinstance(each, events.Bought) and each.word
    ]
    if not (cards or trades or bought):
        yield msg("You ended your turn with these tiles in hand.")
        return
    for card in cards:
        yield msg("You played {card}.", card=names.CARDS[card])
    if trades:
        yield plural("You made {count} trade.", "You made {count} trades.", trades)
    yield (
        msg("You bought {things}.", things=listed(bought))
        if bought
        else msg("After that, you bought nothing.")
    )


def _gains(gain: Gain) -> Iterator[Text]:
    if gain.wins:
        yield bold(msg("That wins the game."))
        return
    if gain.points:
        yield plural(
            "That is **{count} point** more than you made.",
            "That is **{count} points** more than you made.",
            gain.points,
        )
    elif gain.income:
        yield msg("That makes as many points as you did.")
    yield from (_TAKES[title] for title in gain.titles)
    if gain.income > 0:
        yield plural(
            "In 36 rolls, it brings **{count} more tile** on average.",
            "In 36 rolls, it brings **{count} more tiles** on average.",
            gain.income,
        )
    if gain.points or gain.income:
        return
    extra = (Item.ROAD, gain.roads), (Item.CARD, gain.cards)
    things = listed(_so_many(item, count) for item, count in extra if count)
    yield msg("That is **{things}** more than you got.", things=things)
    if gain.sites:
        yield msg("It opens a new corner for a settlement.")
