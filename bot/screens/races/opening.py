"""Starting a race, a duel or a time trial from a button, and backing out of a duel."""

from bot.games.contract import Refusal
from bot.games.crossword.options import Length
from bot.races.race import Entrant
from bot.screens import controls as table_controls
from bot.screens.blocks import Menu, Row, Screen
from bot.screens.controls import routes
from bot.screens.races import controls
from bot.screens.races.playing import Playing
from bot.screens.replies import Reply
from bot.screens.request import Handlers, Request
from bot.service.races.opening import USUAL_VARIANT, Venue
from bot.service.races.services import RaceServices
from bot.store.people import is_on_discord
from bot.tables.table import AnyTable, Kind, Phase
from bot.text import msg


class Opening:
    """Each of these answers with the person's own panel. The bot posts the race's message."""

    def __init__(self, races: RaceServices, playing: Playing) -> None:
        self._races = races
        self._opening = races.opening
        self._playing = playing
        self.handlers: Handlers = routes(
            controls.TIME_TRIAL.to(self.time_trial),
            controls.AGAIN.to(self._again),
            controls.RACE_INSTEAD.to(self._race_instead),
            controls.RACE_THESE_OPTIONS.to(self._race_these_options),
            controls.CHALLENGE_AT_TABLE.to(self._challenge_at_table),
            controls.DECLINE.to(self._decline),
            controls.WITHDRAW.to(self._withdraw),
        )

    async def time_trial(
        self, request: Request, variant: str = USUAL_VARIANT, length: Length = Length.QUICK
    ) -> Reply:
        rules = self._opening.usual_rules(request.guild_id, variant, length)
        race = await self._opening.time_trial(request.id, request.person, rules)
        return await self._playing.run(request, race)

    async def _again(self, request: Request, race_id: int) -> Reply:
        old = await self._races.closing.settle((await self._playing.visible(request, race_id)).id)
        if old.is_open:
            raise Refusal(msg("This game isn't over yet."))
        if old.rival:
            race = await self._opening.rematch(request.id, request.person, old)
        elif old.guild_id is None or old.channel_id is None:
            race = await self._opening.time_trial(request.id, request.person, old.rules)
        else:
            race = await self._opening.join_or_open(
                request.id, request.person, old.rules, Venue(old.guild_id, old.channel_id)
            )
        return await self._playing.run(request, race)

    async def _race_instead(self, request: Request) -> Reply:
        table = await request.table()
        race = await self._opening.join_or_open(
            request.id, request.person, self._opening.rules_like(table), _venue_of(table)
        )
        return await self._playing.run(request, race)

    async def _race_these_options(self, request: Request) -> Reply:
        table = await request.table()
        rules = self._opening.rules_like(table, length=None)
        race = await self._opening.open_race(request.id, request.person, rules, _venue_of(table))
        return await self._playing.run(request, race)

    async def _challenge_at_table(self, request: Request, number: int | None) -> Reply:
        table = await request.table()
        rivals = {
            place: Entrant(player.user_id, player.name, player.username)
            for place, player in enumerate(table.entrants)
            if is_on_discord(player.user_id) and player.user_id != request.user_id
        }
        if table.phase is not Phase.FINISHED or not rivals:
            raise Refusal(msg("There is nobody here to challenge."))
        if number is None and len(rivals) == 1:
            [number] = rivals
        if number not in rivals:
            choices = (
                controls.CHALLENGE_AT_TABLE.button(table.names[n], table.id, n) for n in rivals
            )
            return Screen.of(msg("Whom do you challenge to a duel?"), Menu(msg("Rival…"), choices))
        rules, venue = self._opening.rules_like(table), _venue_of(table)
        race = await self._opening.challenge(
            request.id, request.person, rivals[number], rules, venue
        )
        return await self._playing.run(request, race)

    async def _decline(self, request: Request, race_id: int) -> Reply:
        await self._races.closing.decline(request.user_id, race_id)
        off = table_controls.SETTING.button(msg("Switch challenges off"), 0, "challenges", "off")
        return Screen.of(msg("You have declined, and the duel has no result."), Row(off))

    async def _withdraw(self, request: Request, race_id: int) -> Reply:
        await self._races.closing.withdraw(request.user_id, race_id)
        return msg("You have withdrawn your challenge.")


def _venue_of(table: AnyTable) -> Venue:
    """A game night's threads are soon archived, so a race from one goes in the night's channel."""
    channel_id = table.night.channel_id if table.night else table.channel_id
    if table.kind is not Kind.CHANNEL or table.guild_id is None or channel_id is None:
        raise Refusal(msg("That works only in a server."))
    return Venue(table.guild_id, channel_id)
