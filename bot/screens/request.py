"""One thing that a person has asked for, from either front end: who they are, and at what table."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from bot.games.contract import Refusal, Seat, Tagged, ViewT
from bot.screens.blocks import Block, Control
from bot.screens.presenter import Scene
from bot.screens.replies import Panel, Reply
from bot.screens.table import TableScreens
from bot.service.tables import TableService
from bot.store.preferences import Preferences
from bot.store.servers import Server
from bot.tables.actions import PersonsAction, Play
from bot.tables.draft import require_seat
from bot.tables.table import AnyTable, Person, Phase
from bot.text import Locale, Text, msg
from bot.words.language import Language


class WhichGame(Exception):
    """The request names no table, and could be for any of several."""

    def __init__(self, tables: Sequence[AnyTable]) -> None:
        super().__init__()
        self.tables = tables


@dataclass(kw_only=True)
class Request:
    tables: TableService
    screens: TableScreens
    #: A request that is sent twice has the same id, and is applied once.
    id: int
    user_id: int
    name: str
    username: str = ""
    #: The place: a server's id, or a group DM's. None in the bot's own DM.
    guild_id: int | None = None
    channel_id: int | None = None
    #: Set if the channel is a thread.
    parent_channel_id: int | None = None
    is_moderator: bool = False
    is_manager: bool = False
    #: True if the request came from the live table, where advice can't name commands.
    on_page: bool = False
    #: What was pressed or submitted. A typed command has a blank one.
    control: Control = field(default_factory=lambda: Control(""))
    #: What was typed into a form, by field.
    fields: dict[str, str] = field(default_factory=dict)
    #: The person's preferences when the request came.
    preferences: Preferences = field(default_factory=Preferences)
    #: The table, once `table` or `table_if_any` has found it.
    found: AnyTable | None = None

    @property
    def locale(self) -> Locale:
        """The language that this person reads, and may type keywords in."""
        return self.preferences.locale

    @property
    def person(self) -> Person:
        return Person(self.user_id, self.name, self.is_moderator, self.username)

    @property
    def place(self) -> Server:
        """The settings of this server or group DM, and what the bot can do there."""
        return self.tables.servers.of(self.guild_id)

    def require_server(self) -> int:
        if self.guild_id is None:
            raise Refusal(msg("That works only in a server."))
        return self.guild_id

    def can_see(self, channel_id: int) -> bool:
        """Whether this person is known to be able to read that channel."""
        return channel_id == self.channel_id

    async def table(self, *, or_latest: bool = False) -> AnyTable:
        """The request's table. With `or_latest`, a typed command may mean a finished one."""
        table = self.found or await self.find_table(or_latest)
        self.tables.require_not_barred(table.guild_id, self.user_id)
        self.found = table
        return table

    async def table_if_any(self) -> AnyTable | None:
        with suppress(Refusal, WhichGame):
            self.found = self.found or await self.find_table(or_latest=False)
        return self.found

    async def find_table(self, or_latest: bool) -> AnyTable:
        return await self.tables.get(self.control.table_id)

    async def language(self) -> Language:
        """The table's language, in which typed words and tiles are read."""
        return self.tables.language(await self.table())

    async def seat(self) -> Seat:
        return require_seat(await self.table(), self.user_id)

    async def scene_of(self, view_type: type[ViewT], games: Text) -> Scene[ViewT]:
        """This person's scene. Any other type of view is refused, with `games` in the message."""
        table = await self.table(or_latest=True)
        if table.state is None:
            raise Refusal(
                msg("This game hasn't started."), in_chat=msg("The host starts it with /start.")
            )
        scene = self.screens.scene(table, table.people.get(self.user_id))
        if not isinstance(scene.view, view_type):
            raise Refusal(msg("That is for {games}.", games=games), in_chat=msg("See /rules."))
        return scene

    async def own_view(self, view_type: type[ViewT]) -> ViewT | None:
        """This person's view, or None unless they are playing a game with that type of view."""
        if (table := await self._table_being_played()) is None:
            return None
        view = self.tables.view(table, table.people[self.user_id])
        return view if isinstance(view, view_type) else None

    async def require_table_running(self) -> None:
        """Refuse to act while the table waits for Discord. Only a page can ask at such a time."""
        if self.on_page:
            await self.tables.clocks.require_running(await self.table())

    async def submit(self, action: PersonsAction) -> AnyTable:
        table = await self.table()
        await self.require_table_running()
        self.found = await self.tables.submit(table.id, self.person, action, self.id)
        return self.found

    async def play(self, move: Tagged) -> Panel:
        table = await self.submit(Play(move))
        if self.screens.presenter(table).ends_choice(move):
            self.screens.unfinished.forget(table.id, self.user_id)
        return Panel(table)

    async def choose(self, choice: str, *note: Block) -> Panel:
        """Take a step towards a move. See `Scene.choice`."""
        table = await self.table()
        self.screens.unfinished.choose(table.id, self.user_id, choice)
        return Panel(table, note)

    async def form_text(self) -> Text:
        """The text that a form repeats from the panel that it covers. Blank outside a game."""
        if (table := await self._table_being_played()) is None:
            return ""
        seat = table.people[self.user_id]
        return self.screens.presenter(table).form_text(self.screens.scene(table, seat), seat)

    async def _table_being_played(self) -> AnyTable | None:
        table = await self.table_if_any()
        is_playing = table and table.phase is Phase.PLAYING and self.user_id in table.people
        return table if is_playing else None


Handler = Callable[[Request], Awaitable[Reply]]
#: By the name of the control that each handles.
Handlers = Mapping[str, Handler]
