"""A simulated server with the real bot in it, and ways to read what its members see."""

import re
from random import Random

import discord
from msgspec.structs import replace

from bot.app import RunOptions, create_bot
from bot.chat.rendering import render
from bot.games.crossword import moves
from bot.games.crossword.cells import cell_name, place_name
from bot.games.crossword.grid import runs_through
from bot.players.crossword import decide
from bot.render.renderer import Renderer
from bot.screens.table import TableScreens
from bot.variants import PRESENTERS
from bot.words import load_lexicon

NAMES = ["Mango", "Kiwi", "Papaya", "Lychee", "Guava", "Quince", "Damson", "Medlar", "Loquat"]
#: Starting a drawing process for every test would double the suite's time.
SIMULATION = RunOptions(drawing_process=False)


async def rendered(screen):
    return await render(screen, Renderer(own_process=False))


def _message(thing):
    """An interaction's answer, or a message as it is."""
    return getattr(thing, "response", thing)


def _channel_id(message):
    return getattr(message, "channel_id", None) or message.channel.id


def components(thing):
    def walk(component):
        yield component
        for child in component.get("components", []):
            yield from walk(child)

    tops = [c if isinstance(c, dict) else c.to_dict() for c in _message(thing).components]
    return [each for top in tops for each in walk(top)]


def text(thing):
    parts = [_message(thing).content, *(c.get("content") for c in components(thing))]
    return "\n".join(filter(None, parts))


def alt_text(thing):
    return " ".join(item["description"] for c in components(thing) for item in c.get("items", []))


async def file_of(thing, number=0):
    return await _message(thing).attachments[number].read()


def buttons(thing):
    """Each button's label, and whether it can be pressed."""
    return {c["label"]: not c.get("disabled") for c in components(thing) if c["type"] == 2}


def menu_options(thing):
    return {
        option["label"]: (menu["custom_id"], option["value"])
        for menu in components(thing)
        if menu["type"] == 3 and not menu.get("disabled")
        for option in menu["options"]
    }


def form_text(form):
    """What a form shows above its fields."""
    return "\n".join(c["content"] for c in form.modal["components"] if c["type"] == 10)


def prefilled(form):
    """What each of a form's fields starts with."""
    boxes = (c["component"] for c in form.modal["components"] if "component" in c)
    return {box["custom_id"]: box.get("value", "") for box in boxes}


def hand(thing):
    line = re.search(r"^Hand: (.*)$", text(thing), re.MULTILINE)[1]
    return "".join(filter(str.isupper, line))


async def press(who, thing, label):
    """Press a button, or pick a menu option, by its label.

    As in Discord, it is rejected if its id has left the message since `thing` was read.
    """
    message = _message(thing)
    if label in buttons(message):
        [custom_id] = (c["custom_id"] for c in components(message) if c.get("label") == label)
        return await who.click(message, custom_id=custom_id)
    custom_id, value = menu_options(message)[label]
    return await who.select(message, [value], custom_id=custom_id)


