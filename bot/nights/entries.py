"""Signing up, leaving, being taken out, and coming back."""

from collections.abc import Container

from msgspec.structs import replace

from bot.games.contract import Refusal
from bot.nights.night import MOST_ENTRANTS, Entrant, Night, Status
from bot.nights.standings import still_in
from bot.tables.table import Person


def new_entrant(person: Person) -> Entrant:
    return Entrant(person.user_id, person.name, person.username)


def join(night: Night, person: Person) -> Night:
    """Once the night has begun, this holds from its next round. Joining twice changes nothing."""
    night.require_live()
    entrant = night.entrant(person.user_id)
    if entrant and entrant.status is Status.REMOVED:
        raise Refusal("You were taken out of this game night. Its host can let you back in.")
    if night.is_knockout and night.rounds and person.user_id not in still_in(night):
        why = "You are out of this knockout" if entrant else "This knockout has started"
        raise Refusal(f"{why}. /games lists its tables, to watch.")
    if entrant and entrant.status is Status.IN:
        return night
    if night.in_last_round or night.ending:
        raise Refusal("This is the night's last round. /games lists its tables, to watch.")
    if entrant:
        return with_status(night, {person.user_id}, Status.IN)
    if len(counted_entrants(night)) >= MOST_ENTRANTS:
        raise Refusal(f"This game night is full, with {MOST_ENTRANTS} players.")
    return replace(night, entrants=(*night.entrants, new_entrant(person)))


def leave(night: Night, user_id: int) -> Night:
    night.require_live()
    if user_id not in night.present:
        raise Refusal("You aren't signed up for this game night.")
    night = with_status(night, {user_id}, Status.LEFT)
    return night if night.has_been_seated(user_id) else without_entrant(night, user_id)


def remove(night: Night, person: Person, user_id: int) -> Night:
    night.require_live()
    night.require_host(person, "take someone out")
    if user_id == person.user_id:
        return leave(night, user_id)
    if night.entrant(user_id) is None:
        raise Refusal("They aren't in this game night.")
    return with_status(night, {user_id}, Status.REMOVED)


def let_back(night: Night, person: Person, user_id: int) -> Night:
    """They may join again, if they want to."""
    night.require_live()
    night.require_host(person, "let someone back in")
    if (entrant := night.entrant(user_id)) is None or entrant.status is not Status.REMOVED:
        return night
    if night.has_been_seated(user_id):
        return with_status(night, {user_id}, Status.LEFT)
    return without_entrant(night, user_id)


def counted_entrants(night: Night) -> list[Entrant]:
    """Those who take up one of the night's places."""
    seated = {user_id for played in night.rounds for user_id in played.players}
    return [each for each in night.entrants if each.status is Status.IN or each.user_id in seated]


def with_status(night: Night, users: Container[int], status: Status) -> Night:
    """If the host is withdrawn, the next person takes over."""
    entrants = (replace(e, status=status) if e.user_id in users else e for e in night.entrants)
    night = replace(night, entrants=tuple(entrants))
    if night.host_id in users and status is not Status.IN:
        return replace(night, host_id=next(iter(night.present), night.organiser.user_id))
    return night


def without_entrant(night: Night, user_id: int) -> Night:
    return replace(night, entrants=tuple(e for e in night.entrants if e.user_id != user_id))
