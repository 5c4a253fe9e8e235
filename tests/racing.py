"""Running races through the cogs."""

from random import Random

from msgspec.structs import replace

from bot.games.crossword.cells import CENTRE
from bot.games.crossword.grid import ACROSS, Run
from bot.games.crossword.options import Options
from bot.players.crossword import Skill
from bot.players.dealing import Deal
from bot.tables.actions import Play
from bot.tables.table import Person
from tests.harness import text

HOUR = 60 * 60
_HASTY = Skill(tidyings=0)


def deal_one_word(monkeypatch, word="CAT"):
    """Every race and puzzle is then this one word, with no bunch."""
    tiles, solution = "".join(sorted(word)), Run(word, CENTRE, ACROSS).tiles
    monkeypatch.setattr(
        "bot.service.races.opening.deal_race",
        lambda options, *_: Deal(replace(options, race_tiles=tiles), solution),
    )
    monkeypatch.setattr(
        "bot.service.races.daily.deal_puzzle", lambda *_: Deal(Options(puzzle=tiles), solution)
    )


def posts(server, channel=None):
    return [m for m in (channel or server.channel).history() if not m.flags.ephemeral]


def post(server):
    return posts(server)[-1]


def pinged(server):
    """The users whom each new message has pinged, for those that pinged any."""
    sent = (
        r.json.get("data") or r.json
        for r in server.env.http_requests
        if r.method == "POST" and r.json
    )
    allowed = [(each.get("allowed_mentions") or {}).get("users") for each in sent]
    return [set(map(int, users)) for users in allowed if users]


async def start(server, seat):
    """Start the run that waits for this member. Returns their panel."""
    return await server.press(seat, await server.run(seat, "race run"), "Start")


async def finish(server, seat, seconds, word="cat"):
    """Finish a started run of one word, this long from now. Returns the last panel's text."""
    await server.wait(seconds)
    await server.run(seat, "word", text=word)
    return text(await server.run(seat, "bananas"))


async def run(server, seat, seconds):
    await start(server, seat)
    return await finish(server, seat, seconds)


async def solve_daily(server, seat, seconds, word="cat", **options):
    await server.run(seat, "daily", start=True, **options)
    await server.wait(seconds)
    return await server.run(seat, "word", text=word)


async def table_of(server, seat):
    [table] = await server.tables.of_player(server.users[seat].id)
    return table


def next_moves(tables, table):
    view, lexicon = tables.view(table, 0), tables.context(table).lexicon
    return [step.move for step in _HASTY.decide(view, Random(table.version), lexicon)]


async def play_out(server, seat, seconds_a_move):
    """Finish a real deal, with no commands."""
    table = await table_of(server, seat)
    person = Person(server.users[seat].id, table.players[0].name)
    while table.is_open:
        for move in next_moves(server.tables, table):
            await server.wait(seconds_a_move)
            table = await server.tables.submit(table.id, person, Play(move), None)
    await server.env.settle()
    return table
