"""A rematch's invitation, and the score of its series."""

from bot.games.contract import AnyGame
from bot.games.roles import is_team_game
from bot.games.text import as_guest, as_written
from bot.screens.blocks import Row, Screen
from bot.screens.markup import dotted, mention
from bot.screens.presenter import action_button
from bot.store.people import is_guest, is_on_discord
from bot.tables import actions, series
from bot.tables.table import AnyTable
from bot.text import Text, listed, markup, msg, plural

_MOST_LISTED = 12


def score_line(table: AnyTable, game: AnyGame) -> Text:
    """The series' score, or blank. It lists absent people who are invited or have won."""
    so_far = table.origin.series
    if so_far is None or not so_far.games or is_team_game(game, table.options):
        return ""
    score = series.score(table, game)
    seated = {player.key: name for player, name in zip(table.entrants, table.names, strict=True)}
    away = {
        key: _marked(int(key), as_written(name))
        for key, name in score.names.items()
        if key not in seated and (key in score.wins or int(key) in table.origin.invited)
    }
    wins = [(name, score.wins.get(key, 0)) for key, name in (seated | away).items()]
    wins.sort(key=lambda each: -each[1])
    tally = dotted(
        *(
            markup("{name} **{count}**", name=name, count=count)
            for name, count in wins[:_MOST_LISTED]
        )
    )
    return plural(
        "Series, after {count} game: {tally}",
        "Series, after {count} games: {tally}",
        count=score.games,
        tally=tally,
    )


def still_to_join(table: AnyTable) -> Text:
    """Who has yet to join a rematch's lobby. Blank once everyone has."""
    if not table.origin.invited:
        return ""
    known = table.origin.series.names if table.origin.series else {}
    names = [
        _marked(user_id, known.get(str(user_id)) or msg("someone"))
        for user_id in table.origin.invited
    ]
    return msg("Yet to join: {names}.", names=listed(names))


def invitation(table: AnyTable, title: Text, muted: frozenset[int]) -> Screen | None:
    """The message that pings a rematch's players. None once all join or the game starts."""
    invited = tuple(
        each for each in table.origin.invited if is_on_discord(each) and each not in muted
    )
    if not invited:
        return None
    return Screen.notice(
        msg("🔁 {names}: a rematch of {title}?", names=listed(map(mention, invited)), title=title),
        Row(action_button(msg("Join the rematch"), table.id, actions.Join()).primary()),
        notification_key="rematch",
        pings=invited,
    )


def _marked(user_id: int, name: Text) -> Text:
    return as_guest(name) if is_guest(user_id) else name
