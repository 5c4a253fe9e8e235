"""A night as the plain values that its pictures are drawn from, each with a text form."""

from collections.abc import Callable
from itertools import groupby, pairwise
from math import ceil

from bot.nights import standings as ranking
from bot.nights.night import Match, Night, Round
from bot.nights.seating import Tables, next_in_knockout
from bot.render.night import BYE
from bot.render.night.podium import Award, Step, draw_podium
from bot.render.night.standings import Line, draw_standings
from bot.render.night.tables import Card, Fate, Seat, Stage, draw_bracket, draw_round
from bot.render.theme import printable
from bot.screens.blocks import Picture
from bot.screens.markup import bold, code, dotted, lines, marked, place, small
from bot.screens.night import wording
from bot.text import (
    Message,
    Text,
    abridged,
    duration,
    in_context,
    joined,
    labelled,
    listed,
    markup,
    msg,
    sentences,
)

#: A round with more players than this has a picture to itself.
_MOST_IN_A_BRACKET = 16
_ROWS_IN_TEXT = 16


def progress(night: Night) -> Picture:
    """How a night stands, once it has a round."""
    if night.is_knockout:
        return _knockout(night)
    if _has_a_result(night):
        return _standings(night)
    cards = _cards(night, night.rounds[-1])
    return _seating_picture(night, draw_round, (wording.round_title(night), cards, ""))


def standings_rows(night: Night, reader: int | None = None) -> list[Message]:
    """Nobody has a place before the first result, or a medal before the night is won."""
    names, rows, has_medals = wording.names(night), [], bool(ranking.winners(night))
    alive = ranking.still_in(night) if night.is_knockout and night.is_open else []
    for each in ranking.standings(night):
        is_alive = each.user_id in alive and each.place is not None
        if each.place is None or is_alive or not _has_a_result(night):
            rank: Text = code(" –")
        else:
            rank = place(each.place) if has_medals else code(f"{each.place:>2}")
        who = bold(names[each.user_id])
        rows.append(
            dotted(
                marked(rank, msg("{name} (you)", name=who) if each.user_id == reader else who),
                msg("still in") if is_alive else wording.score(night, each),
                wording.tie_break(night, each)
                if night.is_knockout
                else wording.opponents(each.opponents),
                wording.state(night, each.user_id),
            )
        )
    return rows


def podium(night: Night) -> Picture:
    drawn, table = _drawn_names(night), ranking.standings(night)
    best_three = [each for each in table if each.place in (1, 2, 3)]
    steps, said = [], []
    for rank, tied in groupby(best_three, lambda each: each.place or 0):
        sharing = list(tied)
        score, tie_break = wording.score(night, sharing[0]), wording.tie_break(night, sharing[0])
        caption = wording.caption(night, sharing[0])
        steps.append(Step(rank, tuple(drawn[each.user_id] for each in sharing), caption, tie_break))
        who = abridged([night.names[each.user_id] for each in sharing])
        if tie_break:
            who = markup("{who} ({score}, {tie_break})", who=who, score=score, tie_break=tie_break)
        said.append(_full_stop(labelled(str(rank), who)))
    rows = standings_rows(night)[: len(best_three)]
    alt = sentences(msg("The podium."), *said)
    return Picture(draw_podium, (len(table), steps, awards(night, drawn)), alt, _first_rows(rows))


def awards(night: Night, names: dict[int, Text]) -> list[Award]:
    found = []
    if best := ranking.best_word(night):
        found.append(Award(msg("Best word"), names[best.user_id], best.word, is_word=True))
    if fastest := ranking.fastest_win(night):
        found.append(Award(msg("Fastest win"), names[fastest.user_id], duration(fastest.seconds)))
    return found


def _has_a_result(night: Night) -> bool:
    return any(match.outcome for match in night.rounds[0].matches)


def _standings(night: Night) -> Picture:
    drawn, present, table = _drawn_names(night), night.present, ranking.standings(night)
    rows = [
        Line(
            each.place,
            drawn[each.user_id],
            wording.points(each.points),
            tuple(_scored(played, each.user_id) for played in night.rounds),
            withdrawn=each.user_id not in present,
            tie_break="" if each.tie_break is None else wording.points(each.tie_break),
        )
        for each in table
    ]
    title = wording.round_title(night) if night.is_open else msg("Final standings")
    alt = sentences(msg("The standings."), *map(_in_words, rows[:_ROWS_IN_TEXT]))
    return Picture(draw_standings, (title, rows), alt, _first_rows(standings_rows(night)))


def _in_words(line: Line) -> Message:
    tie_break = msg("opponents {points}", points=line.tie_break) if line.tie_break else None
    rank = str(line.place) if line.place else msg("No place")
    return _full_stop(labelled(rank, joined(", ", (line.name, line.points, tie_break))))


def _full_stop(text: Text) -> Message:
    return markup("{text}.", text=text)


def _scored(played: Round, user_id: int) -> Text:
    if user_id in played.byes:
        return BYE
    if (match := played.match_of(user_id)) is None:
        return "–"
    if match.outcome is None:
        return "…"
    return wording.points(ranking.points_at(match)[user_id]) if user_id in match.ranks else "–"


