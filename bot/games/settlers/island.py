"""What is dealt out once: terrain, numbers, harbours, and which letters each resource is."""

from enum import IntEnum

from msgspec import Struct

from bot.games.chance import Chance
from bot.games.groups import Groups
from bot.games.settlers.geography import ADJACENT_HEXES, EDGES, HARBOUR_EDGES, Corner, Hex


class Resource(IntEnum):
    BRICK = 0
    LUMBER = 1
    WOOL = 2
    GRAIN = 3
    ORE = 4


_BRICK, _LUMBER, _WOOL, _GRAIN, _ORE = Resource
_TERRAIN = [*[_LUMBER, _WOOL, _GRAIN] * 4, *[_BRICK, _ORE] * 3, None]
_NUMBERS = [2, 12, *[3, 4, 5, 6, 8, 9, 10, 11] * 2]
_HARBOURS = [*Resource, *[None] * 4]


class Island(Struct, frozen=True, cache_hash=True):
    #: The letters of each resource.
    groups: Groups
    #: By hex. The desert has no resource, and the number 0.
    terrain: tuple[Resource | None, ...]
    numbers: tuple[int, ...]
    #: In the order of `HARBOUR_EDGES`. A harbour with no resource trades anything at 3:1.
    harbours: tuple[Resource | None, ...]

    def pips(self, at: Hex) -> int:
        return 6 - abs(7 - self.numbers[at]) if self.numbers[at] else 0

    def harbours_at(self, corner: Corner) -> list[Resource | None]:
        harbours = zip(HARBOUR_EDGES, self.harbours, strict=True)
        return [harbour for edge, harbour in harbours if corner in EDGES[edge]]


def lay_out(groups: Groups, chance: Chance) -> tuple[Island, Chance]:
    terrain, chance = chance.shuffled(_TERRAIN)
    harbours, chance = chance.shuffled(_HARBOURS)
    while True:
        numbers, chance = chance.shuffled(_NUMBERS)
        numbers.insert(terrain.index(None), 0)
        if not any(all(numbers[each] in (6, 8) for each in pair) for pair in ADJACENT_HEXES):
            return Island(groups, tuple(terrain), tuple(numbers), tuple(harbours)), chance
