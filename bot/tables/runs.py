"""What is different at a run's table: its race starts it, it is timed, and it always counts."""

from bot.games.contract import Refusal
from bot.games.roles import HasRuns
from bot.tables import actions, leaving, seating
from bot.tables.actions import PersonsAction
from bot.tables.draft import Draft
from bot.tables.table import AnyTable, Ending, Phase, Run
from bot.text import msg

#: After this, a table that was never started closes. Its Start button opens another.
_SECONDS_TO_START = 30 * 60


def require_allowed(action: PersonsAction) -> None:
    match action:
        case actions.AddComputer() | actions.SetLevel() | actions.SetOptions():
            raise Refusal(msg("Everyone runs this deal alone, and by the same rules."))
        case actions.Start():
            raise Refusal(msg("That button no longer works."))


def start(draft: Draft, ghosts: tuple[int, ...], edition: int) -> None:
    if draft.table.phase is Phase.LOBBY:
        draft.change_run(ghosts=ghosts)
        seating.deal(draft)
        draft.change_words(edition=edition)


def deadline(table: AnyTable, run: Run) -> float:
    if table.times.started_at is None:
        return table.times.active_at + _SECONDS_TO_START
    return table.times.started_at + run.seconds_allowed


def tick(draft: Draft, run: Run) -> None:
    if draft.table.is_open and deadline(draft.table, run) <= draft.now:
        leaving.abandon(draft, Phase.EXPIRED, Ending.TIME_LIMIT)


def time_the_legs(draft: Draft, run: Run) -> None:
    if draft.table.state is None or not isinstance(draft.game, HasRuns):
        return
    if (legs_ended := draft.game.leg_of_run(draft.table.state) - len(run.splits)) > 0:
        seconds = round(draft.table.times.seconds_since_deal(draft.moment), 1)
        draft.change_run(splits=run.splits + (seconds,) * legs_ended)
