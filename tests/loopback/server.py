"""A stand-in for Discord on loopback: its REST API, its gateway, and the limits of both.

It follows Discord's documentation: 50 requests a second in all, a bucket for each channel, three
seconds to answer an interaction, one answer only, and a gateway session that can be resumed. It
refuses what is in `rules`, and a press on a control that has left its message. Where the bot is
no member, it has only tokens: 15 minutes and five follow-ups each, for their own messages.
"""

import asyncio
import itertools
import json
import math
import re
import time
from collections import Counter, defaultdict, deque
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import parse_qsl

from aiohttp import WSMsgType, web

from tests.loopback import rules
from tests.loopback.rules import EPHEMERAL, LAYOUT, SILENT, Refused

TOKEN = "loopback.token.not-a-real-one"
CLIENT_SECRET = "loopback-secret-not-a-real-one"
BOT = {"id": "7", "username": "Bunchbot", "discriminator": "0", "avatar": None, "bot": True}
GLOBAL_LIMIT = 50
#: Discord doesn't publish these. They are what its headers commonly show.
CHANNEL_LIMIT, CHANNEL_SECONDS = 5, 5
DEADLINE = 3
TOKEN_SECONDS, FOLLOW_UPS = 15 * 60, 5

_APPLICATION = {"id": "7", "name": "Bunchbot", "description": "", "icon": None, "owner": BOT}
_APPLICATION |= {"bot_public": True, "bot_require_code_grant": False, "verify_key": ""}
_APPLICATION |= {"integration_types_config": {"0": {}, "1": {}}}
_EPOCH, _WHEN = 1420070400000, "2026-01-01T00:00:00+00:00"
_DM_MESSAGES = 1 << 12
_MANAGE_THREADS, _CONNECT = 1 << 34, 1 << 20
_PACKET = 1000
_count = itertools.count()
#: Tests that skip ahead add to this. `seconds` is how far Discord's clock is ahead of the system's.
skipped = {"seconds": 0}


def unix_time():
    return time.time() + skipped["seconds"]


def snowflake():
    return (int(unix_time() * 1000) - _EPOCH) << 22 | next(_count) % 2**22


def message(channel_id, message_id=None, components=()):
    return {
        "id": str(message_id or snowflake()), "channel_id": str(channel_id), "author": BOT,
        "content": "", "timestamp": _WHEN, "edited_timestamp": None, "tts": False, "type": 0,
        "mention_everyone": False, "mentions": [], "mention_roles": [], "attachments": [],
        "embeds": [], "pinned": False, "flags": 0, "components": components,
    }  # fmt: skip


def text_channel(channel_id, guild_id):
    named = {"type": 0, "name": "games", "position": 0}
    return named | {"id": str(channel_id), "guild_id": str(guild_id)}


def _thread(thread_id, guild_id, parent_id, kind, name):
    metadata = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": _WHEN}
    return {
        "id": str(thread_id), "guild_id": str(guild_id), "parent_id": str(parent_id),
        "owner_id": BOT["id"], "name": name, "type": kind, "message_count": 0,
        "member_count": 1, "thread_metadata": metadata,
    }  # fmt: skip


def _json(body, status=200, headers=None):
    headers = {"Content-Type": "application/json", "Via": "loopback"} | (headers or {})
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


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
class Shown:
    """A message as it is now."""

    channel_id: int
    flags: int = 0
    content: str = ""
    #: As JSON, since thousands are kept.
    components: str = "[]"

    def __contains__(self, text):
        return text in self.content or text in self.components


class Change(NamedTuple):
    """A message was sent, edited or deleted, other than by an interaction's first response."""

    method: str
    channel_id: int
    message_id: int
    #: What it shows now, or showed until it was deleted.
    shown: Shown
    #: Whether it counted towards the global limit.
    is_limited: bool


