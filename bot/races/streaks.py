"""Days in a row on which the daily puzzle was solved."""

from collections.abc import Collection
from datetime import date, timedelta


def streak(solved: Collection[date], today: date, excused: Collection[date]) -> int:
    """Missing `today` doesn't break it, and nor does missing an `excused` day."""
    # After the clocks are put back, or in another server, a later day may have been solved.
    counting, days = max([today, *solved]), 0
    while counting >= today or counting in solved or counting in excused:
        days += counting in solved
        counting -= timedelta(1)
    return days
