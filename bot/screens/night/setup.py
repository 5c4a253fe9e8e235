"""Choosing a night's format, rounds, games and time, until it starts."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import msgspec
from cachetools import LRUCache
from msgspec.structs import replace

from bot.games.contract import Refusal
from bot.games.roles import is_team_game
from bot.nights.night import MOST_ROUNDS, Format, GameChoice, Night, Plan, Schedule
from bot.screens import lobby
from bot.screens.blocks import Button, Control, Field, Form, Menu, Row, Screen
from bot.screens.controls import routes
from bot.screens.markup import heading, lines, small
from bot.screens.night import controls, start_choice, wording
from bot.screens.night.board import Board, rounds_planned
from bot.screens.options import Setting, find_setting
from bot.screens.replies import Instead, Reply
from bot.screens.request import Handlers, Request
from bot.service.nights.documents import NightNotFound
from bot.service.nights.nights import Nights, require_sign_up
from bot.service.nights.plans import DEFAULT_EVENING, EVENINGS
from bot.service.nights.start_times import Start
from bot.service.zones import describe_zone
from bot.tables.seating import sample_lobby
from bot.tables.table import Location
from bot.text import Text, msg, plural, sentences

#: In place of a round's number.
_EVERY_ROUND = 0
_MOST_UNOPENED = 200
_MINUTES_OFFERED = (5, 10, 15, 20, 30, 45, 60)
_FORMATS = (
    (Format.SWISS, False, msg("Everyone plays every round, at tables of about four")),
    (Format.SWISS, True, msg("Everyone plays every round; an odd one out gets a bye")),
    (Format.KNOCKOUT, False, msg("The upper half of each table goes on")),
    (Format.KNOCKOUT, True, msg("The winner of each pair goes on")),
)
#: By a field of the schedule, and its value.
_SWITCHES = {
    ("weekly", True): msg("Weekly: on"),
    ("weekly", False): msg("Weekly: off"),
    ("remind", True): msg("Reminder: on"),
    ("remind", False): msg("Reminder: off"),
}


class Wishes(NamedTuple):
    """The options of `/night open` that make its plan. Each that is None keeps the evening's."""

    evening: str | None
    format: str | None
    game: str | None
    rounds: int | None
    minutes: int | None
    pairs: bool | None
    language: str | None = None


class _Unopened(NamedTuple):
    """A night whose host is being asked which start time they meant."""

    location: Location
    plan: Plan
    timing: Schedule


