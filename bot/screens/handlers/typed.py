"""A line that a player has simply typed, with no command or form around it."""

from bot.games.contract import Refusal
from bot.games.text import LONGEST_TEXT, means, plain
from bot.screens import chatter, refusals
from bot.screens.blocks import Row, Screen
from bot.screens.handlers.hints import give_hint
from bot.screens.markup import code, marked, small
from bot.screens.presenter import AnyScene, Meaning
from bot.screens.replies import Panel
from bot.screens.request import Request, WhichGame
from bot.screens.starting import WAYS_TO_START
from bot.screens.table import TableScreens
from bot.service.tables import TableOnHold
from bot.tables.actions import CastBallot
from bot.tables.table import AnyTable, Phase
from bot.tables.votes import awaiting
from bot.text import Message, Text, listed, msg, sentences, typed

_HELP, _HINT = typed("help"), typed("hint")


def takes_typing(screens: TableScreens, table: AnyTable) -> bool:
    return table.phase is Phase.PLAYING and screens.presenter(table).takes_typing


async def answer_line(request: Request, text: str) -> Panel | Screen:
    """Play a typed line or answer it. Shows any refusal, but may raise `WhichGame`."""
    text = chatter.as_first_typed(text)
    locale, talk = request.locale, chatter.Chatter(request.locale)
    greeting = talk.answer_to(text)
    try:
        if (agrees := talk.yes_or_no(text)) is not None and await _find_open_vote(request):
            return Panel(await request.submit(CastBallot(None, agrees)))
        table = await request.table()
        seat = await request.seat()
    except TableOnHold as refusal:
        return Screen.of(marked("⏸️", refusal.text))
    except Refusal as refusal:
        if request.found:
            return Screen.of(marked("🚫", refusal.text))
        advice = msg("You aren't in a game just now. Start one here, or with /play in a server.")
        return Screen.of(_with_greeting(greeting, advice), WAYS_TO_START)
    if table.phase is Phase.LOBBY:
        return Panel(table, (_with_greeting(greeting, msg("This game hasn't started yet.")),))

    presenter, scene = request.screens.presenter(table), request.screens.scene(table, seat)
    tip = Panel(table, (_with_greeting(greeting, presenter.typing_tip(scene)),))
    asks_hint = means(text, _HINT, locale)
    # HELP and HINT are words too, so whoever can lay one does.
    if (asks_hint or means(text, _HELP, locale)) and not await _can_be_laid(request, scene, text):
        return await _hint(request) if asks_hint else tip
    if not presenter.takes_typing or len(text) > LONGEST_TEXT:
        return tip
    if talk.cannot_be_a_move(text, scene.language):
        return tip
    if greeting and not _is_a_word(scene, text):
        return tip
    may_be_talk = greeting is not None or talk.looks_like_a_sentence(text)
    try:
        meanings = presenter.meanings(scene, text, locale, may_be_talk=may_be_talk)
    except Refusal as refusal:
        return tip if may_be_talk else Panel(table, (marked("🚫", refusal.text),))
    try:
        return await _play(request, scene, meanings) if meanings else tip
    except Refusal as refusal:
        if may_be_talk:
            return Panel(
                table,
                (
                    _with_greeting(
                        greeting, msg("If that was a move: {reason}", reason=refusal.text)
                    ),
                ),
            )
        reply = await refusals.explain(request, refusal, from_panel=True)
        return reply if isinstance(reply, Panel) else Screen.of(refusal.text)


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
        forms = listed((code(each.unambiguous_text) for each in likely), "or")
        question = msg("Which do you mean? To skip this question, type {forms}.", forms=forms)
        return Panel(table, (question, _buttons(scene, likely)))
    taken = (likely or meanings)[0]
    try:
        played = await request.play(taken.move)
    except Refusal as refusal:
        if likely or not allowed:
            raise
        return Panel(table, (marked("🚫", refusal.text), _buttons(scene, allowed)))
    other = next(each for each in meanings if each is not taken)

    note = msg(
        "I read that as “{taken}”. For “{other}”, type {text}.",
        taken=taken.label,
        other=other.label,
        text=code(other.unambiguous_text),
    )
    return Panel(played.table, (small(note),))


def _buttons(scene: AnyScene, meanings: list[Meaning]) -> Row:
    buttons = (scene.move(each.label, each.move).primary() for each in meanings)
    return Row(*(each for each in buttons if each.control.fits))


def _is_a_word(scene: AnyScene, text: str) -> bool:
    """Whether the text is in the dictionary. Even a game of made-up words shouldn't lay GG."""
    return plain(text, scene.language).strip(" .") in scene.lexicon


async def _can_be_laid(request: Request, scene: AnyScene, text: str) -> bool:
    table, seat = await request.table(), await request.seat()
    presenter = request.screens.presenter(table)
    if not (presenter.takes_typing and _is_a_word(scene, text)):
        return False
    try:
        meanings = presenter.meanings(scene, text, request.locale, may_be_talk=True)
    except Refusal:
        return False
    return any([await request.tables.allows(table, seat, each.move) for each in meanings])


async def _hint(request: Request) -> Panel:
    try:
        return await give_hint(request)
    except Refusal as refusal:
        return Panel(await request.table(), (marked("🚫", refusal.text),))


def _with_greeting(greeting: Text | None, advice: Text) -> Message:
    return sentences(greeting or "💬", advice)
