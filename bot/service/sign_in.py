"""The result of an Activity's sign-in, which `bot.chat` makes and `bot.web` uses."""

from typing import NamedTuple

from bot.tables.table import Person


class SignedIn(NamedTuple):
    """Who someone is, and where they have opened the Activity, as Discord tells it."""

    #: The page needs this to finish signing in.
    access_token: str
    person: Person
    guild_id: int | None
    channel_id: int
