"""Taking a person out of a night's document."""

from typing import TypeVar

from msgspec.structs import replace

from bot.nights import entries
from bot.nights.night import Entrant, Match, Night, Round, Status
from bot.store.people import FORMER_PLAYER

T = TypeVar("T")


def without_person(night: Night, user_id: int, anonymous_id: int) -> Night:
    """Their results stay, under a negative id that stands for nobody."""
    if night.live:
        night = entries.with_status(night, {user_id}, Status.LEFT)
    if not night.has_been_seated(user_id):
        night = entries.without_entrant(night, user_id)

    def hidden(user: int) -> int:
        return anonymous_id if user == user_id else user

    def rekeyed(by_user: dict[int, T]) -> dict[int, T]:
        return {hidden(user): value for user, value in by_user.items()}

    def entrant(old: Entrant) -> Entrant:
        is_them = old.user_id == user_id
        return Entrant(anonymous_id, FORMER_PLAYER, status=old.status) if is_them else old

    def match(old: Match) -> Match:
        if outcome := old.outcome:
            ranks, words = rekeyed(outcome.ranks), rekeyed(outcome.longest_words)
            outcome = replace(outcome, ranks=ranks, longest_words=words)
        return replace(old, players=tuple(map(hidden, old.players)), outcome=outcome)

    def played(old: Round) -> Round:
        bye = None if old.bye is None else hidden(old.bye)
        return replace(old, matches=tuple(map(match, old.matches)), bye=bye)

    schedule = night.schedule
    if night.organiser.user_id == user_id:
        # It repeated, and invited its role, on their say-so.
        schedule = replace(schedule, weekly=False, role_id=None)
    return replace(
        night,
        organiser=entrant(night.organiser),
        host_id=hidden(night.host_id),
        schedule=schedule,
        entrants=tuple(map(entrant, night.entrants)),
        rounds=tuple(map(played, night.rounds)),
    )
