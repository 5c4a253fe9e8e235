"""The services for races, put together."""

from bot.service.clock import Clock
from bot.service.ids import Ids
from bot.service.lobbies import Lobbies
from bot.service.races.closing import RaceClosing
from bot.service.races.daily import DailyPuzzles
from bot.service.races.documents import RaceDocuments
from bot.service.races.opening import RaceOpening
from bot.service.races.reminders import Reminders
from bot.service.races.runs import Runs
from bot.service.tables import TableService
from bot.store import Store


class RaceServices:
    def __init__(
        self, tables: TableService, lobbies: Lobbies, store: Store, clock: Clock, ids: Ids
    ) -> None:
        self.documents = RaceDocuments(store.races, clock)
        self.runs = Runs(self.documents, tables, store, clock, ids)
        self.opening = RaceOpening(self.documents, self.runs, tables, lobbies, store, clock)
        self.closing = RaceClosing(self.documents, tables, store, clock)
        self.daily = DailyPuzzles(self.documents, self.runs, tables, store, clock)
        self.reminders = Reminders(self.daily, store, clock)
