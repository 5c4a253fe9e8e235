"""When a race is over, and what goes into the records. Nobody gets out of a loss."""

from bot.games.contract import Standing
from bot.races.race import Race, RacePhase
from bot.races.standings import Placed, standings, winners
from bot.store.results import FinishedGame, Finisher
from bot.store.runs import StoredRun
from bot.tables.draft import SECONDS_UNTIL_UNDER_WAY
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
    """A rival whose challenger never ran wins too."""
    return [placed[0].run] if race.rival and len(placed) == 1 else winners(placed)


def is_forfeit(runs: list[StoredRun]) -> bool:
    """Whether a duel had a run that was given up at once, so that nobody may gain by it."""
    enough = min([SECONDS_UNTIL_UNDER_WAY, *(run.seconds for run in runs if run.seconds)])
    return any(run.seconds is None and run.lasted < enough for run in runs)


def result(race: Race, runs: list[StoredRun]) -> FinishedGame | None:
    """What a race that has just ended adds to its server's results."""
    if race.phase is not RacePhase.FINISHED or race.guild_id is None:
        return None
    assert race.ended_at is not None
    placed, is_duel = standings(runs), race.kind is Kind.DUEL
    won, forfeit = race_winners(race, placed), is_duel and is_forfeit(runs)
    people = [
        Finisher(
            run.user_id,
            run.name,
            Standing(place, run in won, run.tiles, run.longest_word),
            rated=is_duel,
            username=run.username,
            keeps_rating=forfeit and place == 1,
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
        played_out=best.seconds is not None and not forfeit,
        rules=race.rules.key,
    )
