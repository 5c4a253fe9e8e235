"""`bunchbot demo --lan`: phones on the same network come in by a QR code."""

import secrets
import socket
import sys
from contextlib import suppress
from io import StringIO
from ipaddress import IPv4Address, IPv4Network

import segno

from bot.config import ConfigError
from bot.games.contract import Refusal
from bot.hosting.demo.welcome import SERVER, DemoWelcome
from bot.render.renderer import Renderer
from bot.screens.markup import heading, lines, small
from bot.service.game_service import GameService
from bot.service.guests import DeadInvitation
from bot.service.links import hash_of
from bot.tables.guests import read_name
from bot.tables.table import Person
from bot.text import Locale, Text, msg
from bot.web.guest_entrance import Entrance
from bot.web.welcome import Visitor

MOST_PEOPLE = 100
_HOME_NETWORKS = tuple(map(IPv4Network, ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16")))
#: Reserved for documentation, so the way to it is the default route.
_ELSEWHERE = "192.0.2.1", 9
_WHITE_ON_BLACK, _USUAL_COLOURS = "\033[97;40m", "\033[0m"


class LanWelcome(DemoWelcome):
    """The demo's first screen, for only those who have come with the code's secret."""

    def __init__(self, service: GameService, renderer: Renderer) -> None:
        super().__init__(service, renderer)
        #: By ticket.
        self.admitted: dict[str, Visitor] = {}

    def visitor_with(self, ticket: str) -> Visitor:
        if (visitor := self.admitted.get(ticket)) is None:
            raise Refusal(msg("To join, scan the QR code on the computer that runs the game."))
        return visitor

    def footnote(self, visitor: Visitor) -> Text:
        return msg(
            "You are {name}. A friend joins by scanning the same code. Nothing here is kept.",
            name=visitor.person.name,
        )


class LanEntrance(Entrance):
    def __init__(self, welcome: LanWelcome, secret: str) -> None:
        self._welcome = welcome
        self._secret_hash = hash_of(secret)

    async def knows(self, key: str) -> bool:
        return key in self._welcome.admitted

    async def greeting(self, secret: str) -> Text:
        self._require_way_in(secret)
        return lines(heading(msg("Welcome to Bunchbot"), 2), small(msg("Nothing here is kept.")))

    async def admit(self, secret: str, name: str, locale: Locale) -> str:
        self._require_way_in(secret)
        service, ticket = self._welcome.service, secrets.token_urlsafe(24)
        person = Person(service.ids.new(), read_name(name, service.lexicons.of(SERVER)))
        self._welcome.admitted[ticket] = Visitor(person, SERVER)
        return ticket

    def _require_way_in(self, secret: str) -> None:
        if hash_of(secret) != self._secret_hash or len(self._welcome.admitted) >= MOST_PEOPLE:
            raise DeadInvitation


def choose_address(given: str) -> str:
    """The address to listen on. `given` is blank unless the host has named one."""
    if not given:
        return _own_address()
    with suppress(ValueError, OSError):
        if not IPv4Address(given).is_unspecified:
            socket.create_server((given, 0)).close()
            return given
    raise ConfigError(f"--lan: {given} isn't one of this computer's IPv4 addresses.")


def _own_address() -> str:
    """This computer's address on a home or office network. A public one is never chosen."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        # Connecting a UDP socket sends nothing. It only picks the address to send from.
        probe.connect(_ELSEWHERE)
        address = IPv4Address(probe.getsockname()[0])
        if any(address in network for network in _HOME_NETWORKS):
            return str(address)
    raise ConfigError(
        "--lan: I can't find this computer's address on a home network. Join the phones' Wi-Fi, "
        "or give the address, as in: bunchbot demo --lan 192.168.1.20"
    )


def print_qr_code(link: str) -> None:
    """Print nothing where the output has no block characters."""
    segno.make_qr(link).terminal(drawn := StringIO(), compact=True)
    rows = drawn.getvalue().splitlines()
    if sys.stdout.isatty():
        # A light terminal would show it as a negative, which some cameras can't read.
        rows = [_WHITE_ON_BLACK + row + _USUAL_COLOURS for row in rows]
    with suppress(UnicodeEncodeError):
        print("\n".join(rows))
