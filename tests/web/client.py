"""A page's socket, with no browser."""

import asyncio
import itertools
import json
import re
import socket

import msgspec
from yarl import URL

_ids = itertools.count(1)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def link_in(text):
    return re.search(r"<(http\S+#\S+)>", text)[1]


def apply(message, parts):
    """Bring a page's parts up to date, as the page itself does."""
    parts |= message.get("parts", {})
    if message["type"] == "Rearranged":
        parts["version"] = message["version"]
        parts["game"]["boards"][message["seat"]] = message["board"]


class Client:
    def __init__(self, websocket):
        self.socket = websocket
        #: Every message that has come, as it came.
        self.heard = []
        #: The latest of each part of the page.
        self.parts = {}

    @classmethod
    async def connect(cls, session, link, origin=None):
        url = URL(link)
        address = url.with_fragment(None).join(URL("socket"))
        return cls(await session.ws_connect(address, origin=origin or str(url.origin())))

    @classmethod
    async def open(cls, session, link, unanswered=()):
        """`greeting` is the server's first message: a welcome, or a goodbye."""
        client = await cls.connect(session, link)
        await client.send(type="Hello", key=URL(link).fragment, unanswered=unanswered)
        client.greeting = await client.receive()
        if client.greeting is None:
            raise ConnectionError("The socket closed with no greeting.")
        if client.greeting["type"] == "Welcome":
            await client.receive()
        return client

    async def send(self, **message):
        await self.socket.send_str(msgspec.json.encode(message).decode())

    async def receive(self):
        """None once the socket has closed."""
        received = await asyncio.wait_for(self.socket.receive(), 20)
        if not isinstance(received.data, str):
            return None
        self.heard.append(received.data)
        message = json.loads(received.data)
        apply(message, self.parts)
        return message

    async def play(self, move, request_id=None):
        return await self._ask(type="Play", id=request_id or next(_ids), move=move)

    async def press(self, label, **fields):
        """A button that the page shows, by its label."""
        blocks = [block for part in ("notices", "question", "tools") for block in self.parts[part]]
        blocks.append({"buttons": self.parts["menu"]})
        offered = [each for b in blocks for each in b.get("buttons", b.get("options", ()))]
        [control] = {each["control"] for each in offered if each["label"] == label}
        return await self.use(control, **fields)

    async def use(self, control, **fields):
        return await self._ask(type="Press", id=next(_ids), control=control, fields=fields)

    async def caught_up(self, table):
        while (self.parts["table"]["id"], self.parts["version"]) != (str(table.id), table.version):
            assert await self.receive()

    def transcript(self):
        """All that came after the welcome, less the table's id and the times of day."""
        return re.sub(r"\d{10,}(\.\d+)?", "", "".join(self.heard[1:]))

    async def goodbye(self):
        """The reason that the server gives for closing the socket, if it gives one."""
        while message := await self.receive():
            if message["type"] == "Goodbye":
                return message["reason"]
        return None

    async def _ask(self, **request):
        await self.send(**request)
        while message := await self.receive():
            if message.get("answer", {}).get("id") == request["id"]:
                return message["answer"]
        raise ConnectionError("The socket closed with no answer.")
