"""Each table's own clock, which runs only while all of its people can move.

It keeps step with the bot's `Clock`, which stops while Discord is unreachable. But a table whose
people are all live plays on through that, so its clock gains a lead. A table that has been on hold
falls behind instead. The lead is stored with each change to the table.
"""

from dataclasses import dataclass

from bot.games.contract import Refusal
from bot.service.clock import Clock
from bot.service.presence import Presence
from bot.tables.table import AnyTable, Now
from bot.text import msg

WAITING_FOR_DISCORD = msg(
    "Discord can't be reached, so this table waits for those who play in chat. It "
    "carries on by itself."
)


@dataclass
class _Lead:
    """How far a table's clock is ahead of the bot's, after all its people have been live."""

    seconds: float
    #: `Clock.seconds_stopped` when the lead was `seconds`. None unless everyone is still live.
    gaining_since: float | None


class TableClocks:
    def __init__(self, clock: Clock, presence: Presence) -> None:
        self._clock = clock
        self._presence = presence
        #: By table. For any other, the stored lead is right.
        self._leads: dict[int, _Lead] = {}

    def now(self, table: AnyTable) -> Now:
        return Now(self._clock.now() + self.lead(table), self._clock.real_time())

    def lead(self, table: AnyTable) -> float:
        if (lead := self._leads.get(table.id)) is None:
            return table.times.clock_lead
        if lead.gaining_since is None:
            return lead.seconds
        return lead.seconds + (self._clock.seconds_stopped() - lead.gaining_since)

    def unix_time(self, table: AnyTable, reading: float) -> float:
        """The time of day at which the table's clock will show `reading`, if it keeps running."""
        if self._clock.running:
            return self._clock.unix_time(reading - self.lead(table))
        return self._clock.source.unix_time() + reading - self.now(table).reading

    def is_waiting(self, table: AnyTable) -> bool:
        """Whether the table is stopped because a player is in chat and Discord is down."""
        return table.is_open and not (self._clock.running or self._presence.is_all_live(table))

    async def require_running(self, table: AnyTable) -> None:
        """Refuse a move from a page while the table is waiting for Discord."""
        if self.is_waiting(table):
            await self._clock.wait_out_brief_stop()
        if self.is_waiting(table):
            raise Refusal(WAITING_FOR_DISCORD)

    def with_changing_leads(self) -> list[int]:
        """The tables whose stored lead, and so stored wake time, may be out of date."""
        return list(self._leads)

    def follow(self, table: AnyTable) -> None:
        """Update the table's lead. Call when it changes, or one of its pages opens or closes."""
        seconds = self.lead(table)
        if table.is_open and self._presence.is_all_live(table):
            self._leads[table.id] = _Lead(seconds, self._clock.seconds_stopped())
        elif table.is_open and seconds != table.times.clock_lead:
            self._leads[table.id] = _Lead(seconds, None)
        else:
            self._leads.pop(table.id, None)
