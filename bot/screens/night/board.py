"""The one message that a night keeps in its channel: the sign-up, each round, and the podium."""

from bot.games.text import abridged, counted, listed
from bot.nights import schedule
from bot.nights import standings as ranking
from bot.nights.night import MOST_ENTRANTS, Night, Phase
from bot.screens.blocks import Block, Button, Row, Screen
from bot.screens.controls import RULES
from bot.screens.markup import countdown, dotted, duration, lines, small
from bot.screens.night import controls, pictures, wording
from bot.screens.night.controls import night_button
from bot.screens.night.wording import GameNames
from bot.service.clock import Clock
from bot.service.nights.nights import stage

#: With more tables than this, only the picture says who sits where.
_MOST_TABLES_WITH_NAMES = 6
#: A knockout's sign-up shows its games for at least this many rounds.
_FEWEST_ROUNDS_PLANNED = 3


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
                notification_key = f"round {len(night.rounds)}" if _is_open(night) else ""
                return Screen.of(*self._round(night), notification_key=notification_key)
            case Phase.BREAK:
                return Screen.of(*self._break(night))
            case Phase.FINISHED:
                return Screen.of(*self.final(night), notification_key="result")
        why = "while its games were on hold" if night.on_hold else "before anyone played"
        return Screen.of("## 🌙 Game night", f"It was called off {why}.", _next(night))

    def plan(self, night: Night) -> str:
        games = self.games.of_plan(night.plan, rounds_planned(night))
        return lines(when(night), f"🏁 {wording.format_line(night.plan)}", f"🍌 {games}")

    def final(self, night: Night) -> list[Block]:
        names, has_winner = wording.names(night), bool(ranking.winners(night))
        best, fastest = ranking.best_word(night), ranking.fastest_win(night)
        table = ranking.standings(night)
        is_longer_than_podium = len(table) > 3 or bool(night.unplaced)
        return [
            lines("## 🌙 Game night", headline(night), *_explanations(night, table)),
            pictures.podium(night) if has_winner else "",
            pictures.progress(night) if is_longer_than_podium or not has_winner else "",
            lines(
                f"Best word: **{best.word}**, by {names[best.user_id]}" if best else "",
                f"Fastest win: **{duration(fastest.seconds)}**, by {names[fastest.user_id]}"
                if fastest
                else "",
                small("Fewer than two people have a place, so it adds to nobody's record.")
                if not ranking.counts_in_records(night)
                else "",
            ),
            Row(night_button("Standings", controls.STANDINGS, night.id, None)),
        ]

    def _sign_up(self, night: Night) -> list[Block]:
        names = wording.names(night)
        players = ", ".join(names[user_id] for user_id in night.present) or "Nobody yet"
        return [
            lines("## 🌙 Game night", self.plan(night)),
            lines(f"**Players** ({len(night.present)} of {MOST_ENTRANTS})", players),
            small(f"Host: {wording.host(night)}. I seat everyone, and ping you at each round."),
            Row(
                night_button("Join", controls.JOIN, night.id).primary(),
                night_button("Leave", controls.LEAVE, night.id),
                night_button("Start", controls.START, night.id, stage(night), None).success(),
            ),
            Row(night_button("Host's controls", controls.HOST, night.id), _RULES),
        ]

    def _round(self, night: Night) -> list[Block]:
        playing = night.rounds[-1]
        heading = f"## 🌙 {wording.round_title(night)}: {self.games.title(playing.game)}"
        if night.on_hold:
            status = (
                "⏸️ I can't read this round's words, so it is on hold, with its clock stopped. It "
                "goes on as it was once whoever runs the bot has mended that."
            )
        elif night.thread_failures:
            status = (
                "⚠️ I can't open a thread for a table. A moderator can give me Create Public "
                "Threads here or, if the server is at Discord's limit, close some threads. "
                "I will keep trying for ten minutes."
            )
        elif not _is_open(night):
            status = "I am opening the tables…"
        else:
            ends_at = max(match.ends_at or 0 for match in playing.matches)
            status = f"⏳ The round ends {countdown(self._clock.unix_time(ends_at))} at the latest."
        return [
            lines(heading, status),
            pictures.progress(night),
            _tables(night) if _is_open(night) else "",
            *_buttons(night, night_button("My table", controls.OWN_TABLE, night.id).primary()),
        ]

    def _break(self, night: Night) -> list[Block]:
        following = len(night.rounds) + 1
        game = self.games.title(night.plan.game(following))
        starts = countdown(self._clock.unix_time(night.resumes_at or 0))
        return [
            lines(
                f"## 🌙 {wording.round_title(night)} is over",
                f"⏳ Round {following}, {game}, starts {starts}.",
            ),
            pictures.progress(night),
            *_buttons(
                night, night_button("Start it now", controls.START, night.id, stage(night), None)
            ),
        ]


