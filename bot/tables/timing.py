"""What a table does by itself: deadlines, computer players' moves, and expiry."""

import logging

from bot.games import roles
from bot.games.contract import AnyGame, Refusal, Seat
from bot.players.contract import AnyStep, seconds_until_next
from bot.tables import leaving, night_tables, runs, turns
from bot.tables.draft import Draft
from bot.tables.table import AnyTable, Ending, Pace, Phase

log = logging.getLogger(__name__)

_DAY = 24 * 60 * 60
#: How long a table may go untouched before it is warned, and how long the warning stands.
_IDLE_LOBBY = (20 * 60, 10 * 60)
_IDLE_SLOW_LOBBY = (2.5 * _DAY, 0.5 * _DAY)
_IDLE_GAME = (45 * 60, 10 * 60)
_IDLE_SLOW_GAME = (7 * _DAY, _DAY)
_IDLE_WHILE_PAUSED = (30 * _DAY, 2 * _DAY)

#: A computer player's pause before it thinks.
SECONDS_BEFORE_THINKING = 0.5


def idle_deadline(table: AnyTable) -> float:
    """When an idle table is warned or, if it has been warned, when it expires."""
    is_slow = table.shared_options.pace is Pace.SLOW
    idle: float
    warning: float
    if table.paused:
        idle, warning = _IDLE_WHILE_PAUSED
    elif table.phase is Phase.LOBBY:
        idle, warning = _IDLE_SLOW_LOBBY if is_slow else _IDLE_LOBBY
    else:
        idle, warning = _IDLE_SLOW_GAME if is_slow else _IDLE_GAME
    warned_at = table.times.active_at + idle
    return warned_at + warning if table.times.warned else warned_at


def wake_at(table: AnyTable, game: AnyGame) -> float | None:
    if not table.is_open:
        return None
    times = [
        runs.deadline(table, table.run) if table.run else idle_deadline(table),
        night_tables.deadline(table),
        roles.deadline(game, table.state) if table.phase is Phase.PLAYING else None,
        *(vote.closes_at for vote in table.votes),
        *(player.due for player in table.players),
        *(turns.next_deadline(table, player) for player in table.players),
    ]
    return min(time for time in times if time is not None)


def computers_to_think(table: AnyTable, now: float) -> list[Seat]:
    """The computer players that need a new plan."""
    return [seat for seat in _due(table, now) if not table.players[seat].plan]


def tick(draft: Draft) -> None:
    if draft.table.phase is Phase.PLAYING and isinstance(draft.game, roles.HasDeadline):
        deadline = draft.game.deadline(draft.table.state)
        if deadline is not None and deadline <= draft.now:
            draft.advance(draft.game.time_up(draft.table.state, draft.context))
    night_tables.tick(draft)
    turns.tick(draft)
    for seat in _due(draft.table, draft.now):
        if draft.table.is_open and draft.table.players[seat].plan:
            _take_step(draft, seat)
    if draft.table.run:
        runs.tick(draft, draft.table.run)
    elif draft.table.is_open and idle_deadline(draft.table) <= draft.now:
        if draft.table.times.warned:
            leaving.abandon(draft, Phase.EXPIRED, Ending.IDLE)
        else:
            draft.change_times(warned=True)


def adopt_plan(draft: Draft, seat: Seat, steps: tuple[AnyStep, ...]) -> None:
    draft.change_player(seat, plan=steps, due=draft.now + seconds_until_next(steps))


def schedule_computers(draft: Draft) -> None:
    """Set a time to think for each computer player that may act, and clear the others' plans."""
    playing = draft.table.phase is Phase.PLAYING and not draft.table.paused
    actors = draft.game.actors(draft.table.state) if playing else frozenset()
    for seat, player in enumerate(draft.table.players):
        acts = player.automatic and seat in actors
        if acts != (player.due is not None):
            draft.change_player(
                seat, plan=(), due=draft.now + SECONDS_BEFORE_THINKING if acts else None
            )


def _due(table: AnyTable, now: float) -> list[Seat]:
    """The computer players that are due, the earliest first."""
    times = [(p.due, seat) for seat, p in enumerate(table.players) if p.due is not None]
    return [seat for due, seat in sorted(times) if due <= now]


def _take_step(draft: Draft, seat: Seat) -> None:
    step, *rest = draft.table.players[seat].plan
    # If the game has moved on and the step is refused, the rest of the plan goes with it.
    draft.change_player(seat, plan=(), due=draft.now + SECONDS_BEFORE_THINKING)
    try:
        outcome = draft.game.apply(draft.table.state, seat, step.move, draft.context)
    except Refusal:
        return
    except Exception:
        # The table's other timers must go on.
        log.exception("A computer's move failed at table %d", draft.table.id)
        adopt_plan(draft, seat, ())
        return
    draft.advance(outcome)
    if rest:
        adopt_plan(draft, seat, tuple(rest))
