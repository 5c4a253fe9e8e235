"""The heading, exit and ending of a private table's panel."""

from bot.screens import controls
from bot.screens.blocks import Block, Button, Row
from bot.screens.markup import countdown, lines, small
from bot.screens.presenter import action_button
from bot.screens.starting import ALL_GAMES, DAILY, LEARN, PRACTISE
from bot.tables.actions import Propose
from bot.tables.table import AnyTable, Kind, Phase, Stop
from bot.text import Text, duration, msg


def heading(table: AnyTable, title: Text) -> Text:
    if table.kind is Kind.PRACTICE:
        return small(msg("{title} · practice", title=title))
    if table.kind is Kind.DAILY and table.is_open:
        return lines(
            small(title),
            msg("**Lay all your tiles as one crossword, as fast as you can.**"),
            daily_clock(table),
        )
    return small(title)


def daily_clock(table: AnyTable) -> Text:
    started = countdown(table.times.real_start or 0)
    return small(msg("⏱️ The clock started {when}. This is your one try today.", when=started))


def exit_button(table: AnyTable) -> Button:
    if table.kind is Kind.LESSON:
        return action_button(msg("Stop the lesson"), table.id, Propose(Stop()))
    return controls.LEAVE.button(msg("Give up"), table.id)


def ending(table: AnyTable, result: Text, *, won: bool) -> list[Block]:
    """The end of a private game. `result` is the text that a public table would show."""
    if table.kind is Kind.DAILY:
        solved = msg("🍌 **Solved in {time}!**", time=duration(table.times.seconds_played))
        ranking = controls.DAILY_RESULT.button(msg("Ranking and streak"), table.id)
        return [solved if won else msg("Your try is over."), Row(ranking.primary())]
    if table.kind is Kind.LESSON and won:
        advice = msg(
            "🍌 **Bananas! That is the whole game.** In a real one everyone builds at once, "
            "and the first to finish wins."
        )
        return [advice, Row(PRACTISE.primary())]
    if table.kind is Kind.LESSON:
        return [
            msg("This lesson has stopped. You can take it again."),
            Row(LEARN.primary(), PRACTISE),
        ]
    again = controls.PRACTISE_AGAIN.button(msg("Play again"), table.id).primary()
    boards = controls.BOARD.button(msg("Boards"), table.id, None)
    return [result, Row(again, boards if table.phase is Phase.FINISHED else None)]


def other_games(table: AnyTable) -> list[Block]:
    """Suggestions of what to play next, shown in chat when a private game ends."""
    if table.kind is Kind.DAILY:
        return []
    is_lesson = table.kind is Kind.LESSON
    return [
        msg("To play with friends, type /play classic in a server.") if is_lesson else "",
        Row(DAILY, ALL_GAMES),
    ]