_RULES = RULES.button("Rules", 0, "night")


def rounds_planned(night: Night) -> int:
    if not night.is_knockout:
        return night.plan.rounds
    needed = len(ranking.field_sizes(night.plan, max(len(night.present), 2)))
    return max(needed, len(night.plan.games), _FEWEST_ROUNDS_PLANNED)


def when(night: Night) -> str:
    timing, closes = night.schedule, countdown(schedule.closes_at(night))
    if timing.starts_at is None:
        return "🕗 It starts when the host says."
    if night.overdue:
        return f"🕗 It couldn't start on time. The host can start it, or it is called off {closes}."
    start = f"<t:{round(timing.starts_at)}:F>, {countdown(timing.starts_at)}"
    return dotted(f"🕗 {start}", "every week" if timing.weekly else None)


def headline(night: Night, names: dict[int, str] | None = None) -> str:
    """The one sentence that names the night's winner."""
    names = names or wording.names(night)
    match [names[user_id] for user_id in ranking.winners(night)]:
        case []:
            all_tied = all(each.place == 1 for each in ranking.standings(night))
            is_a_tie = all_tied and not night.is_knockout
            return "Everyone tied." if is_a_tie else "It ended with no winner."
        case [winner]:
            return f"🏆 **{winner} wins the night!**"
        case several:
            return f"🏆 **{abridged(several)} share the night!**"


def _explanations(night: Night, table: list[ranking.Standing]) -> list[str]:
    """Why the podium isn't simply in order of points."""
    names, found = wording.names(night), []
    if not night.is_knockout and any(
        e.tie_break is not None for e in table if e.place in (1, 2, 3)
    ):
        found.append("Those level on points are parted by the points of the opponents they met.")
    if removed := [names[each] for each in night.unplaced if each in night.removed]:
        found.append(f"Taken out, so without a place: {abridged(removed)}.")
    if idle := [names[each] for each in night.unplaced if each not in night.removed]:
        found.append(f"Played no game, so without a place: {abridged(idle)}.")
    return list(map(small, found))


def _is_open(night: Night) -> bool:
    return all(match.ends_at or match.outcome for match in night.rounds[-1].matches)


def _tables(night: Night) -> str:
    playing, names = night.rounds[-1], wording.names(night)
    rows = [
        dotted(
            f"{'✅' if match.outcome else '▶️'} <#{match.channel_id}>",
            listed(names[user_id] for user_id in match.players)
            if len(playing.matches) <= _MOST_TABLES_WITH_NAMES
            else None,
        )
        for match in playing.matches
        if match.channel_id is not None
    ]
    left = sum(match.outcome is None for match in playing.matches)
    return lines(
        *rows,
        wording.byes(playing, names) if playing.byes else None,
        small(f"{counted(left, 'table')} still playing") if left < len(playing.matches) else None,
    )


def _buttons(night: Night, first: Button) -> list[Block]:
    takes_latecomers = not (night.is_knockout or night.in_last_round)
    return [
        Row(first, night_button("Standings", controls.STANDINGS, night.id, None), _RULES),
        Row(
            night_button("Join", controls.JOIN, night.id) if takes_latecomers else None,
            night_button("Leave", controls.LEAVE, night.id),
            night_button("Host's controls", controls.HOST, night.id),
        ),
    ]


def _next(night: Night) -> str:
    if not night.schedule.weekly:
        return ""
    if night.missed_weeks + 1 >= schedule.MOST_MISSED_WEEKS:
        return f"That makes {schedule.MOST_MISSED_WEEKS} weeks in a row, so it no longer repeats."
    return "It comes round again next week."
