"""/hint"""

import asyncio

from discord import Interaction, app_commands

from bot.games.contract import Refusal
from bot.tables.draft import not_seated
from bot.tables.table import Phase
from bot.ui.cog import DeskCog, control
from bot.ui.replies import Panel, Reply
from bot.ui.screen import Row
from bot.ui.visit import Visit


class Hint(DeskCog):
    @app_commands.command(description="Get a nudge, or more, if the lobby allowed hints")
    @app_commands.describe(step="1 is a nudge, and the last is the move itself")
    async def hint(self, interaction: Interaction, step: app_commands.Range[int, 1, 9] = 1) -> None:
        await self.desk.answer(interaction, lambda visit: self.give(visit, step))

    @control("hint")
    async def give(self, visit: Visit, step: int = 1) -> Reply:
        table = await visit.table()
        if (seat := table.people.get(visit.user_id)) is None:
            raise Refusal(not_seated(table))
        if not table.terms.hints:
            raise Refusal(
                "This game has no hints. A lobby's Options can add them; it is then unrated."
            )
        if table.phase is not Phase.PLAYING:
            raise Refusal("Hints are for a game that is under way.")
        scene, step = self.house.screens.scene(table, seat), int(visit.control.argument or step)
        steps, move = await asyncio.to_thread(
            self.house.hall.variants[table.variant].hint, scene.view
        )
        button = scene.move("Do it", move).lit_if(True) if move else None
        if step < len(steps):
            button = scene.button("Tell me more", "hint", str(step + 1))
        offered = Row(button if button and button.control.fits else None)
        return Panel(table, ("💡 " + " ".join(steps[:step]), offered))
