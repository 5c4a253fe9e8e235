"""The whole state of a game, including the hidden order of the supply."""

from msgspec import Struct
from msgspec.structs import replace

from bot.games import contract
from bot.games.amarillo.mat import Mat
from bot.games.amarillo.moves import Event, Options
from bot.games.chance import Chance
from bot.games.contract import Result, Seat


class Amarillo(Struct, frozen=True, omit_defaults=True):
    options: Options
    chance: Chance
    mats: tuple[Mat, ...]
    supply: str
    #: The harvest, and then each tree.
    sources: tuple[str, ...]
    starter: Seat
    #: Discarded tiles, which refill the supply when it runs short.
    box: str = ""
    round: int = 0
    turn: int = 0
    #: Whose turn it is to take tiles. None while everyone scores.
    to_take: Seat | None = None
    #: Who has the -1 tile. None while it is in the harvest.
    first: Seat | None = None
    result: Result | None = None
    #: Words that the server stopped allowing after they were laid. The bonus still counts them.
    withdrawn: tuple[str, ...] = ()

    def with_mat(self, seat: Seat, mat: Mat) -> "Amarillo":
        return replace(self, mats=(*self.mats[:seat], mat, *self.mats[seat + 1 :]))

    @property
    def movers(self) -> tuple[Seat, ...]:
        """The seats that can move: the one to take tiles, or all with a line to score."""
        if self.result:
            return ()
        if self.to_take is not None:
            return (self.to_take,)
        return tuple(seat for seat, mat in enumerate(self.mats) if mat.line_to_score is not None)


Outcome = contract.Outcome[Amarillo, Event]
