"""People who press and type anything, and the checks on all that the bot sends them."""

import re
from collections import Counter
from contextlib import suppress
from random import Random
from typing import NamedTuple

import msgspec
from discord import AppCommandOptionType as Option
from discord import Permissions
from msgspec.structs import replace
from simcord.actors import _component_interaction
from simcord.components import walk_components

from bot.games.contract import Refusal
from bot.games.roles import TakesTurns
from bot.screens.blocks import Control
from bot.tables import turns
from bot.tables.table import Phase
from tests.harness import text
from tools.commands import IN_A_DM, IN_A_SERVER, places, registered, runnable

#: Any of these in a message, outside a code block, is somebody's text come alive.
LIVE = (
    "**z9**", "__zq__", "||zq||", "~~zq~~", "`zq`", "```zq", "[zq](", "# zq", "> zq", "://zq",
    "discord.gg/zq", "@everyone", "@here", "<@77>", "<@&77>", "<#77>", "<t:77:R>", "<:zq:77>",
    "</zq:77>",
)  # fmt: skip
NAMES = ("**z9** @everyone", "[zq](https://zq.example) `zq`", "# zq <@77> ```zq", "芭蕉 ||zq|| 🍌")
ODD_TEXT = (
    *LIVE, *NAMES, "cat\n# zq\n> zq", "W" * 400, "cat " * 100, "*_" * 200, "9" * 400, "ﷺ" * 400,
    " ", "\u200b", "\u202ecat", "\\", "|", ",", "'; --", "%", "{0}", "ß", "İ", "ﬁn", "café", "²",
    "٣", "банан", "موز", "香蕉", "🍌", "e" + "\u0301" * 50, "-1", "0", "1e9", "nan",
)  # fmt: skip
PLAIN_TEXT = (
    "cat", "at", "a", "e", "q", "cat, tree", "zzyzx", "H8", "M13 down", "across", "1", "2", "12",
    "harvest", "apple 3", "seed", "tree 1", "road", "city", "knight", "wood", "fruit", "heart",
    "surprise me", "one each", "high", "on", "off",
)  # fmt: skip
TYPED_CALLS = (
    "peel ", "dump ", "undo ", "bananas ", "lift ", "move ", "arrange ", "word ", "spot ", "clear ",
    "join up ", "more ", "hi ", "/",
)  # fmt: skip
WAITS = (1, 2, 2, 5, 5, 20, 20, 61, 61, 301, 301, 2800)
#: What cuts a game short is mostly passed over, or few games would get far.
ENDS_A_GAME = re.compile(r"^(end|leave|remove|stuck|pause)\b|\"(End|Leave|Remove|Stop|Pause)\"")
_NOT_MARKDOWN = re.compile(r"```\n.*?\n```|\\.", re.DOTALL)
_MENTION = re.compile(r"<@[!&]?\d+>|@everyone|@here")
#: The notices of game nights, races and lobbies.
_NOTICE = re.compile("[🌙⏰🏆🔁⚔🔔📣].*<@")


class Press(NamedTuple):
    """A button or a menu option, as somebody once saw it."""

    message: object
    custom_id: str
    value: str | None = None


def live_text(content):
    shown = _NOT_MARKDOWN.sub("\ufffd", content).casefold()
    return [each for each in LIVE if each.casefold() in shown]


