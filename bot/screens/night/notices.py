"""The messages that ping people at a night. Each is sent once for its notification key."""

from bot.nights import standings as ranking
from bot.nights.night import Night, Phase
from bot.screens.blocks import Row, Screen
from bot.screens.markup import countdown, mention
from bot.screens.night import board, controls, wording
from bot.text import listed, markup, msg, plural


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
                msg(
                    "🌙 {player} has been taken out of the game night by its host or a "
                    "moderator. Any game in which they have moved still counts for the others.",
                    player=mention(user_id),
                ),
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
    role = markup(f"<@&{role_id}>")
    return Screen.notice(
        msg("🌙 {role}: game night is open. Who's in?", role=role)
        if starts_at is None
        else msg(
            "🌙 {role}: game night starts {when}. Who's in?", role=role, when=countdown(starts_at)
        ),
        Row(controls.JOIN.button(msg("Join"), 0, night.id).primary()),
        notification_key="invitation",
        pinged_roles=[role_id],
    )


def _reminder(night: Night) -> Screen | None:
    starts_at = night.schedule.starts_at
    if starts_at is None or night.overdue or not (night.reminded and night.present):
        return None
    return Screen.notice(
        msg(
            "⏰ Game night starts {when}: {players}.",
            when=countdown(starts_at),
            players=listed(map(mention, night.present)),
        ),
        Row(controls.LEAVE.button(msg("I can't make it"), 0, night.id)),
        notification_key=f"reminder {starts_at}",
        pings=night.present,
    )


def _overdue(night: Night) -> Screen | None:
    if not night.overdue or night.host_id not in night.present:
        return None
    return Screen.notice(
        msg(
            "🌙 {host}, game night couldn't start on time. It takes two people, and /night start "
            "starts it.",
            host=mention(night.host_id),
        ),
        notification_key=f"overdue {night.schedule.starts_at}",
        pings=[night.host_id],
    )


def _bye(night: Night) -> Screen | None:
    if not (users := [each for each in night.rounds[-1].byes if each in night.present]):
        return None
    number = len(night.rounds)
    return Screen.notice(
        plural(
            "🌙 {players}, you have a bye in round {number}. It counts as a win.",
            "🌙 {players}, you have a bye in round {number}. It counts as a win.",
            len(users),
            players=listed(map(mention, users)),
            number=number,
        ),
        notification_key=f"bye {number}",
        pings=users,
    )


def _withdrawn(night: Night) -> Screen | None:
    """Sent once a round is over, but not in a knockout, which has no way back in."""
    over = len(night.rounds) if night.phase is Phase.BREAK else len(night.rounds) - 1
    if not over or night.is_knockout or night.in_last_round:
        return None
    absent = set(night.absent)
    if night.phase is Phase.PLAYING:
        absent -= set(night.rounds[-1].players)
    if not (users := [each for each in night.rounds[over - 1].players if each in absent]):
        return None
    return Screen.notice(
        plural(
            "🌙 {players}: you made no move in round {number}, and are withdrawn.",
            "🌙 {players}: you made no move in round {number}, and are withdrawn.",
            len(users),
            players=listed(map(mention, users)),
            number=over,
        ),
        Row(controls.JOIN.button(msg("I'm back"), 0, night.id).primary()),
        notification_key=f"withdrawn {over}",
        pings=users,
    )


def _result(night: Night) -> Screen | None:
    if not (winners := [each for each in ranking.winners(night) if each > 0]):
        return None
    names = wording.names(night) | {each: mention(each) for each in winners}
    return Screen.notice(board.headline(night, names), notification_key="result", pings=winners)
