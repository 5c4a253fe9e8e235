"""/hint"""

from zlib import crc32

import msgspec
from discord import Interaction, app_commands

from bot.chat.cog import Cog, control
from bot.chat.request import Request
from bot.games.contract import Refusal
from bot.screens.blocks import Row
from bot.screens.replies import Panel, Reply
from bot.tables.draft import not_seated
from bot.tables.table import Phase
from bot.workers.threads import RULES, off_loop


class Hint(Cog):
    @app_commands.command(description="Get a nudge, or more, if the lobby allowed hints")
    @app_commands.describe(step="1 is a nudge, and the last is the move itself")
    async def hint(self, interaction: Interaction, step: app_commands.Range[int, 1, 9] = 1) -> None:
        await self.desk.answer(interaction, lambda request: self.give(request, step))

    @control("hint")
    async def give(self, request: Request, step: int = 1) -> Reply:
        table = await request.table()
        if (seat := table.people.get(request.user_id)) is None:
            raise Refusal(not_seated(table))
        if not table.terms.hints:
            raise Refusal(
                "This game has no hints. A lobby's Options can add them; it is then unrated."
            )
        if table.phase is not Phase.PLAYING:
            raise Refusal("Hints are for a game that is under way.")
        scene, asked = self.house.screens.scene(table, seat), request.control.argument
        hinter = self.house.hall.variants[table.variant].hint
        steps, move = await off_loop(RULES, lambda: hinter(scene.view, scene.lexicon))
        # A move may be too long for a button, which holds its checksum instead.
        checksum = f"do {crc32(msgspec.json.encode(move)):x}"
        if asked.startswith("do "):
            if move is None or asked != checksum:
                raise Refusal("The game has moved on since that hint, so I did nothing.")
            return await request.play(move)
        step = int(asked or step)
        button = scene.button("Do it", "hint", checksum).lit_if(True) if move else None
        if step < len(steps):
            button = scene.button("Tell me more", "hint", str(step + 1))
        return Panel(table, ("💡 " + " ".join(steps[:step]), Row(button)))
