"""How the store refers to one person, before and after their data is erased."""

from hashlib import blake2b

#: Conditions on a row, given a user's id as the first parameter.
THEIRS = "user_id = ?1"
AT_THEIR_TABLES = "table_id IN (SELECT table_id FROM visits WHERE user_id = ?1)"


def marker(user_id: int, scope: int | str) -> str:
    """A hash that identifies a user at one table, day or server, without storing their id."""
    return blake2b(f"{user_id} {scope}".encode(), digest_size=8).hexdigest()
