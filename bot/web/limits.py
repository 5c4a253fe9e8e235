"""What one page may ask of the server. Each limit is well above what a quick player needs."""

from aiolimiter import AsyncLimiter

LONGEST_MESSAGE = 16_384
MESSAGES_A_SECOND = 40
MESSAGES_AT_ONCE = 120
#: One more closes that person's oldest socket, which is most likely a phone's dead connection.
SOCKETS_PER_PERSON = 4
#: For the whole server: sockets that have yet to send a key, and how long each has to do so.
MOST_UNIDENTIFIED_SOCKETS = 500
SECONDS_TO_IDENTIFY = 5
#: A page that reads nothing for this long is dropped.
SECONDS_TO_READ = 10
#: For the whole server. Each sign-in calls Discord, which bans an IP address that keeps failing.
SIGN_INS_A_SECOND = 5
SIGN_INS_AT_ONCE = 70


async def try_acquire(limit: AsyncLimiter) -> bool:
    """Take one unit from the limiter if it has room, without waiting. Returns whether it had."""
    if has_room := limit.has_capacity():
        await limit.acquire()
    return has_room


def rate_limit(per_second: float, at_once: int) -> AsyncLimiter:
    return AsyncLimiter(at_once, at_once / per_second)
