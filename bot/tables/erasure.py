"""Taking a person out of a table's document."""

import msgspec
from msgspec.structs import replace

from bot.store.people import FORMER_PLAYER
from bot.tables.table import AnyTable


def without_person(table: AnyTable, user_id: int) -> AnyTable:
    def clean(part: object) -> bool:
        return b"%d" % user_id not in msgspec.json.encode(part)

    players = (
        replace(p, name=FORMER_PLAYER, user_id=-1 - seat, unrated=True, verdict=None)
        if p.user_id == user_id
        else replace(p, verdict=p.verdict if clean(p.verdict) else None)
        for seat, p in enumerate(table.players)
    )
    return replace(
        table,
        players=tuple(players),
        host_id=0 if table.host_id == user_id else table.host_id,
        replaced={user: seat for user, seat in table.replaced.items() if user != user_id},
        votes=tuple(filter(clean, table.votes)),
        recent=tuple(filter(clean, table.recent)),
    )
