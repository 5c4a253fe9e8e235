"""A stand-in for Discord on loopback: its REST API, its gateway, and the limits of both.

It follows Discord's documentation: 50 requests a second in all, a bucket for each channel, three
seconds to answer an interaction, one answer only, and a gateway session that can be resumed.
"""

import asyncio
import itertools
import json
import re
import time
from collections import Counter, defaultdict, deque
from dataclasses import dataclass, field
from urllib.parse import parse_qsl

from aiohttp import WSMsgType, web

TOKEN = "loopback.token.not-a-real-one"
CLIENT_SECRET = "loopback-secret-not-a-real-one"
BOT = {"id": "7", "username": "Bunchbot", "discriminator": "0", "avatar": None, "bot": True}
GLOBAL_LIMIT = 50
#: Discord doesn't publish these. They are what its headers commonly show.
CHANNEL_LIMIT, CHANNEL_SECONDS = 5, 5
DEADLINE = 3

_APPLICATION = {"id": "7", "name": "Bunchbot", "description": "", "icon": None, "owner": BOT}
_APPLICATION |= {"bot_public": True, "bot_require_code_grant": False, "verify_key": ""}
_EPOCH, _WHEN = 1420070400000, "2026-01-01T00:00:00+00:00"
_DM_MESSAGES = 1 << 12
_count = itertools.count()


def snowflake():
    return (int(time.time() * 1000) - _EPOCH) << 22 | next(_count) % 2**22


def message(channel_id, message_id=None, components=()):
    return {
        "id": str(message_id or snowflake()), "channel_id": str(channel_id), "author": BOT,
        "content": "", "timestamp": _WHEN, "edited_timestamp": None, "tts": False, "type": 0,
        "mention_everyone": False, "mentions": [], "mention_roles": [], "attachments": [],
        "embeds": [], "pinned": False, "flags": 0, "components": components,
    }  # fmt: skip


def _json(body, status=200, headers=None):
    headers = {"Content-Type": "application/json", "Via": "loopback"} | (headers or {})
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def _error(status, code):
    return _json({"code": code, "message": f"error {code}"}, status)


def _access_token(form):
    """The code for user 11 is "code-11"."""
    if form["client_secret"] != CLIENT_SECRET:
        return _json({"error": "invalid_client"}, 401)
    if not form.get("code", "").startswith("code-"):
        return _json({"error": "invalid_grant"}, 400)
    return _json({"access_token": form["code"].replace("code", "access")})


def _payload(body):
    """The JSON of a request, which comes first if it has files."""
    if body.startswith(b"--"):
        start = body.index(b"\r\n\r\n") + 4
        body = body[start : body.index(b"\r\n--", start)]
    return json.loads(body or b"{}")


@dataclass
class Exchange:
    """One interaction, and what came of it."""

    payload: dict
    sent_at: float = field(default_factory=time.perf_counter)
    #: To the first response, which may be a deferral.
    seconds: float | None = None
    response_type: int | None = None
    #: The text of the answer, or None if it came too late.
    answer: asyncio.Future = field(default_factory=asyncio.Future)

    @property
    def id(self):
        return int(self.payload["id"])

    def conclude(self, data):
        if not self.answer.done():
            self.answer.set_result(None if data is None else json.dumps(data, ensure_ascii=False))


