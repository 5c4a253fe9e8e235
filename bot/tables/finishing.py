"""What a finished table leaves in the records."""

from msgspec.structs import replace

from bot.games.contract import AnyGame, Result, ranks
from bot.games.text import counted
from bot.store.results import FinishedGame, Finisher
from bot.tables.table import AnyTable, Kind


def standings(table: AnyTable, game: AnyGame) -> Result:
    """The game's result, except that someone who left is last, however well their stand-in did."""
    result = game.result(table.state) or ()
    merits = [(not p.left, -each.rank) for p, each in zip(table.players, result, strict=True)]
    return tuple(
        replace(standing, rank=rank, won=standing.won and not player.left)
        for player, standing, rank in zip(table.players, result, ranks(merits), strict=True)
    )


def finished(table: AnyTable, game: AnyGame, unix_time: float) -> FinishedGame:
    return FinishedGame(
        table.id,
        table.guild_id,
        table.variant,
        finished_at=unix_time,
        seconds=table.seconds_played,
        people=tuple(
            Finisher(player.user_id, player.name, standing, table.rated and not player.unrated)
            for player, standing in zip(table.players, standings(table, game), strict=True)
            if player.user_id is not None
        ),
        team_event=_team_event(table, game.team_event(table.options)),
        daily=table.kind is Kind.DAILY,
    )


def _team_event(table: AnyTable, event: str | None) -> str | None:
    """The heading that a team's time goes under. Hints and self-allowed words set no record."""
    people = sum(player.user_id is not None for player in table.players)
    if event is None or table.terms.hints or (people < 2 and table.allowed_words):
        return None
    computers = " with computers" if people < len(table.players) else ""
    return f"{event}, {counted(len(table.players), 'player')}{computers}"
