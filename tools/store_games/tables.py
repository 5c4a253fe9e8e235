"""Lobbies and running games. A test finds one by the name of its channel."""

from unittest.mock import patch

import simcord

from bot.games.crossword.cells import CENTRE
from bot.games.crossword.grid import ACROSS, Run
from bot.games.crossword.moves import Shift
from bot.games.crossword.options import LaidTile, Options
from bot.service.guests import Guests
from bot.store.servers import Reach
from bot.tables.actions import EvenItUp, Join, Play, Remove, SetHandicap, Start
from bot.tables.table import AnyTable, Location, Person
from bot.variants import VARIANTS
from tools.store_games import keys
from tools.store_games.moves import person_at
from tools.store_games.server import NAMES, SimulatedServer


async def start_games(server: SimulatedServer) -> None:
    for name in VARIANTS:
        await server.play(await server.table(name, 2, "start"))
    await server.play(await server.table("classic", 2, "start", language="es"))
    await server.play(await _night(server))
    await _play_live(server)
    await _play_with_guest(server)
    await _play_with_handicap(server)
    await _play_in_group(server)


async def open_lobbies(server: SimulatedServer) -> None:
    await server.table("classic", 2, "computer")
    lobby = await server.table("classic", 2, channel_name="invitation")
    await server.tables.submit(lobby.id, person_at(lobby, 0), Remove(lobby.players[1].key), None)
    await _invite(server, await server.tables.get(lobby.id), keys.INVITATION_SECRET)


async def play_match(server: SimulatedServer, host: simcord.MemberActor) -> None:
    """An evened game against a `match` computer, which measures the host's finished games."""
    channel = server.guild.create_text_channel("match")
    await host.slash(channel, "play classic", length="quick")
    await host.slash(channel, "computer", level="match")
    lobby = await server.table_of(host.id)
    for action in EvenItUp(), Start():
        table = await server.tables.submit(lobby.id, person_at(lobby, 0), action, None)
    await server.play(table, moves=1)


async def try_position(server: SimulatedServer, reviewed: AnyTable) -> None:
    service, person = server.service, person_at(reviewed, 0)
    laid = tuple(map(LaidTile._make, Run("RAN", CENTRE, ACROSS).tiles.items()))
    options = Options(puzzle="AEGNRST", puzzle_grid=laid)
    await service.practice.position(service.ids.new(), person, reviewed, options)


async def _night(server: SimulatedServer) -> AnyTable:
    """Open a game night, and deal its first round at one table."""
    channel = server.guild.create_text_channel("night")
    host, *others = map(server.member, NAMES)
    await host.slash(channel, "night open")
    for other in others:
        await other.slash(channel, "night join")
    await host.slash(channel, "night start")
    for member in host, *others:
        await member.slash(channel.threads[0], "start")
    return await server.table_of(host.id)


async def _play_live(server: SimulatedServer) -> None:
    """The first player takes a link, and drags a tile."""
    table = await server.table("classic", 2, "start")
    with patch("secrets.token_urlsafe", return_value=keys.LINK_KEY):
        await server.service.links.issue(person_at(table, 0), table)
    drag = Shift({}, {CENTRE: server.tables.view(table, 0).hand.tiles[0]})
    await server.tables.submit(table.id, person_at(table, 0), Play(drag), 1)


async def _invite(server: SimulatedServer, lobby: AnyTable, secret: str) -> Guests:
    """The bot's own `Guests` would refuse, as it serves no page."""
    service = server.service
    guests = Guests(
        service.tables, service.links, service.privacy, service.store.guests, service.clock, "/"
    )
    with patch("secrets.token_urlsafe", return_value=secret):
        await guests.invite(person_at(lobby, 0), lobby)
    return guests


async def _play_with_guest(server: SimulatedServer) -> None:
    lobby = await server.table("classic", 1, channel_name="guest")
    guests = await _invite(server, lobby, "used")
    with (
        patch("secrets.token_urlsafe", return_value=keys.GUEST_LINK_KEY),
        patch("secrets.token_bytes", return_value=keys.GUEST_SALT),
    ):
        await guests.seat("used", "Lychee")
    await _start(server, lobby)


async def _play_with_handicap(server: SimulatedServer) -> None:
    """Mango has chosen to read French. Kiwi's Discord is in Spanish."""
    lobby = await server.table("classic", 2, channel_name="handicap")
    mango, kiwi = person_at(lobby, 0), person_at(lobby, 1)
    await server.service.store.preferences.change(mango.user_id, messages="fr", challenges=False)
    await server.service.locales.remember(kiwi.user_id, "es-ES")
    handicap = SetHandicap(lobby.players[1].key, tiles=9, hints=True)
    await server.tables.submit(lobby.id, mango, handicap, None)
    await server.tables.submit(lobby.id, mango, Start(), None)


async def _play_in_group(server: SimulatedServer) -> None:
    """The simulator has no group DMs, so the service is asked as the chat would ask it."""
    service, group_id = server.service, server.service.ids.new()
    host, friend = (Person(server.env.create_user(name).id, name) for name in NAMES[:2])
    await service.store.servers.note_visit(group_id, Reach.GROUP, service.clock.real_time())
    await service.store.servers.change(group_id, messages="es", guests=False)
    location = Location(group_id, group_id, "")
    lobby = await service.lobbies.open(service.ids.new(), host, "classic", {}, location)
    await server.tables.submit(lobby.id, friend, Join(), None)
    await _start(server, lobby)


async def _start(server: SimulatedServer, lobby: AnyTable) -> None:
    table = await server.tables.submit(lobby.id, person_at(lobby, 0), Start(), None)
    await server.play(table, moves=1)
