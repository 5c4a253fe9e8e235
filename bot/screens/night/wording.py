"""The words that a night's screens share."""

from fractions import Fraction
from itertools import groupby

from bot.games.text import as_written
from bot.nights.night import Format, GameChoice, Night, Plan, Round
from bot.nights.standings import Standing
from bot.screens import lobby
from bot.screens.markup import dotted, heading, lines, marked, shortened
from bot.screens.table import TableScreens
from bot.service.tables import TableService
from bot.tables import seating
from bot.text import Message, Text, in_context, labelled, listed, markup, msg, number, plural

#: So that 64 names fit in one message.
_LONGEST_NAME = 22

FORMATS = {
    Format.SWISS: in_context("a tournament's format", "Swiss"),
    Format.KNOCKOUT: in_context("a tournament's format", "Knockout"),
}


def moon_heading(title: Text, level: int = 2) -> Message:
    return heading(marked("🌙", title), level)


def points(value: Fraction) -> Message:
    return number(float(value), "0.##")


def in_points(value: Fraction) -> Message:
    if value.denominator == 1:
        return plural("{count} point", "{count} points", int(value))
    # Translators: a number such as 1.5. The form is chosen by its whole part.
    return plural("{fraction} points", "{fraction} points", int(value), fraction=points(value))


def names(night: Night) -> dict[int, Text]:
    """Names by user. A name that has a username added to it is never cut."""
    return {user_id: shortened(name, _LONGEST_NAME) for user_id, name in night.names.items()}


def host(night: Night) -> Text:
    return names(night).get(night.host_id) or as_written(night.organiser.name)


def numbered_round(count: int) -> Message:
    return msg("Round {number}", number=count)


def round_title(night: Night) -> Message:
    played = len(night.rounds)
    if not night.is_knockout:
        return msg("Round {number} of {rounds}", number=played, rounds=night.plan.rounds)
    return msg("The final") if night.in_last_round else numbered_round(played)


def standings_title(night: Night) -> Message:
    played = len(night.rounds)
    if not night.is_open:
        return msg("Standings")
    if not night.is_knockout:
        return msg("Standings: round {number} of {rounds}", number=played, rounds=night.plan.rounds)
    if night.in_last_round:
        return msg("Standings: the final")
    return msg("Standings: round {number}", number=played)


def score(night: Night, standing: Standing) -> Message:
    """What follows a name in the standings."""
    if not night.is_knockout:
        return in_points(standing.points)
    if _is_finalist(night, standing):
        return msg("the final")
    return msg("round {number}", number=standing.reached)


def caption(night: Night, standing: Standing) -> Message:
    """What is written on a step of the podium."""
    if not night.is_knockout:
        return in_points(standing.points)
    if standing.place == 1:
        return msg("Champion")
    return msg("The final") if _is_finalist(night, standing) else numbered_round(standing.reached)


def opponents(value: Fraction) -> Message:
    # Translators: the points of the opponents that a player has met.
    return msg("opponents {points}", points=points(value))


def tie_break(night: Night, standing: Standing) -> Text:
    """The figure that decided a place, if the score alone didn't."""
    if standing.tie_break is None or (night.is_knockout and _is_finalist(night, standing)):
        return ""
    if night.is_knockout:
        return msg("scored {points}", points=points(standing.tie_break))
    return opponents(standing.tie_break)


def _is_finalist(night: Night, standing: Standing) -> bool:
    return night.in_last_round and standing.reached == len(night.rounds)


def state(night: Night, user_id: int) -> Text:
    """Why someone has no place, or isn't playing."""
    if user_id in night.removed:
        return msg("taken out")
    if user_id in night.unplaced:
        return msg("played no game")
    return "" if user_id in night.present else msg("withdrawn")


def byes(played: Round, names: dict[int, Text]) -> Message:
    who = listed(names[user_id] for user_id in played.byes)
    return plural("Bye: {names}", "Byes: {names}", len(played.byes), names=who)


def format_line(plan: Plan) -> Message:
    length = msg("rounds of up to {minutes} minutes", minutes=plan.minutes)
    if plan.format is Format.SWISS:
        length = plural(
            "{count} round of up to {minutes} minutes",
            "{count} rounds of up to {minutes} minutes",
            plan.rounds,
            minutes=plan.minutes,
        )
    return dotted(FORMATS[plan.format], length, msg("one against one") if plan.pairs else None)


class GameNames:
    def __init__(self, tables: TableService, screens: TableScreens) -> None:
        self._tables = tables
        self._screens = screens

    def title(self, game: GameChoice) -> Text:
        return self._tables.variants[game.variant].title

    def with_options(self, game: GameChoice) -> Text:
        variant = self._tables.variants[game.variant]
        table = seating.sample_lobby(variant, game.options)
        options = lobby.unusual_options(table, variant, self._screens.settings(table))
        if not options:
            return variant.title
        return markup("{game} ({options})", game=variant.title, options=options)

    def of_plan(self, plan: Plan, rounds: int) -> Text:
        """One line, or one for each run of rounds with the same game."""
        games = [self.with_options(plan.game(each)) for each in range(1, rounds + 1)]
        if len(set(games)) == 1:
            return games[0]
        rows = []
        for game, run in groupby(enumerate(games, start=1), key=lambda each: each[1]):
            first, *rest = (each for each, _ in run)
            which = (
                msg("Rounds {first}–{last}", first=first, last=rest[-1])
                if rest
                else numbered_round(first)
            )
            rows.append(labelled(which, game))
        return lines(*rows)