class NightSetup:
    def __init__(self, nights: Nights, board: Board) -> None:
        self._nights = nights
        self._plans = nights.plans
        self._board = board
        #: By the id that the night will have.
        self._unopened: LRUCache[int, _Unopened] = LRUCache(_MOST_UNOPENED)
        self.handlers: Handlers = routes(
            controls.OPEN_AT.to(self._open_at_chosen_time),
            controls.PLAN.to(self._change_plan),
            controls.SCHEDULE.to(self._change_schedule),
            controls.ROUND.to(self._show_round),
            controls.GAME.to(self._change_game),
            controls.OPTION.to(self._change_option),
        )

    async def open(
        self,
        request: Request,
        location: Location,
        wishes: Wishes,
        timing: Schedule,
        when: str | None,
    ) -> Reply:
        """The sign-up is posted for everyone, and the host is answered with these menus."""
        guild_id = request.require_server()
        language = await self._plans.language(guild_id, typed=wishes.language)
        plan = self._plans.ready_made(wishes.evening or DEFAULT_EVENING, guild_id, language)
        games = (self._plans.short_game(wishes.game, guild_id, language),) if wishes.game else ()
        plan = Plan(
            games or plan.games,
            Format(wishes.format or plan.format),
            wishes.rounds or plan.rounds,
            wishes.minutes or plan.minutes,
            plan.pairs if wishes.pairs is None else wishes.pairs,
        )
        if wishes.rounds and plan.format is Format.KNOCKOUT:
            raise Refusal(msg("A knockout has as many rounds as it takes. Leave out `rounds`."))
        starts = self._nights.read_start(when, guild_id, request.locale)
        unopened = _Unopened(location, plan, timing)
        if len(starts) == 1:
            return await self._open(request, request.id, unopened, starts[0])
        self._unopened[request.id] = unopened
        return start_choice.question(starts, partial(controls.OPEN_AT, 0, request.id))

    async def _open_at_chosen_time(
        self, request: Request, night_id: int, at: int, zone: str
    ) -> Reply:
        if (unopened := self._unopened.get(night_id)) is None:
            try:
                return Instead(self.screen(await self._night(request, night_id)))
            except NightNotFound:
                raise Refusal(msg("That question has lapsed. Type /night open again.")) from None
        start = start_choice.chosen(at, zone, self._nights.documents.now().unix_time)
        screen = await self._open(request, night_id, unopened, start)
        self._unopened.pop(night_id, None)
        return Instead(screen)

    async def _open(
        self, request: Request, night_id: int, unopened: _Unopened, start: Start
    ) -> Screen:
        location, plan, timing = unopened
        timing = replace(timing, starts_at=start.at, zone=start.zone)
        night = await self._nights.open(night_id, request.person, location, plan, timing)
        greeting = msg(
            "The sign-up is posted, and you're on it. Change anything here until it starts."
        )
        if timing.starts_at is not None and timing.zone == "UTC":
            check = msg("Check the time: this server's is UTC, which /settings can change.")
            greeting = sentences(greeting, check)
        return self.screen(night, small(greeting))

    def screen(self, night: Night, greeting: Text = "") -> Screen:
        plan, timing = night.plan, night.schedule
        evenings = (
            controls.PLAN.button(each.title, 0, night.id, "evening", name, None, detail=each.detail)
            for name, each in EVENINGS.items()
        )
        rounds = {
            n: plural("{count} round", "{count} rounds", n) for n in range(1, MOST_ROUNDS + 1)
        }
        minutes = {
            n: msg("{minutes} minutes a round", minutes=n)
            for n in sorted({*_MINUTES_OFFERED, plan.minutes})
        }
        games = [controls.ROUND.button(msg("Every round"), 0, night.id, _EVERY_ROUND)]
        for number in range(1, rounds_planned(night) + 1):
            label, game = wording.numbered_round(number), self._board.games.title(plan.game(number))
            games.append(controls.ROUND.button(label, 0, night.id, number, detail=game))
        has_time = timing.starts_at is not None
        return Screen.of(
            lines(heading(msg("Set up the night")), greeting, self._board.plan(night)),
            Menu(msg("Take a ready-made evening…"), evenings),
            Menu(msg("Choose the game for…"), games),
            Menu(msg("Format"), (_format(night, *each) for each in _FORMATS)),
            "" if night.is_knockout else Menu(msg("Rounds"), _numbers(night, "rounds", rounds)),
            Menu(msg("Time limit"), _numbers(night, "minutes", minutes)),
            Row(
                controls.SCHEDULE.button(msg("Start time"), 0, night.id, "time", None, None),
                _switch(night, "weekly") if has_time else None,
                _switch(night, "remind") if has_time else None,
            ),
            Row(
                controls.start_button(msg("Start now"), night).success(),
                controls.PEOPLE.button(msg("Take someone out"), 0, night.id),
                controls.END.button(msg("Call it off"), 0, night.id, None, None),
            ),
        )

    async def _change_plan(
        self, request: Request, night_id: int, part: str, value: str, pairs: int | None
    ) -> Reply:
        night = await self._night(request, night_id)
        language = await self._plans.language(night.guild_id, night.plan)

        def edit(plan: Plan) -> Plan:
            match part:
                case "evening":
                    return self._plans.ready_made(value, night.guild_id, language)
                case "format":
                    return replace(plan, format=Format(value), pairs=bool(pairs))
                case "rounds" | "minutes":
                    return replace(plan, **{part: int(value)})
            raise Refusal(msg("That isn't one of a game night's options."))

        return Instead(self.screen(await self._nights.change_plan(night.id, request.person, edit)))

    async def _change_schedule(
        self, request: Request, night_id: int, field: str, value: str | None, zone: str | None
    ) -> Reply:
        night = await self._night(request, night_id)
        if value and zone:
            start = start_choice.chosen(int(value), zone, self._nights.documents.now().unix_time)
            changes: dict[str, object] = {"starts_at": start.at, "zone": start.zone}
        elif field != "time":
            changes = {field: value == "on"}
        elif not request.fields:
            place = describe_zone(self._nights.zone_of(night.guild_id))
            hint = msg("In {zone} time. Leave it blank to start when you say.", zone=place)
            box = Field("when", msg("When does it start?"), msg("Friday 8pm"), False, 60, hint=hint)
            return Form(msg("Start time"), request.control, (box,))
        else:
            starts = self._nights.read_start(request.fields["when"], night.guild_id, request.locale)
            if len(starts) > 1:
                question = start_choice.question(
                    starts, lambda at, zone: controls.SCHEDULE(0, night.id, "chosen", str(at), zone)
                )
                return Instead(question)
            changes = {"starts_at": starts[0].at, "zone": starts[0].zone}
        night = await self._nights.change_schedule(
            night.id, request.person, lambda old: replace(old, **changes)
        )
        return Instead(self.screen(night))

    async def _show_round(self, request: Request, night_id: int, number: int) -> Reply:
        night = await self._night(request, night_id)
        return Instead(self._round_screen(request, night, number))

    async def _change_game(
        self, request: Request, night_id: int, number: int, variant: str
    ) -> Reply:
        night = await self._night(request, night_id)
        language = await self._plans.language(night.guild_id, night.plan)
        game = self._plans.short_game(variant, night.guild_id, language)
        return await self._set_game(request, night, number, game)

    async def _change_option(
        self,
        request: Request,
        night_id: int,
        number: int,
        variant: str,
        key: str,
        choice: int | None,
    ) -> Reply:
        night = await self._night(request, night_id)
        game = night.plan.game(max(number, 1))
        if game.variant != variant:
            raise Refusal(msg("That round has another game now, so I did nothing."))
        with suppress(Refusal):
            await request.tables.load_language_in(game.options)
        setting = find_setting(_settings(request, game), key)
        if request.fields:
            chosen = setting.read(request.fields["value"])
        elif choice is not None:
            chosen = _values(setting)[choice]
        else:
            assert setting.typed is not None
            box = Field("value", setting.typed.prompt, setting.typed.example)
            return Form(setting.title, request.control, (box,))
        # As it will be once it has been stored.
        options = msgspec.json.decode(msgspec.json.encode(game.options | {setting.key: chosen}))
        await request.tables.load_language_in(options)
        game = self._plans.game(variant, options, night.guild_id)
        return await self._set_game(request, night, number, game)

    async def _set_game(
        self, request: Request, night: Night, number: int, game: GameChoice
    ) -> Reply:
        def edit(plan: Plan) -> Plan:
            if number == _EVERY_ROUND:
                return replace(plan, games=(game,))
            rounds = range(1, max(rounds_planned(night), number) + 1)
            return replace(plan, games=tuple(game if n == number else plan.game(n) for n in rounds))

        night = await self._nights.change_plan(night.id, request.person, edit)
        return Instead(self._round_screen(request, night, number))

    def _round_screen(self, request: Request, night: Night, number: int) -> Screen:
        game = night.plan.game(max(number, 1))
        is_mixed = number == _EVERY_ROUND and any(each != game for each in night.plan.games)
        variant = request.tables.variants[game.variant]
        shown = None if is_mixed else variant
        games = (
            Button(each.title, controls.GAME(0, night.id, number, each.name), chosen=each is shown)
            for each in self._plans.variants
        )

        def control(setting: Setting, *value: object) -> Control:
            """A value goes by its number, since its text may not fit."""
            choice = _values(setting).index(value[0]) if value else None
            return controls.OPTION(0, night.id, number, game.variant, setting.key, choice)

        chosen = sample_lobby(variant, game.options).all_options
        menus = lobby.option_menus(
            chosen, variant, _settings(request, game), lobby.OptionControls(control, control)
        )
        title = wording.numbered_round(number) if number else msg("Every round")
        now = self._board.games.with_options(game)
        if is_mixed:
            now = msg("They differ. Pick one for all.")
        return Screen.of(
            lines(heading(title), small(now)),
            Menu(msg("Game"), games),
            *(() if is_mixed else menus),
            Row(controls.HOST.button(msg("Done"), 0, night.id).primary()),
        )

    async def _night(self, request: Request, night_id: int) -> Night:
        night = await self._nights.documents.get(night_id)
        require_sign_up(night, request.person)
        return night


