"""Cards, layouts, scores and waits in words: for labels, alt text and the text-only view."""

from collections.abc import Callable

from bot.games.banapples.cards import CanopyPile, Card, Fruit, Pile
from bot.games.banapples.score import Score, signed
from bot.games.banapples.view import LayoutView, View
from bot.screens.markup import bold, countdown, lines
from bot.screens.presenter import Scene
from bot.text import Message, Text, in_context, joined, listed, msg, plural
from bot.text.message import Argument

READY = in_context("Banapples", "Ready")

_EMOJI = {Fruit.APPLE: "🍎", Fruit.BANANA: "🍌"}
_EMPTY = in_context("Banapples: any pile", "empty")


def short(card: Card) -> str:
    return f"{_EMOJI[card.fruit]}{card.number}"


def in_full(card: Card) -> Message:
    return card.name


def canopies(scene: Scene[View], say: Callable[[Card], Text]) -> list[Message]:
    view = scene.view

    def top_card(pile: CanopyPile) -> Text:
        card, owner = say(pile.top), pile.owners[-1]
        if owner == pile.seat:
            return card
        return msg("{card} (from {name})", card=card, name=scene.name(owner))

    return [
        plural(
            "Canopy of {name} ({count} seed left): {cards}.",
            "Canopy of {name} ({count} seeds left): {cards}.",
            view.layouts[seat].seeds_left,
            name=name,
            cards=joined(", ", (top_card(p) for p in view.canopies if p.seat == seat)) or _EMPTY,
        )
        for seat, name in enumerate(scene.names)
    ]


def layout(shown: LayoutView, say: Callable[[Card], Text]) -> list[Message]:
    def describe(cards: Pile) -> Text:
        if len(cards) > 1:
            return msg("{bottom} down to {top}", bottom=say(cards[0]), top=say(cards[-1]))
        return say(cards[0]) if cards else _EMPTY

    seed, compost = describe(shown.seed), describe(shown.fan[-1:])
    return [
        msg("Seed: {card}, with {count} in the pile.", card=seed, count=shown.seeds_left),
        *(
            msg("Tree {number}: {cards}.", number=number, cards=describe(cards))
            for number, cards in enumerate(shown.trees, start=1)
        ),
        msg("Compost: {card}, with {count} to draw.", card=compost, count=shown.draw_left),
    ]


def sheet(scene: Scene[View]) -> list[Message]:
    return list(map(_score_line, scene.names, scene.view.sheet, scene.view.totals))


def deadline(scene: Scene[View]) -> Text:
    """A countdown to the game's deadline, or blank if there is none."""
    reading = scene.view.deadline
    return countdown(scene.unix_time(reading)) if reading is not None and scene.is_open else ""


def waiting(scene: Scene[View]) -> Text:
    view, when = scene.view, deadline(scene)
    if not when:
        return ""
    if not view.sheet:
        return msg(
            "Stuck: {names}. If everyone is, or no card is played, that counts as a jam {when}.",
            names=listed(map(scene.name, sorted(view.stuck))),
            when=when,
        )
    is_tied = max(view.totals) >= view.target
    return lines(
        bold(msg("The lead is tied, so there is another round.")) if is_tied else None,
        msg(
            "Waiting for {names}. Round {round} starts {when} at the latest.",
            names=listed(name for seat, name in enumerate(scene.names) if seat not in view.ready),
            round=view.round + 1,
            when=when,
        ),
    )


def _score_line(name: Text, score: Score, total: int) -> Message:
    facts: dict[str, Argument] = {
        "name": name,
        "canopies": signed(score.canopy),
        "points": signed(score.points),
        "total": total,
    }
    if score.bonus:
        return msg(
            "{name}: canopies {canopies}, out {bonus}, round {points}, total {total}.",
            bonus=signed(score.bonus),
            **facts,
        )
    return msg(
        "{name}: canopies {canopies}, seeds {seeds}, round {points}, total {total}.",
        seeds=-score.seeds,
        **facts,
    )
