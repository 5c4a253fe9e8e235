"""What a night's host can do once it is open: move it on, take someone out, and end it."""

from collections.abc import Callable

from bot.games.contract import Refusal
from bot.nights import entries
from bot.nights.night import Entrant, Night, Phase, Status
from bot.screens.blocks import MOST_MENU_OPTIONS, Block, Button, Control, Menu, Row, Screen
from bot.screens.controls import routes
from bot.screens.markup import heading, lines, small
from bot.screens.night import confirmations, controls, wording
from bot.screens.night.finding import find_night
from bot.screens.night.setup import NightSetup
from bot.screens.replies import Instead, Reply
from bot.screens.request import Handlers, Request
from bot.service.nights.nights import MovedOn, Nights, require_not_on_hold
from bot.text import Message, Text, in_context, msg

_TOO_FEW_LEFT = msg("Fewer than two people are left, so the night has ended.")


class NightHosts:
    def __init__(self, nights: Nights, setup: NightSetup) -> None:
        self._nights = nights
        self._setup = setup
        self.handlers: Handlers = routes(
            controls.HOST.to(self.show_controls),
            controls.START.to(self.start),
            controls.END.to(self._press_end),
            controls.PEOPLE.to(self.people),
            controls.REMOVE.to(self.remove),
            controls.LET_BACK.to(self._let_back),
        )

    async def show_controls(self, request: Request, night_id: int | None) -> Reply:
        night = await self._managed(request, night_id)
        if night.phase is Phase.SIGN_UP:
            return Instead(self._setup.screen(night))
        is_playing = night.phase is Phase.PLAYING
        label = msg("End the round now") if is_playing else msg("Start the next round")
        note = small(msg("The night runs by itself, so you can play."))
        return _instead(
            lines(heading(msg("Host's controls")), note),
            Row(controls.start_button(label, night)),
            Row(
                controls.PEOPLE.button(msg("Take someone out"), 0, night.id),
                controls.END.button(msg("End the night"), 0, night.id, None, None),
            ),
        )

    async def start(
        self, request: Request, night_id: int | None, shown_at: str | None, confirmed: str | None
    ) -> Reply:
        """Stop waiting: for the start, for the ready check, for a round's end, or for the next."""
        night = await self._managed(request, night_id)
        if shown_at not in (None, night.stage):
            raise MovedOn
        if not confirmed and (reply := await self._before_moving_on(request, night)):
            return reply
        after = await self._nights.move_on(night, request.person)
        if night.phase is Phase.PLAYING:
            return _instead(msg("Round {number} is ranked as it stands.", number=len(night.rounds)))
        starts = msg("Round {number} starts. Everyone gets a ping.", number=len(after.rounds))
        return _instead(starts if after.is_open else _TOO_FEW_LEFT)

    async def remove(
        self, request: Request, night_id: int | None, user_id: int, confirmed: str | None
    ) -> Reply:
        found = await find_night(request, self._nights, night_id)
        if user_id == request.user_id:
            await self._nights.leave(found.id, user_id)
            return _instead(msg("You have left the game night."))
        if not confirmed:
            entries.require_removable(found, request.person, user_id)
            return Instead(confirmations.remove(found, user_id))
        night = await self._nights.remove(found.id, request.person, user_id)
        let_back = controls.LET_BACK.button(msg("Let them back in"), 0, night.id, user_id)
        return _instead(
            msg("{name} is out of the game night.", name=wording.names(night)[user_id]),
            Row(let_back) if night.is_open else _TOO_FEW_LEFT,
        )

    async def ask_to_end(
        self, request: Request, night_id: int | None, for_good: bool | None
    ) -> Reply:
        night = await self._managed(request, night_id)
        tables = await self._nights.running_tables(night)
        return confirmations.end(night, tables, request.user_id, for_good)

    async def _before_moving_on(self, request: Request, night: Night) -> Reply:
        """What to ask or say first. None if the night may move on at once."""
        if night.phase is Phase.SIGN_UP:
            return confirmations.start_early(night) if request.control.name else None
        if night.phase is Phase.BREAK:
            return confirmations.skip_break(night)
        require_not_on_hold(night)
        if not night.rounds[-1].has_opened:
            raise Refusal(msg("I am still opening this round's tables."))
        tables = await self._nights.running_tables(night)
        if any(table.state is None for table in tables):
            await self._nights.deal_now(night, request.person)
            return msg("I have dealt every table that was waiting, whoever was ready.")
        return confirmations.cut_short(night, tables, request.user_id)

    async def _press_end(
        self, request: Request, night_id: int, extent: str | None, asked_at: str | None
    ) -> Reply:
        if extent is None:
            return await self.ask_to_end(request, night_id, None)
        night = await self._managed(request, night_id)
        for_good = extent == controls.FOR_GOOD
        # What would be lost has changed. A button from release 0.2.0 doesn't say when it asked.
        if asked_at not in (None, night.stage):
            return await self.ask_to_end(request, night_id, for_good)
        await self._nights.end(night.id, request.person, for_good=for_good)
        return _instead(msg("You ended the game night."))

    async def people(self, request: Request, night_id: int | None) -> Reply:
        night = await self._managed(request, night_id)
        removed = [each for each in night.entrants if each.status is Status.REMOVED]
        others = [each for each in night.entrants if each.status is not Status.REMOVED]
        return Screen.of(
            msg("Who must go?") if others else msg("Nobody is signed up."),
            *_menus(
                night, others, lambda user: controls.REMOVE(0, night.id, user, None), _take_out
            ),
            *_menus(night, removed, lambda user: controls.LET_BACK(0, night.id, user), _let_in),
        )

    async def _let_back(self, request: Request, night_id: int, user_id: int) -> Reply:
        await self._nights.let_back(night_id, request.person, user_id)
        return _instead(msg("They can come back now, with /night join."))

    async def _managed(self, request: Request, night_id: int | None) -> Night:
        night = await find_night(request, self._nights, night_id)
        night.require_host(request.person)
        return night


def _instead(*blocks: Block) -> Instead:
    return Instead(Screen.of(*blocks))


def _take_out(span: Text) -> Message:
    return msg("Take out: {span}", span=span) if span else msg("Take out…")


def _let_in(span: Text) -> Message:
    return msg("Let back in: {span}", span=span) if span else msg("Let back in…")


def _menus(
    night: Night,
    entrants: list[Entrant],
    control: Callable[[int], Control],
    placeholder: Callable[[Text], Message],
) -> list[Block]:
    """In alphabetical order. If it takes several menus, each placeholder is given its span."""
    names = night.names
    in_order = sorted(entrants, key=lambda each: (each.name.casefold(), each.username))
    buttons = [Button(names[each.user_id], control(each.user_id)) for each in in_order]
    if len(buttons) <= MOST_MENU_OPTIONS:
        return [Menu(placeholder(""), buttons)] if buttons else []
    parts = (buttons[n : n + MOST_MENU_OPTIONS] for n in range(0, len(buttons), MOST_MENU_OPTIONS))
    return [Menu(placeholder(_span(part)), part) for part in parts]


def _span(buttons: list[Button]) -> Message:
    return in_context(
        "names in alphabetical order",
        "{first} to {last}",
        first=buttons[0].label,
        last=buttons[-1].label,
    )
