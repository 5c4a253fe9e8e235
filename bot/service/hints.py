"""Hints, at tables that allow them."""

from bot.games.contract import Refusal
from bot.players.contract import Hint
from bot.service.tables import TableService
from bot.tables.draft import require_seat
from bot.tables.table import AnyTable, Phase
from bot.text import msg
from bot.workers.threads import RULES, in_thread


async def hint_for(tables: TableService, table: AnyTable, user_id: int) -> Hint:
    seat = require_seat(table, user_id)
    if not table.gives_hints_to(seat):
        raise Refusal(
            msg("This game has no hints. A lobby's Options can add them; it is then unrated.")
        )
    if table.phase is not Phase.PLAYING:
        raise Refusal(msg("Hints are for a game that is under way."))
    hint = tables.variants[table.variant].hint
    view, lexicon = tables.view(table, seat), tables.context(table).lexicon
    return await in_thread(RULES, lambda: hint(view, lexicon))
