"""How the store refers to one person, before and after their data is erased."""

import secrets
from hashlib import blake2b
from typing import TypeGuard

#: Conditions on a row, given a user's id as the first parameter.
THEIRS = "user_id = ?1"
AT_THEIR_TABLES = "table_id IN (SELECT table_id FROM visits WHERE user_id = ?1)"

#: Guests have the top eighth of SQLite's integers, which Discord's ids reach in 2075.
_GUEST_IDS = range(7 << 60, 8 << 60)


def new_guest_id() -> int:
    return secrets.choice(_GUEST_IDS)


def is_guest(user_id: int | None) -> bool:
    return user_id is not None and user_id in _GUEST_IDS


def is_on_discord(user_id: int | None) -> TypeGuard[int]:
    """False for a computer player, a guest, and someone erased, whose id is negative."""
    return user_id is not None and 0 < user_id < _GUEST_IDS.start


def marker(user_id: int, scope: int | str) -> str:
    """A hash that identifies a user at one table, day or server, without storing their id."""
    return blake2b(f"{user_id} {scope}".encode(), digest_size=8).hexdigest()
