"""The one message that a night keeps in its channel: the sign-up, each round, and the podium."""

from bot.nights import schedule
from bot.nights import standings as ranking
from bot.nights.night import MOST_ENTRANTS, Night, Phase
from bot.screens.blocks import Block, Button, Row, Screen
from bot.screens.controls import RULES
from bot.screens.markup import countdown, dotted, lines, marked, small, timestamp
from bot.screens.night import controls, pictures, wording
from bot.screens.night.wording import GameNames
from bot.service.clock import Clock
from bot.text import Message, Text, abridged, channel, joined, labelled, listed, msg, plural

#: With more tables than this, only the picture says who sits where.
_MOST_TABLES_WITH_NAMES = 6
#: A knockout's sign-up shows its games for at least this many rounds.
_FEWEST_ROUNDS_PLANNED = 3
_TITLE = wording.moon_heading(msg("Game night"))


class Board:
    def __init__(self, games: GameNames, clock: Clock) -> None:
        self.games = games
        self._clock = clock

    def screen(self, night: Night) -> Screen:
        """The message is posted afresh under each round's new threads, and at the end."""
        match night.phase:
            case Phase.SIGN_UP:
                return Screen.of(*self._sign_up(night), notification_key=f"sign-up {night.invited}")
            case Phase.PLAYING:
                key = f"round {len(night.rounds)}" if night.rounds[-1].has_opened else ""
                return Screen.of(*self._round(night), notification_key=key)
            case Phase.BREAK:
                return Screen.of(*self._break(night))
            case Phase.FINISHED:
                return Screen.of(*self.final(night), notification_key="result")
        why = (
            msg("It was called off while its games were on hold.")
            if night.on_hold
            else msg("It was called off before anyone played.")
        )
        return Screen.of(_TITLE, why, _next(night))

    def plan(self, night: Night) -> Message:
        games = self.games.of_plan(night.plan, rounds_planned(night))
        return lines(
            marked("🕗", _when(night)),
            marked("🏁", wording.format_line(night.plan)),
            marked("🍌", games),
        )

    def final(self, night: Night) -> list[Block]:
        names, has_winner = wording.names(night), bool(ranking.winners(night))
        table = ranking.standings(night)
        is_longer_than_podium = len(table) > 3 or bool(night.unplaced)
        awards = (
            msg("{award}: **{figure}**, by {name}", award=title, figure=figure, name=name)
            for title, name, figure, _ in pictures.awards(night, names)
        )
        unrecorded = msg("Fewer than two people have a place, so it adds to nobody's record.")
        return [
            lines(_TITLE, headline(night), *_explanations(night, table)),
            pictures.podium(night) if has_winner else "",
            pictures.progress(night) if is_longer_than_podium or not has_winner else "",
            lines(*awards, "" if ranking.counts_in_records(night) else small(unrecorded)),
            Row(controls.STANDINGS.button(msg("Standings"), 0, night.id, None)),
        ]

    def _sign_up(self, night: Night) -> list[Block]:
        names = wording.names(night)
        players = joined(", ", (names[user_id] for user_id in night.present)) or msg("Nobody yet")
        count = msg("**Players** ({count} of {most})", count=len(night.present), most=MOST_ENTRANTS)
        host = wording.host(night)
        return [
            lines(_TITLE, self.plan(night)),
            lines(count, players),
            small(msg("Host: {name}. I seat everyone, and ping you at each round.", name=host)),
            Row(
                controls.JOIN.button(msg("Join"), 0, night.id).primary(),
                controls.LEAVE.button(msg("Leave"), 0, night.id),
                controls.start_button(msg("Start"), night).success(),
            ),
            Row(controls.HOST.button(msg("Host's controls"), 0, night.id), _RULES),
        ]

    def _round(self, night: Night) -> list[Block]:
        playing = night.rounds[-1]
        title = labelled(wording.round_title(night), self.games.title(playing.game))
        if night.on_hold:
            status = msg(
                "⏸️ I can't read this round's words, so it is on hold, with its clock stopped. It "
                "goes on as it was once whoever runs the bot has mended that."
            )
        elif night.thread_failures:
            status = msg(
                "⚠️ I can't open a thread for a table. A moderator can give me Create Public "
                "Threads here or, if the server is at Discord's limit, close some threads. "
                "I will keep trying for ten minutes."
            )
        elif not playing.has_opened:
            status = msg("I am opening the tables…")
        else:
            ends_at = max(match.ends_at or 0 for match in playing.matches)
            when = countdown(self._clock.unix_time(ends_at))
            status = msg("⏳ The round ends {when} at the latest.", when=when)
        return [
            lines(wording.moon_heading(title), status),
            pictures.progress(night),
            _tables(night) if playing.has_opened else "",
            *_buttons(night, controls.OWN_TABLE.button(msg("My table"), 0, night.id).primary()),
        ]

    def _break(self, night: Night) -> list[Block]:
        number = len(night.rounds) + 1
        game = self.games.title(night.plan.game(number))
        when = countdown(self._clock.unix_time(night.resumes_at or 0))
        status = msg(
            "⏳ Round {number}, {game}, starts {when}.", number=number, game=game, when=when
        )
        return [
            lines(wording.moon_heading(_round_is_over(night)), status),
            pictures.progress(night),
            *_buttons(night, controls.start_button(msg("Start it now"), night)),
        ]


