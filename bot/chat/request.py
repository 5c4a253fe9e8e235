"""One interaction, as a cog sees it: who it is from, and which table it is for."""

from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field

import discord

from bot.chat.audience import Audience
from bot.chat.delivery import Delivery
from bot.chat.rendering import Studio
from bot.games.contract import Refusal, Tagged, ViewT
from bot.screens.blocks import Control
from bot.screens.presenter import Scene
from bot.screens.replies import Panel, Reply
from bot.screens.table import TableScreens
from bot.service.tables import TableService
from bot.store import Store
from bot.store.preferences import Preferences
from bot.tables.actions import PersonsAction, Play
from bot.tables.table import AnyTable, Person, Phase
from bot.words.wordnet import WordNet

_MODERATION = discord.Permissions(
    administrator=True, manage_guild=True, manage_messages=True, moderate_members=True
)
_ABOUT_THE_CHANNEL = {
    "join",
    "table",
    "rematch",
    "substitute",
    "board",
    "end",
    "remove",
    "settings",
}


@dataclass(frozen=True)
class House:
    """All that a cog has to work with."""

    hall: TableService
    store: Store
    screens: TableScreens
    studio: Studio
    delivery: Delivery
    wordnet: WordNet | None


class WhichGame(Exception):
    """A command in a DM, from someone who is in several games and hasn't picked one."""


@dataclass
class Request:
    house: House
    interaction: discord.Interaction
    #: What was pressed or submitted. A slash command has a blank one.
    control: Control = field(default_factory=lambda: Control(""))
    fields: dict[str, str] = field(default_factory=dict)
    #: Closed once the interaction has been answered.
    holds: ExitStack = field(default_factory=ExitStack)
    #: As they were when the interaction came.
    preferences: Preferences = field(default_factory=Preferences)
    #: Set by `table` and `peek`.
    found: AnyTable | None = None

    @property
    def user_id(self) -> int:
        return self.interaction.user.id

    @property
    def in_dm(self) -> bool:
        return self.interaction.guild_id is None

    @property
    def guild_id(self) -> int:
        """Zero in a DM."""
        return self.interaction.guild_id or 0

    @property
    def person(self) -> Person:
        moderator = bool(self.interaction.permissions.value & _MODERATION.value)
        habits = ("auto_peel",) * self.preferences.auto_peel
        return Person(self.user_id, self.interaction.user.display_name, moderator, habits)

    @property
    def manages_server(self) -> bool:
        allowed = self.interaction.permissions
        return not self.in_dm and (allowed.manage_guild or allowed.administrator)

    @property
    def home_channel_id(self) -> int:
        """In a thread, its parent's."""
        return (
            getattr(self.interaction.channel, "parent_id", None) or self.interaction.channel_id or 0
        )

    async def table(self, *, or_latest: bool = False) -> AnyTable:
        """The table that was pressed, or the one here. `or_latest` accepts a finished one."""
        self.found = self.found or await self._find(or_latest)
        self.hold(self.found.id, self.user_id)
        if self.interaction.channel_id == self.found.channel_id:
            await self.house.delivery.reopen(self.found, self.interaction.app_permissions)
        return self.found

    async def peek(self) -> AnyTable | None:
        """The table, if there plainly is one."""
        with suppress(Refusal, WhichGame):
            self.found = self.found or await self._find(or_latest=False)
        return self.found

    async def scene_of(self, kind: type[ViewT], games: str) -> Scene[ViewT]:
        """The game as this person may see it, whether or not they are in it."""
        table = await self.table(or_latest=True)
        if table.state is None:
            raise Refusal("This game hasn't started. The host starts it with /start.")
        scene = self.house.screens.scene(table, table.people.get(self.user_id))
        if not isinstance(scene.view, kind):
            raise Refusal(f"That is for {games}. See /rules.")
        return scene

    async def own_view(self) -> object:
        """None unless they are plainly in a running game."""
        table = await self.peek()
        if table is None or table.phase is not Phase.PLAYING or self.user_id not in table.people:
            return None
        return self.house.hall.view(table, table.people[self.user_id])

    def hold(self, table_id: int, user_id: int) -> None:
        self.holds.enter_context(self.house.delivery.hold(Audience(table_id, user_id)))

    async def do(self, action: PersonsAction) -> AnyTable:
        table = await self.table()
        self.found = await self.house.hall.submit(
            table.id, self.person, action, self.interaction.id
        )
        return self.found

    async def play(self, move: Tagged) -> Panel:
        return Panel(await self.do(Play(move)))

    async def _find(self, or_latest: bool) -> AnyTable:
        hall, guild_id, channel_id = (
            self.house.hall,
            self.interaction.guild_id,
            self.interaction.channel_id or 0,
        )
        if self.control.table_id:
            return await hall.table(self.control.table_id)
        if guild_id is None:
            return await self._find_from_dm()
        here = await hall.in_channel(channel_id)
        if here and self.user_id in here.people:
            return here
        theirs = await hall.of_player(self.user_id)
        puzzles = [table for table in theirs if table.private]
        if found := puzzles[0] if puzzles and self.wants_own_game else here:
            return found
        if or_latest and (latest := await hall.store.latest_in_channel(guild_id, channel_id)):
            return await hall.table(latest)
        own = [table for table in theirs if table.guild_id == guild_id and not table.private]
        advice = f"Yours is in <#{own[0].channel_id}>." if own else "Open one with /play."
        raise Refusal(f"There is no game in this channel. {advice}")

    @property
    def wants_own_game(self) -> bool:
        """Their daily puzzle takes their commands, except those that are about this channel."""
        command = self.interaction.command
        return command is None or command.name not in _ABOUT_THE_CHANNEL

    async def _find_from_dm(self) -> AnyTable:
        tables = await self.house.hall.of_player(self.user_id)
        if not tables:
            raise Refusal("You aren't in a game. Open one in a server, with /play.")
        picked = (await self.house.store.preferences.of(self.user_id)).dm_table
        for table in tables:
            if table.id == picked or len(tables) == 1:
                return table
        raise WhichGame


Handler = Callable[[Request], Awaitable[Reply]]
