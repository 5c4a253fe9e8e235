"""When a race is over, and what goes into the records. Nobody gets out of a loss."""

from bot.games.contract import Standing
from bot.races.race import Race, RacePhase
from bot.races.standings import Placed, standings, winners
from bot.store.results import FinishedGame, Finisher
from bot.store.runs import StoredRun
from bot.tables.table import Kind


def next_phase(race: Race, runs: list[StoredRun], now: float) -> RacePhase:
    """An open race's phase, given its runs so far. One that has begun is always waited for."""
    if any(run.is_running for run in runs):
        return RacePhase.OPEN
    if len(runs) == {Kind.TIME_TRIAL: 1, Kind.DUEL: 2}.get(race.kind):
        return RacePhase.FINISHED
    if race.takes_runs(now):
        return RacePhase.OPEN
    counted = [run for run in runs if race.rival is None or run.user_id == race.rival.user_id]
    return RacePhase.FINISHED if counted else RacePhase.EXPIRED


def race_winners(race: Race, placed: list[Placed]) -> list[StoredRun]:
    """A rival whose challenger never ran wins too. To win an open race, a run must be finished."""
    if race.rival:
        return [placed[0].run] if len(placed) == 1 else winners(placed)
    return [run for run in winners(placed) if run.seconds is not None]


def nobody_finished(runs: list[StoredRun]) -> bool:
    """If so, a duel's loser loses rating but its winner gains none."""
    return all(run.seconds is None for run in runs)


def result(race: Race, runs: list[StoredRun]) -> FinishedGame | None:
    """What a race that has just ended adds to its server's results."""
    if race.phase is not RacePhase.FINISHED or race.guild_id is None:
        return None
    assert race.ended_at is not None
    placed, is_duel = standings(runs), race.kind is Kind.DUEL
    won, is_unfinished = race_winners(race, placed), nobody_finished(runs)
    people = [
        Finisher(
            run.user_id,
            run.name,
            Standing(place, run in won, run.tiles, run.longest_word),
            rated=is_duel,
            username=run.username,
            keeps_rating=is_unfinished and place == 1,
        )
        for place, run in placed
    ]
    people += [
        Finisher(each.user_id, each.name, Standing(2, False, 0), True, each.username)
        for each in race.duellists
        if all(run.user_id != each.user_id for run in runs)
    ]
    best = placed[0].run
    return FinishedGame(
        race.id,
        race.guild_id,
        race.kind,
        race.ended_at,
        best.lasted,
        tuple(people),
        played_out=not is_unfinished,
        rules=race.rules.key,
    )
