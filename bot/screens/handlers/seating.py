"""Sitting down at a table, running it, and leaving it."""

from functools import cache
from typing import Any

import msgspec

from bot.games.contract import Refusal, Seat
from bot.games.roles import HasWriting
from bot.screens import controls
from bot.screens.blocks import Button, Menu, Row, Screen
from bot.screens.controls import routes
from bot.screens.handlers import handicaps, lobby_options
from bot.screens.markup import lines
from bot.screens.players import find_player
from bot.screens.presenter import action_button
from bot.screens.races import run
from bot.screens.replies import Instead, Panel, Reply
from bot.screens.request import Handlers, Request
from bot.screens.series import still_to_join
from bot.service.lobbies import Lobbies
from bot.tables import actions, night_tables, turns
from bot.tables.actions import PersonsAction
from bot.tables.draft import is_under_way
from bot.tables.procedure import takes_a_vote
from bot.tables.table import AnyTable, Decided, Kind, Phase, Resume, Stop
from bot.text import Message, Text, msg, sentences

_GIVING_UP = {
    **run.GIVING_UP,
    Kind.PRACTICE: msg("Give up your practice game?"),
    Kind.POSITION: msg("Give up this position? Its review can deal it again."),
    Kind.LESSON: msg("Give up the lesson? You can take it again."),
}


async def act(request: Request, action: PersonsAction) -> Reply:
    """Apply an action, and answer with whatever best shows that it worked."""
    if isinstance(action, actions.SetOptions):
        return await lobby_options.change(request, action)
    if isinstance(action, actions.SetHandicap):
        return await handicaps.change(request, action)
    before = await request.table()
    table = await request.submit(action)
    match action:
        case actions.EvenItUp():
            return None
        case actions.AddComputer() | actions.SetLevel():
            return (
                None
                if request.control.name
                else msg("{name} has joined.", name=table.players[-1].name)
            )
        case actions.Leave():
            return Instead(Screen.of(msg("You have left the game.")))
        case actions.Remove(key) if key not in (p.key for p in table.players if not p.left):
            seat = next(seat for seat, each in enumerate(before.players) if each.key == key)
            return Instead(
                Screen.of(msg("{name} is no longer in the game.", name=before.names[seat]))
            )
        case actions.End() if table.phase is Phase.ENDED:
            return Instead(Screen.of(msg("You ended the game.")))
        case actions.CastBallot() if request.user_id in table.people:
            return Panel(table, _outcome_of_ballot(request, before, table))
    return Panel(table) if request.user_id in table.people else msg("Done.")


def _outcome_of_ballot(request: Request, before: AnyTable, after: AnyTable) -> tuple[Text, ...]:
    """The game events that a ballot caused. A motion's verdict is on every panel already."""
    new_events = after.news.announced - before.news.announced
    if not new_events or not after.is_open:
        return ()
    scene = request.screens.scene(after, after.people[request.user_id])
    events = [each for each in after.news.recent[-new_events:] if not isinstance(each, Decided)]
    return (lines(*(request.screens.describe(after, scene, event) for event in events)),)


async def press_action(request: Request, encoded: str) -> Reply:
    action, table = decode(encoded, PersonsAction), await request.table()
    if action == actions.Start() and table.origin.invited and table.is_managed_by(request.person):
        start = controls.START_NOW.button(msg("Start without them"), table.id).danger()
        return Screen.of(
            sentences(still_to_join(table), msg("Once you start, they can't.")),
            Row(start),
        )
    return await act(request, action)


async def press_move(request: Request, encoded: str) -> Reply:
    game = request.tables.game(await request.table())
    return await request.play(decode(encoded, game.move_type))


def decode(encoded: str | msgspec.Raw, kind: Any) -> Any:
    """A move or an action from its JSON, which a page may have made up."""
    try:
        return _decoder(kind).decode(encoded)
    except msgspec.DecodeError:
        raise Refusal(msg("That isn't a move in this game, so I did nothing.")) from None


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)


async def leave(request: Request) -> Reply:
    """Leave a game. A private one asks first, since /leave finds it from any channel."""
    table = await request.table()
    if table.private and table.phase is Phase.PLAYING:
        return await confirm_leave(request)
    return await act(request, actions.Leave())


async def stop(request: Request) -> Reply:
    table = await request.table()
    if table.private and len(await request.tables.of_player(request.user_id)) > 1:
        return await confirm_leave(request)
    return await act(request, actions.Propose(Stop()))


