"""How each action changes a table."""

from typing import assert_never

from bot.games.contract import AlreadyAsked, Refusal, Seat
from bot.games.roles import UsesWords
from bot.store.people import is_guest, marker
from bot.tables import (
    actions,
    handicaps,
    leaving,
    night_tables,
    runs,
    seating,
    timing,
    turns,
    votes,
)
from bot.tables.actions import BotsAction, PersonsAction
from bot.tables.draft import SECONDS_UNTIL_UNDER_WAY, Draft, is_under_way
from bot.tables.table import (
    AnyTable,
    Asked,
    Eject,
    Ending,
    Motion,
    Now,
    Person,
    Phase,
    Substitute,
    Void,
)
from bot.text import msg
from bot.words import Lexicon


class GameOver(Refusal):
    def __init__(self) -> None:
        super().__init__(msg("That game is over."), in_chat=msg("Start another with /play."))


def person_acts(draft: Draft, person: Person, action: PersonsAction) -> None:
    if not draft.table.is_open:
        raise GameOver
    if draft.table.private and person.user_id not in draft.table.people:
        raise Refusal(msg("That game is private."))
    if draft.table.night:
        night_tables.require_allowed(draft.table, person, action)
    if draft.table.run:
        runs.require_allowed(action)
    draft.change_times(active_at=draft.now, warned=False)
    if draft.table.phase is Phase.PLAYING and person.user_id in draft.table.people:
        draft.change_player(draft.seat_of(person), acted_at=draft.now)
        turns.take_seat_back(draft, draft.seat_of(person))
    match action:
        case actions.Play(move):
            _play(draft, person, move)
        case actions.Join() | actions.Start() if draft.table.night:
            night_tables.be_ready(draft, person)
        case actions.Join():
            seating.join(draft, person)
        case actions.Leave():
            leaving.vacate(draft, draft.seat_of(person), removed=False, resigns=True)
        case actions.Remove(key):
            _remove(draft, person, seating.seat_with_key(draft, key))
        case actions.AddComputer(level):
            seating.add_computer(draft, person, level)
        case actions.SetLevel(key, level):
            seating.set_level(draft, person, key, level)
        case actions.SetHandicap() | actions.EvenItUp():
            _change_handicaps(draft, person, action)
        case actions.SetOptions(changes):
            seating.set_options(draft, person, changes)
        case actions.Start():
            seating.start(draft, person)
        case actions.End():
            _end(draft, person)
        case actions.StillHere():
            draft.seat_of(person)
        case actions.Propose(motion):
            votes.propose(draft, draft.seat_of(person), _players_motion(motion))
        case actions.Volunteer(seat):
            request = Substitute(seat, person.user_id, person.name, person.username)
            votes.propose(draft, None, request)
        case actions.CastBallot(number, in_favour):
            votes.cast(draft, draft.seat_of(person), number, in_favour)
        case _:
            assert_never(action)
    _after_any_action(draft)


def bot_acts(draft: Draft, action: BotsAction) -> None:
    if not draft.table.is_open:
        raise GameOver
    match action:
        case actions.Tick():
            timing.tick(draft)
        case actions.Plan(seat, steps):
            timing.adopt_plan(draft, seat, steps)
        case actions.Vanish():
            leaving.abandon(draft, Phase.DESERTED, Ending.CHANNEL_GONE)
        case actions.Deal():
            night_tables.deal(draft)
        case actions.CallTime(by_its_player):
            night_tables.call_time(draft, by_its_player=by_its_player)
        case actions.Unseat(user_id, removed):
            night_tables.unseat(draft, user_id, removed=removed)
        case actions.Expel(user_id):
            seating.uninvite(draft, user_id)
            if user_id in draft.table.people:
                leaving.vacate(draft, draft.table.people[user_id], removed=True, resigns=True)
        case actions.SetHabit(user_id, name, on):
            if user_id in draft.table.people and draft.table.phase is Phase.PLAYING:
                seating.set_habit(draft, draft.table.people[user_id], name, on=on)
        case actions.StartRun(ghosts, edition):
            runs.start(draft, ghosts, edition)
        case actions.Reopen() | actions.VacateErased():
            leaving.vacate_erased_seats(draft)
        case _:
            assert_never(action)
    _after_any_action(draft)


