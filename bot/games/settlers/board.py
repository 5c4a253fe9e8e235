"""The pieces on the island: where more may go, and how long each player's road is."""

from collections.abc import Sequence

from msgspec import Struct

from bot.games.contract import Seat
from bot.games.settlers.geography import (
    CORNERS,
    CORNERS_OF_HEX,
    EDGES,
    EDGES_FROM,
    HEXES,
    Corner,
    Edge,
    Hex,
)
from bot.games.settlers.island import Island, Resource
from bot.games.settlers.pieces import PIECES, Building, Item, Road


class Board(Struct, frozen=True):
    island: Island
    robber: Hex
    buildings: dict[Corner, Building] = {}
    roads: dict[Edge, Road] = {}

    def is_clear(self, corner: Corner) -> bool:
        """Whether this corner and its neighbours are free of buildings."""
        buildings = self.buildings
        return corner not in buildings and all(n not in buildings for _, n in EDGES_FROM[corner])

    def has_road_at(self, seat: Seat, corner: Corner) -> bool:
        roads = self.roads
        return any(edge in roads and roads[edge].owner == seat for edge, _ in EDGES_FROM[corner])

    def can_pave_from(self, seat: Seat, corner: Corner) -> bool:
        building = self.buildings.get(corner)
        return building.owner == seat if building else self.has_road_at(seat, corner)

    def allows(self, seat: Seat, item: Item, spot: int) -> bool:
        """Whether the item may go on this spot after the opening, if a piece is left."""
        if item is Item.ROAD:
            free = 0 <= spot < len(EDGES) and spot not in self.roads
            return free and any(self.can_pave_from(seat, corner) for corner in EDGES[spot])
        if item is Item.SETTLEMENT:
            return 0 <= spot < len(CORNERS) and self.has_road_at(seat, spot) and self.is_clear(spot)
        building = self.buildings.get(spot)
        return building is not None and building.owner == seat and not building.city

    def spots(self, seat: Seat, item: Item) -> list[int]:
        if not self.pieces_left(seat, item):
            return []
        near = {c for edge, road in self.roads.items() if road.owner == seat for c in EDGES[edge]}
        near.update(self.corners_of(seat))
        if item is Item.ROAD:
            near = {edge for corner in near for edge, _ in EDGES_FROM[corner]}
        return [spot for spot in sorted(near) if self.allows(seat, item, spot)]

    def robber_spots(self) -> tuple[Hex, ...]:
        return tuple(at for at in range(len(HEXES)) if at != self.robber)

    def corners_of(self, seat: Seat) -> list[Corner]:
        return [corner for corner, each in self.buildings.items() if each.owner == seat]

    def pieces_left(self, seat: Seat, item: Item) -> int:
        if item is Item.ROAD:
            return PIECES[item] - [road.owner for road in self.roads.values()].count(seat)
        built = [each.city for each in self.buildings.values() if each.owner == seat]
        return PIECES[item] - built.count(item is Item.CITY)

    def owners_at(self, at: Hex) -> set[Seat]:
        return {self.buildings[c].owner for c in CORNERS_OF_HEX[at] if c in self.buildings}

    def victims(self, at: Hex, thief: Seat, hands: Sequence[str]) -> list[Seat]:
        return [seat for seat in sorted(self.owners_at(at)) if seat != thief and hands[seat]]

    def rates(self, seat: Seat) -> list[int]:
        """For each resource, how many of its tiles this seat must give the supply for one tile."""
        harbours = {h for corner in self.corners_of(seat) for h in self.island.harbours_at(corner)}
        return [2 if each in harbours else 3 if None in harbours else 4 for each in Resource]

    def road_length(self, seat: Seat) -> int:
        """The length of the seat's longest road, which can't pass through a rival's building."""
        unused = {edge for edge, road in self.roads.items() if road.owner == seat}
        blocked = {corner for corner, each in self.buildings.items() if each.owner != seat}

        def onward(corner: Corner) -> int:
            best = 0
            for edge, following in EDGES_FROM[corner]:
                if edge in unused:
                    unused.remove(edge)
                    best = max(best, 1 if following in blocked else 1 + onward(following))
                    unused.add(edge)
            return best

        return max(map(onward, {corner for edge in unused for corner in EDGES[edge]}), default=0)