@dataclass
class Exchange:
    """One interaction, and what came of it."""

    payload: dict
    sent_at: float = field(default_factory=time.perf_counter)
    #: To the first response, which may be a deferral.
    seconds: float | None = None
    response_type: int | None = None
    #: The id of the message that its token edits as "@original".
    original: int | None = None
    #: The ids of the messages that its token has sent since.
    follow_ups: list = field(default_factory=list)
    #: The text of the answer, or None if it came too late or the press was rejected.
    answer: asyncio.Future = field(default_factory=asyncio.Future)

    @property
    def id(self):
        return int(self.payload["id"])

    @property
    def created_at(self):
        return ((self.id >> 22) + _EPOCH) / 1000

    def conclude(self, data):
        if not self.answer.done():
            self.answer.set_result(None if data is None else json.dumps(data, ensure_ascii=False))


class Discord:
    def __init__(self, guild_ids=()):
        self.guild_ids = list(guild_ids)
        #: By channel: the type of each DM that isn't the bot's own.
        self.other_dms = {}
        #: The users who have installed the bot to their own accounts.
        self.installers = set()
        #: Members' permissions, by their id.
        self.member_permissions = defaultdict(int)
        self.counts = Counter()
        self.exchanges = {}
        #: The latest requests, as "GET users/@me".
        self.lines = deque(maxlen=100)
        #: When each channel last had a message sent or edited, and with what.
        self.latest = {}
        #: Each is called with a channel's id, and what has been sent to it or edited there.
        self.watchers = []
        #: Each is called with every `Change`.
        self.followers = []
        #: By channel and id: what the bot has sent there, other than through an interaction.
        self.messages = defaultdict(dict)
        #: By instance id: its "channel_id", and its "users".
        self.activities = {}
        #: By id: every message that is there, ephemeral ones too.
        self.shown = {}
        #: By channel: the text of each phone notification. A layout's is blank.
        self.notifications = defaultdict(list)
        #: How often each error code has been given.
        self.refusals = Counter()
        #: What the Developer Portal has.
        self.application = dict(_APPLICATION)
        self.commands = []
        #: The bot's, in every server that it has joined.
        self.permissions = 2**50 - 1
        #: Servers' ids.
        self.uploads_blocked = set()
        #: How many more may be opened.
        self.dms_left = self.threads_left = math.inf
        #: In bytes a second, shared by all requests.
        self.upload_speed = None
        self.channel_limit = CHANNEL_LIMIT
        self.connected = asyncio.Event()
        self._channels = {}
        self._link = asyncio.Lock()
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

    def add_channel(self, channel_id, guild_id, kind=rules.TEXT, parent_id=None):
        """Before the bot connects. With a parent it is a thread, or a forum's post."""
        if parent_id:
            channel = _thread(channel_id, guild_id, parent_id, kind, "a post")
        else:
            channel = text_channel(channel_id, guild_id) | {"bitrate": 64000, "user_limit": 0}
        self._channels[channel_id] = channel | {"type": kind}

    def switch_activities_on(self):
        launch = {"id": "9", "application_id": "7", "version": "1", "name": "launch", "handler": 2}
        self.commands.append(launch | {"type": rules.ENTRY_POINT, "description": "Launch"})

    def press(self, user_id, message_id, label):
        """A press of a button or a menu's option, as that message has it now."""
        shown = self.shown[message_id]
        for each in rules.walk(json.loads(shown.components)):
            picked = [o["value"] for o in each.get("options", ()) if o["label"] == label]
            if picked or each.get("label") == label:
                data = {"component_type": each["type"], "custom_id": each["custom_id"]}
                data |= {"values": picked} if picked else {}
                where = self._guild_of(shown.channel_id), shown.channel_id
                pressed = {"message": message(shown.channel_id, message_id)}
                return _interaction(3, data, user_id, *where) | pressed
        raise LookupError(label)

    def press_any(self, user_id, message_id, custom_id):
        """A script's press on a message, of any id at all."""
        channel_id, data = (
            self.shown[message_id].channel_id,
            {"component_type": 2, "custom_id": custom_id},
        )
        payload = _interaction(3, data, user_id, self._guild_of(channel_id), channel_id)
        return payload | {"message": message(channel_id, message_id), "scripted": True}

    async def drop_gateway(self):
        self.connected.clear()
        socket, self._socket = self._socket, None
        await socket.close(code=4000)

    async def interact(self, payload):
        """Sending the same payload again repeats the interaction.

        A press is checked against its message, unless the payload is marked as "scripted".
        """
        exchange = self.exchanges[payload["id"]] = Exchange(payload)
        payload = self._with_context(payload)
        if guild_id := payload.get("guild_id"):
            channel = self._channels.setdefault(int(payload["channel_id"]), payload["channel"])
            granted = self.permissions if int(guild_id) in self.guild_ids else 0
            payload = payload | {"channel": channel, "app_permissions": str(granted)}
        if pressed := payload.get("message"):
            shown = self.shown.get(int(pressed["id"]), Shown(0))
            components = json.loads(shown.components)
            if not payload.get("scripted") and not rules.offers(components, payload["data"]):
                self.counts["rejected presses"] += 1
                exchange.conclude(None)
                return exchange
            now = {"components": components, "flags": shown.flags}
            payload = payload | {"message": pressed | now}
        await self._dispatch("INTERACTION_CREATE", payload)
        return exchange

    def submit(self, opened, *values):
        """The form that an exchange opened, filled in."""
        form, pressed = json.loads(opened.answer.result()), opened.payload
        fields = [
            each.get("component") or each["components"][0]
            for each in form["components"]
            if each["type"] != 10
        ]
        rows = [
            {"type": 1, "components": [{"type": 4, "custom_id": each["custom_id"], "value": value}]}
            for each, value in itertools.zip_longest(fields, values, fillvalue="")
        ]
        new_id = str(snowflake())
        data = {"custom_id": form["custom_id"], "components": rows}
        return pressed | {"id": new_id, "token": new_id, "type": 5, "data": data, "scripted": True}

    def _with_context(self, payload):
        """Say where an interaction is from, and whose install allowed it."""
        guild_id, channel_id = payload.get("guild_id"), int(payload["channel_id"])
        user_id = int(payload.get("member", payload)["user"]["id"])
        is_visit = bool(self.installers) and int(guild_id or 0) not in self.guild_ids
        if kind := self.other_dms.get(channel_id):
            channel = payload["channel"] | {"type": kind, "owner_id": "1", "icon": None}
            payload = payload | {"context": 2, "channel": channel}
        elif guild_id:
            member = payload["member"] | {"permissions": str(self.member_permissions[user_id])}
            payload = payload | {"context": 0} | ({"member": member} if is_visit else {})
        else:
            return payload | {"context": 1, "authorizing_integration_owners": {"0": "0"}}
        if not is_visit:
            return payload | {"authorizing_integration_owners": {"0": guild_id}}
        if payload["type"] == 2:
            [command] = (each for each in self.commands if each["name"] == payload["data"]["name"])
            is_offered = 1 in command["integration_types"] and user_id in self.installers
            if not is_offered or payload["context"] not in command["contexts"]:
                raise LookupError(f"{user_id} has no /{command['name']} here")
        owner = user_id if user_id in self.installers else min(self.installers)
        return payload | {"authorizing_integration_owners": {"1": str(owner)}}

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
        channels = defaultdict(list)
        for channel in self._channels.values():
            channels[channel["guild_id"]].append(channel)
        for guild in guilds:
            own = channels[guild["id"]]
            places = {
                "channels": [each for each in own if "thread_metadata" not in each],
                "threads": [each for each in own if "thread_metadata" in each],
            }
            named = {"unavailable": False, "name": "Orchard"}
            await self._dispatch("GUILD_CREATE", guild | named | places)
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
            return web.Response(status=400)
        await self._carry(len(body))
        try:
            return self._route(request, parts, body)
        except Refused as refused:
            self.refusals[refused.code] += 1
            return _json({"code": refused.code, "message": str(refused)}, refused.status)

    async def _carry(self, size):
        """Requests take turns on a slow link, a packet at a time."""
        for _ in range(size // _PACKET if self.upload_speed else 0):
            async with self._link:
                await asyncio.sleep(_PACKET / (self.upload_speed or math.inf))

    def _route(self, request, parts, body):
        line = f"{request.method} {'/'.join(parts)}"
        self.lines.append(line)
        for fault in self._faults:
            if fault[0].match(line):
                self._faults.remove(fault)
                self.counts["fault"] += 1
                if fault[1] == 429:
                    return self._too_many(0.3)
                raise Refused(*fault[1:])
        if parts[0] == "interactions":
            return self._callback(parts[1], _payload(body))
        if parts[0] == "webhooks":
            return self._webhook(request.method, parts[2:], _payload(body))
        if line == "POST oauth2/token":
            if not request.headers["User-Agent"].startswith("DiscordBot ("):
                raise Refused(403, 40333)
            return _access_token(dict(parse_qsl(body.decode())))
        if user := re.fullmatch(r"Bearer access-(\d+)", request.headers.get("Authorization", "")):
            return _json({"id": user[1], "username": f"P{user[1]}", "global_name": None})
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            raise Refused(401, 0)
        now = time.monotonic()
        while self._recent and self._recent[0] <= now - 1:
            self._recent.popleft()
        if len(self._recent) >= GLOBAL_LIMIT:
            return self._too_many(self._recent[0] + 1 - now, everywhere=True)
        self._recent.append(now)
        self.counts["limited"] += 1
        if parts[0] == "channels":
            return self._channel(request.method, parts, body, now)
        if line == "GET applications/7/commands" and "with_localizations" not in request.query:
            return _json(_without_translations(self.commands))
        return self._account(line, body)

    def _too_many(self, seconds, *, everywhere=False):
        self.counts.update({"429": 1, "global 429": everywhere})
        return _json({"message": "rate limited", "retry_after": seconds, "global": everywhere}, 429)

    def _account(self, line, body):
        if line == "PUT applications/7/commands":
            self._replace_commands(json.loads(body))
        if line == "POST users/@me/channels":
            if self.dms_left < 1:
                raise Refused(400, 40003)
            self.dms_left -= 1
            self.counts["DMs opened"] += 1
            user_id = str(json.loads(body)["recipient_id"])
            return _json({"id": user_id, "type": 1, "recipients": [BOT | {"id": user_id}]})
        if activity := self.activities.get(line.partition("7/activity-instances/")[2]):
            location = {"channel_id": str(activity["channel_id"])}
            return _json({"location": location, "users": list(map(str, activity["users"]))})
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        answers = {
            "users/@me": BOT,
            "oauth2/applications/@me": self.application,
            "applications/7/commands": self.commands,
            "gateway/bot": {"url": self._gateway_url, "shards": 1, "session_start_limit": limit},
        }
        path = line.partition(" ")[2]
        if path not in answers:
            raise Refused(404, 0)
        return _json(answers[path])

    def _replace_commands(self, commands):
        def has_entry_point(listed):
            return any(each["type"] == rules.ENTRY_POINT for each in listed)

        if has_entry_point(self.commands) and not has_entry_point(commands):
            raise Refused(400, 50240)
        self.counts["syncs"] += 1
        extra = {"id": "8", "application_id": "7", "version": "1"}
        self.commands = [command | extra for command in commands]

    def _guild_of(self, channel_id):
        """None for a DM, and for a channel that nobody has used yet."""
        channel = self._channels.get(channel_id)
        return int(channel["guild_id"]) if channel else None

    def _channel(self, method, parts, body, now):
        channel_id = int(parts[1])
        kind = self._channels.get(channel_id, {}).get("type", rules.TEXT)
        if (guild_id := self._guild_of(channel_id)) and guild_id not in self.guild_ids:
            raise Refused(403, 50001)
        if channel_id in self.other_dms:
            raise Refused(403, 50001)
        if kind == rules.VOICE and not self.permissions & _CONNECT:
            raise Refused(403, 50001)
        if len(parts) == 2:
            return self._channel_itself(method, channel_id)
        bucket = "threads" if parts[2:] == ["threads"] else method
        resets_at, used = self._buckets[bucket, channel_id]
        if now >= resets_at:
            resets_at, used = now + CHANNEL_SECONDS, 0
        if used >= self.channel_limit:
            return self._too_many(resets_at - now)
        self._buckets[bucket, channel_id] = resets_at, used + 1
        headers = {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str(self.channel_limit),
            "X-RateLimit-Remaining": str(self.channel_limit - used - 1),
            "X-RateLimit-Reset-After": f"{resets_at - now:.3f}",
        }
        if method == "DELETE":
            self.messages[channel_id].pop(int(parts[3]), None)
            self._changed(method, channel_id, int(parts[3]), is_limited=True)
            return web.Response(status=204, headers=headers)
        data = _payload(body)
        if bucket == "threads":
            return _json(self._new_thread(channel_id, kind, data), headers=headers)
        if kind == rules.FORUM:
            raise Refused(400, 50008)
        shown = self._show(channel_id, int(parts[3]) if method == "PATCH" else None, data)
        if method == "POST" and not data.get("flags", 0) & SILENT:
            self.notifications[channel_id].append(data.get("content") or "")
        self.messages[channel_id][int(shown["id"])] = json.dumps(data, ensure_ascii=False)
        self.latest[channel_id] = time.perf_counter(), data
        for watcher in self.watchers:
            watcher(channel_id, data)
        self._changed(method, channel_id, int(shown["id"]), is_limited=True)
        return _json(shown, headers=headers)

    def _changed(self, method, channel_id, message_id, *, is_limited):
        take = self.shown.pop if method == "DELETE" else self.shown.get
        shown = take(message_id, Shown(channel_id))
        for follower in self.followers:
            follower(Change(method, channel_id, message_id, shown, is_limited))

    def _channel_itself(self, method, channel_id):
        if (channel := self._channels.get(channel_id)) is None:
            raise Refused(404, 10003)
        if method == "DELETE":
            if not self.permissions & _MANAGE_THREADS:
                raise Refused(403, 50013)
            del self._channels[channel_id]
        return _json(channel)

    def _new_thread(self, parent_id, parent_kind, data):
        if data["type"] != rules.THREAD_IN.get(parent_kind):
            raise Refused(400, 50024)
        if self.threads_left < 1:
            raise Refused(400, 160006)
        self.threads_left -= 1
        self.counts["threads"] += 1
        thread_id, guild_id = snowflake(), self._guild_of(parent_id)
        thread = _thread(thread_id, guild_id, parent_id, data["type"], data["name"])
        self._channels[thread_id] = thread
        return thread

    def _show(self, channel_id, message_id, data):
        """Send a message, or edit one. Discord sends it back."""
        files = [each["filename"] for each in data.get("attachments", ())]
        if files and self._guild_of(channel_id) in self.uploads_blocked:
            raise Refused(403, 400001)
        old = self.shown.get(message_id, Shown(channel_id))
        # No edit takes away the flag of a layout, or of an ephemeral message.
        flags = old.flags & (LAYOUT | EPHEMERAL) | data.get("flags", 0)
        content = data.get("content", old.content) or ""
        components = data["components"] if "components" in data else json.loads(old.components)
        rules.check_message(content, components, flags, files)
        message_id = message_id or snowflake()
        encoded = json.dumps(components, ensure_ascii=False)
        self.shown[message_id] = Shown(channel_id, flags, content, encoded)
        return message(channel_id, message_id, components) | {"flags": flags}

    def _callback(self, interaction_id, response):
        if (exchange := self.exchanges.get(interaction_id)) is None:
            raise Refused(404, 10062)
        if exchange.seconds is not None:
            raise Refused(400, 40060)
        if (seconds := time.perf_counter() - exchange.sent_at) > DEADLINE:
            exchange.seconds = seconds
            self.counts["late"] += 1
            exchange.conclude(None)
            raise Refused(404, 10062)
        kind, data = response["type"], response.get("data", {})
        channel_id, resource = int(exchange.payload["channel_id"]), {"type": kind}
        if kind in (6, 7):
            exchange.original = int(exchange.payload["message"]["id"])
        if kind in (4, 5, 7):
            resource["message"] = self._show(channel_id, exchange.original, data)
            exchange.original = int(resource["message"]["id"])
        exchange.seconds, exchange.response_type = seconds, kind
        if kind not in (5, 6):
            exchange.conclude(data)
        answered = {"id": interaction_id, "type": 2, "response_message_id": exchange.original}
        return _json({"interaction": answered, "resource": resource})

    def _webhook(self, method, parts, data):
        """`parts` are the token, and then "messages" and an id unless this is a follow-up."""
        self.counts["free"] += 1
        exchange = self.exchanges.get(parts[0])
        if exchange is None or unix_time() - exchange.created_at > TOKEN_SECONDS:
            raise Refused(401, 50027)
        if method == "POST":
            if exchange.response_type == 5 and not exchange.answer.done():
                # Discord has deprecated a follow-up in place of an edit to the deferred answer.
                raise Refused(400, 50035)
            if self._is_visited(exchange) and len(exchange.follow_ups) >= FOLLOW_UPS:
                raise Refused(400, 40094)
            message_id = None
        else:
            message_id = exchange.original if parts[2] == "@original" else int(parts[2])
            is_own = message_id in (exchange.original, *exchange.follow_ups)
            if self._is_visited(exchange) and not (is_own and message_id in self.shown):
                raise Refused(404, 10008)
        channel_id = int(exchange.payload["channel_id"])
        if method == "DELETE":
            self._changed(method, channel_id, message_id, is_limited=False)
            return web.Response(status=204)
        shown = self._show(channel_id, message_id, data)
        self._changed(method, channel_id, int(shown["id"]), is_limited=False)
        if method == "POST":
            exchange.follow_ups.append(int(shown["id"]))
            if not data.get("flags", 0) & (SILENT | EPHEMERAL):
                self.notifications[int(shown["channel_id"])].append(data.get("content") or "")
        exchange.conclude(data)
        return _json(shown)

    def _is_visited(self, exchange):
        guild_id, channel_id = exchange.payload.get("guild_id"), exchange.payload["channel_id"]
        return (
            int(guild_id) not in self.guild_ids if guild_id else int(channel_id) in self.other_dms
        )


class User(int):
    """A user's id, as a command's option."""


def _user(user_id):
    return BOT | {"id": str(user_id), "username": f"P{user_id}", "bot": False}


def _interaction(kind, data, user_id, guild_id, channel_id):
    user, interaction_id = _user(user_id), str(snowflake())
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
    channel = text_channel(channel_id, guild_id)
    return payload | {"guild_id": str(guild_id), "member": member, "channel": channel}


def slash(user_id, guild_id, channel_id, command, /, **options):
    name, _, subcommand = command.partition(" ")
    types = {str: 3, int: 4, bool: 5, User: 6}
    users = {str(each): _user(each) for each in options.values() if isinstance(each, User)}
    given = [
        {
            "name": key,
            "type": types[type(value)],
            "value": str(value) if isinstance(value, User) else value,
        }
        for key, value in options.items()
    ]
    given = [{"name": subcommand, "type": 1, "options": given}] if subcommand else given
    data = {"id": "8", "name": name, "type": 1, "options": given, "resolved": {"users": users}}
    return _interaction(2, data, user_id, guild_id, channel_id)


def press_in_dm(user_id, message_id, custom_id):
    """A script's press, of any id at all. A user's DM has the same id as they do."""
    payload = _interaction(3, {"component_type": 2, "custom_id": custom_id}, user_id, None, user_id)
    return payload | {"message": message(user_id, message_id), "scripted": True}


def _without_translations(payload):
    if isinstance(payload, dict):
        kept = (key for key in payload if not key.endswith("_localizations"))
        return {key: _without_translations(payload[key]) for key in kept}
    return list(map(_without_translations, payload)) if isinstance(payload, list) else payload
