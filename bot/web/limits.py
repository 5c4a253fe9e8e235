"""What one page may ask of the server. Each limit is well above what a quick player needs."""

import time

LONGEST_MESSAGE = 16_384
MESSAGES_A_SECOND = 40
MESSAGES_AT_ONCE = 120
#: A further one closes that person's oldest, which is most likely a phone's dead connection.
SOCKETS_PER_PERSON = 4
#: In all: sockets that have yet to show a key, and how long each has to do so.
MOST_UNIDENTIFIED_SOCKETS = 500
SECONDS_TO_IDENTIFY = 5
#: A page that takes nothing for this long is dropped.
SECONDS_TO_READ = 10
#: In all. Each goes to Discord, which blocks an address whose requests keep failing.
SIGN_INS_A_SECOND = 5
SIGN_INS_AT_ONCE = 70


class RateLimit:
    def __init__(self, per_second: float, at_once: int) -> None:
        self._per_second = per_second
        self._at_once = at_once
        self._left = float(at_once)
        self._checked_at = time.perf_counter()

    def allows_one_more(self) -> bool:
        now = time.perf_counter()
        self._left = min(self._left + self._per_second * (now - self._checked_at), self._at_once)
        self._checked_at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
