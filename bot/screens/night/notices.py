"""The messages that ping people at a night. Each is sent once for its notification key."""

from bot.games.text import listed
from bot.nights import standings as ranking
from bot.nights.night import Night, Phase, Status
from bot.screens.blocks import Row, Screen
from bot.screens.markup import countdown, mention
from bot.screens.night import board, controls, wording
from bot.screens.night.controls import night_button


def notices(night: Night) -> list[Screen]:
    """The notices that apply now. The call to each table is that table's own message."""
    if night.phase is Phase.SIGN_UP:
        found = [_invitation(night), _reminder(night), _overdue(night)]
    elif night.is_open:
        found = [_bye(night), _withdrawn(night)]
    else:
        found = [_result(night)]
    return [notice for notice in found if notice]


def table_notices(night: Night) -> list[tuple[int, Screen]]:
    """Notices that tell a table of the latest round that a player is out, each with its thread.

    A notification key is stored, so it names a seat and not a person.
    """
    matches = night.rounds[-1].matches if night.rounds else ()
    return [
        (
            match.channel_id,
            Screen.notice(
                f"🌙 {mention(user_id)} has been taken out of the game night by its host or a "
                "moderator. Any game in which they have moved still counts for the others.",
                notification_key=f"taken out {match.channel_id} {seat}",
                pings=[user_id],
            ),
        )
        for match in matches
        if match.channel_id is not None
        for seat, user_id in enumerate(match.players)
        if user_id in night.removed and user_id > 0
    ]


def _invitation(night: Night) -> Screen | None:
    role_id, starts_at = night.schedule.role_id, night.schedule.starts_at
    if role_id is None or not night.invited:
        return None
    when = "is open" if starts_at is None else f"starts {countdown(starts_at)}"
    return Screen.notice(
        f"🌙 <@&{role_id}>: game night {when}. Who's in?",
        Row(night_button("Join", controls.JOIN, night.id).primary()),
        notification_key="invitation",
        pinged_roles=[role_id],
    )


def _reminder(night: Night) -> Screen | None:
    starts_at = night.schedule.starts_at
    if starts_at is None or night.overdue or not (night.reminded and night.present):
        return None
    return Screen.notice(
        f"⏰ Game night starts {countdown(starts_at)}: {listed(map(mention, night.present))}.",
        Row(night_button("I can't make it", controls.LEAVE, night.id)),
        notification_key=f"reminder {starts_at}",
        pings=night.present,
    )


def _overdue(night: Night) -> Screen | None:
    if not night.overdue or night.host_id not in night.present:
        return None
    return Screen.notice(
        f"🌙 {mention(night.host_id)}, game night couldn't start on time. It takes two people, and "
        "/night start starts it.",
        notification_key=f"overdue {night.schedule.starts_at}",
        pings=[night.host_id],
    )


def _bye(night: Night) -> Screen | None:
    if not (users := [each for each in night.rounds[-1].byes if each in night.present]):
        return None
    number = len(night.rounds)
    return Screen.notice(
        f"🌙 {listed(map(mention, users))}, you have a bye in round {number}. It counts as a win.",
        notification_key=f"bye {number}",
        pings=users,
    )


def _withdrawn(night: Night) -> Screen | None:
    """Sent once a round is over, but not in a knockout, which has no way back in."""
    over = len(night.rounds) if night.phase is Phase.BREAK else len(night.rounds) - 1
    if not over or night.is_knockout or night.in_last_round:
        return None
    absent = {each.user_id for each in night.entrants if each.status is Status.ABSENT}
    if night.phase is Phase.PLAYING:
        absent -= set(night.rounds[-1].players)
    if not (users := [each for each in night.rounds[over - 1].players if each in absent]):
        return None
    return Screen.notice(
        f"🌙 {listed(map(mention, users))}: you made no move in round {over}, and are withdrawn.",
        Row(night_button("I'm back", controls.JOIN, night.id).primary()),
        notification_key=f"withdrawn {over}",
        pings=users,
    )


def _result(night: Night) -> Screen | None:
    if not (winners := [each for each in ranking.winners(night) if each > 0]):
        return None
    names = wording.names(night) | {each: mention(each) for each in winners}
    return Screen.notice(board.headline(night, names), notification_key="result", pings=winners)
