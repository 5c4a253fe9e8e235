"""Playing where the bot is no member, and only one person has installed it."""

import asyncio
import json

import msgspec
from msgspec.structs import replace

from tests.club import eventually
from tests.loopback import rules, server
from tests.loopback.connected import KIWI, MANGO, Guild, said
from tests.loopback.server import slash
from tools.store_games import next_move

PAPAYA = 13
PEOPLE = MANGO, KIWI, PAPAYA
CHANNEL, OTHER_SERVER = 600, 700
USE_EXTERNAL_APPS = 1 << 50


class Visit(Guild):
    """Mango has the commands. Kiwi and Papaya have only buttons."""

    def __init__(self, loopback, config, kind):
        super().__init__(loopback, config)
        self.guild_id = OTHER_SERVER if kind == "server" else None
        self.place_id = self.guild_id or CHANNEL
        loopback.installers = {MANGO}
        loopback.member_permissions.update(dict.fromkeys(PEOPLE, USE_EXTERNAL_APPS))
        if kind != "server":
            loopback.other_dms[CHANNEL] = rules.GROUP_DM if kind == "group" else rules.DM

    async def send(self, payload):
        # A script is faster than the limit on one person's requests.
        self.bot.service.admission.throttle = None
        exchange = await super().send(payload)
        if exchange.response_type == 5 and '"Done."' in said(exchange):
            # It was deferred in private, so its public answer follows.
            await eventually(lambda: exchange.follow_ups)
        return exchange

    async def run(self, user_id, command, /, **options):
        return await self.send(slash(user_id, self.guild_id, CHANNEL, command, **options))

    async def tap(self, user_id, message_id, label):
        """Press a button, and return the id of the private message that answers it."""
        return answer_to(await self.press(user_id, message_id, label))

    async def fill_in(self, user_id, message_id, label, *values):
        return await self.send(
            self.discord.submit(await self.press(user_id, message_id, label), *values)
        )

    def skip(self, seconds):
        server.skipped["seconds"] += seconds

    def public(self, text=""):
        """The ids of the channel's public messages that have this text, the oldest first."""
        return [
            message_id
            for message_id, each in sorted(self.discord.shown.items())
            if each.channel_id == CHANNEL and not each.flags & rules.EPHEMERAL and text in each
        ]

    async def seen(self, text):
        """Wait for a public message with this text, and return the id of the latest."""
        await eventually(lambda: self.public(text))
        return self.public(text)[-1]

    async def table(self):
        return await self.bot.service.tables.latest_in_channel(self.place_id, CHANNEL)

    async def deal(self, variant, people=PEOPLE, **options):
        """Returns the id of the table's message, and of each person's panel."""
        table = answer_to(await self.run(MANGO, f"play {variant}", **options))
        for user_id in people[1:]:
            await self.press(user_id, table, "Join")
        await self.press(MANGO, table, "Start")
        await eventually(lambda: "My hand" in self.discord.shown[table])
        return table, {user_id: await self.tap(user_id, table, "My hand") for user_id in people}

    async def move(self, panels):
        """Send a computer's move as a press on its player's panel. False once the game is over."""
        while (table := await self.table()).is_open:
            if found := next_move(self.bot.service.tables, table):
                person, play = found
                control = f"move|{table.id}|{msgspec.json.encode(play.move).decode()}"
                await self.send(
                    self.discord.press_any(person.user_id, panels[person.user_id], control)
                )
                return True
            await asyncio.sleep(0.2)
        return False

    async def rig_hands(self, *hands):
        """Give a crossword's players these hands, and empty its bunch."""
        table = await self.table()
        boards = tuple(
            replace(b, hand=hand) for b, hand in zip(table.state.boards, hands, strict=True)
        )
        state = replace(table.state, boards=boards, bunch="")
        self.bot.service.tables._tables[table.id] = replace(table, state=state)

    async def clear_table(self):
        if (table := await self.table()) and table.is_open:
            await self.bot.service.tables.call_off(table.id)

    def control_name(self, message_id, label):
        """What a button or a menu's option does. None if it has left the message."""
        try:
            data = self.discord.press(MANGO, message_id, label)["data"]
        except LookupError:
            return None
        name, _, rest = data.get("values", [data["custom_id"]])[0].partition("|")
        return name + rest.partition('"type":')[2].partition(",")[0]

    def labels(self, message_id):
        parts = list(rules.walk(json.loads(self.discord.shown[message_id].components)))
        buttons = [
            each["label"]
            for each in parts
            if "custom_id" in each and "label" in each and not each.get("disabled")
        ]
        return buttons + [option["label"] for each in parts for option in each.get("options", ())]


def answer_to(exchange):
    return exchange.follow_ups[0] if exchange.follow_ups else exchange.original
