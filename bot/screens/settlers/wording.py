"""The island and what happens on it, in words."""

from collections.abc import Iterable, Sequence
from string import ascii_uppercase

from bot.games.contract import Seat
from bot.games.groups import of_group
from bot.games.settlers import events, names
from bot.games.settlers.events import Cause, Change
from bot.games.settlers.geography import EDGES, HEXES, HEXES_AT, Corner, Edge, Hex, hexes_beside
from bot.games.settlers.island import Island, Resource
from bot.games.settlers.pieces import Item, Stage, Title
from bot.games.settlers.view import View
from bot.games.tiles import spaced
from bot.render.settlers.board import SpotKind
from bot.render.settlers.colours import PLAYER_COLOURS
from bot.screens.letter_groups import MARKS
from bot.screens.markup import bold, bullet, dotted, lines, marked, small
from bot.screens.presenter import Scene
from bot.text import Message, Text, joined, labelled, listed, markup, msg, plural

#: The live table breaks each into lines at its comma.
SHORT_PRICES = {
    Item.ROAD: msg("4 letters, 2 groups"),
    Item.SETTLEMENT: msg("6–7 letters, 3 groups"),
    Item.CITY: msg("8+ letters, 4 groups"),
    Item.CARD: msg("a 5-letter verb"),
}

_OWN_TASKS = {
    Stage.SETTLE: msg("Your turn: place a settlement."),
    Stage.PAVE: msg("Your turn: place a road."),
    Stage.ROLL: msg("Your turn: roll."),
    Stage.ROB: msg("Your turn: move the robber."),
    Stage.FREE_ROADS: msg("Your turn: place a free road."),
    Stage.ACT: msg("Your turn: trade and build."),
}
_DESERT, _EMPTY, _NO_TILES = msg("desert"), msg("(empty)"), msg("no tiles")
NOTHING, NOTHING_YET = msg("nothing"), msg("nothing yet")


def with_commas(parts: Iterable[Text | None]) -> Message:
    return joined(", ", parts)


def points(count: int) -> Message:
    return plural("{count} point", "{count} points", count)


def pile(view: View, resource: Resource) -> Message:
    letters = view.board.island.groups[resource]
    return markup("{name} ({letters})", name=_with_mark(resource), letters=letters)


def _with_mark(resource: Resource) -> Message:
    return marked(MARKS[resource], names.RESOURCES[resource])


def _with_number(resource: Resource, number: int) -> Message:
    return markup("{resource} {number}", resource=names.RESOURCES[resource], number=number)


def hex_name(island: Island, at: Hex) -> Message:
    resource = island.terrain[at]
    return _DESERT if resource is None else _with_number(resource, island.numbers[at])


def corner_name(island: Island, corner: Corner) -> Message:
    harbours = (
        msg("3:1 harbour")
        if h is None
        else msg("2:1 {resource} harbour", resource=names.RESOURCES[h])
        for h in island.harbours_at(corner)
    )
    return with_commas([*(hex_name(island, at) for at in HEXES_AT[corner]), *harbours])


def edge_name(island: Island, edge: Edge) -> Message:
    hexes = listed(hex_name(island, at) for at in sorted(hexes_beside(edge)))
    return msg("beside {hexes}", hexes=hexes)


def spot_name(island: Island, kind: SpotKind, spot: int) -> Message:
    """What is round a corner or an edge. An edge's ends are numbered, for whoever can't see it."""
    if kind == "corner":
        return corner_name(island, spot)
    one, other = (corner + 1 for corner in EDGES[spot])
    edge = edge_name(island, spot)
    return msg("{edge}; corners {one} to {other}", edge=edge, one=one, other=other)


def supply_rates(view: View, seat: Seat) -> Message:
    """What the supply takes for one tile, such as "4 tiles of one resource, or 2 ore"."""
    rates = view.board.rates(seat)
    if harbours := [names.amount(2, each) for each in Resource if rates[each] == 2]:
        amounts = listed(harbours, "or")
        return msg("{count} tiles of one resource, or {amounts}", count=max(rates), amounts=amounts)
    return msg("{count} tiles of one resource", count=max(rates))


def piles(view: View) -> Message:
    counts = with_commas(_with_number(each, view.piles[each]) for each in Resource)
    return msg("Piles: {counts}.", counts=counts)


def grouped(view: View, tiles: str, if_none: Message = _EMPTY) -> Text:
    held = ((MARKS[r], of_group(view.board.island.groups, tiles, r)) for r in Resource)
    return " ".join(f"{mark} {spaced(each)}" for mark, each in held if each) or if_none


