"""Everything that is kept in SQLite. The store knows rows, and nothing of any game."""

from bot.store.dailies import Dailies
from bot.store.database import Database
from bot.store.erasure import Erasure
from bot.store.glossary import Glossary
from bot.store.guests import GuestStore
from bot.store.links import LinkStore
from bot.store.logs import Logs
from bot.store.messages import Messages
from bot.store.names import Names
from bot.store.nights import NightStore
from bot.store.paces import PaceStore
from bot.store.preferences import PreferenceStore
from bot.store.races import RaceStore
from bot.store.records import Records
from bot.store.reminders import ReminderStore
from bot.store.runs import RunStore
from bot.store.servers import Servers
from bot.store.tables import TableStore


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.tables = TableStore(database)
        self.logs = Logs(database)
        self.records = Records(database)
        self.messages = Messages(database)
        self.preferences = PreferenceStore(database)
        self.glossary = Glossary(database)
        self.servers = Servers(database)
        self.paces = PaceStore(database)
        self.races = RaceStore(database)
        self.runs = RunStore(database)
        self.reminders = ReminderStore(database)
        self.dailies = Dailies(database)
        self.erasure = Erasure(database, self.logs)
        self.names = Names(database)
        self.nights = NightStore(database)
        self.links = LinkStore(database)
        self.guests = GuestStore(database)
