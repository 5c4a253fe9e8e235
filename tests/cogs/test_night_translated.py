"""A game night in Spanish, in French and in the pseudo-language."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from bot.nights import rounds
from bot.nights.night import Entrant, Format, GameChoice, Night, Outcome, Plan, Schedule, Status
from bot.screens.night import confirmations, notices, wording
from bot.text import locale_for
from tests import pseudo, readers
from tests.harness import NAMES, alt_text, buttons, components, menu_options, text
from tests.nights.venue import Venue

_NOW = rounds.Now(0, 0)
#: A picture may cut these short.
_NAMES = [*NAMES, "Guest"]


@pytest.fixture
def venue(server):
    return Venue(server)


async def speak(server, code):
    await server.run(server.manager(), "settings", server_messages=code)


def moments(kind, players, pairs):
    """A night at each stage, with ties, an absence and someone who is taken out."""
    entrants = tuple(Entrant(n + 1, (*NAMES, f"Guest{n}")[min(n, 9)]) for n in range(players))
    night = Night(
        id=1,
        guild_id=1,
        channel_id=1,
        venue="#games",
        organiser=entrants[0],
        host_id=1,
        plan=Plan((GameChoice("classic"), GameChoice("amarillo")), kind, pairs=pairs),
        schedule=Schedule(1000.0, weekly=True, role_id=7),
        opened_at=0,
        entrants=entrants,
        invited=True,
    )
    yield replace(night, reminded=True)
    yield replace(night, overdue=True)
    yield replace(night, schedule=Schedule(role_id=7))
    yield rounds.end(night, _NOW)
    yield rounds.end(replace(night, missed_weeks=2, on_hold=True), _NOW)
    night = rounds.start(night, {})
    yield replace(night, on_hold=True)
    yield replace(night, thread_failures=1)
    removed = replace(night.entrants[-1], status=Status.REMOVED)
    night = replace(night, entrants=(*night.entrants[:-1], removed))
    while night.is_open:
        matches = night.rounds[-1].matches
        for number in range(len(matches)):
            night = rounds.with_match(night, number, channel_id=10 + number, ends_at=900.0)
        yield night
        for number, match in enumerate(matches):
            ranks = dict(zip(match.players, (1, 2, 2, 4, 5), strict=False))
            if len(night.rounds) == 1 and number == 1:
                ranks.popitem()
            outcome = Outcome(ranks, {match.players[0]: "BANANA"}, 185.0)
            night = rounds.record(night, number, outcome, _NOW)
        yield night
        if night.is_open:
            night = rounds.next_round(night, _NOW)


def screens_of(night, board):
    yield board.screen(night)
    yield from notices.notices(night)
    yield from (screen for _, screen in notices.table_notices(night))
    if night.is_open:
        yield confirmations.remove(night, 2)
        yield confirmations.end(night, [], 1, None)
        if night.rounds:
            yield confirmations.skip_break(night)
            yield confirmations.cut_short(night, [], 1)
        elif question := confirmations.start_early(night):
            yield question


def read(screens, locale):
    """The words in chat, and those in the pictures."""
    words = []
    with readers.words_drawn() as drawn:
        for screen in screens:
            assert readers.sent_whole(screen, locale)
            words += readers.words_in(screen.blocks, locale)
            for picture in screen.pictures:
                picture.draw(locale, *picture.subject)
    return words, drawn


@pytest.mark.parametrize("kind", Format)
@pytest.mark.parametrize(("players", "pairs"), [(7, True), (13, False), (40, False)])
async def test_every_stage_is_translated_and_fits(server, as_pseudo_language, kind, players, pairs):
    board = server.env.bot.night_messages.board
    screens = [each for night in moments(kind, players, pairs) for each in screens_of(night, board)]
    with as_pseudo_language() as locale:
        words, drawn = read(screens, locale)
    assert drawn
    assert [each for each in words + drawn if pseudo.unmarked(each, _NAMES)] == []
    for code in "es", "fr":
        _, drawn = read(screens, locale_for(code))
        cut = [line[:-1] for line in drawn if line.endswith("…") and len(line) > 1]
        assert [each for each in cut if not any(each[:2] in name for name in _NAMES)] == []


@pytest.mark.parametrize("kind", ["swiss", "knockout"])
async def test_a_whole_night_sends_nothing_unmarked(
    server, venue, as_pseudo_language, discord_languages, kind
):
    """The games' own screens, menus and options are checked with each game."""
    await speak(server, pseudo.CODE)
    discord_languages.update(dict.fromkeys((user.id for user in server.users), "es-ES"))
    words = []

    def seen(message):
        words.extend([text(message), *readers.words_sent(components(message))])
        return message

    async def press(person, thing, label):
        return await server.press(person, thing, pseudo.pseudo(label))

    with as_pseudo_language():
        setup = seen(await venue.open(5, format=kind, pairs=True, when="viernes a las 20"))
        form = await press(0, setup, "Start time")
        words += readers.words_sent(form.modal)
        question = seen(await server.submit(0, form, when="9h"))
        setup = seen(await server.press(0, question, next(iter(buttons(question)))))
        seen(await press(0, setup, "Take someone out"))
        one_round = await press(0, setup, "Every round")
        words += [text(one_round), *buttons(one_round)]
        seen(await server.run(1, "night end"))
        seen(await server.run(0, "night start"))
        while (await venue.night()).is_open:
            seen(await server.run(0, "night options"))
            seen(await server.run(1, "night join"))
            seen(await press(4, venue.board(), "My table"))
            seen(await press(2, venue.board(), "Leave"))
            for table in await venue.tables():
                call = seen(venue.notices(venue.thread(table))[0])
                for person in venue.people(table):
                    await press(person, call, "Ready")
                await venue.move(table)
                if table.night.number == 2:
                    seen(await server.run(0, "night start"))
                await venue.finish(table)
            seen(venue.board())
            seen(await server.run(3, "night standings"))
            await venue.take_the_break()
        past = seen(await server.run(0, "history", nights=True))
        seen(await server.press(0, past, next(iter(menu_options(past)))))
    words += [*map(text, venue.notices()), *(each.name for each in server.channel.threads)]
    assert pseudo.pseudo("The podium.") in alt_text(venue.board())
    assert [each for each in words if pseudo.unmarked(each)] == []