def own_hand(view: View) -> Message:
    """The reader's hand, under a key to the resources' marks."""
    key = dotted(*map(_with_mark, Resource))
    return lines(small(key), msg("**You:** {tiles}", tiles=grouped(view, view.own.hand)))


def hand_and_cards(view: View) -> Message:
    cards = [names.CARDS[card] for card in view.own_cards]
    return lines(
        msg("Hand: {tiles}", tiles=grouped(view, view.own.hand)),
        msg("Your secret cards: **{cards}**", cards=listed(cards)) if cards else None,
    )


def board(view: View, players: Sequence[Text]) -> Message:
    island = view.board.island
    owners = (
        msg(
            "{name}, in {colour}: {pieces}.",
            name=name,
            colour=PLAYER_COLOURS[seat].name,
            pieces=_pieces(view, seat) or NOTHING_YET,
        )
        for seat, name in enumerate(players)
    )
    hexes = (marked(ascii_uppercase[at], hex_name(island, at)) for at in range(len(HEXES)))
    return lines(
        msg("The robber is on {hex}.", hex=hex_name(island, view.board.robber)),
        *owners,
        msg("Hexes: {hexes}.", hexes=with_commas(hexes)),
    )


def _pieces(view: View, seat: Seat) -> Message:
    board, owned = view.board, []
    for corner in board.corners_of(seat):
        where = corner_name(board.island, corner)
        owned.append(
            msg("city {corner} ({where})", corner=corner + 1, where=where)
            if board.buildings[corner].city
            else msg("settlement {corner} ({where})", corner=corner + 1, where=where)
        )
    for edge, road in board.roads.items():
        if road.owner == seat:
            one, other = EDGES[edge]
            owned.append(
                joined(" ", (msg("road {one}–{other}", one=one + 1, other=other + 1), road.word))
            )
    return with_commas(owned)


def settler(scene: Scene[View], seat: Seat) -> Message:
    each = scene.view.settlers[seat]
    facts = (
        points(each.points),
        *(names.TITLES[title] for title in each.titles),
        plural("{count} card", "{count} cards", each.cards),
        grouped(scene.view, each.hand, _NO_TILES),
    )
    return labelled(scene.name(seat), with_commas(facts))


def awaited(scene: Scene[View]) -> Message:
    dice = scene.view.dice
    return dotted(f"🎲 {sum(dice)}" if dice else None, task(scene))


def task(scene: Scene[View]) -> Message:
    view = scene.view
    if view.stage is Stage.DISCARD:
        owing = (
            markup("**{name}** ({count})", name=scene.name(s), count=each.owes)
            for s, each in enumerate(view.settlers)
            if each.owes
        )
        return msg("Waiting for discards from {names}.", names=listed(owing))
    if view.seat == view.current:
        return bold(_OWN_TASKS[view.stage])
    name = scene.name(view.current)
    rivals_tasks = {
        Stage.SETTLE: msg("{name} to place a settlement.", name=name),
        Stage.PAVE: msg("{name} to place a road.", name=name),
        Stage.ROLL: msg("{name} to roll.", name=name),
        Stage.ROB: msg("{name} to move the robber.", name=name),
        Stage.FREE_ROADS: msg("{name} to place a free road.", name=name),
        Stage.ACT: msg("{name} to trade and build.", name=name),
    }
    return bold(rivals_tasks[view.stage])


def warning(view: View) -> Text:
    if not view.piles_are_low:
        return ""
    lowest = sorted(Resource, key=lambda each: view.piles[each])[:2]
    left = listed(
        msg("{resource} has {count}", resource=names.RESOURCES[each], count=view.piles[each])
        for each in lowest
    )
    return marked("⚠️", msg("**The game ends when two piles are empty:** {left}.", left=left))


def own_points(view: View) -> Message:
    seen = view.own.points
    if secret := view.own_secret_points:
        return msg(
            "{points} of {target} points, of which rivals see {seen}",
            points=seen + secret,
            target=view.target,
            seen=seen,
        )
    return msg("{points} of {target} points", points=seen, target=view.target)


