"""The heading, exit and ending of a private table's panel."""

from bot.screens import controls
from bot.screens.blocks import Block, Button, Row
from bot.screens.markup import lines, small
from bot.screens.presenter import action_button
from bot.screens.races import run
from bot.screens.results import replay_button, review_button
from bot.screens.starting import ALL_GAMES, DAILY, LEARN, PRACTISE
from bot.tables.actions import Propose
from bot.tables.table import AnyTable, Kind, Phase, Stop
from bot.text import Text, duration, msg


def heading(table: AnyTable, title: Text) -> Text:
    if table.kind is Kind.PRACTICE:
        return small(msg("{title} · practice", title=title))
    if table.run and table.is_open:
        goal = msg("**Lay all your tiles as one crossword, as fast as you can.**")
        return lines(small(title), goal if table.run.day else None, run.clock(table))
    return small(title)


def exit_button(table: AnyTable) -> Button:
    if table.kind is Kind.LESSON:
        return action_button(msg("Stop the lesson"), table.id, Propose(Stop()))
    return controls.LEAVE.button(msg("Give up"), table.id)


def ending(table: AnyTable, result: Text, *, won: bool) -> list[Block]:
    """The end of any private game but a run. `result` is what a public table would show."""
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
    if table.kind is Kind.POSITION:
        solved = msg(
            "🍌 **You found a way, in {time}!**", time=duration(table.times.seconds_played)
        )
        return [
            solved if won else msg("Its review can deal this position again."),
            Row(PRACTISE.primary()),
        ]
    again = controls.PRACTISE_AGAIN.button(msg("Play again"), table.id).primary()
    boards = controls.BOARD.button(msg("Boards"), table.id, None)
    return [
        result,
        Row(again, review_button(table)),
        Row(boards if table.phase is Phase.FINISHED else None, replay_button(table)),
    ]


def other_games(table: AnyTable) -> list[Block]:
    """Suggestions of what to play next, shown in chat when a private game ends."""
    if table.run:
        return []
    is_lesson = table.kind is Kind.LESSON
    return [
        msg("To play with friends, type /play classic in a server.") if is_lesson else "",
        Row(DAILY, ALL_GAMES),
    ]
