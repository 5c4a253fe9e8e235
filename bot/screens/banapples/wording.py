"""Cards, layouts, scores and waits in words: for labels, alt text and the text-only view."""

from collections.abc import Callable, Iterable, Sequence

from bot.games.banapples.cards import CanopyPile, Card, Fruit, Pile
from bot.games.banapples.view import LayoutView, View
from bot.games.contract import Seat
from bot.games.text import counted, listed
from bot.screens.markup import countdown, lines
from bot.screens.presenter import Scene

_EMOJI = {Fruit.APPLE: "🍎", Fruit.BANANA: "🍌"}


def short(card: Card) -> str:
    return f"{_EMOJI[card.fruit]}{card.number}"


def canopies(view: View, names: Sequence[str], say: Callable[[Card], str] = str) -> list[str]:
    def top_card(pile: CanopyPile) -> str:
        owner = pile.owners[-1]
        return say(pile.top) if owner == pile.seat else f"{say(pile.top)} (from {names[owner]})"

    def piles(seat: int) -> str:
        return ", ".join(top_card(pile) for pile in view.canopies if pile.seat == seat) or "empty"

    return [
        f"Canopy of {name} ({counted(view.layouts[seat].seeds_left, 'seed')} left): {piles(seat)}."
        for seat, name in enumerate(names)
    ]


def layout(shown: LayoutView, say: Callable[[Card], str] = str) -> list[str]:
    def describe(cards: Pile) -> str:
        ends = (cards[0], cards[-1]) if len(cards) > 1 else cards
        return " down to ".join(map(say, ends)) or "empty"

    return [
        f"Seed: {describe(shown.seed)}, with {shown.seeds_left} in the pile.",
        *(
            f"Tree {number}: {describe(cards)}."
            for number, cards in enumerate(shown.trees, start=1)
        ),
        f"Compost: {describe(shown.fan[-1:])}, with {shown.draw_left} to draw.",
    ]


def sheet(view: View, names: Sequence[str]) -> list[str]:
    return [
        f"{name}: canopies {score.canopy:+}, "
        + (f"out {score.bonus:+}" if score.bonus else f"seeds {-score.seeds}")
        + f", round {score.points:+}, total {total}."
        for name, score, total in zip(names, view.sheet, view.totals, strict=True)
    ]


def deadline(scene: Scene[View]) -> str:
    """A countdown to the game's deadline, or blank if there is none."""
    reading = scene.view.deadline
    return countdown(scene.unix_time(reading)) if reading is not None and scene.is_open else ""


def waiting(scene: Scene[View]) -> str:
    view, when = scene.view, deadline(scene)
    if not when:
        return ""
    if not view.sheet:
        return (
            f"Stuck: {_names(scene, view.stuck)}. If everyone is, or no card is played, "
            f"that counts as a jam {when}."
        )
    awaited = _names(scene, set(range(len(view.totals))) - view.ready)
    tied = ""
    if max(view.totals) >= view.target:
        tied = "**The lead is tied, so there is another round.**"
    return lines(
        tied, f"Waiting for {awaited}. Round {view.round + 1} starts {when} at the latest."
    )


def _names(scene: Scene[View], seats: Iterable[Seat]) -> str:
    return listed(map(scene.name, sorted(seats)))
