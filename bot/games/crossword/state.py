"""The whole state of a crossword game, secrets included."""

from functools import cached_property
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from bot.games import contract
from bot.games.chance import Chance
from bot.games.contract import AlreadyAsked, Refusal, Result, Seat
from bot.games.crossword.claims import SHAPE, Claim, Dispute, Notes, Review
from bot.games.crossword.events import Event
from bot.games.crossword.grid import Cell, Run, letters
from bot.games.crossword.moves import Slide
from bot.games.crossword.options import Checks, Options
from bot.games.crossword.side_effects import SideEffect
from bot.games.tiles import without, you_hold
from bot.text import msg, sentences


class Edit(Struct, frozen=True, omit_defaults=True):
    """One change to a grid, kept so that it can be undone."""

    laid: dict[Cell, str]
    lifted: dict[Cell, str]
    #: Whether tiles were slid freely. Words are then unchecked, in the edit and in its undoing.
    slid: bool = False


class Spot(Struct, frozen=True, omit_defaults=True):
    """Where the latest word lies, and which of its legal spots that is."""

    run: Run
    number: int
    of: int
    #: The move that put it there, if it was already on the grid.
    slide: Slide | None = None


class Board(Struct, frozen=True, omit_defaults=True, dict=True):
    """One player's tiles."""

    hand: str
    grid: dict[Cell, str] = {}
    #: The tiles in the hand that were drawn since the player last laid any.
    fresh: str = ""
    #: Who peeled those tiles.
    peelers: tuple[Seat, ...] = ()
    #: How many times this player has peeled.
    peels: int = 0
    #: How many times this player has been alerted. See `alerts.py`.
    alerts: int = 0
    #: When this player starts to count as waiting. None from an alert until their next move.
    waiting_from: int | None = 0
    edits: tuple[Edit, ...] = ()
    spot: Spot | None = None
    #: That of the latest edit.
    side_effect: SideEffect | None = None
    #: Counts this player's own edits and dumps, to tell a stale button from a fresh one.
    edition: int = 0
    auto_peel: bool = False
    out: Literal["rotten", "left"] | None = None
    #: The non-words that made this player a rotten banana.
    rotten_for: tuple[str, ...] = ()
    notes: Notes = Notes()
    #: The filtered words on a shared grid that this player made, and so may see.
    spelled: tuple[str, ...] = ()
    #: Words that the server stopped allowing. They block a call, but count in the final ranking.
    withdrawn: tuple[str, ...] = ()

    @cached_property
    def memo(self) -> dict[str, Any]:
        """For what is worked out from this board. It is neither stored nor copied."""
        return {}

    @property
    def tiles(self) -> str:
        return self.hand + letters(self.grid)

    def drawing(self, tiles: str) -> "Board":
        """Add new tiles to the hand."""
        return replace(self, hand=self.hand + tiles, fresh=self.fresh + tiles)

    def parting_with(self, letter: str) -> "Board":
        """Remove a tile from the hand. That clears the undo history, which might need the tile."""
        if letter not in list(self.hand):
            if letter in self.grid.values():
                raise Refusal(msg("The {letter} is on your grid. Lift it first.", letter=letter))
            raise Refusal(
                sentences(msg("You have no {letter}.", letter=letter), you_hold(self.hand))
            )
        hand, fresh = without(self.hand, letter), without(self.fresh, letter)
        board = replace(self, edits=(), spot=None, side_effect=None, edition=self.edition + 1)
        return replace(board, hand=hand, fresh=fresh)


class SharedGrid(Struct, frozen=True):
    grid: dict[Cell, str] = {}
    notes: Notes = Notes()


class Crossword(Struct, frozen=True, omit_defaults=True):
    options: Options
    chance: Chance
    #: By seat. In Collaboration the grid is in `shared`, so use `board` and `with_board`.
    boards: tuple[Board, ...]
    #: Drawn from the front.
    bunch: str
    #: The tiles that this game leaves out.
    boxed: str
    stash: str = ""
    shared: SharedGrid | None = None
    disputes: tuple[Dispute, ...] = ()
    #: The latest number given to a dispute or a review.
    disputed: int = 0
    review: Review | None = None
    result: Result | None = None
    #: In a race the bunch is never shuffled, so that every run draws the same tiles.
    is_race: bool = False

    @property
    def takes_appeals(self) -> bool:
        return not (self.is_race or self.options.puzzle)

    @property
    def strict(self) -> bool:
        return self.options.checks is Checks.STRICT

    @property
    def playing(self) -> list[Seat]:
        return [seat for seat, board in enumerate(self.boards) if not board.out]

    @property
    def bunch_is_low(self) -> bool:
        return len(self.bunch) < (1 if self.shared else len(self.playing))

    @property
    def grids(self) -> int:
        return 1 if self.shared else len(self.boards)

    def tiles_for(self, seat: Seat) -> int:
        """How many tiles a player's crossword has once it is complete."""
        if self.shared:
            return len(self.shared.grid) + sum(len(board.hand) for board in self.boards)
        return len(self.boards[seat].hand) + len(self.boards[seat].grid)

    def board(self, seat: Seat) -> Board:
        if self.shared:
            return replace(self.boards[seat], grid=self.shared.grid, notes=self.shared.notes)
        return self.boards[seat]

    def with_board(self, seat: Seat, board: Board) -> "Crossword":
        shared = self.shared and SharedGrid(board.grid, board.notes)
        own = replace(board, grid={}, notes=Notes()) if shared else board
        boards = (*self.boards[:seat], own, *self.boards[seat + 1 :])
        return replace(self, boards=boards, shared=shared)

    def with_notes(self, seat: Seat, **changes: object) -> "Crossword":
        board = self.board(seat)
        return self.with_board(seat, replace(board, notes=replace(board.notes, **changes)))

    def disputing(
        self, seat: Seat, owner: Seat, claim: Claim, *, appeal: bool = False
    ) -> "Crossword":
        """Open a dispute, raised by `seat`, about a claim in `owner`'s grid."""
        for each in self.disputes:
            if each.claim == claim and (self.shared or each.owner == owner):
                raise AlreadyAsked(each.number, in_favour=each.appeal == appeal)
        if any(dispute.raised_by == seat for dispute in self.disputes):
            raise Refusal(msg("Your last vote is still open. Try again when it has closed."))
        cells = tuple(self.board(owner).grid) if claim == SHAPE else ()
        dispute = Dispute(self.disputed + 1, seat, owner, claim, appeal, cells=cells)
        return replace(self, disputes=(*self.disputes, dispute), disputed=dispute.number)

    def returning(self, tiles: str) -> "Crossword":
        """Put tiles in the bunch, and shuffle it. In a race they go to its end."""
        if self.is_race:
            return replace(self, bunch=self.bunch + tiles)
        bunch, chance = self.chance.shuffled(self.bunch + tiles)
        return replace(self, bunch="".join(bunch), chance=chance)


Outcome = contract.Outcome[Crossword, Event]
