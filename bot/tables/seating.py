"""Taking and leaving seats, choosing options, and starting."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TypeVar

import msgspec
from msgspec.structs import asdict, replace

from bot.games.contract import AnyGame, Refusal, Seat
from bot.games.roles import HasHabits, UsesWords, is_team_game
from bot.players.contract import Level
from bot.store.people import is_guest, marker
from bot.tables import guests, handicaps
from bot.tables.draft import Draft, Latecomer
from bot.tables.table import (
    AnyTable,
    Location,
    Pace,
    Person,
    Phase,
    Player,
    SharedOptions,
    Table,
    Times,
)
from bot.tables.variant import Variant
from bot.text import msg, plural, sentences
from bot.words.language import ENGLISH
from bot.words.lexicon import EDITION

StructT = TypeVar("StructT", bound=msgspec.Struct)

#: Kinds of banana.
_COMPUTER_NAMES = ("Cavendish", "Plantain", "Manzano", "Burro", "Pisang", "Lakatan", "Saba")


class TableFull(Refusal):
    def __init__(self, players: int) -> None:
        super().__init__(
            plural(
                "This table is full, with {count} player.",
                "This table is full, with {count} players.",
                count=players,
            )
        )


def new_lobby(
    table_id: int,
    host: Person,
    variant: Variant,
    location: Location,
    computers: Sequence[Level],
    now: float,
) -> AnyTable:
    players: tuple[Player[object], ...] = (_new_player(host),)
    for level in computers:
        players += (new_computer(players, level),)
    return Table(
        id=table_id,
        **asdict(location),
        variant=variant.name,
        host_id=host.user_id,
        options=variant.defaults,
        players=players,
        times=Times(active_at=now),
    )


def sample_lobby(variant: Variant, changes: Mapping[str, object], guild_id: int = 0) -> AnyTable:
    """A lobby that is never stored, for showing or checking these options."""
    empty = new_lobby(0, Person(0, ""), variant, Location(guild_id, None, ""), (), 0)
    return _with_options(empty, changes)


def _new_player(person: Person) -> Player[object]:
    return Player(person.name, person.user_id, username=person.username)


def join(draft: Draft, person: Person) -> None:
    if person.user_id in draft.table.people:
        raise Refusal(msg("You are in this game already."), in_chat=msg("/hand shows your place."))
    require_not_removed(draft.table, person.user_id)
    if draft.table.phase is not Phase.LOBBY:
        raise Latecomer(msg("This game has started."), in_chat=msg("/board shows it."))
    if is_guest(person.user_id) and (reason := guests.why_no_guests(draft.table)):
        raise Refusal(reason)
    players = list(draft.table.players)
    if _is_full(draft):
        computers = [player for player in players if player.user_id is None]
        if not computers:
            raise TableFull(len(players))
        players.remove(computers[-1])
    draft.change(players=(*players, _new_player(person)))
    uninvite(draft, person.user_id)
    if draft.table.shared_options.pace is Pace.SLOW:
        joined = (*draft.table.past.joined, marker(person.user_id, draft.table.id))
        draft.change_past(joined=tuple(dict.fromkeys(joined)))


def uninvite(draft: Draft, user_id: int) -> None:
    invited = tuple(each for each in draft.table.origin.invited if each != user_id)
    draft.change_origin(invited=invited)


def require_not_removed(table: AnyTable, user_id: int) -> None:
    is_marked = marker(user_id, table.id) in table.past.kept_out
    if is_marked or any(each.removed and each.user_id == user_id for each in table.players):
        raise Refusal(msg("You were removed from this table, so you can't rejoin it."))


def add_computer(draft: Draft, person: Person, level: Level) -> None:
    draft.require_lobby()
    draft.table.require_host(person)
    _require_level(draft, level)
    if reason := draft.game.why_no_computers(draft.table.options):
        raise Refusal(reason)
    if _is_full(draft):
        raise Refusal(msg("This table is full."))
    draft.change(players=(*draft.table.players, new_computer(draft.table.players, level)))


def set_level(draft: Draft, person: Person, key: str, level: Level) -> None:
    draft.require_lobby()
    draft.table.require_host(person)
    seat = seat_with_key(draft, key)
    if draft.table.players[seat].user_id is not None:
        raise Refusal(msg("Only a computer player has a level."))
    _require_level(draft, level)
    draft.change_player(seat, level=level)


def _require_level(draft: Draft, level: Level) -> None:
    if level not in draft.variant.computers:
        raise Refusal(
            msg(
                "{title} has no race against the clock, so it has no match level.",
                title=draft.variant.title,
            )
        )


def new_computer(players: tuple[Player[object], ...], level: Level) -> Player[object]:
    taken = {player.name for player in players}
    names = (f"{name} Bot{suffix}" for suffix in ("", " II", " III") for name in _COMPUTER_NAMES)
    return Player(next(name for name in names if name not in taken), automatic=True, level=level)


def set_options(draft: Draft, person: Person, changes: Mapping[str, object]) -> None:
    draft.require_lobby()
    draft.table.require_host(person)
    if changes.keys() & draft.game.reserved_options:
        raise Refusal(msg("That isn't one of this game's options."))
    apply_options(draft, changes)


def apply_options(draft: Draft, changes: Mapping[str, object]) -> None:
    language = changes.get("language", ENGLISH.code)
    if language != ENGLISH.code and not isinstance(draft.game, UsesWords):
        raise Refusal(
            msg("{title} has no words, so it has no language.", title=draft.variant.title)
        )
    draft.table = _with_options(draft.table, changes)
    _require_playable(draft)


def _with_options(table: AnyTable, changes: Mapping[str, object]) -> AnyTable:
    shared = {
        key: value for key, value in changes.items() if key in SharedOptions.__struct_fields__
    }
    options = {key: value for key, value in changes.items() if key not in shared}
    return replace(
        table,
        options=with_changes(table.options, options),
        shared_options=with_changes(table.shared_options, shared),
    )


def _require_playable(draft: Draft) -> None:
    """Refuse unplayable options. Any number of players will do, since more may join."""
    game, options = draft.game, draft.table.options
    if not all(getattr(options, key) for key in draft.variant.essentials):
        raise Refusal(
            msg("Without that it wouldn't be {title}.", title=draft.variant.title),
            in_chat=msg("/play another game."),
        )
    if draft.table.has_guests and (no_guests := guests.why_no_guests(draft.table)):
        raise Refusal(no_guests)
    reason = game.why_no_computers(options)
    if reason and any(player.user_id is None for player in draft.table.players):
        raise Refusal(sentences(reason, msg("Remove them first.")))
    objection = game.objection(options, len(draft.table.players), draft.context)
    if objection and all(game.objection(options, n, draft.context) for n in game.seats(options)):
        raise Refusal(objection)


def with_changes(options: StructT, changes: Mapping[str, object]) -> StructT:
    unknown = Refusal(msg("That isn't one of this game's options."))
    if not changes.keys() <= set(options.__struct_fields__):
        raise unknown
    try:
        return msgspec.convert({**msgspec.to_builtins(options), **changes}, type(options))
    except (msgspec.ValidationError, UnicodeError):
        raise unknown from None


def start(draft: Draft, person: Person) -> None:
    draft.require_lobby()
    draft.table.require_host(person)
    table, seats = draft.table, draft.game.seats(draft.table.options)
    if len(table.players) not in seats:
        raise Refusal(
            msg(
                "{title} is for {fewest} to {most} players, and this table has {count}. Wait "
                "for friends, or add a computer player.",
                title=draft.variant.title,
                fewest=seats[0],
                most=seats[-1],
                count=len(table.players),
            )
        )
    options = handicaps.options_to_deal(table, draft.game)
    if objection := draft.game.objection(options, len(table.players), draft.context):
        raise Refusal(objection)
    deal(draft)


def deal(draft: Draft) -> None:
    table = draft.table
    rated = not (
        draft.game.why_unrated(table.options, len(table.people))
        or table.shared_options.hints
        or table.has_handicaps
        # Anyone can be several guests, and so outvote a rival or throw them the game.
        or table.has_guests
        or is_team_game(draft.game, table.options)
    )
    draft.change(phase=Phase.PLAYING)
    draft.change_times(started_at=draft.now, real_start=draft.moment.real_time)
    draft.change_scoring(rated=rated, with_guests=table.has_guests)
    draft.change_origin(invited=())
    draft.change_words(edition=EDITION)
    handicaps.set_computers_paces(draft)
    options, seed = handicaps.options_to_deal(table, draft.game), secrets.randbits(63)
    draft.advance(draft.game.set_up(options, len(table.players), seed, draft.context))
    for seat, player in enumerate(table.players):
        for name in player.habits:
            set_habit(draft, seat, name, on=True)


def set_habit(draft: Draft, seat: Seat, name: str, *, on: bool) -> None:
    if isinstance(draft.game, HasHabits) and (move := draft.game.habit(name, on)):
        # These options may have no use for it, as the daily puzzle has none for auto-peel.
        with suppress(Refusal):
            draft.advance(draft.game.apply(draft.table.state, seat, move, draft.context))


def seat_with_key(draft: Draft, key: str) -> Seat:
    for seat, player in enumerate(draft.table.players):
        if player.key == key and not player.left:
            return seat
    raise Refusal(msg("That player isn't at this table."))


def has_room(table: AnyTable, game: AnyGame) -> bool:
    """Whether a person could join. They would take a computer player's seat, if need be."""
    is_open = table.phase is Phase.LOBBY and table.night is None
    return is_open and len(table.people) < game.seats(table.options)[-1]


def _is_full(draft: Draft) -> bool:
    return len(draft.table.players) >= draft.game.seats(draft.table.options)[-1]