class Discord:
    def __init__(self, guild_ids=()):
        self.guild_ids = list(guild_ids)
        self.counts = Counter()
        self.exchanges = {}
        #: The latest requests, as "GET users/@me".
        self.lines = deque(maxlen=100)
        #: When each channel last had a message sent or edited, and with what.
        self.latest = {}
        #: By channel and id: what the bot has sent there, other than through an interaction.
        self.messages = defaultdict(dict)
        #: By instance id: its "channel_id", and its "users".
        self.activities = {}
        self.connected = asyncio.Event()
        self._commands = []
        self._components = {}
        self._faults = []
        self._recent = deque()
        self._buckets = defaultdict(lambda: (0.0, 0))
        self._socket = None
        self._sequence = 0
        self._intents = 0
        self._unacknowledged = deque(maxlen=1000)

    async def __aenter__(self):
        app = web.Application(client_max_size=10 * 2**20)
        app.add_routes(
            [web.get("/gateway", self._gateway), web.route("*", "/api/{path:.*}", self._rest)]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def fail(self, pattern, status, code=0, times=1):
        """`pattern` is matched against the likes of "PATCH channels/1/messages/2"."""
        self._faults += [(re.compile(pattern), status, code)] * times

    async def drop_gateway(self):
        self.connected.clear()
        socket, self._socket = self._socket, None
        await socket.close(code=4000)

    async def interact(self, payload):
        """Sending the same payload again repeats the interaction."""
        exchange = self.exchanges[payload["id"]] = Exchange(payload)
        if pressed := payload.get("message"):
            components = json.loads(self._components.get(pressed["id"], "[]"))
            payload = payload | {"message": pressed | {"components": components}}
        await self._dispatch("INTERACTION_CREATE", payload)
        return exchange

    async def write_in_dm(self, user_id, text, message_id=None):
        """A plain message to the bot, whose id is returned. Giving that again repeats it."""
        author = BOT | {"id": str(user_id), "username": f"P{user_id}", "bot": False}
        written = message(user_id, message_id) | {"author": author, "content": text}
        if self._intents & _DM_MESSAGES:
            await self._dispatch("MESSAGE_CREATE", written)
        return int(written["id"])

    async def _dispatch(self, kind, data):
        self._sequence += 1
        event = json.dumps({"op": 0, "t": kind, "s": self._sequence, "d": data})
        self._unacknowledged.append((self._sequence, event))
        if self._socket is not None and not self._socket.closed:
            try:
                await self._socket.send_str(event)
            except ConnectionError:
                self._socket = None

    async def _gateway(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for received in socket:
            if received.type is not WSMsgType.TEXT:
                break
            frame = received.json()
            if frame["op"] == 1:
                await socket.send_json({"op": 11})
            elif frame["op"] == 2:
                self._intents = frame["d"]["intents"]
                await self._identify(socket)
            elif frame["op"] == 6:
                await self._resume(socket, frame["d"]["seq"])
        if self._socket is socket:
            self._socket = None
            self.connected.clear()
        return socket

    async def _identify(self, socket):
        self._socket, self.counts["identify"] = socket, self.counts["identify"] + 1
        self._unacknowledged.clear()
        ready = {"v": 10, "user": BOT, "session_id": "one", "shard": [0, 1]}
        ready |= {"application": {"id": "7", "flags": 0}, "resume_gateway_url": self._gateway_url}
        guilds = [{"id": str(each), "unavailable": True} for each in self.guild_ids]
        await self._dispatch("READY", ready | {"guilds": guilds})
        for guild in guilds:
            await self._dispatch("GUILD_CREATE", guild | {"unavailable": False, "name": "Orchard"})
        self.connected.set()

    async def _resume(self, socket, seen):
        self.counts["resume"] += 1
        for sequence, event in list(self._unacknowledged):
            if sequence > seen:
                await socket.send_str(event)
        self._socket = socket
        await self._dispatch("RESUMED", {})
        self.connected.set()

    @property
    def _gateway_url(self):
        return f"ws://127.0.0.1:{self.port}/gateway"

    async def _rest(self, request):
        try:
            parts, body = request.match_info["path"].split("/"), await request.read()
        except ConnectionError:
            # The bot was killed in mid-request.
            return _error(400, 0)
        line = f"{request.method} {'/'.join(parts)}"
        self.lines.append(line)
        for fault in self._faults:
            if fault[0].match(line):
                self._faults.remove(fault)
                self.counts["fault"] += 1
                return self._too_many(0.3) if fault[1] == 429 else _error(*fault[1:])
        if parts[0] == "interactions":
            return self._callback(parts[1], _payload(body))
        if parts[0] == "webhooks":
            return self._webhook(request.method, parts[2], _payload(body))
        if line == "POST oauth2/token":
            return _access_token(dict(parse_qsl(body.decode())))
        if user := re.fullmatch(r"Bearer access-(\d+)", request.headers.get("Authorization", "")):
            return _json({"id": user[1], "username": f"P{user[1]}", "global_name": None})
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _error(401, 0)
        now = time.monotonic()
        while self._recent and self._recent[0] <= now - 1:
            self._recent.popleft()
        if len(self._recent) >= GLOBAL_LIMIT:
            return self._too_many(self._recent[0] + 1 - now, everywhere=True)
        self._recent.append(now)
        self.counts["limited"] += 1
        if parts[0] == "channels":
            return self._channel(request.method, parts, body, now)
        return self._account(line, body)

    def _too_many(self, seconds, *, everywhere=False):
        self.counts["429"] += 1
        return _json({"message": "rate limited", "retry_after": seconds, "global": everywhere}, 429)

    def _account(self, line, body):
        if line == "PUT applications/7/commands":
            extra = {"id": "8", "application_id": "7", "version": "1"}
            self._commands = [command | extra for command in json.loads(body)]
        if line == "POST users/@me/channels":
            user_id = str(json.loads(body)["recipient_id"])
            return _json({"id": user_id, "type": 1, "recipients": [BOT | {"id": user_id}]})
        if activity := self.activities.get(line.partition("7/activity-instances/")[2]):
            location = {"channel_id": str(activity["channel_id"])}
            return _json({"location": location, "users": list(map(str, activity["users"]))})
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        answers = {
            "users/@me": BOT,
            "oauth2/applications/@me": _APPLICATION,
            "applications/7/commands": self._commands,
            "gateway/bot": {"url": self._gateway_url, "shards": 1, "session_start_limit": limit},
        }
        path = line.partition(" ")[2]
        return _json(answers[path]) if path in answers else _error(404, 0)

    def _channel(self, method, parts, body, now):
        resets_at, used = self._buckets[method, parts[1]]
        if now >= resets_at:
            resets_at, used = now + CHANNEL_SECONDS, 0
        if used >= CHANNEL_LIMIT:
            return self._too_many(resets_at - now)
        self._buckets[method, parts[1]] = resets_at, used + 1
        headers = {
            "X-RateLimit-Bucket": method,
            "X-RateLimit-Limit": str(CHANNEL_LIMIT),
            "X-RateLimit-Remaining": str(CHANNEL_LIMIT - used - 1),
            "X-RateLimit-Reset-After": f"{resets_at - now:.3f}",
        }
        if method == "DELETE":
            self.messages[int(parts[1])].pop(int(parts[3]), None)
            return web.Response(status=204, headers=headers)
        data = _payload(body)
        self.latest[int(parts[1])] = time.perf_counter(), data
        shown = self._show(parts[1], parts[3] if method == "PATCH" else None, data)
        self.messages[int(parts[1])][int(shown["id"])] = json.dumps(data, ensure_ascii=False)
        return _json(shown, headers=headers)

    def _show(self, channel_id, message_id, data):
        """Discord sends a message's components back, and again with each press on it."""
        shown = message(channel_id, message_id, data.get("components", ()))
        if message_id:
            self._components[str(message_id)] = json.dumps(shown["components"])
        return shown

    def _callback(self, interaction_id, response):
        if (exchange := self.exchanges.get(interaction_id)) is None:
            return _error(404, 10062)
        if exchange.seconds is not None:
            return _error(400, 40060)
        exchange.seconds = time.perf_counter() - exchange.sent_at
        if exchange.seconds > DEADLINE:
            self.counts["late"] += 1
            exchange.conclude(None)
            return _error(404, 10062)
        exchange.response_type = response["type"]
        if response["type"] not in (5, 6):
            exchange.conclude(response.get("data", {}))
        pressed = exchange.payload.get("message", {}).get("id")
        shown = self._show(
            exchange.payload["channel_id"],
            pressed if response["type"] == 7 else None,
            response.get("data", {}),
        )
        return _json(
            {
                "interaction": {
                    "id": interaction_id,
                    "type": 2,
                    "response_message_id": shown["id"],
                },
                "resource": {"type": response["type"], "message": shown},
            }
        )

    def _webhook(self, method, token, data):
        self.counts["free"] += 1
        exchange = self.exchanges.get(token)
        if exchange is None or time.perf_counter() - exchange.sent_at > 15 * 60:
            return _error(401, 50027)
        if method == "DELETE":
            return web.Response(status=204)
        exchange.conclude(data)
        pressed = exchange.payload.get("message", {}).get("id")
        return _json(self._show(exchange.payload["channel_id"], pressed, data))


def _interaction(kind, data, user_id, guild_id, channel_id):
    user, interaction_id = (
        BOT | {"id": str(user_id), "username": f"P{user_id}", "bot": False},
        str(snowflake()),
    )
    payload = {
        "id": interaction_id, "token": interaction_id, "application_id": "7", "type": kind,
        "version": 1, "data": data, "attachment_size_limit": 10 * 2**20, "locale": "en-GB",
        "channel_id": str(channel_id), "app_permissions": str(2**50 - 1),
    }  # fmt: skip
    if guild_id is None:
        return payload | {
            "user": user,
            "channel": {"id": str(channel_id), "type": 1, "recipients": [user]},
        }
    member = {"user": user, "roles": [], "joined_at": _WHEN, "flags": 0, "permissions": "0"}
    channel = {"id": str(channel_id), "type": 0, "name": "games", "position": 0}
    return payload | {"guild_id": str(guild_id), "member": member, "channel": channel}


def slash(user_id, guild_id, channel_id, command, **options):
    name, _, subcommand = command.partition(" ")
    given = [{"name": key, "type": 3, "value": value} for key, value in options.items()]
    given = [{"name": subcommand, "type": 1, "options": given}] if subcommand else given
    return _interaction(
        2, {"id": "8", "name": name, "type": 1, "options": given}, user_id, guild_id, channel_id
    )


def press_in_dm(user_id, message_id, custom_id):
    """A user's DM has the same id as they do."""
    payload = _interaction(3, {"component_type": 2, "custom_id": custom_id}, user_id, None, user_id)
    return payload | {"message": message(user_id, message_id)}
