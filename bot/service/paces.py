"""Each person's recent pace. A game is measured when that is first wanted, from its log."""

from bot.players import crossword_pace
from bot.players.contract import RECENT_GAMES, Pacing
from bot.players.history import AnyHistory
from bot.service.replays import Replays
from bot.service.tables import TableService, TableUnavailable
from bot.store.paces import InPublic, Measured, PaceStore
from bot.workers.threads import THINKING, in_thread

#: Games that told nothing are passed over, but only so many.
_GAMES_SEARCHED = 4


class Paces:
    def __init__(self, tables: TableService, replays: Replays, store: PaceStore) -> None:
        self._tables = tables
        self._replays = replays
        self._store = store
        tables.pace_of = self.expected

    async def expected(self, user_id: int, pacing: Pacing) -> float:
        recent = await self.recent(user_id, pacing, RECENT_GAMES)
        return pacing.expected([each.pace for each in recent if each.pace])

    async def recent(
        self, user_id: int, pacing: Pacing, most: int, shown: InPublic | None = None
    ) -> list[Measured]:
        """Their latest games that had a pace, the latest first."""
        variants = [
            name
            for name, variant in self._tables.variants.items()
            if variant.pacing and variant.pacing.family == pacing.family
        ]
        games = await self._store.latest_games(user_id, variants, shown, _GAMES_SEARCHED * most)
        found: list[Measured] = []
        for table_id, stored in games:
            measured = stored or await self._measure(user_id, table_id, pacing)
            if measured.pace:
                found.append(measured)
            if len(found) == most:
                break
        return found

    async def _measure(self, user_id: int, table_id: int, pacing: Pacing) -> Measured:
        try:
            table = await self._tables.get(table_id)
        except TableUnavailable:
            return Measured()
        seat, measured = table.seat_at_end(user_id), Measured()
        if (
            seat is not None
            and table.can_be_reviewed
            and (replay := await self._replays.load(table))
        ):
            lexicon = self._tables.context(table).lexicon
            measured = await in_thread(
                THINKING, lambda: _measured(replay.history(user_id, seat, lexicon), pacing)
            )
        await self._store.save(user_id, table_id, measured)
        return measured


def _measured(history: AnyHistory, pacing: Pacing) -> Measured:
    pace = pacing.measure(history)
    if pacing is not crossword_pace.PACING or (made := crossword_pace.progress(history)) is None:
        return Measured(pace)
    language, letters = history.lexicon.language.code, crossword_pace.letters_held(history)
    return Measured(pace, round(60 * made.tiles / made.seconds, 1), language, letters)
