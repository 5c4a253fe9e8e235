"""A game night on the simulated server, played through the real cogs."""

import discord
from msgspec.structs import replace

from bot.nights.rounds import BREAK_SECONDS
from tests.harness import buttons, text


class Venue:
    """People are known by their number among the server's members."""

    def __init__(self, server):
        self.server = server

    async def open(self, players, **options):
        self.server.crowd(players)
        answer = await self.server.run(0, "night open", **options)
        [self.id] = self.server.service.nights.documents.open
        for person in range(1, players):
            await self.server.run(person, "night join")
        return answer

    async def start(self, players, **options):
        await self.open(players, **options)
        await self.server.run(0, "night start")

    async def night(self):
        return await self.server.service.nights.documents.get(self.id)

    async def tables(self):
        found = await self.server.service.nights.running_tables(await self.night())
        return sorted(found, key=lambda table: table.id)

    def people(self, table):
        ids = [member.id for member in self.server.members]
        return [ids.index(user_id) for user_id in table.people]

    def thread(self, table):
        [found] = [each for each in self.server.channel.threads if each.id == table.channel_id]
        return found

    async def run(self, person, table, command, /, **options):
        return await self.server.members[person].slash(self.thread(table), command, **options)

    def board(self):
        """The night's newest message that isn't a notice."""
        return self.boards()[-1]

    def boards(self):
        shown = (each for each in self.server.channel.history() if not each.flags.ephemeral)
        return [each for each in shown if not each.content and "🌙" in text(each)]

    def notices(self, channel=None):
        history = (channel or self.server.channel).history()
        sent = (each for each in history if each.type is discord.MessageType.default)
        return [each for each in sent if each.content and not each.flags.ephemeral]

    def pinged(self):
        """Each message that was allowed to ping: its text, and the users and roles."""
        sent = (each.json for each in self.server.env.http_requests if each.method == "POST")
        found = []
        for body in (each for each in sent if isinstance(each, dict)):
            allowed = body.get("allowed_mentions") or {}
            if ids := [*allowed.get("users", ()), *allowed.get("roles", ())]:
                found.append((body.get("content"), set(map(int, ids))))
        return found

    async def ready(self, table):
        [call] = self.notices(self.thread(table))
        assert buttons(call) == {"Ready": True}
        for person in self.people(table):
            panel = await self.server.members[person].click(call, label="Ready")
        return panel

    async def move(self, table, absent=()):
        """At a dealt table of Classic, the lower a person's number, the more tiles they lay."""
        table = await self.server.tables.get(table.id)
        order = sorted(self.people(table))
        words = dict(zip(order, ("BANANA", "MELON", "PEAR", "FIG", "AT"), strict=False))
        hands = [words[each] + ("" if each == order[0] else "Q") for each in self.people(table)]
        boards = tuple(replace(b, hand=h) for b, h in zip(table.state.boards, hands, strict=True))
        state = replace(table.state, boards=boards, bunch="")
        self.server.tables._tables[table.id] = replace(table, state=state)
        for person in order:
            if person not in absent:
                await self.run(person, table, "word", text=words[person])

    async def finish(self, table):
        return await self.run(min(self.people(table)), table, "bananas")

    async def play(self, table, absent=()):
        await self.ready(table)
        await self.move(table, absent)
        await self.finish(table)

    async def play_round(self, absent=()):
        for table in await self.tables():
            await self.play(table, absent)

    async def confirm(self, person, command, label, /, **options):
        """Type a command that asks first, and press its button."""
        return await self.server.press(
            person, await self.server.run(person, command, **options), label
        )

    async def take_the_break(self):
        await self.server.wait(BREAK_SECONDS)
