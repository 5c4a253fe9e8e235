"""A player's or spectator's view: everything but the order of the supply."""

from dataclasses import dataclass

from bot.games.amarillo.mat import Mat
from bot.games.amarillo.moves import HARVEST
from bot.games.amarillo.scoring import Placement, placements
from bot.games.amarillo.state import Amarillo
from bot.games.contract import Seat
from bot.games.groups import Group, Groups, groups_of, of_group
from bot.words import Lexicon


@dataclass(frozen=True)
class View:
    seat: Seat | None
    groups: Groups
    round: int
    turn: int
    sources: tuple[str, ...]
    mats: tuple[Mat, ...]
    to_take: Seat | None
    movers: tuple[Seat, ...]
    first: Seat | None
    #: Empty unless this seat has a line to score.
    placements: tuple[Placement, ...]

    @property
    def scored_round(self) -> int:
        """The round that the mats' terms are from. A round is scored once its tiles are gone."""
        return self.round - 1 if any(self.sources) else self.round

    @property
    def is_last_round(self) -> bool:
        return any(mat.ends_the_game for mat in self.mats)

    def gives_minus_one(self, source: int) -> bool:
        return source == HARVEST and self.first is None

    @property
    def offers(self) -> dict[tuple[int, Group], str]:
        """The tiles that can be taken, by source and group."""
        return {
            (source, group): taken
            for source, tiles in enumerate(self.sources)
            if tiles
            for group in range(len(self.groups))
            if (taken := of_group(self.groups, tiles, group))
        }


def view(game: Amarillo, seat: Seat | None, lexicon: Lexicon) -> View:
    is_scoring = game.to_take is None and game.result is None
    return View(
        seat,
        groups_of(game.options.groups),
        game.round,
        game.turn,
        game.sources,
        game.mats,
        game.to_take,
        game.movers,
        game.first,
        tuple(placements(game.mats[seat], lexicon)) if is_scoring and seat is not None else (),
    )
