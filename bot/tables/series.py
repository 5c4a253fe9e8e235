"""A rematch: whom it invites, and the score of the games before it."""

from collections import Counter

from bot.games.contract import AnyGame
from bot.tables.draft import Draft
from bot.tables.results import placings
from bot.tables.table import AnyTable, Phase, Series


def follow(draft: Draft, old: AnyTable) -> None:
    """Make a new lobby the rematch of `old`. A lobby that never started invites nobody."""
    played = [] if old.state is None else [p.user_id for p in old.entrants if not p.removed]
    # A computer player has no id, and someone whose data is erased has a negative one.
    people = (user_id for user_id in played if user_id is not None and user_id > 0)
    invited = tuple(user_id for user_id in people if user_id not in draft.table.people)
    draft.change(rematch_of=old.id, series=score(old, draft.game), invited=invited)


def score(table: AnyTable, game: AnyGame) -> Series:
    """Of the series so far, with this table's own result if it has one."""
    before = table.series or Series(table.id)
    if table.phase is not Phase.FINISHED:
        return before
    winners = (each.player.key for each in placings(table, game) if each.standing.won)
    return Series(before.first, before.games + 1, dict(Counter(before.wins) + Counter(winners)))
