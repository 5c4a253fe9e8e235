"""How a refusal is shown."""

from bot.games.contract import NotAWord, Refusal
from bot.screens.blocks import Block, Row, Screen
from bot.screens.lobby import latecomer_buttons, second_table_button
from bot.screens.markup import marked
from bot.screens.presenter import action_button
from bot.screens.replies import Panel, Reply
from bot.screens.request import Request
from bot.store.errors import DiskFull
from bot.tables.actions import Propose
from bot.tables.draft import Latecomer
from bot.tables.seating import TableFull
from bot.tables.table import Appeal, Kind, Phase
from bot.tables.votes import MOST_WORDS_PER_APPEAL
from bot.text import Message, msg


def database_failure(error: Exception) -> Message:
    if isinstance(error, DiskFull):
        return msg("My disk is out of space, so nothing has changed. Tell whoever runs this bot.")
    return msg("I can't reach my database, so nothing has changed. Try again shortly.")


async def explain(request: Request, refusal: Refusal, *, from_panel: bool) -> Reply:
    """The reply to a refusal. A press on a panel gets the panel back, with the reason."""
    text = marked("🚫", refusal.on_page if request.on_page else refusal.text)
    if request.found is None:
        return text
    table = await request.tables.get(request.found.id)
    note: list[Block] = [text]
    if isinstance(refusal, NotAWord) and table.kind in (Kind.CHANNEL, Kind.PRACTICE):
        words = refusal.words[:MOST_WORDS_PER_APPEAL]
        label = msg("Appeal to the table") if len(table.people) > 1 else msg("Allow it anyway")
        appeal = action_button(label, table.id, Propose(Appeal(words)))
        if appeal.control.fits:
            note.append(Row(appeal))
    has_threads = request.tables.server(table).can_post
    if isinstance(refusal, TableFull) and has_threads:
        note.append(Row(second_table_button(table)))
    if isinstance(refusal, Latecomer) and not table.private:
        note.append(latecomer_buttons(table, has_threads=has_threads))
    if from_panel and table.phase is not Phase.LOBBY and request.user_id in table.people:
        return Panel(table, tuple(note))
    if refusal.remedy:
        note.append(Row(request.screens.scene(table, None).move(*refusal.remedy)))
    return Screen.of(*note) if len(note) > 1 else text
