"""Turning a table's next version into rows of the store."""

import msgspec
from cachetools import LRUCache

from bot.games.contract import Tagged
from bot.store import frames
from bot.store.tables import Change, TableStore
from bot.tables import timing
from bot.tables.actions import Open, Reopen
from bot.tables.documents import encode
from bot.tables.draft import Draft
from bot.tables.results import to_record
from bot.tables.table import AnyTable

_STATES_IN_MEMORY = 2000


class TableWriter:
    def __init__(self, store: TableStore) -> None:
        self._store = store
        #: By table: the encoded state of its last frame. The next frame is a difference from this.
        self._states: LRUCache[int, bytes] = LRUCache(_STATES_IN_MEMORY)

    def forget(self, table_id: int) -> None:
        """Drop a table's cached state, after its stored frames have been rewritten."""
        self._states.pop(table_id, None)

    async def save(
        self,
        before: AnyTable,
        draft: Draft,
        action: Tagged,
        user_id: int | None,
        request_id: int | None,
    ) -> None:
        """Store the draft and log its action. Raises what `TableStore.save` does."""
        table = draft.table
        # The last state is put back only once this write has worked, so that the next frame is
        # never a difference from a state that wasn't stored.
        previous = state = self._states.pop(table.id, None)
        # A replay shows only the deal and the moves that made an event.
        if table.state is not None and (draft.events or previous is None):
            state = msgspec.json.encode(table.state)
        wake_at = timing.wake_at(table, draft.game)
        seconds_in = table.times.seconds_since_deal(draft.moment)
        seats_changed = isinstance(action, Open | Reopen) or _seated(before) != _seated(table)
        await self._store.save(
            Change(
                table.id,
                table.guild_id,
                table.channel_id,
                table.variant,
                table.version,
                table.is_open,
                at=draft.now - table.times.clock_lead,
                wake_at=None if wake_at is None else wake_at - table.times.clock_lead,
                logged_at=(table.times.started_at or draft.now) + seconds_in,
                document=encode(table),
                seated=_seated(table) if seats_changed else None,
                user_id=user_id,
                request_id=request_id,
                action=encode(action),
                events=encode(draft.events),
                frame=frames.pack(state, previous) if state and state != previous else None,
                record=to_record(before, table, draft.game),
                named=table.named if table.version == 1 else frozenset(),
            )
        )
        if table.is_open and state:
            self._states[table.id] = state


def _seated(table: AnyTable) -> frozenset[int]:
    """The users who have a row in `seats`."""
    return frozenset(table.people if table.is_open else ())