class Server:
    def __init__(self, env, config):
        self.env = env
        self.config = config
        self.guild = env.create_guild("Orchard")
        self.channel = self.guild.create_text_channel("games")
        self.users = [env.create_user(name) for name in NAMES]
        self._pressed_in = self.channel.id
        self.members = [self.guild.add_member(user) for user in self.users]

    @property
    def service(self):
        return self.env.bot.service

    @property
    def tables(self):
        return self.service.tables

    @property
    def screens(self):
        return self.env.bot.screens

    def screens_with_live_table(self):
        service = self.service
        return TableScreens(self.tables, PRESENTERS, service.adviser, service.presence)

    def moderator(self):
        role = self.guild.create_role("Mods", permissions=discord.Permissions(manage_messages=True))
        return self.guild.add_member(self.env.create_user("Warden"), roles=[role])

    def crowd(self, people):
        """Make sure that the server has this many members."""
        for number in range(len(self.members), people):
            self.users.append(self.env.create_user(f"Guest{number}"))
            self.members.append(self.guild.add_member(self.users[-1]))

    def manager(self):
        """Returns their seat."""
        role = self.guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
        self.members.append(self.guild.add_member(self.env.create_user("Steward"), roles=[role]))
        return len(self.members) - 1

    async def win(self, players=2, word="cat", seconds=75, winner=0):
        """Play a whole game of Classic in a few moves."""
        await self.start(players)
        hands = [word.upper() if seat == winner else "DGO" for seat in range(players)]
        await self.deal(*hands, bunch="")
        await self.wait(seconds)
        await self.run(winner, "word", text=word)
        await self.run(winner, "bananas")

    async def run(self, seat, command, /, **options):
        return await self.members[seat].slash(self.channel, command, **options)

    async def press(self, seat, thing, label):
        return await press(self._actor(seat, _channel_id(_message(thing))), thing, label)

    async def type(self, seat, line):
        """Send a plain message in a DM, after a moment's thought. Returns the last one there."""
        await self.wait(3)
        await self.users[seat].send_dm(line)
        return self.dm(seat)

    async def submit(self, seat, form, **values):
        return await self._actor(seat, self._pressed_in).submit_modal(form, values)

    def _actor(self, seat, channel_id):
        """A member acts in the server, and a user in their DM."""
        self._pressed_in = channel_id
        in_dm = self.env.bot.get_guild(self.guild.id).get_channel_or_thread(channel_id) is None
        return (self.users if in_dm else self.members)[seat]

    async def lobby(self, players=2, variant="classic", **options):
        await self.run(0, f"play {variant}", **options)
        for seat in range(1, players):
            await self.run(seat, "join")

    async def start(self, players=2, variant="classic", **options):
        await self.lobby(players, variant, **options)
        return await self.run(0, "start")

    async def get_under_way(self):
        """Two people move and a minute passes, so that the game must leave a result."""
        for seat in (0, 1):
            table = await self.table()
            players = list(table.players)
            players[seat] = replace(players[seat], moved=True)
            self.tables._tables[table.id] = replace(table, players=tuple(players))
        await self.wait(60)

    async def restart(self):
        await self.env.restart_bot(create_bot(self.config, SIMULATION))

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    def public(self, channel=None):
        """The table's message: the latest public one that has a table's controls."""
        history = (channel or self.channel).history()
        shown = [m for m in history if not m.flags.ephemeral and not m.content]
        return [m for m in shown if buttons(m).keys() - {"My hand"}][-1]

    def dm(self, seat):
        return [m for m in self.users[seat].dm_channel.history() if not m.flags.ephemeral][-1]

    def close_dms(self, seat, code=50007):
        path = f"/channels/{self.users[seat].dm_channel.id}/messages*"
        self.env.inject_error("*", path, status=403, code=code, times=None)

    async def table(self):
        return await self.tables.latest_in_channel(self.guild.id, self.channel.id)

    async def view(self, seat):
        return self.tables.view(await self.table(), seat)

    async def rig(self, **fields):
        """Replace fields of the game's state. They are stored with the next move."""
        table = await self.table()
        self.tables._tables[table.id] = replace(table, state=replace(table.state, **fields))

    async def deal(self, *hands, bunch="EEEEEEEEEE"):
        """Give the players of a crossword game these hands."""
        boards = (await self.table()).state.boards
        dealt = tuple(replace(board, hand=h) for board, h in zip(boards, hands, strict=True))
        await self.rig(boards=dealt, bunch=bunch)

    async def lay_out(self, seat, grid):
        """Put a finished grid in front of a player, with the bunch empty."""
        state = (await self.table()).state
        state = state.with_board(seat, replace(state.board(seat), hand="", grid=grid))
        await self.rig(boards=state.boards, shared=state.shared, bunch="")

    async def build(self, seat, random=None):
        """Type, as slash commands, what a computer player would do next in a crossword game."""
        lexicon = load_lexicon(self.tables.language(await self.table()))
        for step in decide(await self.view(seat), random or Random(0), lexicon):
            for command, options in _typed(step.move, await self.view(seat), seat):
                await self.run(seat, command, **options)


def _typed(move, view, seat):
    match move:
        case moves.Place(tiles):
            return _words(view.boards[seat].grid, tiles)
        case moves.Rework(lifted, laid):
            kept = dict(view.boards[seat].grid.items() - lifted.items())
            return _typed(moves.LiftTiles(tuple(lifted)), view, seat) + _words(kept, laid)
        case moves.PutBack(letter):
            return [("stash", {"letter": letter})]
        case moves.LiftTiles(cells):
            return [("lift", {"at": cell_name(cell)}) for cell in cells]
        case moves.Dump(letter):
            return [("dump", {"letter": letter})]
    return [(type(move).__name__.lower(), {})]


def _words(grid, tiles):
    """Those that join the grid come first."""
    after, grid, commands = grid | tiles, dict(grid), []
    while runs_through(after, new := after.keys() - grid.keys()):
        run = max(
            runs_through(after, sorted(new)),
            key=lambda run: (not new.issuperset(run.cells), len(new.intersection(run.cells))),
        )
        commands.append(
            ("word", {"text": run.word, "at": str(place_name(run.start, run.direction))})
        )
        grid |= run.tiles
    return commands
