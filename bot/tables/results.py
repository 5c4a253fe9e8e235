"""Who came where. Every screen, export and record takes its result from here."""

from typing import NamedTuple

from msgspec import json
from msgspec.structs import replace

from bot.games.contract import AnyGame, Result, Standing, ranks
from bot.games.roles import is_team_game
from bot.store.people import is_guest
from bot.store.results import FinishedGame, Finisher, Record, Team
from bot.store.runs import RunEnded, RunStarted
from bot.tables.table import AnyTable, Ending, Phase, Player, Run
from bot.text import Text


class Placing(NamedTuple):
    #: Its index in `Table.entrants`, which for anyone not replaced by a substitute is their seat.
    number: int
    player: Player[object]
    name: Text
    standing: Standing


def rank(table: AnyTable, game: AnyGame, by_the_rules: Result) -> Result:
    """A standing for each entrant: the game's own order, as changed by who left and when."""
    replaced = [Standing(len(by_the_rules) + 1, False, 0)] * len(table.past.former)
    entries = list(zip(table.entrants, [*by_the_rules, *replaced], strict=True))
    is_team = is_team_game(game, table.options)
    by_default = table.scoring.ending is Ending.LAST_ONE_IN
    gave_up = table.scoring.ending is Ending.GAVE_UP and not is_team

    def merit(player: Player[object], standing: Standing) -> tuple[int, ...]:
        if table.is_absent(player):
            return (-1,)
        return (
            by_default and player.is_present,
            not player.left,
            not (gave_up and player.is_present),
            player.left_at,
            -standing.rank,
        )

    places = ranks([merit(*entry) for entry in entries])

    def won(player: Player[object], standing: Standing, place: int) -> bool:
        if is_team:
            return standing.won and not player.left
        if len(entries) == 1:
            return standing.won and table.scoring.ending is Ending.PLAYED_OUT
        return place == 1 and max(places) > 1

    return tuple(
        replace(standing, rank=place, won=won(player, standing, place))
        for (player, standing), place in zip(entries, places, strict=True)
    )


def standings(table: AnyTable, game: AnyGame) -> Result:
    """A finished table's result, in the order of `Table.entrants`."""
    if table.scoring.result is not None:
        return table.scoring.result
    # The first release stored only the game's own result, and recorded it like this.
    result = game.result(table.state) or ()
    merits = [(not p.left, -each.rank) for p, each in zip(table.players, result, strict=True)]
    return tuple(
        replace(standing, rank=place, won=standing.won and not player.left)
        for player, standing, place in zip(table.players, result, ranks(merits), strict=True)
    )


def placings(table: AnyTable, game: AnyGame) -> list[Placing]:
    """A finished table's entrants with their standings, the best first."""
    entries = zip(table.entrants, table.names, standings(table, game), strict=True)
    found = (Placing(number, *entry) for number, entry in enumerate(entries))
    return sorted(found, key=lambda placing: placing.standing.rank)


def to_record(before: AnyTable, table: AnyTable, game: AnyGame) -> Record | None:
    """What a change to a table adds to the records, if anything."""
    if table.run and before.state is None and table.state is not None:
        return _started(table, table.run)
    if table.phase is not Phase.FINISHED:
        return None
    if table.run:
        [standing] = standings(table, game)
        return RunEnded(table.id, table.times.seconds_played, standing, table.run.splits)
    return None if table.private else _finished(table, game)


def _started(table: AnyTable, run: Run) -> RunStarted:
    [player] = table.players
    assert player.user_id is not None
    assert table.times.real_start is not None
    return RunStarted(
        run.race_id,
        player.user_id,
        table.id,
        None if run.day and not run.is_ranked else run.guild_id,
        run.channel_id,
        player.name,
        player.username,
        run.day if run.is_ranked else None,
        table.shared_options.language,
        table.times.real_start,
    )


def _finished(table: AnyTable, game: AnyGame) -> FinishedGame:
    assert table.guild_id is not None
    assert table.times.real_close is not None
    return FinishedGame(
        table.id,
        table.guild_id,
        table.variant,
        finished_at=table.times.real_close,
        seconds=table.times.seconds_played,
        people=tuple(
            Finisher(
                player.user_id,
                player.name,
                replace(standing, longest_word="") if table.has_handicaps else standing,
                rated=table.scoring.rated and not player.unrated,
                username=player.username,
            )
            for player, standing in zip(table.entrants, standings(table, game), strict=True)
            if player.user_id is not None and not is_guest(player.user_id)
        ),
        team=_team(table) if is_team_game(game, table.options) else None,
        played_out=table.scoring.ending is Ending.PLAYED_OUT and not table.has_handicaps,
        rules=None if table.shared_options.hints else _rules(table),
    )


def _rules(table: AnyTable) -> str:
    shared = table.shared_options
    return json.encode(
        [table.options, shared.language, shared.familiar, len(table.players)]
    ).decode()


def _team(table: AnyTable) -> Team | None:
    """None if hints, a guest, or words that a lone player allowed, mean that it sets no record."""
    allowed_alone = len(table.people) < 2 and table.words.allowed
    if table.shared_options.hints or table.has_guests or allowed_alone:
        return None
    options = [table.options, table.shared_options.language, table.shared_options.familiar]
    has_computers = any(player.user_id is None for player in table.players)
    return Team(len(table.players), has_computers, json.encode(options).decode())
