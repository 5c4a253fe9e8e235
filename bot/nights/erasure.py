"""Taking a person out of a night's document."""

from typing import TypeVar

from msgspec.structs import replace

from bot.games.text import FORMER_PLAYER
from bot.nights import entries
from bot.nights.night import Entrant, Match, Night, Round, Status
from bot.store.people import marker

T = TypeVar("T")


def without_person(night: Night, user_id: int, anonymous_id: int) -> Night:
    """The person's results stay, under a negative id that stands for nobody.

    Until the night ends, a marker stops them from undoing a removal, or taking a second seat.
    """
    is_kept_out = night.is_open and (user_id in night.removed or night.has_been_seated(user_id))
    if night.is_open and user_id not in night.removed:
        night = entries.with_status(night, {user_id}, Status.LEFT)
    if not (is_kept_out or night.has_been_seated(user_id)):
        night = entries.without_entrant(night, user_id)

    def hidden(user: int) -> int:
        return anonymous_id if user == user_id else user

    def all_hidden(users: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(map(hidden, users))

    def rekeyed(by_user: dict[int, T]) -> dict[int, T]:
        return {hidden(user): value for user, value in by_user.items()}

    def entrant(old: Entrant) -> Entrant:
        if old.user_id != user_id:
            return old
        theirs = marker(user_id, night.id) if is_kept_out else ""
        return Entrant(anonymous_id, FORMER_PLAYER, status=old.status, marker=theirs)

    def match(old: Match) -> Match:
        if outcome := old.outcome:
            ranks, words = rekeyed(outcome.ranks), rekeyed(outcome.longest_words)
            outcome = replace(outcome, ranks=ranks, longest_words=words)
        players, returned = all_hidden(old.players), all_hidden(old.returned)
        return replace(old, players=players, returned=returned, outcome=outcome)

    def played(old: Round) -> Round:
        return replace(
            old,
            matches=tuple(map(match, old.matches)),
            byes=all_hidden(old.byes),
            bracket=tuple(map(all_hidden, old.bracket)),
        )

    schedule, organiser = night.schedule, night.organiser
    if organiser.user_id == user_id:
        # It repeated, and invited its role, on their say-so.
        schedule = replace(schedule, weekly=False, role_id=None)
        organiser = Entrant(anonymous_id, FORMER_PLAYER)
    return replace(
        night,
        organiser=organiser,
        host_id=hidden(night.host_id),
        schedule=schedule,
        entrants=tuple(map(entrant, night.entrants)),
        rounds=tuple(map(played, night.rounds)),
        unplaced=all_hidden(night.unplaced),
    )
