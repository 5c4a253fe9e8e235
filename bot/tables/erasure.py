"""Taking a person out of a table's document, and what they wrote out of its log."""

import msgspec
from msgspec.structs import replace

from bot.games.contract import AnyGame, Seat
from bot.games.roles import HasWriting, without_meanings
from bot.games.text import FORMER_PLAYER
from bot.store import frames
from bot.store.logs import Entry
from bot.store.people import marker
from bot.tables.documents import decode_events, encode
from bot.tables.table import AnyTable, Handover, Player


def without_person(table: AnyTable, game: AnyGame, user_id: int, anonymous_id: int) -> AnyTable:
    """The table with a user erased. Their seat stays in the result, under `anonymous_id`."""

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

    if (seat := table.seat_once_held(user_id)) is not None:
        table = _without_writing(table, game, seat)
    erased = table.past.erased
    if table.is_open and seat is not None:
        erased = (*erased, marker(user_id, table.id))
    if series := table.origin.series:
        wins = {key: count for key, count in series.wins.items() if key != str(user_id)}
        names = {key: name for key, name in series.names.items() if key != str(user_id)}
        series = replace(series, wins=wins, names=names)
    invited = tuple(each for each in table.origin.invited if each != user_id)
    return replace(
        table,
        host_id=anonymous_id if table.host_id == user_id else table.host_id,
        players=tuple(map(cleaned, table.players)),
        handicaps={
            str(anonymous_id) if key == str(user_id) else key: handicap
            for key, handicap in table.handicaps.items()
        },
        votes=tuple(filter(is_clean, table.votes)),
        origin=replace(table.origin, series=series, invited=invited),
        news=replace(table.news, recent=tuple(filter(is_clean, table.news.recent))),
        past=replace(
            table.past,
            replaced={user: seat for user, seat in table.past.replaced.items() if user != user_id},
            former=tuple(map(cleaned, table.past.former)),
            handovers=tuple(map(anonymous, table.past.handovers)),
            erased=erased,
        ),
    )


def log_without_writing(
    log: list[Entry], table: AnyTable, game: AnyGame, user_id: int
) -> list[Entry]:
    """The log with a user's free text erased. `table` is from before `without_person`."""
    seat = table.seat_once_held(user_id)
    if seat is None or not (isinstance(game, HasWriting) and game.has_writing(table.options)):
        return log
    cleaned, previous = [], None
    for entry, stored in zip(log, frames.unpack(each.frame for each in log), strict=True):
        events = [game.erase_from_event(each, seat) for each in decode_events(entry.events, game)]
        frame = None
        if entry.frame:
            state = game.erase_from_state(msgspec.json.decode(stored, type=game.state_type), seat)
            encoded = msgspec.json.encode(state)
            frame, previous = frames.pack(encoded, previous), encoded
        cleaned.append(entry._replace(events=encode(events), frame=frame))
    return cleaned


def _without_writing(table: AnyTable, game: AnyGame, seat: Seat) -> AnyTable:
    if table.state is None or not isinstance(game, HasWriting):
        return table
    recent = tuple(game.erase_from_event(event, seat) for event in table.news.recent)
    result = table.scoring.result and without_meanings(table.scoring.result, seat)
    return replace(
        table,
        state=game.erase_from_state(table.state, seat),
        news=replace(table.news, recent=recent),
        scoring=replace(table.scoring, result=result),
    )
