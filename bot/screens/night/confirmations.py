"""What a night's host is asked before doing something that ends other people's play."""

from collections.abc import Sequence

from bot.games.text import abridged, counted
from bot.nights.night import Night, Status
from bot.screens.blocks import Button, Row, Screen
from bot.screens.markup import countdown, escape, lines
from bot.screens.night import controls, wording
from bot.screens.night.controls import CONFIRMED, FOR_GOOD, ONCE, night_button
from bot.service.nights.nights import stage
from bot.tables.table import AnyTable


def start_early(night: Night) -> Screen | None:
    """None if the night isn't waiting for a start time."""
    starts_at = night.schedule.starts_at
    if night.overdue or starts_at is None:
        return None
    return Screen.of(
        f"It starts by itself {countdown(starts_at)}. Start it now, with "
        f"{counted(len(night.present), 'player')}?",
        Row(_move_on("Start it now", night)),
    )


def skip_break(night: Night) -> Screen:
    names, just_played = wording.names(night), night.rounds[-1].players
    absent = [
        names[each.user_id]
        for each in night.entrants
        if each.status is Status.ABSENT and each.user_id in just_played and not night.is_knockout
    ]
    return Screen.of(
        lines(
            f"Skip the rest of the break, and start round {len(night.rounds) + 1} now?",
            f"These haven't come back, and would miss it: {abridged(absent)}." if absent else "",
        ),
        Row(_move_on("Start it now", night)),
    )


def cut_short(night: Night, tables: Sequence[AnyTable], user_id: int) -> Screen:
    idle = [
        escape(table.names[seat])
        for table in tables
        for seat in table.people.values()
        if not table.players[seat].moved
    ]
    return Screen.of(
        lines(
            f"End round {len(night.rounds)} now, with {counted(len(tables), 'table')} still "
            "playing? Everyone is ranked as they stand.",
            _own_table(night, user_id),
            f"These haven't moved, and would be withdrawn: {abridged(idle)}." if idle else "",
        ),
        Row(_move_on("End the round", night)),
    )


def remove(night: Night, user_id: int) -> Screen:
    return Screen.of(
        lines(
            f"Take {wording.names(night)[user_id]} out of the game night? Unless they are let "
            "back in, they can't join it again or win it.",
            "A game in which they have moved stands." if night.rounds else "",
        ),
        Row(night_button("Take them out", controls.REMOVE, night.id, user_id, CONFIRMED).danger()),
    )


def end(night: Night, tables: Sequence[AnyTable], user_id: int, for_good: bool | None) -> Screen:
    """A weekly night can end once or for good. Both are offered, unless `for_good` says which."""

    def button(label: str, extent: str) -> Button:
        return night_button(label, controls.END, night.id, extent, stage(night)).danger()

    question = f"Call off this game night, with {counted(len(night.present), 'player')} signed up?"
    if night.rounds:
        ranked = f"It has {counted(len(tables), 'table')} still playing, ranked as things stand."
        question = lines(
            "End the night now?",
            ranked if tables else "",
            "A table that is on hold would count for nothing." if night.on_hold else "",
            _own_table(night, user_id),
        )
    if not night.schedule.weekly:
        return Screen.of(question, Row(button("End it", ONCE)))
    return Screen.of(
        question,
        Row(
            None if for_good else button("Only this week's", ONCE),
            None if for_good is False else button("And stop repeating", FOR_GOOD),
        ),
    )


def _own_table(night: Night, user_id: int) -> str:
    match = night.rounds[-1].match_of(user_id)
    is_playing = match is not None and match.outcome is None
    return "You have a seat at one of them, so that game would be unrated." if is_playing else ""


def _move_on(label: str, night: Night) -> Button:
    return night_button(label, controls.START, night.id, stage(night), CONFIRMED).danger()
