"""A rematch's invitation, and the score of its series."""

from bot.games.contract import AnyGame
from bot.games.text import counted, listed
from bot.screens.blocks import Row, Screen
from bot.screens.markup import dotted, escape, mention
from bot.screens.presenter import action_button
from bot.tables import actions, series
from bot.tables.table import AnyTable


def score_line(table: AnyTable, game: AnyGame) -> str:
    """Blank for a first game. Someone who sits a game out keeps their wins for the next."""
    if table.series is None or not table.series.games or game.team_event(table.options):
        return ""
    score = series.score(table, game)
    wins = [
        (name, score.wins.get(player.key, 0))
        for player, name in zip(table.entrants, table.names, strict=True)
    ]
    wins.sort(key=lambda each: -each[1])
    tally = dotted(*(f"{escape(name)} **{count}**" for name, count in wins))
    return f"Series, after {counted(score.games, 'game')}: {tally}"


def invitation(table: AnyTable, title: str, muted: frozenset[int]) -> Screen | None:
    """It pings once, and goes when everyone has joined or the game starts."""
    if not (invited := tuple(each for each in table.invited if each not in muted)):
        return None
    return Screen.notice(
        f"🔁 {listed(map(mention, invited))}: a rematch of {title}?",
        Row(action_button("Join the rematch", table.id, actions.Join()).primary()),
        occasion="rematch",
        pings=invited,
    )
