"""What a night's host is asked before doing something that ends other people's play."""

from collections.abc import Sequence

from bot.nights.night import Night
from bot.screens.blocks import Button, Row, Screen
from bot.screens.markup import countdown, lines
from bot.screens.night import controls, wording
from bot.screens.night.controls import CONFIRMED, FOR_GOOD, ONCE
from bot.tables.table import AnyTable
from bot.text import Text, abridged, msg, plural


def start_early(night: Night) -> Screen | None:
    """None if the night isn't waiting for a start time."""
    starts_at = night.schedule.starts_at
    if night.overdue or starts_at is None:
        return None
    return Screen.of(
        plural(
            "It starts by itself {when}. Start it now, with {count} player?",
            "It starts by itself {when}. Start it now, with {count} players?",
            len(night.present),
            when=countdown(starts_at),
        ),
        Row(controls.start_button(msg("Start it now"), night, CONFIRMED).danger()),
    )


def skip_break(night: Night) -> Screen:
    names, just_played = wording.names(night), night.rounds[-1].players
    absent = [names[each] for each in night.absent if each in just_played and not night.is_knockout]
    return Screen.of(
        lines(
            msg(
                "Skip the rest of the break, and start round {number} now?",
                number=len(night.rounds) + 1,
            ),
            msg("These haven't come back, and would miss it: {names}.", names=abridged(absent))
            if absent
            else "",
        ),
        Row(controls.start_button(msg("Start it now"), night, CONFIRMED).danger()),
    )


def cut_short(night: Night, tables: Sequence[AnyTable], user_id: int) -> Screen:
    idle = [
        table.names[seat]
        for table in tables
        for seat in table.people.values()
        if not table.players[seat].moved
    ]
    return Screen.of(
        lines(
            plural(
                "End round {number} now, with {count} table still playing? Everyone is ranked "
                "as they stand.",
                "End round {number} now, with {count} tables still playing? Everyone is ranked "
                "as they stand.",
                len(tables),
                number=len(night.rounds),
            ),
            _own_table(night, user_id),
            msg("These haven't moved, and would be withdrawn: {names}.", names=abridged(idle))
            if idle
            else "",
        ),
        Row(controls.start_button(msg("End the round"), night, CONFIRMED).danger()),
    )


def remove(night: Night, user_id: int) -> Screen:
    return Screen.of(
        lines(
            msg(
                "Take {name} out of the game night? Unless they are let back in, they can't "
                "join it again or win it.",
                name=wording.names(night)[user_id],
            ),
            msg("A game in which they have moved stands.") if night.rounds else "",
        ),
        Row(controls.REMOVE.button(msg("Take them out"), 0, night.id, user_id, CONFIRMED).danger()),
    )


def end(night: Night, tables: Sequence[AnyTable], user_id: int, for_good: bool | None) -> Screen:
    """A weekly night can end once or for good. Both are offered, unless `for_good` says which."""

    def button(label: Text, extent: str) -> Button:
        return controls.END.button(label, 0, night.id, extent, night.stage).danger()

    question = plural(
        "Call off this game night, with {count} player signed up?",
        "Call off this game night, with {count} players signed up?",
        len(night.present),
    )
    if night.rounds:
        ranked = plural(
            "It has {count} table still playing, ranked as things stand.",
            "It has {count} tables still playing, ranked as things stand.",
            len(tables),
        )
        question = lines(
            msg("End the night now?"),
            ranked if tables else "",
            msg("A table that is on hold would count for nothing.") if night.on_hold else "",
            _own_table(night, user_id),
        )
    if not night.schedule.weekly:
        return Screen.of(question, Row(button(msg("End it"), ONCE)))
    return Screen.of(
        question,
        Row(
            None if for_good else button(msg("Only this week's"), ONCE),
            None if for_good is False else button(msg("And stop repeating"), FOR_GOOD),
        ),
    )


def _own_table(night: Night, user_id: int) -> Text:
    match = night.rounds[-1].match_of(user_id)
    if match is None or match.outcome is not None:
        return ""
    return msg("You have a seat at one of them, so that game would be unrated.")
