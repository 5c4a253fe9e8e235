"""What a night's host can do once it is open: move it on, take someone out, and end it."""

from collections.abc import Callable

from bot.games.contract import Refusal
from bot.nights import entries
from bot.nights.night import Entrant, Night, Phase, Status
from bot.screens.blocks import MOST_MENU_OPTIONS, Block, Button, Control, Menu, Row, Screen
from bot.screens.controls import routes
from bot.screens.markup import lines, small
from bot.screens.night import confirmations, controls, wording
from bot.screens.night.controls import night_button
from bot.screens.night.finding import find_night
from bot.screens.night.setup import NightSetup
from bot.screens.replies import Instead, Reply
from bot.screens.request import Handlers, Request
from bot.service.nights.nights import MovedOn, Nights, require_not_on_hold, stage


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
        night = await self._managed(request, night_id, "use its controls")
        if night.phase is Phase.SIGN_UP:
            return Instead(self._setup.screen(night))
        label = "End the round now" if night.phase is Phase.PLAYING else "Start the next round"
        return Instead(
            Screen.of(
                lines("### Host's controls", small("The night runs by itself, so you can play.")),
                Row(night_button(label, controls.START, night.id, stage(night), None)),
                Row(
                    night_button("Take someone out", controls.PEOPLE, night.id),
                    night_button("End the night", controls.END, night.id, None, None),
                ),
            )
        )

    async def start(
        self, request: Request, night_id: int | None, shown_at: str | None, confirmed: str | None
    ) -> Reply:
        """Stop waiting: for the start, for the ready check, for a round's end, or for the next."""
        night = await self._managed(request, night_id, "start a round")
        if shown_at not in (None, stage(night)):
            raise MovedOn
        if not confirmed and (reply := await self._before_moving_on(request, night)):
            return reply
        after = await self._nights.move_on(night, request.person)
        if night.phase is Phase.PLAYING:
            return Instead(Screen.of(f"Round {len(night.rounds)} is ranked as it stands."))
        if not after.is_open:
            return Instead(Screen.of("Fewer than two people are left, so the night has ended."))
        return Instead(Screen.of(f"Round {len(after.rounds)} starts. Everyone gets a ping."))

    async def remove(
        self, request: Request, night_id: int | None, user_id: int, confirmed: str | None
    ) -> Reply:
        found = await find_night(request, self._nights, night_id)
        if user_id == request.user_id:
            await self._nights.leave(found.id, user_id)
            return Instead(Screen.of("You have left the game night."))
        if not confirmed:
            entries.require_removable(found, request.person, user_id)
            return Instead(confirmations.remove(found, user_id))
        night = await self._nights.remove(found.id, request.person, user_id)
        return Instead(
            Screen.of(
                f"{wording.names(night)[user_id]} is out of the game night.",
                Row(night_button("Let them back in", controls.LET_BACK, night.id, user_id))
                if night.is_open
                else "Fewer than two people are left, so the night has ended.",
            )
        )

    async def ask_to_end(
        self, request: Request, night_id: int | None, for_good: bool | None
    ) -> Reply:
        night = await self._managed(request, night_id, "end the night")
        tables = await self._nights.running_tables(night)
        return confirmations.end(night, tables, request.user_id, for_good)

    async def _before_moving_on(self, request: Request, night: Night) -> Reply:
        """What to ask or say first. None if the night may move on at once."""
        if night.phase is Phase.SIGN_UP:
            return confirmations.start_early(night) if request.control.name else None
        if night.phase is Phase.BREAK:
            return confirmations.skip_break(night)
        require_not_on_hold(night)
        if any(not (match.ends_at or match.outcome) for match in night.rounds[-1].matches):
            raise Refusal("I am still opening this round's tables.")
        tables = await self._nights.running_tables(night)
        if any(table.state is None for table in tables):
            await self._nights.deal_now(night, request.person)
            return "I have dealt every table that was waiting, whoever was ready."
        return confirmations.cut_short(night, tables, request.user_id)

    async def _press_end(
        self, request: Request, night_id: int, extent: str | None, asked_at: str | None
    ) -> Reply:
        if extent is None:
            return await self.ask_to_end(request, night_id, None)
        night = await self._managed(request, night_id, "end the night")
        for_good = extent == controls.FOR_GOOD
        # What would be lost has changed. A button from release 0.2.0 doesn't say when it asked.
        if asked_at not in (None, stage(night)):
            return await self.ask_to_end(request, night_id, for_good)
        await self._nights.end(night.id, request.person, for_good=for_good)
        return Instead(Screen.of("You ended the game night."))

    async def people(self, request: Request, night_id: int | None) -> Reply:
        night = await self._managed(request, night_id, "take someone out")
        removed = [each for each in night.entrants if each.status is Status.REMOVED]
        others = [each for each in night.entrants if each.status is not Status.REMOVED]
        return Screen.of(
            "Who must go?" if others else "Nobody is signed up.",
            *_menus(
                night, "Take out", lambda user: controls.REMOVE(0, night.id, user, None), others
            ),
            *_menus(
                night, "Let back in", lambda user: controls.LET_BACK(0, night.id, user), removed
            ),
        )

    async def _let_back(self, request: Request, night_id: int, user_id: int) -> Reply:
        await self._nights.let_back(night_id, request.person, user_id)
        return Instead(Screen.of("They can come back now, with /night join."))

    async def _managed(self, request: Request, night_id: int | None, to_do: str) -> Night:
        night = await find_night(request, self._nights, night_id)
        night.require_open()
        night.require_host(request.person, to_do)
        return night


def _menus(
    night: Night, verb: str, control: Callable[[int], Control], entrants: list[Entrant]
) -> list[Block]:
    """In alphabetical order, over as many menus as it takes."""
    names = night.names
    buttons = [Button(names[e.user_id], control(e.user_id)) for e in entrants]
    buttons.sort(key=lambda button: button.label.casefold())
    if len(buttons) <= MOST_MENU_OPTIONS:
        return [Menu(f"{verb}…", buttons)] if buttons else []
    parts = (buttons[n : n + MOST_MENU_OPTIONS] for n in range(0, len(buttons), MOST_MENU_OPTIONS))
    return [Menu(f"{verb}: {part[0].label} to {part[-1].label}", part) for part in parts]