def words_changed(draft: Draft, before: Lexicon) -> None:
    """Tell the game that its dictionary has changed from `before`."""
    if draft.table.phase is Phase.PLAYING and isinstance(draft.game, UsesWords):
        earlier = before.allowing(draft.table.words.allowed)
        draft.change(state=draft.game.words_changed(draft.table.state, earlier, draft.context))


def takes_a_vote(table: AnyTable, person: Person, now: Now) -> bool:
    """Whether ending the game or removing a player is up to the others, even for a host."""
    if table.is_group_left_to_guests and not is_guest(person.user_id):
        return False
    rival_has_played = table.times.seconds_since_deal(now) >= SECONDS_UNTIL_UNDER_WAY and any(
        player.moved and player.is_present and player.user_id != person.user_id
        for player in table.players
    )
    is_contested = table.night or rival_has_played or is_under_way(table, now)
    if not is_contested or table.scoring.result is not None:
        return False
    has_erased = marker(person.user_id, table.id) in table.past.erased
    return has_erased or table.seat_once_held(person.user_id) is not None


def _players_motion(motion: Motion) -> Motion:
    """Check a player's motion. Substituting, and a host's removal, have their own actions."""
    if isinstance(motion, Substitute):
        raise Refusal(msg("Whoever wants the seat asks for it themselves, with /substitute."))
    return Eject(motion.seat) if isinstance(motion, Eject) else motion


def _change_handicaps(
    draft: Draft, person: Person, action: actions.SetHandicap | actions.EvenItUp
) -> None:
    draft.require_lobby()
    draft.table.require_host(person)
    if isinstance(action, actions.EvenItUp):
        handicaps.even_it_up(draft, on=action.on)
    else:
        handicaps.set_handicap(draft, seating.seat_with_key(draft, action.key), action)


def _end(draft: Draft, person: Person) -> None:
    table = draft.table
    agrees = person.user_id in table.people and any(vote.motion == Void() for vote in table.votes)
    if not agrees:
        table.require_host(person, in_chat=msg("Players can vote to end it, with /stuck."))
    if takes_a_vote(table, person, draft.moment):
        votes.propose(draft, draft.seat_of(person), Void())
    else:
        leaving.void(draft)


def _remove(draft: Draft, person: Person, seat: Seat) -> None:
    table, is_manager = draft.table, draft.table.is_managed_by(person)
    is_player = table.phase is Phase.PLAYING and person.user_id in table.people
    if table.players[seat].user_id == person.user_id:
        leaving.vacate(draft, seat, removed=False, resigns=True)
    elif takes_a_vote(table, person, draft.moment) or (is_player and not is_manager):
        ejections = (v.motion for v in table.votes if isinstance(v.motion, Eject))
        idle = not is_manager or votes.has_walked_away(draft, seat)
        motion = next((each for each in ejections if each.seat == seat), Eject(seat, idle))
        votes.propose(draft, draft.seat_of(person), motion)
    else:
        table.require_host(person)
        leaving.vacate(draft, seat, removed=True, resigns=False)


def _play(draft: Draft, person: Person, move: object) -> None:
    seat = draft.seat_of(person)
    draft.require_playing()
    if not isinstance(move, draft.game.move_type):
        raise Refusal(
            msg("That isn't a move in {title}.", title=draft.variant.title),
            in_chat=msg("See /rules."),
        )
    if draft.table.paused:
        raise Refusal(msg("This game is paused."), in_chat=msg("/resume calls a vote to go on."))
    try:
        outcome = draft.game.apply(draft.table.state, seat, move, draft.context)
    except AlreadyAsked as asked:
        votes.join(draft, seat, Asked(asked.question), in_favour=asked.in_favour)
        return
    draft.change_player(seat, verdict=None, moved=True)
    draft.advance(outcome)


def _after_any_action(draft: Draft) -> None:
    votes.settle(draft)
    handicaps.settle(draft)
    if draft.table.night:
        night_tables.settle(draft)
    if draft.table.run:
        runs.time_the_legs(draft, draft.table.run)
    turns.start_turn_clocks(draft)
    timing.schedule_computers(draft)