_RULES = RULES.button(msg("Rules"), 0, "night")


def rounds_planned(night: Night) -> int:
    if not night.is_knockout:
        return night.plan.rounds
    needed = len(ranking.field_sizes(night.plan, max(len(night.present), 2)))
    return max(needed, len(night.plan.games), _FEWEST_ROUNDS_PLANNED)


def _when(night: Night) -> Message:
    timing, closes = night.schedule, countdown(schedule.closes_at(night))
    if timing.starts_at is None:
        return msg("It starts when the host says.")
    if night.overdue:
        return msg(
            "It couldn't start on time. The host can start it, or it is called off {when}.",
            when=closes,
        )
    start = joined(", ", (timestamp(timing.starts_at, "F"), countdown(timing.starts_at)))
    return dotted(start, msg("every week") if timing.weekly else None)


def _round_is_over(night: Night) -> Message:
    """No break follows a final."""
    played = len(night.rounds)
    if night.is_knockout:
        return msg("Round {number} is over", number=played)
    return msg("Round {number} of {rounds} is over", number=played, rounds=night.plan.rounds)


def headline(night: Night, names: dict[int, Text] | None = None) -> Message:
    """The one sentence that names the night's winner."""
    names = names or wording.names(night)
    match [names[user_id] for user_id in ranking.winners(night)]:
        case []:
            all_tied = all(each.place == 1 for each in ranking.standings(night))
            is_a_tie = all_tied and not night.is_knockout
            return msg("Everyone tied.") if is_a_tie else msg("It ended with no winner.")
        case [winner]:
            return msg("🏆 **{name} wins the night!**", name=winner)
        case several:
            return msg("🏆 **{names} share the night!**", names=abridged(several))


def _explanations(night: Night, table: list[ranking.Standing]) -> list[Text]:
    """Why the podium isn't simply in order of points."""
    names, found = wording.names(night), []
    if not night.is_knockout and any(
        e.tie_break is not None for e in table if e.place in (1, 2, 3)
    ):
        found.append(
            msg("Those level on points are parted by the points of the opponents they met.")
        )
    if removed := [names[each] for each in night.unplaced if each in night.removed]:
        found.append(msg("Taken out, so without a place: {names}.", names=abridged(removed)))
    if idle := [names[each] for each in night.unplaced if each not in night.removed]:
        found.append(msg("Played no game, so without a place: {names}.", names=abridged(idle)))
    return list(map(small, found))


def _tables(night: Night) -> Message:
    playing, names = night.rounds[-1], wording.names(night)
    rows = [
        dotted(
            marked("✅" if match.outcome else "▶️", channel(match.channel_id)),
            listed(names[user_id] for user_id in match.players)
            if len(playing.matches) <= _MOST_TABLES_WITH_NAMES
            else None,
        )
        for match in playing.matches
        if match.channel_id is not None
    ]
    left = sum(match.outcome is None for match in playing.matches)
    still_playing = plural("{count} table still playing", "{count} tables still playing", left)
    return lines(
        *rows,
        wording.byes(playing, names) if playing.byes else None,
        small(still_playing) if left < len(playing.matches) else None,
    )


def _buttons(night: Night, first: Button) -> list[Block]:
    takes_latecomers = not (night.is_knockout or night.in_last_round)
    return [
        Row(first, controls.STANDINGS.button(msg("Standings"), 0, night.id, None), _RULES),
        Row(
            controls.JOIN.button(msg("Join"), 0, night.id) if takes_latecomers else None,
            controls.LEAVE.button(msg("Leave"), 0, night.id),
            controls.HOST.button(msg("Host's controls"), 0, night.id),
        ),
    ]


def _next(night: Night) -> Text:
    if not night.schedule.weekly:
        return ""
    if night.missed_weeks + 1 >= schedule.MOST_MISSED_WEEKS:
        return msg(
            "That makes {weeks} weeks in a row, so it no longer repeats.",
            weeks=schedule.MOST_MISSED_WEEKS,
        )
    return msg("It comes round again next week.")
