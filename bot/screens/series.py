"""A rematch's invitation, and the score of its series."""

from bot.games.contract import AnyGame
from bot.games.roles import team_event
from bot.games.text import counted, listed
from bot.screens.blocks import Row, Screen
from bot.screens.markup import dotted, escape, mention
from bot.screens.presenter import action_button
from bot.tables import actions, series
from bot.tables.table import AnyTable

_MOST_LISTED = 12


def score_line(table: AnyTable, game: AnyGame) -> str:
    """The series' score, or blank. It lists absent people who are invited or have won."""
    so_far = table.origin.series
    if so_far is None or not so_far.games or team_event(game, table.options):
        return ""
    score = series.score(table, game)
    seated = {player.key: name for player, name in zip(table.entrants, table.names, strict=True)}
    away = {
        key: name
        for key, name in score.names.items()
        if key not in seated and (key in score.wins or int(key) in table.origin.invited)
    }
    wins = [(name, score.wins.get(key, 0)) for key, name in (seated | away).items()]
    wins.sort(key=lambda each: -each[1])
    tally = dotted(*(f"{escape(name)} **{count}**" for name, count in wins[:_MOST_LISTED]))
    return f"Series, after {counted(score.games, 'game')}: {tally}"


def still_to_join(table: AnyTable) -> str:
    """Who has yet to join a rematch's lobby. Blank once everyone has."""
    if not table.origin.invited:
        return ""
    known = table.origin.series.names if table.origin.series else {}
    names = [escape(known.get(str(user_id), "someone")) for user_id in table.origin.invited]
    return f"Yet to join: {listed(names)}."


def invitation(table: AnyTable, title: str, muted: frozenset[int]) -> Screen | None:
    """The message that pings a rematch's players. None once all join or the game starts."""
    if not (invited := tuple(each for each in table.origin.invited if each not in muted)):
        return None
    return Screen.notice(
        f"🔁 {listed(map(mention, invited))}: a rematch of {title}?",
        Row(action_button("Join the rematch", table.id, actions.Join()).primary()),
        notification_key="rematch",
        pings=invited,
    )