class Monkey:
    """Plays four people: two players, a spectator and a manager, until they swap about."""

    def __init__(self, server, variant, seed):
        self.server, self.env, self.variant = server, server.env, variant
        self.random = Random(f"{variant} {seed}")
        self.tally = Counter()
        self.diary = []
        staff = server.guild.create_role("Staff", permissions=Permissions(manage_guild=True))
        self._roles = [staff, server.guild.create_role("Players", mentionable=True)]
        self.people = [
            server.guild.add_member(
                self.env.create_user(f"monkey{number}"), nick=name, roles=[staff] * (number == 3)
            )
            for number, name in enumerate(self.random.sample(NAMES, len(NAMES)))
        ]
        self.commands = runnable(registered(self.env.bot))
        self._unrun = []
        self._seen = {person.id: [] for person in self.people}
        self._awaited = set()
        self._checked = 0
        self._watch()

    async def run(self, steps):
        acts = {
            self.press: 30, self.command: 30, self.play: 16, self.press_stale: 9, self.wait: 6,
            self.type: 10, self.skip_ahead: 5, self.complete: 3, self.restart: 1,
        }  # fmt: skip
        try:
            for _ in range(steps):
                table = await self._table()
                if table is None or table.phase is Phase.LOBBY:
                    acts[self.begin] = 40
                else:
                    acts[self.begin] = 0
                    self._note_awaited(table)
                [act] = self.random.choices(list(acts), list(acts.values()))
                await (act if self.diary else self.begin)(self.random.choice(self.people))
                self._check_what_was_sent()
                self._awaited.clear()
        except BaseException as error:
            error.add_note("\n".join(["The monkey's last acts:", *self.diary[-8:]]))
            raise

    async def begin(self, _):
        """Take the next steps towards a game, which leave time to meddle with its lobby."""
        host, guest, _, manager = self.people
        if self.variant == "daily":
            self._note("waits", "until tomorrow")
            await self.server.wait(24 * 60 * 60 * (len(self.diary) > 1))
            for person in (host, guest):
                await self._slash(person, "daily", start=person is host)
            return
        first = not self.diary
        if await self._table() is None:
            await self._slash(host, f"play {self.variant}")
            await self._slash(guest, "join")
            await self._slash(host, "options", option="hints", value="on")
            if self.random.random() < 0.3:
                await self._slash(host, "computer")
            if not first:
                return
        await self._slash(manager, "start")
        if (table := await self._table()) and table.phase is Phase.LOBBY:
            await self._slash(manager, "end")

    async def press(self, person):
        """Mostly on the newest messages, so that a move of several presses gets finished."""
        for _ in range(self.random.randint(1, 3)):
            messages = self._messages(person)[: self.random.choice((1, 2, 4, 12))]
            if presses := [each for message in messages for each in self._presses(message)]:
                self._seen[person.id] += self.random.choices(presses, k=5)
                await self._press(person, self.random.choice(presses), "presses")

    async def press_stale(self, person):
        """A phone that has been asleep still shows the buttons from before."""
        if presses := [each for each in self._seen[person.id] if self._exists(each.message)]:
            await self._press(person, self.random.choice(presses), "stale presses")

    async def command(self, person):
        """Every command has its turn before any has a second."""
        self._unrun = self._unrun or self.random.sample(sorted(self.commands), len(self.commands))
        name = self._unrun.pop()
        if self._spares(name):
            return
        options, where = self.commands[name]["options"], places(self.commands[name])
        in_dm = IN_A_SERVER not in where or (IN_A_DM in where and self.random.random() < 0.3)
        given = [each for each in options if each.get("required") or self.random.random() < 0.5]
        values = {each["name"]: await self._value(each) for each in given}
        await self._slash(person, name, in_dm, **values)

    async def type(self, person):
        """A plain message in their DM, which must get an answer below it."""
        line = self.random.choice(("", "", *TYPED_CALLS)) + await self._text(400)
        line = self.random.choice((line, line, self.random.choice(TYPED_CALLS)))
        self._note("messages", f"{person.name} {line!r}")
        await person.user.send_dm(line)
        assert person.user.dm_channel.history()[-1].author.bot, "A message went unanswered."

    async def complete(self, person):
        name, option = self.random.choice([
            (name, each["name"])
            for name, command in self.commands.items()
            for each in command["options"]
            if each.get("autocomplete")
        ])  # fmt: skip
        typed = self.random.choice(("", await self._text(100)))
        self._note("autocompletions", f"{person.name} /{name} {option}: {typed!r}")
        before = len(self.env.http_requests)
        await person.autocomplete(self.server.channel, name, option, typed)
        assert any(sent.path.endswith("/callback") for sent in self.env.http_requests[before:])

    async def play(self, _):
        """What a computer player would do, as presses of buttons for its moves."""
        if (table := await self._table()) is None or table.phase is not Phase.PLAYING:
            return
        tables = self.server.tables
        variant = tables.variants[table.variant]
        actors = variant.game.actors(table.state)
        if able := [each for each in self.people if table.people.get(each.id) in actors]:
            person = self.random.choice(able)
            view = tables.view(table, table.people[person.id])
            lexicon = tables.context(table).lexicon
            for step in variant.computers["hard"](view, self.random, lexicon)[:3]:
                control = Control("move", table.id, msgspec.json.encode(step.move).decode())
                for message in self._messages(person)[:1]:
                    await self._press(person, Press(message, str(control)), "sensible moves")

    async def skip_ahead(self, person):
        """Many sensible moves at once, with no messages, stopping just short of the end."""
        if (table := await self._table()) is None or table.phase is not Phase.PLAYING:
            return
        if table.votes or table.paused:
            return
        tables = self.server.tables
        variant, context, state = tables.variants[table.variant], tables.context(table), table.state
        game = variant.game
        for _ in range(self.random.choice((10, 40, 150))):
            if not (actors := sorted(game.actors(state))):
                break
            seat, after = self.random.choice(actors), state
            with suppress(Refusal):
                view = game.view(state, seat, context)
                for step in variant.computers["hard"](view, self.random, context.lexicon):
                    after = game.apply(after, seat, step.move, context).state
            if game.result(after) is not None or after == state:
                break
            state = after
        self._note("skips ahead", "")
        tables._tables[table.id] = replace(table, state=state)
        await self.play(person)

    async def wait(self, _):
        seconds = self.random.choice(WAITS)
        # A computer player may move every few seconds, and each of its moves takes real time.
        if table := await self._table():
            if any(each.due for each in table.players):
                seconds = min(seconds, 61)
            elif isinstance(self.server.tables.game(table), TakesTurns):
                seconds = min(seconds, 301)
        self._note("waits", seconds)
        await self.server.wait(seconds)

    async def restart(self, _):
        self._note("restarts", "")
        await self.server.restart()
        self._watch()

    def _watch(self):
        self.server.tables.watchers += [self._note_awaited, self._note_result]

    def _note_awaited(self, table):
        self._awaited |= {str(table.players[seat].user_id) for seat in turns.waiting_for(table)}

    def _note_result(self, table):
        self.tally["games finished"] += table.phase is Phase.FINISHED

    def _note(self, kind, detail):
        self.tally[kind] += 1
        self.diary.append(f"{kind}: {detail}"[:300])

    def _spares(self, control):
        return ENDS_A_GAME.search(control) and self.random.random() < 0.7

    async def _table(self):
        tables = self.server.tables
        if self.variant != "daily":
            return await tables.in_channel(self.server.channel.id)
        tables = [table for each in self.people for table in await tables.of_player(each.id)]
        return next((table for table in tables if table.private), None)

    def _messages(self, person):
        """Those with controls that this person can see, newest first."""
        found = [
            self.env.backend.get_message(channel.id, message.id)
            for channel, viewer in ((self.server.channel, person), (person.user.dm_channel, None))
            for message in channel.history(viewer=viewer)[-12:]
        ]
        return sorted(filter(self._presses, found), key=lambda message: -message.id)

    def _exists(self, message):
        return message.id in self.env.backend.messages[message.channel_id]

    def _presses(self, message):
        return [
            Press(message, each["custom_id"], option.get("value"))
            for each in walk_components(message.components)
            if "custom_id" in each and not each.get("disabled")
            for option in each.get("options", [{}])
        ]

    async def _slash(self, person, name, in_dm=False, /, **options):
        self._note("commands", f"{person.name} /{name} {options}{' in a DM' * in_dm}")
        if in_dm:
            # Discord offers no role to pick there.
            options = {key: value for key, value in options.items() if value not in self._roles}
            answer = await person.user.slash(name, **options)
        else:
            answer = await person.slash(self.server.channel, name, **options)
        await self._follow(person.user if in_dm else person, answer)

    async def _press(self, person, press, kind):
        if self._spares(press.value or press.custom_id) or not self._exists(press.message):
            return
        self._note(kind, f"{person.name} {press.value or press.custom_id}")
        actor = person if press.message.channel_id == self.server.channel.id else person.user
        data = {"custom_id": press.custom_id, "component_type": 2}
        if press.value:
            data |= {"component_type": 3, "values": [press.value]}
        # Not simcord's `click`, which refuses a button that the message no longer has. Discord
        # does too, but such a press still comes if the message's edit is slow or was refused.
        answer = await _component_interaction(actor, press.message, data)
        await self._follow(actor, answer, press.message)

    async def _follow(self, actor, answer, pressed=None):
        assert answer.acknowledged, "An interaction went unanswered."
        if answer.deferred and not pressed:
            assert answer.followups or text(answer), "The bot was left thinking."
        if answer.modal and (pressed is None or self._exists(pressed)):
            values = {
                box["custom_id"]: await self._text(box["max_length"])
                for box in walk_components(answer.modal["components"])
                if box["type"] == 4 and (box.get("required", True) or self.random.random() < 0.5)
            }
            self._note("forms", values)
            await self._follow(actor, await actor.submit_modal(answer, values), pressed)

    async def _value(self, option):
        if choices := option.get("choices"):
            return self.random.choice(choices)["value"]
        match Option(option["type"]):
            case Option.string:
                return await self._text(option.get("max_length", 6000))
            case Option.integer:
                low, high = option.get("min_value", 1 - 2**53), option.get("max_value", 2**53 - 1)
                return self.random.choice((low, high, self.random.randint(low, high)))
            case Option.boolean:
                return self.random.random() < 0.5
            case Option.user:
                return self.random.choice(self.people).user
            case Option.channel:
                return self.server.channel
            case Option.role:
                return self.random.choice(self._roles)
        raise NotImplementedError(option)

    async def _text(self, longest):
        """Odd, or plain, or something that is on the screen: a word, a letter, a name."""
        shown = re.findall(
            r"\b[A-Z]+\b|\b[A-Z]\d+\b",
            " ".join(map(text, self._messages(self.random.choice(self.people[:2]))[:2])),
        )
        pool = self.random.choice((ODD_TEXT, ODD_TEXT, PLAIN_TEXT, shown or NAMES))
        return self.random.choice(pool)[:longest]

    def _check_what_was_sent(self):
        self.env.raise_errors()
        requests = self.env.http_requests[self._checked :]
        self._checked += len(requests)
        for request in requests:
            if isinstance(request.json, dict):
                self._check_message(request.method, request.json.get("data") or request.json)
                self.check_words(request)

    def check_words(self, request):
        """For a subclass that reads another language."""

    def _check_message(self, method, message):
        parts = [message, *walk_components(message.get("components") or [])]
        content = "\n".join(filter(None, (each.get("content") for each in parts)))
        if not content:
            return
        self.tally["messages checked"] += 1
        assert not live_text(content), content
        if message.get("content") and _NOTICE.match(content):
            self._check_notice(content, message.get("allowed_mentions") or {})
            return
        if _MENTION.search(content):
            assert re.fullmatch(r"(⏳ )?<@\d+>(,? (\w+ )?<@\d+>)*, [^@\n]*", content), content
        if "custom_id" in message:  # A form pings nobody, and can't say whom it may ping.
            return
        # An edit never pings. A new message that doesn't say otherwise pings all whom it names.
        allowed = message.get("allowed_mentions") or {"parse": method == "POST"}
        assert not allowed.get("parse"), content
        assert not allowed.get("roles"), content
        if pinged := set(map(str, allowed.get("users", []))):
            self.tally["turn pings"] += 1
            assert pinged <= self._awaited, content

    def _check_notice(self, content, allowed):
        """It pings only people whom it names, and only a role that anyone may mention."""
        self.tally["notices"] += 1
        assert not allowed.get("parse"), content
        assert all(f"<@{user_id}>" in content for user_id in allowed.get("users", [])), content
        assert set(map(int, allowed.get("roles", []))) <= {self._roles[1].id}, content
