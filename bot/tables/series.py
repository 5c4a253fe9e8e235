"""A rematch: whom it invites, and the score of the games before it."""

from collections import Counter
from collections.abc import Callable
from typing import TypeGuard

from msgspec.structs import replace

from bot.games.contract import AnyGame
from bot.tables.draft import Draft
from bot.tables.results import placings
from bot.tables.table import AnyTable, Phase, Series


def follow(draft: Draft, old: AnyTable, is_barred: Callable[[int], bool]) -> None:
    """Make a new lobby the rematch of `old`. A lobby that never started invites nobody."""
    played = [] if old.state is None else [p.user_id for p in old.entrants if not p.removed]
    invited = tuple(
        user_id
        for user_id in played
        if _is_known(user_id) and user_id not in draft.table.people and not is_barred(user_id)
    )
    draft.change_origin(rematch_of=old.id, series=score(old, draft.game), invited=invited)
    expected = {*map(str, invited), *(each.key for each in draft.table.players)}
    kept = {key: handicap for key, handicap in old.handicaps.items() if key in expected}
    draft.change(handicaps=kept, is_evened=old.is_evened)


def score(table: AnyTable, game: AnyGame) -> Series:
    """The series' score so far, with this table's own result if it has one."""
    before = table.origin.series or Series(table.id)
    names = before.names | {p.key: p.name for p in table.entrants if _is_known(p.user_id)}
    if table.phase is not Phase.FINISHED or table.scoring.struck:
        return replace(before, names=names)
    winners = (each.player.key for each in placings(table, game) if each.standing.won)
    wins = Counter(before.wins) + Counter(winners)
    return Series(before.first, before.games + 1, dict(wins), names)


def _is_known(user_id: int | None) -> TypeGuard[int]:
    """Whether the id is a person's: computers have None, and erased people a negative id."""
    return user_id is not None and user_id > 0
