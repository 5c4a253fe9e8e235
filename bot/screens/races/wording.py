"""Names, standings and margins, in the words that every race screen shares."""

from collections.abc import Sequence
from datetime import date, datetime, time

from bot.games.text import distinct_names
from bot.races.standings import Margin, Placed, margin
from bot.screens.markup import bold, dotted, local_time, marked, place, small
from bot.store.runs import StoredRun
from bot.tables.table import Kind
from bot.text import Message, Text, duration, labelled, msg, plural

KINDS = {
    Kind.RACE: msg("Race"),
    Kind.DUEL: msg("Duel"),
    Kind.TIME_TRIAL: msg("Time trial"),
    Kind.DAILY: msg("Daily puzzle"),
}
EMOJI = {Kind.RACE: "🏁", Kind.DUEL: "⚔️", Kind.TIME_TRIAL: "⏱️", Kind.DAILY: "🍌"}
#: What `/history` and `/leaderboard` list besides the games under `/play`.
RECORDED_KINDS = {kind.value: KINDS[kind] for kind in (Kind.RACE, Kind.DUEL, Kind.DAILY)}

RUNS_LISTED = 10

_RACE_LEGS = (
    msg("The gap opened most before the first peel."),
    msg("The gap opened most during the peels."),
    msg("The gap opened most on the last tiles."),
)
_PUZZLE_LEGS = (
    msg("The gap opened most on the first half of the tiles."),
    msg("The gap opened most on the second half of the tiles."),
    _RACE_LEGS[2],
)


def title(kind: Kind, game: Text, day: date | None = None) -> Message:
    if day:
        return msg("Daily puzzle, {day}", day=day_name(day))
    return labelled(KINDS[kind], game)


def day_name(day: date, skeleton: str = "MMMMd") -> Message:
    return local_time(datetime.combine(day, time()), skeleton)


def names_of(runs: Sequence[StoredRun]) -> dict[int, Text]:
    """Each runner's name, by their id, made unique."""
    names = distinct_names([(run.name, run.username) for run in runs])
    return {run.user_id: name for run, name in zip(runs, names, strict=True)}


def score(run: StoredRun) -> Message:
    if run.seconds is not None:
        return duration(run.seconds)
    return plural("unfinished, {count} tile", "unfinished, {count} tiles", run.tiles)


def rows(placed: list[Placed], reader: int | None = None, most: int = RUNS_LISTED) -> list[Text]:
    """The first few runs, and the reader's own wherever it is."""
    shown = [*placed[:most], *(each for each in placed[most:] if each.run.user_id == reader)]
    names = names_of([each.run for each in shown])
    listed: list[Text] = [
        dotted(marked(_mark(each), bold(names[each.run.user_id])), score(each.run))
        for each in shown
    ]
    if others := len(placed) - len(shown):
        listed.append(small(msg("And {count} more.", count=others)))
    return listed


def margin_between(faster: StoredRun, slower: StoredRun) -> Margin | None:
    if faster.seconds is None or slower.seconds is None:
        return None
    return margin((*faster.splits, faster.seconds), (*slower.splits, slower.seconds))


def gap(by: Margin) -> Message:
    return duration(by.seconds) if by.seconds >= 1 else msg("under a second")


def where_won(by: Margin, kind: Kind) -> Text:
    legs = _PUZZLE_LEGS if kind is Kind.DAILY else _RACE_LEGS
    return "" if by.leg is None or by.seconds < 1 else legs[by.leg]


def days(count: int) -> Message:
    return plural("{count} day", "{count} days", count)


def _mark(placed: Placed) -> Text:
    """A run that wasn't finished earns no medal."""
    return "•" if placed.run.seconds is None else place(placed.place)
