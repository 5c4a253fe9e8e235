"""The island and what happens on it, in words."""

from string import ascii_uppercase

from bot.games.contract import Seat
from bot.games.groups import of_group
from bot.games.settlers import events
from bot.games.settlers.events import Cause, Change
from bot.games.settlers.geography import EDGES, HEXES, HEXES_AT, Corner, Edge, Hex, hexes_beside
from bot.games.settlers.island import Island, Resource
from bot.games.settlers.pieces import Item, Stage
from bot.games.settlers.view import View
from bot.games.text import counted, listed
from bot.games.tiles import spaced
from bot.render.settlers.board import Spots
from bot.render.settlers.colours import PLAYER_COLOURS
from bot.screens.letter_groups import MARKS
from bot.screens.markup import lines, small
from bot.screens.presenter import Scene

SHORT_PRICES = {
    Item.ROAD: "4 letters, 2 groups",
    Item.SETTLEMENT: "6–7 letters, 3 groups",
    Item.CITY: "8+ letters, 4 groups",
    Item.CARD: "a 5-letter verb",
}

_TASKS = {
    Stage.SETTLE: "place a settlement",
    Stage.PAVE: "place a road",
    Stage.ROLL: "roll",
    Stage.ROB: "move the robber",
    Stage.FREE_ROADS: "place a free road",
    Stage.ACT: "trade and build",
}


def pile(view: View, resource: Resource) -> str:
    return f"{MARKS[resource]} {resource} ({view.board.island.groups[resource]})"


def hex_name(island: Island, at: Hex) -> str:
    resource = island.terrain[at]
    return "desert" if resource is None else f"{resource} {island.numbers[at]}"


def corner_name(island: Island, corner: Corner) -> str:
    harbours = (
        "3:1 harbour" if h is None else f"2:1 {h} harbour" for h in island.harbours_at(corner)
    )
    return ", ".join([*(hex_name(island, at) for at in HEXES_AT[corner]), *harbours])


def edge_name(island: Island, edge: Edge) -> str:
    return f"beside {listed(hex_name(island, at) for at in sorted(hexes_beside(edge)))}"


def spot_name(island: Island, spots: Spots, spot: int) -> str:
    if spots.kind == "edge":
        one, other = EDGES[spot]
        return f"{edge_name(island, spot)}; corners {one + 1} to {other + 1}"
    return corner_name(island, spot)


def supply_rates(view: View, seat: Seat) -> str:
    """What the supply takes for one tile, such as "4 tiles of one resource, or 2 ore"."""
    rates = view.board.rates(seat)
    harbours = "".join(f", or {rates[each]} {each}" for each in Resource if rates[each] == 2)
    return f"{max(rates)} tiles of one resource{harbours}"


def piles(view: View) -> str:
    return "Piles: " + ", ".join(f"{each} {view.piles[each]}" for each in Resource) + "."


def grouped(view: View, tiles: str, if_none: str = "(empty)") -> str:
    held = ((MARKS[r], of_group(view.board.island.groups, tiles, r)) for r in Resource)
    return " ".join(f"{mark} {spaced(each)}" for mark, each in held if each) or if_none


def own_hand(view: View) -> str:
    """The reader's hand, under a key to the resources' marks."""
    key = " · ".join(f"{MARKS[each]} {each}" for each in Resource)
    return lines(small(key), f"**You:** {grouped(view, view.own.hand)}")


def board(view: View, names: list[str]) -> str:
    island, pieces = view.board.island, view.board
    said = [f"The robber is on {hex_name(island, pieces.robber)}."]
    for seat, name in enumerate(names):
        owned = [
            f"{'city' if pieces.buildings[c].city else 'settlement'} {c + 1} "
            f"({corner_name(island, c)})"
            for c in pieces.corners_of(seat)
        ]
        owned += [
            f"road {EDGES[edge][0] + 1}–{EDGES[edge][1] + 1} {road.word}".strip()
            for edge, road in pieces.roads.items()
            if road.owner == seat
        ]
        said.append(f"{name}, in {PLAYER_COLOURS[seat].name}: {', '.join(owned) or 'nothing yet'}.")
    hexes = ", ".join(f"{ascii_uppercase[at]} {hex_name(island, at)}" for at in range(len(HEXES)))
    return lines(*said, f"Hexes: {hexes}.")


