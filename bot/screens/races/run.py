"""A run's own panel: before Start, its clock, and how it ended."""

from collections.abc import Sequence
from datetime import date

from bot.races.ghosts import Ghost
from bot.races.standings import margin
from bot.screens import controls as table_controls
from bot.screens.blocks import Block, Button, Row
from bot.screens.markup import countdown, heading, lines, marked, small
from bot.screens.races import controls, wording
from bot.screens.results import replay_button, review_button
from bot.tables.table import AnyTable, Ending, Kind, Run
from bot.text import Message, Text, duration, msg, sentences

_TERMS = {
    Kind.RACE: msg("Everyone gets the same tiles, and one run."),
    Kind.DUEL: msg("You both get the same tiles, and one run. Once you start, it counts."),
    Kind.TIME_TRIAL: msg("It is a fresh deal, against your own best time."),
    Kind.DAILY: msg("Everyone gets the same tiles. This is your one try today."),
}
_UNRANKED = msg("This try is just for fun: it isn't ranked, and adds to no streak.")
GIVING_UP = {
    Kind.RACE: msg("Give up your run? It is your only one, and is ranked as it stands."),
    Kind.DUEL: msg("Give up your run? The duel still counts, with your tiles as they stand."),
    Kind.TIME_TRIAL: msg("Give up your time trial?"),
    Kind.DAILY: msg("Give up this puzzle? It is your only try."),
}


def title(table: AnyTable, run: Run, game: Text) -> Message:
    return wording.title(table.kind, game, date.fromisoformat(run.day) if run.day else None)


def before_start(
    table: AnyTable, run: Run, name: Text, rules: Text, play_live: Button | None
) -> list[Block]:
    """The rules and no tiles. Start works even after this table has closed."""
    clock = msg(
        "The clock starts when you press Start, and you have {limit}.",
        limit=duration(run.seconds_allowed),
    )
    return [
        lines(
            heading(marked(wording.EMOJI[table.kind], name)),
            rules,
            _UNRANKED if run.day and not run.is_ranked else _TERMS[table.kind],
            small(clock),
        ),
        Row(
            controls.START.button(msg("Start"), 0, run.race_id, int(run.is_ranked)).success(),
            play_live,
            table_controls.RULES.button(msg("Rules"), table.id, None),
        ),
    ]


def clock(table: AnyTable) -> Text:
    started = countdown(table.times.real_start or 0)
    return small(msg("⏱️ The clock started {when}.", when=started))


def ending(
    table: AnyTable, run: Run, ghosts: Sequence[tuple[Ghost, Text]], *, finished: bool
) -> list[Block]:
    """The result, and then its buttons."""
    if not finished:
        out_of_time = table.scoring.ending is Ending.TIME_LIMIT
        over = msg("Your try is over.") if run.day else msg("Your run is over.")
        return [sentences(msg("⏱️ Time is up.") if out_of_time else None, over), *_next(table, run)]
    time = duration(table.times.seconds_played)
    headline = (
        msg("🍌 **Solved in {time}!**", time=time)
        if run.day
        else msg(
            "🍌 **{call}, in {time}!**", call=table.options.call_names.shown.bananas, time=time
        )
    )
    if table.kind is Kind.TIME_TRIAL and not run.ghosts:
        return [
            lines(headline, msg("🎉 That is your first time here. Now beat it.")),
            *_next(table, run),
        ]
    return [lines(headline, *(_against(table, run, *each) for each in ghosts)), *_next(table, run)]


def _against(table: AnyTable, run: Run, ghost: Ghost, name: Text) -> Text:
    if ghost.run.seconds is None:
        return msg("{name} didn't finish.", name=name)
    own, theirs = (*run.splits, table.times.seconds_played), (*ghost.run.splits, ghost.run.seconds)
    is_faster = own[-1] < theirs[-1]
    by = margin(own, theirs) if is_faster else margin(theirs, own)
    gap = wording.gap(by)
    if table.kind is Kind.TIME_TRIAL and is_faster:
        said = msg("🎉 **A personal best,** by {gap}!", gap=gap)
    elif table.kind is Kind.TIME_TRIAL:
        said = msg("Your best is {time}: {gap} faster.", time=duration(theirs[-1]), gap=gap)
    elif is_faster:
        said = msg("You beat **{name}** by {gap}.", name=name, gap=gap)
    else:
        said = msg("**{name}** beat you by {gap}.", name=name, gap=gap)
    # With several ghosts, a sentence more for each would fill a phone.
    return sentences(said, wording.where_won(by, table.kind) if len(run.ghosts) == 1 else None)


def _next(table: AnyTable, run: Run) -> list[Block]:
    note: Text = ""
    first = controls.STANDINGS.button(msg("Standings"), 0, run.race_id)
    grids: Button | None = controls.GRIDS.button(msg("Grids"), 0, run.race_id, 0)
    if table.kind is Kind.TIME_TRIAL:
        first = controls.AGAIN.button(msg("Run another"), 0, run.race_id)
        grids = controls.GRIDS.button(msg("A solution"), 0, run.race_id, 0)
    elif table.kind is Kind.DUEL and run.ghosts:
        first = controls.STANDINGS.button(msg("Result"), 0, run.race_id)
        grids = controls.AGAIN.button(msg("Rematch"), 0, run.race_id)
    elif table.kind is Kind.DUEL:
        note, grids = msg("I'll tell you both the result once your rival has run."), None
    elif table.kind is Kind.DAILY:
        first, grids = controls.STANDINGS.button(msg("Ranking and streak"), 0, run.race_id), None
    return [note, Row(first.primary(), review_button(table)), Row(grids, replay_button(table))]