async def test_a_french_host_opens_a_night_on_a_spanish_server(server, venue, discord_languages):
    await speak(server, "es")
    discord_languages[server.users[0].id] = "fr"
    setup = await venue.open(3, when="ce soir 20h", rounds=1)
    assert "Prépare la soirée" in text(setup)
    assert "<t:1767297600:F>" in text(venue.board())
    assert "1 ronda de hasta 15 minutos" in text(venue.board())
    form = await server.press(0, setup, "Heure de début")
    await server.submit(0, form, when="à mon signal")
    assert "cuando lo diga el anfitrión" in text(venue.board())
    await server.run(0, "night start")
    [table] = await venue.tables()
    assert venue.thread(table).name.startswith("Ronda 1 · Mesa 1 · ")
    await server.run(0, "night start")
    await venue.move(table)
    await venue.finish(table)
    assert "¡Mango gana la noche!" in text(venue.board())
    assert "**Kiwi** · 0,5 point ·" in text(await server.run(0, "night standings"))
    assert "**Kiwi** (you) · 0.5 points" in text(await server.run(1, "night standings"))


async def test_a_nights_message_follows_its_servers_language_at_once(server, venue):
    await venue.open(2)
    await server.wait(3 * 60 * 60)  # So that the restart doesn't redraw it.
    await server.restart()
    await speak(server, "fr")
    [board] = venue.boards()
    assert text(board).startswith("## 🌙 Soirée jeux")


@pytest.mark.parametrize(
    ("points", "worded"),
    [
        (Fraction(0), ["0 points", "0 puntos", "0 point"]),
        (Fraction(1), ["1 point", "1 punto", "1 point"]),
        (Fraction(3, 2), ["1.5 points", "1,5 puntos", "1,5 point"]),
        (Fraction(8, 3), ["2.67 points", "2,67 puntos", "2,67 points"]),
    ],
)
def test_points_are_written_as_each_language_writes_fractions(points, worded):
    codes = "en", "es", "fr"
    assert [locale_for(code).plain(wording.in_points(points)) for code in codes] == worded
