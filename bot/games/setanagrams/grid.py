"""The shared grid. A tile keeps its cell until it is taken."""

from math import ceil

from msgspec import Struct

MOST_TILES = 30
GAP = "."


class Grid(Struct, frozen=True):
    rows: int
    #: Column by column, so that the grid grows at its end.
    cells: str = ""
    #: The cells of the newest tiles.
    fresh: tuple[int, ...] = ()

    @property
    def tiles(self) -> str:
        return self.cells.replace(GAP, "")

    @property
    def columns(self) -> int:
        return ceil(len(self.cells) / self.rows)

    @property
    def can_grow(self) -> bool:
        return len(self.tiles) + self.rows <= MOST_TILES

    @property
    def lines(self) -> list[str]:
        """The letters of each row, with `GAP` for an empty cell."""
        return [self.cells[row :: self.rows].ljust(self.columns, GAP) for row in range(self.rows)]

    def without(self, word: str) -> "Grid":
        """Remove a word's tiles. The rightmost of each letter goes, so that the grid shrinks."""
        cells = self.cells
        for letter in word:
            cells = GAP.join(cells.rsplit(letter, 1))
        return Grid(self.rows, cells.rstrip(GAP))

    def with_tiles(self, tiles: str) -> "Grid":
        """Add tiles, filling the gaps first, from the left."""
        cells = list(self.cells + GAP * len(tiles))
        fresh = [cell for cell, letter in enumerate(cells) if letter == GAP][: len(tiles)]
        for cell, letter in zip(fresh, tiles, strict=True):
            cells[cell] = letter
        # When every tile is new, none is worth pointing out.
        return Grid(self.rows, "".join(cells).rstrip(GAP), tuple(fresh) if self.tiles else ())
