"""A line that a player has simply typed, with no command or form around it."""

from bot.games.contract import Refusal
from bot.games.text import LONGEST_TEXT, plain
from bot.screens import chatter, refusals
from bot.screens.blocks import Row, Screen
from bot.screens.markup import small
from bot.screens.presenter import AnyScene, Meaning
from bot.screens.replies import Panel
from bot.screens.request import Request, WhichGame
from bot.screens.starting import WAYS_TO_START
from bot.screens.table import TableScreens
from bot.service.tables import TableOnHold
from bot.tables.actions import CastBallot
from bot.tables.table import AnyTable, Phase
from bot.tables.votes import awaiting


def takes_typing(screens: TableScreens, table: AnyTable) -> bool:
    return table.phase is Phase.PLAYING and screens.presenter(table).takes_typing


async def answer_line(request: Request, text: str) -> Panel | Screen:
    """Play a typed line or answer it. Shows any refusal, but may raise `WhichGame`."""
    text = chatter.as_first_typed(text)
    greeting = chatter.answer_to(text)
    try:
        if (agrees := chatter.yes_or_no(text)) is not None and await _find_open_vote(request):
            return Panel(await request.submit(CastBallot(None, agrees)))
        table = await request.table()
        seat = await request.seat()
    except TableOnHold as refusal:
        return Screen.of(f"⏸️ {refusal}")
    except Refusal as refusal:
        if request.found:
            return Screen.of(f"🚫 {refusal}")
        advice = "You aren't in a game just now. Start one here, or with /play in a server."
        return Screen.of(_with_greeting(greeting, advice), WAYS_TO_START)
    if table.phase is Phase.LOBBY:
        return Panel(table, (_with_greeting(greeting, "This game hasn't started yet."),))

    presenter, scene = request.screens.presenter(table), request.screens.scene(table, seat)
    tip = Panel(table, (_with_greeting(greeting, presenter.typing_tip(scene)),))
    if not presenter.takes_typing or len(text) > LONGEST_TEXT or chatter.cannot_be_a_move(text):
        return tip
    if greeting and not _is_a_word(scene, text):
        return tip
    may_be_talk = greeting is not None or chatter.looks_like_a_sentence(text) or _asks_help(text)
    try:
        meanings = presenter.meanings(scene, text, may_be_talk=may_be_talk)
    except Refusal as refusal:
        return tip if may_be_talk else Panel(table, (f"🚫 {refusal}",))
    try:
        return await _play(request, scene, meanings) if meanings else tip
    except Refusal as refusal:
        if may_be_talk:
            return Panel(table, (_with_greeting(greeting, f"If that was a move: {refusal}"),))
        reply = await refusals.explain(request, refusal, from_panel=True)
        return reply if isinstance(reply, Panel) else Screen.of(str(refusal))


async def _find_open_vote(request: Request) -> bool:
    """Whether a typed YES or NO is a ballot. If so, its table becomes `request.found`.

    YES and NO are words too, so a vote at one table doesn't take them from a game at another.
    """
    theirs = await request.tables.of_player(request.user_id)
    voting = [each for each in theirs if awaiting(each, each.people[request.user_id])]
    used_last = next((each for each in theirs if each.id == request.preferences.dm_table), None)
    if used_last and (used_last in voting or takes_typing(request.screens, used_last)):
        voting = [each for each in voting if each is used_last]
    if len(voting) > 1:
        raise WhichGame(voting)
    if voting:
        request.found = voting[0]
    return bool(voting)


async def _play(request: Request, scene: AnyScene, meanings: list[Meaning]) -> Panel:
    """Play the meaning that the rules allow. If they allow several, ask which was meant."""
    if len(meanings) == 1:
        return await request.play(meanings[0].move)
    table, seat = await request.table(), await request.seat()
    allowed = [each for each in meanings if await request.tables.allows(table, seat, each.move)]
    likely = [each for each in allowed if each.is_likely]
    if len(likely) > 1:
        forms = " or ".join(f"`{each.unambiguous_text}`" for each in likely)
        question = f"Which do you mean? To skip this question, type {forms}."
        return Panel(table, (question, _buttons(scene, likely)))
    taken = (likely or meanings)[0]
    try:
        played = await request.play(taken.move)
    except Refusal as refusal:
        if likely or not allowed:
            raise
        return Panel(table, (f"🚫 {refusal}", _buttons(scene, allowed)))
    other = next(each for each in meanings if each is not taken)
    text = other.unambiguous_text
    note = f"I read that as “{taken.label}”. For “{other.label}”, type `{text}`."
    return Panel(played.table, (small(note),))


def _buttons(scene: AnyScene, meanings: list[Meaning]) -> Row:
    buttons = (scene.move(each.label, each.move).primary() for each in meanings)
    return Row(*(each for each in buttons if each.control.fits))


def _is_a_word(scene: AnyScene, text: str) -> bool:
    """Whether the text is in the dictionary. Even a game of made-up words shouldn't lay GG."""
    return plain(text, scene.language).strip(" .") in scene.lexicon


def _asks_help(text: str) -> bool:
    return plain(text).strip(" ./!") == "HELP"


def _with_greeting(greeting: str | None, advice: str) -> str:
    return f"{greeting} {advice}" if greeting else f"💬 {advice}"
