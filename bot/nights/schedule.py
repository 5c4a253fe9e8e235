"""A sign-up's timetable, and the next of a weekly night. All times here are Unix times."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from bot.games.contract import Refusal
from bot.nights.night import Night, Phase, Schedule
from bot.text import msg

_MINUTE, _HOUR = 60, 60 * 60
REMINDER_SECONDS = 15 * _MINUTE
#: A repeat's sign-up opens a week ahead, but is posted again, with its ping, this long before.
_INVITATION_SECONDS = 24 * _HOUR
#: If the bot is down for longer than this after the start time, people will have gone.
_LATEST_START = 30 * _MINUTE
_OPEN_WITHOUT_A_TIME = 24 * _HOUR
_OPEN_WHEN_OVERDUE = 2 * _HOUR
MOST_MISSED_WEEKS = 3


def with_schedule(night: Night, schedule: Schedule, now: float) -> Night:
    if schedule.weekly and schedule.starts_at is None:
        raise Refusal(msg("A weekly night needs a start time, such as Friday 8pm."))
    if schedule.starts_at != night.schedule.starts_at:
        night = replace(night, reminded=False, overdue=False, opened_at=now)
    return replace(night, schedule=schedule)


def closes_at(night: Night) -> float:
    """When a night that hasn't started is called off."""
    if night.schedule.starts_at is None:
        return night.opened_at + _OPEN_WITHOUT_A_TIME
    return night.schedule.starts_at + _OPEN_WHEN_OVERDUE


def next_deadline(night: Night) -> float:
    starts_at = None if night.overdue else night.schedule.starts_at
    times = (_invitation_at(night), _reminder_at(night), starts_at, closes_at(night))
    return min(time for time in times if time is not None)


def is_due_to_start(night: Night, now: float) -> bool:
    starts_at = night.schedule.starts_at
    if starts_at is None or night.overdue or len(night.present) < 2:
        return False
    return starts_at <= now <= starts_at + _LATEST_START


def tick(night: Night, now: float) -> Night:
    """For a sign-up that is neither due to start nor to close."""
    if (invite_at := _invitation_at(night)) is not None and invite_at <= now:
        night = replace(night, invited=True)
    if (remind_at := _reminder_at(night)) is not None and remind_at <= now:
        night = replace(night, reminded=True)
    if night.schedule.starts_at is not None and night.schedule.starts_at <= now:
        night = replace(night, overdue=True)
    return night


def next_week(night: Night, night_id: int, now: float) -> Night | None:
    """The sign-up that follows a night that is over, unless nobody comes any more."""
    schedule = night.schedule
    missed = night.missed_weeks + 1 if night.phase is Phase.CALLED_OFF else 0
    if not schedule.weekly or schedule.starts_at is None or missed >= MOST_MISSED_WEEKS:
        return None
    # Adding to a local time keeps its time of day when the clocks change.
    starts = datetime.fromtimestamp(schedule.starts_at, ZoneInfo(schedule.zone)) + timedelta(7)
    while starts.timestamp() <= now:
        starts += timedelta(7)
    return Night(
        id=night_id,
        guild_id=night.guild_id,
        channel_id=night.channel_id,
        venue=night.venue,
        organiser=night.organiser,
        host_id=night.organiser.user_id,
        plan=night.plan,
        schedule=replace(schedule, starts_at=starts.timestamp()),
        opened_at=now,
        is_repeat=True,
        missed_weeks=missed,
    )


def _invitation_at(night: Night) -> float | None:
    if night.invited or night.schedule.starts_at is None:
        return None
    return night.schedule.starts_at - _INVITATION_SECONDS


def _reminder_at(night: Night) -> float | None:
    """When to remind the entrants. None if the night was opened just before its start."""
    if night.reminded or not night.schedule.remind or night.schedule.starts_at is None:
        return None
    remind_at = night.schedule.starts_at - REMINDER_SECONDS
    return remind_at if remind_at > night.opened_at else None
