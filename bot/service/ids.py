"""Ids for tables and requests that don't come from Discord."""

import secrets

from bot.service.clock import Clock

_DISCORD_EPOCH_MILLISECONDS = 1_420_070_400_000
_RANDOM_BITS = 22


class Ids:
    """Makes ids that start with the time, as Discord's do, so that a later one is greater."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._last = 0

    def new(self) -> int:
        milliseconds = int(1000 * self._clock.source.unix_time()) - _DISCORD_EPOCH_MILLISECONDS
        fresh = max(milliseconds, 0) << _RANDOM_BITS | secrets.randbits(_RANDOM_BITS)
        self._last = max(fresh, self._last + 1)
        return self._last
