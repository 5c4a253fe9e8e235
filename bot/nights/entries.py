"""Signing up, leaving, being taken out, and coming back."""

from collections.abc import Container

from msgspec.structs import replace

from bot.games.contract import Refusal
from bot.nights.night import MOST_ENTRANTS, Entrant, Night, Status
from bot.nights.standings import still_in
from bot.store.people import marker
from bot.tables.table import Person
from bot.text import msg


def new_entrant(person: Person) -> Entrant:
    return Entrant(person.user_id, person.name, person.username)


def join(night: Night, person: Person, *, has_forfeited: bool = False) -> Night:
    """Someone who joins a night under way plays from its next round. Joining twice changes nothing.

    Someone who `has_forfeited` gave up their seat, without a move, at a table that is still open.
    """
    night.require_open()
    entrant = night.entrant(person.user_id) or erased_entrant(night, person.user_id)
    if entrant and entrant.status is Status.REMOVED:
        raise Refusal(msg("You were taken out of this game night. Its host can let you back in."))
    if entrant and entrant.marker:
        raise Refusal(
            msg("You erased your data during this game night, so you can't come back to it.")
        )
    is_out = has_forfeited or person.user_id not in still_in(night)
    if night.is_knockout and night.rounds and is_out:
        raise Refusal(
            msg("You are out of this knockout. /games lists its tables, to watch.")
            if entrant
            else msg("This knockout has started. /games lists its tables, to watch.")
        )
    if entrant and entrant.status is Status.IN and not has_forfeited:
        return night
    if night.in_last_round or night.ending:
        raise Refusal(msg("This is the night's last round. /games lists its tables, to watch."))
    if entrant:
        night = with_status(night, {person.user_id}, Status.IN)
        return _with_return(night, person.user_id) if has_forfeited else night
    # Someone who has had a seat keeps their place after they leave.
    if len(set(night.present).union(*(each.players for each in night.rounds))) >= MOST_ENTRANTS:
        raise Refusal(msg("This game night is full, with {most} players.", most=MOST_ENTRANTS))
    return replace(night, entrants=(*night.entrants, new_entrant(person)))


def leave(night: Night, user_id: int) -> Night:
    night.require_open()
    if user_id not in night.present:
        raise Refusal(msg("You aren't signed up for this game night."))
    night = with_status(night, {user_id}, Status.LEFT)
    return night if night.has_been_seated(user_id) else without_entrant(night, user_id)


def remove(night: Night, person: Person, user_id: int) -> Night:
    if user_id == person.user_id:
        return leave(night, user_id)
    require_removable(night, person, user_id)
    return with_status(night, {user_id}, Status.REMOVED)


def expel(night: Night, moderator: Person, user_id: int) -> Night:
    """Take out someone who is barred. If they opened the night, it passes to the moderator."""
    if not night.is_open:
        return night
    if night.organiser.user_id == user_id:
        night = replace(night, organiser=new_entrant(moderator))
    return with_status(night, {user_id}, Status.REMOVED)


def require_removable(night: Night, person: Person, user_id: int) -> None:
    night.require_host(person)
    if night.entrant(user_id) is None:
        raise Refusal(msg("They aren't in this game night."))
    if user_id == night.organiser.user_id and not person.moderator:
        raise Refusal(msg("Only a moderator can take out whoever opened the night."))


def let_back(night: Night, person: Person, user_id: int) -> Night:
    """Allow someone who was taken out to join again. This doesn't sign them up."""
    night.require_host(person)
    entrant = night.entrant(user_id) or erased_entrant(night, user_id)
    if entrant is None or entrant.status is not Status.REMOVED:
        return night
    if not night.has_been_seated(entrant.user_id):
        return without_entrant(night, entrant.user_id)
    if entrant.marker:
        raise Refusal(
            msg("They have erased their data, so they can't come back to this game night.")
        )
    return with_status(night, {user_id}, Status.LEFT)


def erased_entrant(night: Night, user_id: int) -> Entrant | None:
    """The anonymous entrant that this person left behind by erasing their data."""
    theirs = marker(user_id, night.id)
    return next((each for each in night.entrants if each.marker == theirs), None)


def with_status(night: Night, users: Container[int], status: Status) -> Night:
    """If the host is withdrawn, the next person takes over."""
    entrants = (replace(e, status=status) if e.user_id in users else e for e in night.entrants)
    night = replace(night, entrants=tuple(entrants))
    if night.host_id in users and status is not Status.IN:
        return replace(night, host_id=next(iter(night.present), night.organiser.user_id))
    return night


def without_entrant(night: Night, user_id: int) -> Night:
    return replace(night, entrants=tuple(e for e in night.entrants if e.user_id != user_id))


def _with_return(night: Night, user_id: int) -> Night:
    *earlier, latest = night.rounds
    matches = tuple(
        replace(match, returned=tuple(sorted({*match.returned, user_id})))
        if user_id in match.players
        else match
        for match in latest.matches
    )
    return replace(night, rounds=(*earlier, replace(latest, matches=matches)))