def sum_of_points(view: View, seat: Seat) -> Message:
    """Where points came from, such as "5 points: 3 for settlements and 2 for the Longest Road"."""
    each = view.settlers[seat]
    cities = sum(view.board.buildings[corner].city for corner in view.board.corners_of(seat))
    settlements, cards = len(view.board.corners_of(seat)) - cities, each.revealed_points
    parts = (
        (settlements, msg("{points} for settlements", points=settlements)),
        (cities, msg("{points} for cities", points=2 * cities)),
        (Title.LONGEST_ROAD in each.titles, msg("{points} for the Longest Road", points=2)),
        (Title.LARGEST_ARMY in each.titles, msg("{points} for the Largest Army", points=2)),
        (cards, msg("{points} for Victory Point cards", points=cards)),
    )
    earned = [part for applies, part in parts if applies]
    return labelled(points(each.points), listed(earned)) if earned else points(each.points)


def changes(scene: Scene[View]) -> Text:
    said = [bullet(_change(scene, each)) for each in scene.view.own_changes]
    return lines(bold(msg("Since your last turn")), *said) if said else ""


def _change(scene: Scene[View], change: Change) -> Message:
    rival = scene.name(change.during)
    gained, lost = (bold(spaced(t)) if t else NOTHING for t in (change.gained, change.lost))
    match change.cause:
        case Cause.OPENING:
            return msg("Your settlements drew {tiles}.", tiles=gained)
        case Cause.ROLL:
            if change.roll in (8, 11):
                return msg("An {roll} brought you {tiles}.", roll=change.roll, tiles=gained)
            return msg("A {roll} brought you {tiles}.", roll=change.roll, tiles=gained)
        case Cause.DISCARD:
            return msg("You discarded {tiles}.", tiles=lost)
        case Cause.THEFT:
            return msg("{name} robbed you of {tiles}.", name=rival, tiles=lost)
        case Cause.MONOPOLY:
            return msg("{name}'s Monopoly took your {tiles}.", name=rival, tiles=lost)
        case Cause.TRADE:
            return msg("You gave {name} {gave} for {got}.", name=rival, gave=lost, got=gained)


def describe(scene: Scene[View], event: events.Event) -> Message:
    if isinstance(event, events.Drew):
        draws = (
            msg("{name} drew {tiles}", name=scene.name(seat), tiles=spaced(tiles))
            for seat, tiles in enumerate(event.tiles)
            if tiles
        )
        return dotted(*draws)
    if isinstance(event, events.TitleMoved):
        return marked("🏅", _title_moved(scene, event))
    name = scene.name(event.seat)
    match event:
        case events.Rolled(_, (one, other)):
            dice = {"one": one, "other": other, "total": one + other}
            return msg("{name} rolled {one} and {other}: **{total}**.", name=name, **dice)
        case events.Bought(_, Item.CARD, word):
            return msg("{name} bought a card with **{word}**.", name=name, word=word)
        case events.Bought(_, item, ""):
            return msg("{name} built {item}.", name=name, item=names.AN_ITEM[item])
        case events.Bought(_, item, word):
            built = names.AN_ITEM[item]
            return msg("{name} built {item} with **{word}**.", name=name, item=built, word=word)
        case events.PlayedCard(_, card, ""):
            return msg("{name} played {card}.", name=name, card=names.CARDS[card])
        case events.PlayedCard(_, card, gained):
            played, tiles = names.CARDS[card], spaced(gained)
            return msg("{name} played {card}, for {tiles}.", name=name, card=played, tiles=tiles)
        case events.Discarded(_, tiles):
            return msg("{name} discarded {tiles}.", name=name, tiles=spaced(tiles))
        case events.Robbed(_, at, victim, tile):
            where = hex_name(scene.view.board.island, at)
            if victim is None:
                return msg("{name} moved the robber to {hex}.", name=name, hex=where)
            return msg(
                "{name} moved the robber to {hex}, and took {victim}'s {tile}.",
                name=name,
                hex=where,
                victim=scene.name(victim),
                tile=tile,
            )
        case events.Traded(_, partner, gave, got):
            terms = {"name": name, "gave": spaced(gave), "got": spaced(got)}
            if partner is None:
                return msg("{name} gave the supply {gave} for {got}.", **terms)
            taker = scene.name(partner)
            return msg("{name} gave {partner} {gave} for {got}.", partner=taker, **terms)
        case events.Declined(seat, maker):
            if seat == maker:
                return msg("{name} withdrew an offer.", name=name)
            return msg("{name} declined an offer.", name=name)


def _title_moved(scene: Scene[View], event: events.TitleMoved) -> Message:
    if event.holder is None:
        # The Largest Army only ever passes to another player.
        return msg("Nobody has the **Longest Road**.")
    if event.title is Title.LONGEST_ROAD:
        return msg("{name} has the **Longest Road**.", name=scene.name(event.holder))
    return msg("{name} has the **Largest Army**.", name=scene.name(event.holder))