async def confirm_leave(request: Request) -> Reply:
    table = await request.table()
    if table.private and table.phase is Phase.PLAYING:
        give_up = action_button(msg("Give up"), table.id, actions.Propose(Stop())).danger()
        return Screen.of(_GIVING_UP[table.kind], Row(give_up))
    warning = msg("Leave this game? You can't come back to it.")
    if is_under_way(table, request.tables.now(table)) and table.scoring.result is None:
        warning = msg("Leave this game? That is resigning: you rank below everyone who stays.")
    if table.night:
        warning = msg("Leave this game? You rank below everyone who stays and plays.")
    return Screen.of(warning, Row(action_button(msg("Leave"), table.id, actions.Leave()).danger()))


async def end(request: Request) -> Reply:
    """End a game at once, but ask first if its players' writing would be lost."""
    table = await request.table()
    if table.run:
        return await leave(request)
    if not table.night and _lost_if_ended(request, table) and table.is_managed_by(request.person):
        return await confirm_end(request)
    return await act(request, actions.End())


async def confirm_end(request: Request) -> Reply:
    table = await request.table()
    table.require_host(request.person)
    question = msg("End this game for everyone, with no result?")
    if takes_a_vote(table, request.person, request.tables.now(table)):
        question = msg("This game is under way. Ask the others to end it, with no result?")
    if lost := _lost_if_ended(request, table):
        question = sentences(question, lost, msg("Voting to end it as it stands keeps them."))
    button = action_button(msg("End the game"), table.id, actions.End()).danger()
    return Screen.of(question, Row(button))


def _lost_if_ended(request: Request, table: AnyTable) -> Message | None:
    if table.phase is not Phase.PLAYING or table.scoring.result is not None:
        return None
    game = request.tables.game(table)
    return game.lost_if_ended(table.state) if isinstance(game, HasWriting) else None


async def remove(request: Request, player: str) -> Reply:
    table = await request.table()
    return await act(request, actions.Remove(table.players[find_player(table, player)].key))


async def choose_whom_to_remove(request: Request) -> Reply:
    table = await request.table()
    if table.phase is Phase.LOBBY or request.user_id not in table.people:
        table.require_host(request.person)
    players = [
        action_button(name, table.id, actions.Remove(player.key))
        for player, name in zip(table.players, table.names, strict=False)
        if not player.left
    ]
    return Screen.of(msg("Who must go?"), Menu(msg("Remove…"), players))


async def resume(request: Request) -> Reply:
    """Vote to resume a paused game, or else take one's seat back from the computer."""
    paused = (await request.table()).paused
    return await act(request, actions.Propose(Resume()) if paused else actions.StillHere())


async def volunteer_for(request: Request, player: str | None) -> Reply:
    return await volunteer(request, find_player(await request.table(), player) if player else None)


async def volunteer(request: Request, wanted: Seat | None) -> Reply:
    """Ask to take over a seat."""
    table = await request.table()
    if table.night:
        night_tables.require_allowed(table, request.person, actions.Volunteer(0))
    open_seats = [seat for seat, each in enumerate(table.players) if turns.takes_a_substitute(each)]
    seats = open_seats if wanted is None else [wanted]
    if not seats:
        raise Refusal(msg("Every seat has someone in it. One opens when a player leaves."))
    if len(seats) > 1:
        choices = (Button(table.names[seat], controls.SUBSTITUTE(table.id, seat)) for seat in seats)
        return Screen.of(msg("Whose seat would you take?"), Menu(msg("Seat…"), choices))
    table = await request.submit(actions.Volunteer(seats[0]))
    if request.user_id in table.people:
        return Panel(table)
    if not request.tables.server(table).can_post:
        return Instead(
            Screen.of(msg("The table is voting on it. If they agree, press **My hand**."))
        )
    return Instead(
        Screen.of(msg("The table is voting on it. If they agree, your panel comes by DM."))
    )


async def rematch(request: Request, lobbies: Lobbies) -> Reply:
    """Open or join the rematch. The other players are invited, not seated."""
    old = await request.table(or_latest=True)
    return Panel(await lobbies.rematch(request.id, request.person, old), as_new_message=True)


def handlers(lobbies: Lobbies) -> Handlers:
    return routes(
        controls.DO.to(press_action),
        controls.START_NOW.to(lambda request: act(request, actions.Start())),
        controls.MOVE.to(press_move),
        controls.LEAVE.to(confirm_leave),
        controls.END.to(confirm_end),
        controls.REMOVE.to(choose_whom_to_remove),
        controls.SUBSTITUTE.to(volunteer),
        controls.REMATCH.to(lambda request: rematch(request, lobbies)),
    )
