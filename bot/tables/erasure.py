"""Taking a person out of a table's document."""

import msgspec
from msgspec.structs import replace

from bot.store.people import FORMER_PLAYER, marker
from bot.tables.table import AnyTable, Handover, Player


def without_person(table: AnyTable, user_id: int, anonymous_id: int) -> AnyTable:
    """Their seat keeps its place in the result, under a negative id that stands for nobody."""

    def is_clean(part: object) -> bool:
        return b"%d" % user_id not in msgspec.json.encode(part)

    def cleaned(player: Player[object]) -> Player[object]:
        if player.user_id == user_id:
            player = replace(
                player, name=FORMER_PLAYER, username="", user_id=anonymous_id, habits=()
            )
        return player if is_clean(player.verdict) else replace(player, verdict=None)

    def anonymous(handover: Handover) -> Handover:
        if handover.user_id != user_id:
            return handover
        return replace(handover, name=FORMER_PLAYER, username="", user_id=anonymous_id)

    erased = table.erased
    if table.live and table.seat_once_held(user_id) is not None:
        erased = (*erased, marker(user_id, table.id))
    if series := table.series:
        wins = {key: count for key, count in series.wins.items() if key != str(user_id)}
        names = {key: name for key, name in series.names.items() if key != str(user_id)}
        series = replace(series, wins=wins, names=names)
    return replace(
        table,
        series=series,
        invited=tuple(each for each in table.invited if each != user_id),
        players=tuple(map(cleaned, table.players)),
        former=tuple(map(cleaned, table.former)),
        handovers=tuple(map(anonymous, table.handovers)),
        host_id=anonymous_id if table.host_id == user_id else table.host_id,
        replaced={user: seat for user, seat in table.replaced.items() if user != user_id},
        erased=erased,
        votes=tuple(filter(is_clean, table.votes)),
        recent=tuple(filter(is_clean, table.recent)),
    )
