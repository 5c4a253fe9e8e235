"""Keep each race's message, and each server's post of the daily puzzle, in step with its runs."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import NamedTuple

import discord
from cachetools import LRUCache

from bot.chat import errors
from bot.chat.delivery import Delivery
from bot.chat.interaction_token import InteractionToken
from bot.chat.layout import RenderedMessage
from bot.chat.posted_messages import message_at
from bot.chat.redraws import Redraws, TryLater
from bot.chat.rendering import MessageRenderer
from bot.chat.send_queue import Priority
from bot.chat.token_channels import Target, TokenChannels
from bot.games.contract import Refusal
from bot.races.race import Race
from bot.screens.blocks import Screen
from bot.screens.races.screens import RaceScreens
from bot.service.game_service import GameService
from bot.store.errors import StoreError
from bot.store.messages import Posting
from bot.tables.table import AnyTable, Kind, Phase

log = logging.getLogger(__name__)

SECONDS_BETWEEN_EDITS = 10
#: How often a daily post checks whether yesterday's winning grid may be shown yet.
_SECONDS_BETWEEN_CHECKS = 10 * 60
_MESSAGES_IN_MEMORY = 5000
#: How many of a channel's races are looked at, when a token comes to redraw them with.
_RACES_CAUGHT_UP = 10


class Subject(NamedTuple):
    """What a message is about."""

    guild_id: int
    #: A race's id, or the date of a daily puzzle.
    race: int | date


@dataclass
class _Shown:
    #: The fingerprint of the message's screen, or None if that isn't known.
    fingerprint: int | None = None
    #: The monotonic time before which it mustn't be edited.
    rests_until: float = 0
    #: Whether a run has started or ended since the bot did.
    has_changed: bool = False


class RaceMessages:
    def __init__(
        self,
        client: discord.Client,
        service: GameService,
        screens: RaceScreens,
        delivery: Delivery,
        renderer: MessageRenderer,
        token_channels: TokenChannels,
    ) -> None:
        self._client = client
        self._races = service.races
        self._store = service.store.messages
        self._servers = service.store.servers
        self._locales = service.locales
        self._time = service.clock.source
        self._screens = screens
        self._delivery = delivery
        self._renderer = renderer
        self._token_channels = token_channels
        self._shown: LRUCache[Subject, _Shown] = LRUCache(_MESSAGES_IN_MEMORY)
        self._redraws = Redraws(self._redraw)
        self._delays: dict[Subject, tuple[float, asyncio.Task[None]]] = {}
        #: By server: the day, channel and languages of the daily post that was last marked.
        self._daily_posts: dict[int, object] = {}
        token_channels.watchers.append(self._follow_channel)
        service.tables.watchers.append(self.follow_run)
        service.races.documents.watchers.append(self._follow_race)
        service.races.daily.watchers.append(lambda *subject: self._redraws.mark(Subject(*subject)))

    def follow_run(self, table: AnyTable) -> None:
        """Redraw the message of a run that has just started or ended."""
        run = table.run
        if run is None or run.guild_id is None or table.state is None:
            return
        if table.kind is Kind.DAILY:
            if run.is_ranked and table.phase is Phase.FINISHED:
                self._mark_changed(Subject(run.guild_id, date.fromisoformat(run.day)))
                # A try that ends after midnight changes the next day's podium and streak.
                self._redraws.mark(Subject(run.guild_id, self._races.daily.today_in(run.guild_id)))
        elif table.phase is Phase.FINISHED or not table.players[0].moved:
            self._mark_changed(Subject(run.guild_id, run.race_id))

    def post_daily_puzzles(self) -> None:
        """Post today's puzzle wherever it is missing. Call as days and settings change."""
        for guild_id, server in self._servers.known.items():
            today = self._races.daily.today_in(guild_id)
            post = today, server.daily_channel, server.language, server.messages
            is_wanted = server.daily_channel and self._client.get_guild(guild_id)
            if is_wanted and self._daily_posts.get(guild_id) != post:
                # The old post may have been deleted, which only an edit finds out.
                self._shown.pop(Subject(guild_id, today), None)
                self._redraws.mark(Subject(guild_id, today))
            self._daily_posts[guild_id] = post if is_wanted else None

    async def catch_up(self, seconds: float) -> None:
        """Redraw after a restart. The clock was stopped, so each closing time has moved too."""
        for race in await self._races.documents.open_or_changed_within(seconds):
            self._follow_race(race)

    def hold(self, guild_id: int, race_id: int) -> AbstractContextManager[None]:
        """Put off posting a new race, while an interaction's answer may become its message."""
        return self._redraws.hold(Subject(guild_id, race_id))

    async def screen_of(self, race: Race) -> Screen:
        screen = await self._screens.standings.public(race)
        pinged = screen.pings if race.rival else ()
        return screen.read_in(await self._locales.of_notice(race.guild_id, pinged))

    async def adopt(
        self, race: Race, message_id: int | None, screen: Screen, token: InteractionToken
    ) -> None:
        """Track an interaction's answer as the race's message."""
        assert race.guild_id is not None
        posting = Posting(race.channel_id, message_id, screen.notification_key)
        await self._store.save_for_race(race.guild_id, str(race.id), posting)
        if self._servers.of(race.guild_id).can_post:
            self._shown[Subject(race.guild_id, race.id)] = _Shown(screen.fingerprint)
        else:
            self._token_channels.adopt(message_id, token, screen)

    async def finish(self, seconds: float) -> None:
        await self._redraws.finish(seconds)
        for _, delay in self._delays.values():
            delay.cancel()

    def _mark_changed(self, subject: Subject) -> None:
        self._shown.setdefault(subject, _Shown()).has_changed = True
        self._redraws.mark(subject)

    def _mark_later(self, subject: Subject, seconds: float) -> None:
        """Unlike `Redraws.mark_within`, this doesn't make a simulator skip ahead to its end."""

        async def wait_and_mark() -> None:
            await self._time.sleep(seconds)
            del self._delays[subject]
            self._redraws.mark(subject)

        due = self._time.monotonic() + seconds
        if earlier := self._delays.get(subject):
            if earlier[0] <= due:
                return
            earlier[1].cancel()
        self._delays[subject] = due, asyncio.create_task(wait_and_mark())

    def _follow_race(self, race: Race) -> None:
        if race.guild_id is not None:
            self._redraws.mark(Subject(race.guild_id, race.id))

    async def _follow_channel(self, place_id: int, channel_id: int) -> None:
        store = self._races.documents.store
        for race_id in await store.latest_few_in_channel(place_id, channel_id, _RACES_CAUGHT_UP):
            self._redraws.mark(Subject(place_id, race_id))
        self._redraws.mark(Subject(place_id, self._races.daily.today_in(place_id)))

    async def _redraw(self, subject: Subject) -> None:
        try:
            if isinstance(subject.race, date):
                await self._redraw_daily(subject, subject.race)
            else:
                await self._redraw_race(subject, await self._races.documents.get(subject.race))
        except Refusal as refusal:
            log.warning("There is no message for %s: %s", subject, refusal)
        except (StoreError, *errors.FAILURES) as error:
            raise TryLater(errors.describe(error)) from None

    async def _redraw_race(self, subject: Subject, race: Race) -> None:
        assert race.channel_id is not None
        screen = await self.screen_of(race)
        old = await self._store.of_race(subject.guild_id, str(race.id))
        if not await self._show(subject, race.channel_id, old, screen) and _is_news(old, screen):
            posting = Posting(race.channel_id, old.message_id, screen.notification_key)
            await self._store.save_for_race(subject.guild_id, str(race.id), posting)
            await self._send_by_dm(screen, screen.pings)

    async def _redraw_daily(self, subject: Subject, day: date) -> None:
        guild_id = subject.guild_id
        if (channel_id := await self._daily_channel(guild_id, day)) is None:
            return
        old = await self._store.of_race(guild_id, str(day))
        if day != self._races.daily.today_in(guild_id) and old.channel_id != channel_id:
            return
        guild_ids = [guild.id for guild in self._client.guilds]
        guild_ids += [each for each, place in self._servers.known.items() if not place.can_post]
        screen, awaits_grid = await self._screens.daily.post(guild_id, day, guild_ids)
        screen = screen.read_in(self._locales.of_server(guild_id))
        if not await self._show(subject, channel_id, old, screen):
            await self._servers.change(guild_id, daily_channel=None)
        elif awaits_grid:
            self._mark_later(subject, _SECONDS_BETWEEN_CHECKS)

    async def _daily_channel(self, guild_id: int, day: date) -> int | None:
        """A group DM's post comes with the day's first result there."""
        server = self._servers.of(guild_id)
        if not server.is_group:
            return server.daily_channel if server.can_post else None
        tries = await self._races.runs.store.ranked_tries(guild_id, str(day))
        return guild_id if any(not each.is_running for each in tries) else None

    async def _show(self, subject: Subject, channel_id: int, old: Posting, screen: Screen) -> bool:
        """Edit or post the message, if it has changed. Returns False if the channel is lost."""
        shown, now = self._shown.setdefault(subject, _Shown()), self._time.monotonic
        is_new = _is_news(old, screen) or old.channel_id != channel_id
        if not is_new and shown.fingerprint == screen.fingerprint:
            return True
        if not is_new and now() < shown.rests_until:
            self._mark_later(subject, shown.rests_until - now())
            return True
        if not self._servers.of(subject.guild_id).can_post:
            await self._show_by_token(subject, channel_id, old, screen)
            shown.rests_until = now() + SECONDS_BETWEEN_EDITS
            return True
        await self._delivery.queue.wait(Priority.NEWS if is_new else Priority.TABLE)
        message = await self._renderer.render(screen, subject.guild_id)
        send = partial(self._post if is_new else self._edit, subject, channel_id, old)
        try:
            await self._renderer.send_or_text(message, subject.guild_id, send)
        except discord.HTTPException as error:
            if error.code not in errors.BLOCKED | errors.CHANNEL_GONE:
                raise
            log.info("Can't reach the channel of %s: %s", subject, errors.describe(error))
            return False
        finally:
            shown.rests_until = now() + (0 if is_new else SECONDS_BETWEEN_EDITS)
        shown.fingerprint = message.screen.fingerprint
        if message.lacks_pictures:
            raise TryLater("its pictures are missing")
        return True

    async def _show_by_token(
        self, subject: Subject, channel_id: int, old: Posting, screen: Screen
    ) -> None:
        is_over = screen.notification_key in ("result", "over") or (
            isinstance(subject.race, date)
            and subject.race != self._races.daily.today_in(subject.guild_id)
        )
        # A restart alone is no reason to post it again.
        may_repost = not is_over and self._shown.setdefault(subject, _Shown()).has_changed
        save = partial(self._store.save_for_race, subject.guild_id, str(subject.race))
        await self._token_channels.show(
            Target(subject.guild_id, channel_id, old, save, may_repost), screen
        )

    async def _edit(
        self, subject: Subject, channel_id: int, old: Posting, message: RenderedMessage
    ) -> None:
        if old.message_id is None:
            return await self._post(subject, channel_id, old, message)
        try:
            await message_at(self._client, old).edit(**message.to_edit())
        except discord.HTTPException as error:
            if error.code not in errors.POST_AGAIN:
                raise
            log.info("Couldn't edit the message of %s: %s", subject, errors.describe(error))
            await self._post(subject, channel_id, old, message)

    async def _post(
        self, subject: Subject, channel_id: int, old: Posting, message: RenderedMessage
    ) -> None:
        is_news = _is_news(old, message.screen)
        channel = self._client.get_partial_messageable(channel_id)
        sent = await channel.send(**message.to_post(notify=is_news))
        key = message.screen.notification_key or old.notification_key
        await self._store.save_for_race(
            subject.guild_id, str(subject.race), Posting(channel_id, sent.id, key)
        )
        if old.message_id:
            await self._delivery.queue.wait(Priority.TABLE)
            with errors.only_logged("delete an old message"):
                await message_at(self._client, old).delete()

    async def _send_by_dm(self, screen: Screen, user_ids: Iterable[int]) -> None:
        for user_id in user_ids:
            with errors.only_logged("send a race's news by DM"):
                locale = await self._locales.of_person(user_id)
                await self._delivery.post_in_dm(user_id, screen.read_in(locale))


def _is_news(old: Posting, screen: Screen) -> bool:
    return screen.is_news_after(old.notification_key)
