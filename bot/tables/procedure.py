"""How each action changes a table."""

from typing import Any, assert_never

from bot.games.contract import Refusal, Seat
from bot.tables import actions, seating, timing, turns, votes
from bot.tables.actions import BotsAction, PersonsAction
from bot.tables.draft import Draft
from bot.tables.table import Eject, Motion, Person, Phase, Substitute


class GameOver(Refusal):
    def __init__(self) -> None:
        super().__init__("That game is over. Start another with /play.")


def person_acts(draft: Draft, person: Person, action: PersonsAction) -> None:
    if not draft.table.live:
        raise GameOver
    draft.change(active_at=draft.now, warned=False)
    if draft.table.phase is Phase.PLAYING and person.user_id in draft.table.people:
        draft.change_player(draft.seat_of(person), acted_at=draft.now)
        turns.take_seat_back(draft, draft.seat_of(person))
    match action:
        case actions.Play(move):
            _play(draft, person, move)
        case actions.Join():
            seating.join(draft, person)
        case actions.Leave():
            seating.vacate(draft, draft.seat_of(person), removed=False)
        case actions.Remove(key):
            _remove(draft, person, seating.seat_called(draft, key))
        case actions.AddComputer(level):
            seating.add_computer(draft, person, level)
        case actions.SetLevel(key, level):
            seating.set_level(draft, person, key, level)
        case actions.SetOptions(changes):
            seating.set_options(draft, person, changes)
        case actions.Start():
            seating.start(draft, person)
        case actions.End():
            draft.table.require_host(
                person, "end the game. Players can vote to end it, with /stuck"
            )
            draft.close(Phase.ENDED)
        case actions.StillHere():
            draft.seat_of(person)
        case actions.Propose(motion):
            votes.propose(draft, draft.seat_of(person), _players_motion(motion))
        case actions.Volunteer(seat):
            votes.propose(draft, None, Substitute(seat, person.user_id, person.name))
        case actions.CastBallot(number, in_favour):
            votes.cast(draft, draft.seat_of(person), number, in_favour)
        case _:
            assert_never(action)
    _after_any_action(draft)


def bot_acts(draft: Draft, action: BotsAction) -> None:
    if not draft.table.live:
        raise GameOver
    match action:
        case actions.Tick():
            timing.tick(draft)
        case actions.Plan(seat, steps):
            timing.adopt_plan(draft, seat, steps)
        case actions.Vanish():
            draft.close(Phase.DESERTED)
        case _:
            assert_never(action)
    _after_any_action(draft)


def _players_motion(motion: Motion) -> Motion:
    """A substitute's name and id must be their own, so that motion comes only from `Volunteer`."""
    if isinstance(motion, Substitute):
        raise Refusal("Whoever wants the seat asks for it themselves, with /substitute.")
    return motion


def _remove(draft: Draft, person: Person, seat: Seat) -> None:
    table = draft.table
    if (
        table.phase is Phase.PLAYING
        and person.user_id in table.people
        and not table.is_managed_by(person)
    ):
        votes.propose(draft, draft.seat_of(person), Eject(seat))
    else:
        table.require_host(person, "remove a player")
        seating.vacate(draft, seat, removed=table.players[seat].user_id != person.user_id)


def _play(draft: Draft, person: Person, move: Any) -> None:
    seat = draft.seat_of(person)
    draft.require_playing()
    if not isinstance(move, draft.game.move_type):
        raise Refusal(f"That isn't a move in {draft.variant.title}. See /rules.")
    if draft.table.paused:
        raise Refusal("This game is paused. /resume calls a vote to go on.")
    draft.change_player(seat, verdict=None)
    draft.advance(draft.game.apply(draft.table.state, seat, move, draft.context))


def _after_any_action(draft: Draft) -> None:
    votes.settle(draft)
    turns.start_turn_clocks(draft)
    timing.schedule_computers(draft)
