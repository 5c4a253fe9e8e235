"""Past games: the list, stepping through one, and its record as JSON."""

import discord
from discord import Interaction, app_commands

from bot.chat.cog import Cog, control
from bot.chat.request import Request
from bot.chat.variants import VariantName
from bot.games.contract import Refusal
from bot.games.text import abridged
from bot.screens.blocks import Button, Control, Menu, Picture, Row, Screen
from bot.screens.markup import duration, escape, lines, small
from bot.screens.replies import Download, Instead, Reply
from bot.service.replays import Replay
from bot.tables.table import Phase

GAMES_A_PAGE = 8
_JUMP = 10


class History(Cog):
    @app_commands.command(description="This server's past games, to step through or export")
    @app_commands.describe(
        game="Only this game",
        player="Only this player's games",
        number="Open this one; the latest is 1",
        export="With a number: get its record as JSON",
    )
    @app_commands.allowed_contexts(guilds=True, dms=False)
    async def history(
        self,
        interaction: Interaction,
        game: VariantName | None = None,
        player: discord.User | None = None,
        number: app_commands.Range[int, 1, 1_000_000] | None = None,
        export: bool = False,
    ) -> None:
        async def show(request: Request) -> Reply:
            filters = (game or "", player.id if player else 0)
            if number is None and not export:
                return await self._list(request, *filters, page=0)
            records = self.house.store.records
            found = await records.past_games(request.guild_id, *filters, (number or 1) - 1, 1)
            if not found:
                raise Refusal("There aren't that many past games.")
            request.control = Control("replay", found[0].table_id, "0")
            return await (self.export if export else self.step)(request)

        await self.desk.answer(interaction, show)

    @control("history")
    async def turn_page(self, request: Request) -> Reply:
        game, user_id, page = request.control.argument.split(" ")
        return await self._list(request, game, int(user_id), int(page))

    @control("replay")
    async def step(self, request: Request) -> Reply:
        replay, screens = await self._replay(request), self.house.screens
        last = len(replay) - 1
        at = min(int(request.control.argument), last)
        table = replay.at(at)
        scene = screens.scene(table, None)
        pictures = [
            b for b in screens.presenters[table.variant].table(scene) if isinstance(b, Picture)
        ]

        def go(label: str, to: int) -> Button:
            to = min(max(to, 0), last)
            return scene.button(label, "replay", str(to)).only_if(to != at)

        where = f"Step {at + 1} of {last + 1} · {duration(replay.seconds(at))} in"
        screen = Screen.of(
            lines(f"### {screens.title(table)}", small(where)),
            *pictures,
            lines(*screens.news(table, scene)),
            Row(go("Back", at - 1), go("Next", at + 1).primary()),
            Row(
                go("Start", 0),
                go(f"–{_JUMP}", at - _JUMP),
                go(f"+{_JUMP}", at + _JUMP),
                go("End", last),
            ),
            Row(
                scene.button("Export as JSON", "export"),
                Button("All games", Control("history", 0, " 0 0")),
            ),
        )
        return Instead(screen.without_pictures() if request.preferences.text_only else screen)

    @control("export")
    async def export(self, request: Request) -> Reply:
        replay = await self._replay(request)
        name = f"{replay.table.variant}-{replay.table.id}.json"
        return Download("Everything that the table saw:", name, replay.as_json())

    async def _replay(self, request: Request) -> Replay:
        table = await self.house.hall.table(request.control.table_id)
        ours = table.guild_id == request.guild_id or request.user_id in table.people
        if table.phase is not Phase.FINISHED or table.private or not ours:
            raise Refusal("That isn't one of this server's finished games.")
        return await Replay.load(self.house.hall, table)

    async def _list(self, request: Request, game: str, user_id: int, page: int) -> Reply:
        skip = page * GAMES_A_PAGE
        found = await self.house.store.records.past_games(
            request.guild_id, game, user_id, skip, GAMES_A_PAGE + 1
        )
        if not found:
            return "No such games have been finished here yet."
        rows, replays = [], []
        for number, past in enumerate(found[:GAMES_A_PAGE], start=skip + 1):
            title, who = self.house.hall.variants[past.variant].title, abridged(past.names)
            rows.append(f"`{number}` **{title}** · <t:{round(past.finished_at)}:d> · {escape(who)}")
            replays.append(
                Button(f"{number}. {title}", Control("replay", past.table_id, "0"), detail=who)
            )

        def turn(label: str, to: int) -> Button:
            return Button(label, Control("history", 0, f"{game} {user_id} {to}"))

        more = len(found) > GAMES_A_PAGE
        turns = Row(
            turn("Newer", page - 1).only_if(page > 0), turn("Older", page + 1).only_if(more)
        )
        heading = lines("### Past games", small("Players are in finishing order."))
        return Instead(
            Screen.of(
                heading, lines(*rows), Menu("Replay…", replays), turns if page or more else ""
            )
        )
