"""What chat's side of an Activity's sign-in hands to the live table's."""

from typing import NamedTuple

from bot.tables.table import Person


class SignedIn(NamedTuple):
    """Who someone is, and where they have opened the Activity, as Discord tells it."""

    #: The page needs it, to finish signing in.
    access_token: str
    person: Person
    guild_id: int | None
    channel_id: int