def settler(view: View, seat: Seat) -> str:
    each = view.settlers[seat]
    facts = [counted(each.points, "point")]
    if each.longest_road:
        facts.append("Longest Road")
    if each.largest_army:
        facts.append("Largest Army")
    facts.append(counted(each.cards, "card"))
    return f"{', '.join(facts)}, {grouped(view, each.hand, 'no tiles')}"


def awaited(scene: Scene[View]) -> str:
    dice = scene.view.dice
    return f"🎲 {sum(dice)} · {task(scene)}" if dice else task(scene)


def task(scene: Scene[View]) -> str:
    view = scene.view
    if view.stage is Stage.DISCARD:
        owing = (
            f"**{scene.name(s)}** ({each.owes})"
            for s, each in enumerate(view.settlers)
            if each.owes
        )
        return f"Waiting for discards from {listed(owing)}."
    who = "Your turn:" if view.seat == view.current else f"{scene.name(view.current)} to"
    return f"**{who} {_TASKS[view.stage]}.**"


def warning(view: View) -> str:
    lowest = sorted(Resource, key=lambda each: view.piles[each])[:2]
    left = listed(f"{each} has {view.piles[each]}" for each in lowest)
    return f"⚠️ **The game ends when two piles are empty:** {left}." if view.piles_are_low else ""


def own_points(view: View) -> str:
    secret = view.own_secret_points
    points = f"{view.own.points + secret} of {view.target} points"
    return f"{points}, of which rivals see {view.own.points}" if secret else points


def sum_of_points(view: View, seat: Seat) -> str:
    """Where points came from, such as "5 points: 3 for settlements and 2 for the Longest Road"."""
    each = view.settlers[seat]
    cities = [view.board.buildings[corner].city for corner in view.board.corners_of(seat)]
    parts = {
        "settlements": cities.count(False),
        "cities": 2 * cities.count(True),
        "the Longest Road": 2 if each.longest_road else 0,
        "the Largest Army": 2 if each.largest_army else 0,
        "Victory Point cards": each.revealed_points,
    }
    earned = [f"{points} for {what}" for what, points in parts.items() if points]
    total = counted(each.points, "point")
    return f"{total}: {listed(earned)}" if earned else total


def changes(scene: Scene[View]) -> str:
    said = [f"- {_change(scene, each)}" for each in scene.view.own_changes]
    return lines("**Since your last turn**", *said) if said else ""


def _change(scene: Scene[View], change: Change) -> str:
    rival = scene.name(change.during)
    gained, lost = (f"**{spaced(t)}**" if t else "nothing" for t in (change.gained, change.lost))
    match change.cause:
        case Cause.OPENING:
            return f"Your settlements drew {gained}."
        case Cause.ROLL:
            return f"{'An' if change.roll in (8, 11) else 'A'} {change.roll} brought you {gained}."
        case Cause.DISCARD:
            return f"You discarded {lost}."
        case Cause.THEFT:
            return f"{rival} robbed you of {lost}."
        case Cause.MONOPOLY:
            return f"{rival}'s Monopoly took your {lost}."
        case Cause.TRADE:
            return f"You gave {rival} {lost} for {gained}."


def describe(scene: Scene[View], event: events.Event) -> str | None:
    name, island = scene.name, scene.view.board.island
    match event:
        case events.Rolled(seat, (one, other)):
            return f"{name(seat)} rolled {one} and {other}: **{one + other}**."
        case events.Drew(tiles):
            return " · ".join(
                f"{name(s)} drew {spaced(each)}" for s, each in enumerate(tiles) if each
            )
        case events.Bought(seat, item, word):
            verb = "bought" if item is Item.CARD else "built"
            return f"{name(seat)} {verb} a {item}" + (f" with **{word}**." if word else ".")
        case events.PlayedCard(seat, card, gained):
            return f"{name(seat)} played {card}" + (f", for {spaced(gained)}." if gained else ".")
        case events.Discarded(seat, tiles):
            return f"{name(seat)} discarded {spaced(tiles)}."
        case events.Robbed(seat, at, victim, tile):
            theft = "" if victim is None else f", and took {name(victim)}'s {tile}"
            return f"{name(seat)} moved the robber to {hex_name(island, at)}{theft}."
        case events.Traded(seat, partner, gave, got):
            whom = "the supply" if partner is None else name(partner)
            return f"{name(seat)} gave {whom} {spaced(gave)} for {spaced(got)}."
        case events.Declined(seat, maker):
            return f"{name(seat)} {'withdrew' if seat == maker else 'declined'} an offer."
        case events.TitleMoved(title, holder):
            return f"🏅 {'Nobody' if holder is None else name(holder)} has the **{title}**."