def _settings(request: Request, game: GameChoice) -> list[Setting]:
    """A night's games are played in one sitting, and have a winner: no pace, and no team play."""
    variant = request.tables.variants[game.variant]

    def makes_a_team(setting: Setting) -> bool:
        is_own_rule = setting.rule and setting.key in variant.defaults.__struct_fields__
        changed = {setting.key: setting.choices[0].value} if is_own_rule else {}
        return is_team_game(variant.game, replace(variant.defaults, **changed))

    settings = request.screens.settings(sample_lobby(variant, game.options))
    return [each for each in settings if each.key != "pace" and not makes_a_team(each)]


def _values(setting: Setting) -> list[object]:
    return [*(choice.value for choice in setting.choices), setting.off]


def _format(night: Night, kind: Format, pairs: bool, detail: Text) -> Button:
    name = wording.FORMATS[kind]
    return Button(
        msg("{format}, one against one", format=name) if pairs else name,
        controls.PLAN(0, night.id, "format", kind, int(pairs)),
        detail=detail,
        chosen=(kind, pairs) == (night.plan.format, night.plan.pairs),
    )


def _numbers(night: Night, field: str, labels: Mapping[int, Text]) -> list[Button]:
    current = getattr(night.plan, field)
    return [
        Button(label, controls.PLAN(0, night.id, field, str(each), None), chosen=each == current)
        for each, label in labels.items()
    ]


def _switch(night: Night, field: str) -> Button:
    is_on = getattr(night.schedule, field)
    other = "off" if is_on else "on"
    return controls.SCHEDULE.button(_SWITCHES[field, is_on], 0, night.id, field, other, None)
