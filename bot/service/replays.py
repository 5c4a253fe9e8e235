"""A finished game, moment by moment."""

import dataclasses
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic

import msgspec
from msgspec.structs import replace

from bot.games.contract import AnyGame, MoveT, Seat
from bot.players.history import AnyHistory, Moment
from bot.service.tables import TableService
from bot.store import frames
from bot.store.logs import Entry, Logs
from bot.tables.documents import decode_events
from bot.tables.results import standings
from bot.tables.table import AnyTable, Appeal, Decided, News, Player
from bot.words import Lexicon
from bot.workers.threads import RULES, in_thread


@dataclass(frozen=True)
class _Moment:
    version: int
    seconds: float
    events: str
    state: bytes
    user_id: int | None
    action: str


class _Played(msgspec.Struct, Generic[MoveT]):
    """A logged action. Only `Play` has a move."""

    move: MoveT | None = None


class Replays:
    def __init__(self, tables: TableService, logs: Logs) -> None:
        self._tables = tables
        self._logs = logs

    async def load(self, table: AnyTable) -> "Replay":
        """A game's replay, with a moment for the deal and each move that made an event."""
        log = await self._logs.read(table.id)
        return await in_thread(RULES, partial(self._unpack, table, log))

    def _unpack(self, table: AnyTable, log: list[Entry]) -> "Replay":
        states = frames.unpack(entry.frame for entry in log)
        moments: list[_Moment] = []
        for entry, state in zip(log, states, strict=True):
            if state != b"null" and (entry.events != "[]" or not moments):
                seconds = entry.at - (table.times.started_at or 0)
                moments.append(
                    _Moment(
                        entry.version, seconds, entry.events, state, entry.user_id, entry.action
                    )
                )
        # Giving up alone makes no event, but a review must see the time that went before it.
        is_cut_short = moments and table.private and log[-1].version > moments[-1].version
        cut_short_at = table.times.seconds_played if is_cut_short else None
        return Replay(self._tables.game(table), table, moments, cut_short_at)


class Replay:
    def __init__(
        self, game: AnyGame, table: AnyTable, moments: list[_Moment], cut_short_at: float | None
    ) -> None:
        self._cut_short_at = cut_short_at
        self.table = table
        self.game = game
        self._moments = moments

    def __len__(self) -> int:
        return len(self._moments)

    def seconds(self, number: int) -> float:
        return self._moments[number].seconds

    def at(self, number: int) -> AnyTable:
        """The table with that moment's state and players, and its events as `recent`."""
        moment, game = self._moments[min(number, len(self) - 1)], self.game
        return replace(
            _as_seated_at(self.table, moment.version),
            state=msgspec.json.decode(moment.state, type=game.state_type),
            news=News(decode_events(moment.events, game)),
        )

    def history(self, user_id: int, seat: Seat, lexicon: Lexicon) -> AnyHistory:
        """The game as one person saw it."""
        game = self.game
        move_type: Any = _Played[game.move_type]  # type: ignore[name-defined]
        states, moves = msgspec.json.Decoder(game.state_type), msgspec.json.Decoder(move_type)
        moments = [
            Moment(
                each.seconds,
                decode_events(each.events, game),
                partial(states.decode, each.state),
                moves.decode(each.action).move if each.user_id == user_id else None,
            )
            for each in self._moments
        ]
        if self._cut_short_at:
            moments.append(Moment(self._cut_short_at, (), lambda: self.table.state))
        return AnyHistory(
            game,
            seat,
            _with_words_of_the_time(moments, lexicon),
            lexicon,
            self.table.times.started_at or 0,
        )

    def as_json(self) -> bytes:
        """The game's record, with only what the whole table could see. Seats count from 0."""
        table = self.table
        players = zip(table.entrants, table.names, standings(table, self.game), strict=True)
        record = {
            "format": 1,
            "game": table.variant,
            "options": table.all_options,
            "seconds": round(table.times.seconds_played, 1),
            "rated": table.scoring.rated and not table.scoring.struck,
            "ending": table.scoring.ending,
            "struck": table.scoring.struck,
            "players": [
                {
                    "name": str(name),
                    "computer": player.user_id is None,
                    **msgspec.structs.asdict(standing),
                }
                for player, name, standing in players
            ],
            "moments": [
                {"seconds": round(each.seconds, 1), "events": msgspec.Raw(each.events)}
                for each in self._moments
            ],
        }
        return msgspec.json.format(msgspec.json.encode(record), indent=1)


def _with_words_of_the_time(moments: list[Moment], lexicon: Lexicon) -> list[Moment]:
    """A word that was allowed on appeal didn't count until then."""
    latest_first = []
    for moment in reversed(moments):
        latest_first.append(moment._replace(lexicon=lexicon))
        for event in moment.events:
            if isinstance(event, Decided) and isinstance(event.motion, Appeal) and event.passed:
                lexicon = dataclasses.replace(
                    lexicon, allowed=lexicon.allowed.difference(event.motion.words)
                )
    return latest_first[::-1]


def _as_seated_at(table: AnyTable, version: int) -> AnyTable:
    """The table with the players that it had at this version, before later substitutes."""
    players = list(table.players)
    for earlier in reversed(table.past.handovers):
        if earlier.version > version:
            players[earlier.seat] = Player(earlier.name, earlier.user_id, earlier.username)
    # Someone who is back in their seat mustn't be listed twice, or they would seem two people.
    seated = {player.user_id for player in players}
    former = tuple(each for each in table.past.former if each.user_id not in seated)
    return replace(table, players=tuple(players), past=replace(table.past, former=former))
