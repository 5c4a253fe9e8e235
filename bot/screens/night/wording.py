"""The words that a night's screens share."""

from fractions import Fraction
from itertools import groupby

from bot.games.text import counted, listed
from bot.nights.night import Format, GameChoice, Night, Plan, Round
from bot.nights.standings import Standing
from bot.screens import lobby
from bot.screens.markup import cut, dotted, escape, lines
from bot.screens.table import TableScreens
from bot.service.tables import TableService
from bot.tables import seating

#: So that 64 names fit in one message.
_LONGEST_NAME = 22


def points(value: Fraction) -> str:
    return f"{float(value):.2f}".rstrip("0").rstrip(".")


def in_points(value: Fraction) -> str:
    return "1 point" if value == 1 else f"{points(value)} points"


def names(night: Night) -> dict[int, str]:
    """Names by user, escaped. A name that has a username added to it is never cut."""
    chosen = {each.user_id: each.name for each in night.entrants}
    return {
        user_id: escape(cut(name, _LONGEST_NAME) if name == chosen[user_id] else name)
        for user_id, name in night.names.items()
    }


def host(night: Night) -> str:
    return names(night).get(night.host_id) or escape(night.organiser.name)


def round_title(night: Night) -> str:
    if not night.is_knockout:
        return f"Round {len(night.rounds)} of {night.plan.rounds}"
    return "The final" if night.in_last_round else f"Round {len(night.rounds)}"


def score(night: Night, standing: Standing) -> str:
    """What follows a name in the standings."""
    if not night.is_knockout:
        return in_points(standing.points)
    in_final = night.in_last_round and standing.reached == len(night.rounds)
    return "the final" if in_final else f"round {standing.reached}"


def tie_break(night: Night, standing: Standing) -> str:
    """The figure that decided a place, if the score alone didn't."""
    is_finalist = night.in_last_round and standing.reached == len(night.rounds)
    if standing.tie_break is None or (night.is_knockout and is_finalist):
        return ""
    return f"{'scored' if night.is_knockout else 'opponents'} {points(standing.tie_break)}"


def state(night: Night, user_id: int) -> str:
    """Why someone has no place, or isn't playing."""
    if user_id in night.removed:
        return "taken out"
    if user_id in night.unplaced:
        return "played no game"
    return "" if user_id in night.present else "withdrawn"


def byes(played: Round, names: dict[int, str]) -> str:
    title = "Bye" if len(played.byes) == 1 else "Byes"
    return f"{title}: {listed(names[user_id] for user_id in played.byes)}"


def format_line(plan: Plan) -> str:
    length = counted(plan.rounds, "round") if plan.format is Format.SWISS else "rounds"
    return dotted(
        plan.format.capitalize(),
        f"{length} of up to {plan.minutes} minutes",
        "one against one" if plan.pairs else None,
    )


class GameNames:
    def __init__(self, tables: TableService, screens: TableScreens) -> None:
        self._tables = tables
        self._screens = screens

    def title(self, game: GameChoice) -> str:
        return self._tables.variants[game.variant].title

    def with_options(self, game: GameChoice) -> str:
        variant = self._tables.variants[game.variant]
        table = seating.sample_lobby(variant, game.options)
        options = lobby.unusual_options(table, variant, self._screens.settings(table))
        return f"{variant.title} ({options})" if options else variant.title

    def of_plan(self, plan: Plan, rounds: int) -> str:
        """One line, or one for each run of rounds with the same game."""
        games = [self.with_options(plan.game(number)) for number in range(1, rounds + 1)]
        if len(set(games)) == 1:
            return games[0]
        rows = []
        for game, run in groupby(enumerate(games, start=1), key=lambda each: each[1]):
            first, *rest = (number for number, _ in run)
            rows.append(f"Rounds {first}–{rest[-1]}: {game}" if rest else f"Round {first}: {game}")
        return lines(*rows)
