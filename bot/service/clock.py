"""The clock that tables keep time by."""

from collections.abc import Callable


class Clock:
    """Stands still while the bot is down, so that downtime uses up nobody's deadline.

    After a crash it goes on from the last stored move, which errs on the players' side.
    """

    def __init__(self, unix_time: Callable[[], float], last_reading: float | None) -> None:
        self._unix_time = unix_time
        self._behind = 0.0 if last_reading is None else unix_time() - last_reading

    def now(self) -> float:
        return self._unix_time() - self._behind

    def unix_time(self, reading: float) -> float:
        return reading + self._behind