def _knockout(night: Night) -> Picture:
    latest = night.rounds[-1]
    coming = _coming_rounds(night) if night.is_open and not night.in_last_round else []
    if len(latest.players) > _MOST_IN_A_BRACKET:
        fields = [sum(map(len, tables)) for tables in coming]
        # Translators: how many play in each round to come, as in "16, 8 and the final".
        footnote = msg("To come: {rounds}", rounds=listed([*fields[:-1], msg("the final")]))
        subject = (wording.round_title(night), _cards(night, latest), footnote if coming else "")
        return _seating_picture(night, draw_round, subject)

    shown = [each for each in night.rounds if len(each.players) <= _MOST_IN_A_BRACKET]
    seats = [[list(group) for group in each.groups if group] for each in shown]
    seats += [list(filter(None, each)) for each in coming]
    cards = [_cards(night, each) for each in shown]
    cards += [
        tuple(Card(1, (Seat(""),) * len(table)) for table in each) for each in seats[len(shown) :]
    ]
    # A round that is yet to be seated holds stand-ins for those who will go on.
    if coming:
        through = zip(latest.groups, _going_on(night), strict=True)
        seats[len(shown) - 1] = [going for group, going in through if group]
    for number, (tables, following) in enumerate(pairwise(seats)):
        cards[number] = tuple(
            card._replace(feeds=tuple(n for n, it in enumerate(following) if set(it) & set(table)))
            for card, table in zip(cards[number], tables, strict=True)
        )
    first = len(night.rounds) - len(shown) + 1
    stages = [
        Stage(wording.numbered_round(number), each)
        for number, each in enumerate(cards, start=first)
    ]
    if len(cards[-1]) == 1:
        stages[-1] = Stage(in_context("a knockout's last round", "Final"), cards[-1])
    return _seating_picture(night, draw_bracket, (len(night.rounds[0].players), stages))


def _going_on(night: Night) -> Tables:
    """For each group of the latest round: who goes on or, for now, their stand-ins."""
    latest, present = night.rounds[-1], night.present
    playing = {match.players for match in latest.matches if match.outcome is None}
    return [
        _upper_half(list(group)) if group in playing else [u for u in through if u in present]
        for group, through in zip(latest.groups, ranking.going_on(night, latest), strict=True)
    ]


def _coming_rounds(night: Night) -> list[Tables]:
    """The tables of the rounds to come, if nobody else drops out."""
    coming: list[Tables] = []
    through = _going_on(night)
    while sum(map(len, through)) >= 2 and not (coming and sum(map(bool, coming[-1])) == 1):
        coming.append(next_in_knockout(through, night.plan.largest_table))
        through = list(map(_upper_half, coming[-1]))
    return coming


def _upper_half(table: list[int]) -> list[int]:
    return table[: ceil(len(table) / 2)]


def _cards(night: Night, played: Round) -> tuple[Card, ...]:
    drawn = _drawn_names(night)
    byes = {user: Card(None, (Seat(drawn[user], Fate.THROUGH),)) for user in played.byes}
    tables = {
        match.players: Card(
            number, tuple(Seat(drawn[user], fate) for user, fate in _fates(night, played, match))
        )
        for number, match in enumerate(played.matches, start=1)
    }
    return tuple(tables.get(group) or byes[group[0]] for group in played.groups if group)


def _fates(night: Night, played: Round, match: Match) -> list[tuple[int, Fate]]:
    if match.outcome is None:
        return [(user_id, Fate.PLAYING) for user_id in match.players]
    if played.is_one_table:
        fates = dict.fromkeys(ranking.winners(night), Fate.THROUGH)
    else:
        fates = dict.fromkeys(ranking.upper_half(night, match), Fate.THROUGH)
        fates |= dict.fromkeys(ranking.through_on_seeding(night, match), Fate.THROUGH_ON_SEEDING)
    return [(user, fates.get(user, Fate.OUT)) for user in ranking.finishing_order(night, match)]


def _seating_picture(
    night: Night, draw: Callable[..., bytes], subject: tuple[object, ...]
) -> Picture:
    """A picture whose text form lists the latest round's tables."""
    latest = night.rounds[-1]

    def seat(name: Text, fate: Fate) -> Text:
        if fate is Fate.THROUGH_ON_SEEDING:
            return msg("{name} (tied, and goes on as the better seed)", name=name)
        if fate is Fate.THROUGH and latest.is_one_table:
            return msg("{name} (won)", name=name)
        return msg("{name} (goes on)", name=name) if fate is Fate.THROUGH else name

    def in_words(names: dict[int, Text]) -> list[Message]:
        rows = []
        for number, match in enumerate(latest.matches, start=1):
            seated = (seat(names[user], fate) for user, fate in _fates(night, latest, match))
            rows.append(msg("Table {number}: {names}.", number=number, names=listed(seated)))
        return [*rows, _full_stop(wording.byes(latest, names))] if latest.byes else rows

    alt = sentences(_full_stop(wording.round_title(night)), *in_words(night.names))
    return Picture(draw, subject, alt, lines(*in_words(wording.names(night))))


def _first_rows(rows: list[Message]) -> Message:
    more = len(rows) - _ROWS_IN_TEXT
    rest = small(msg("And {count} more.", count=more)) if more > 0 else None
    return lines(*rows[:_ROWS_IN_TEXT], rest)


def _drawn_names(night: Night) -> dict[int, Text]:
    """A username stands in for a name that two people have, or that the font can't write."""
    names, drawn = night.names, {}
    for each in night.entrants:
        name = each.name if names[each.user_id] == each.name else each.username
        drawn[each.user_id] = printable(name or names[each.user_id], each.username or msg("Player"))
    return drawn
