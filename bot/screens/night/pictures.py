"""A night as the plain values that its pictures are drawn from, each with a text form."""

from collections.abc import Callable
from itertools import groupby, pairwise
from math import ceil

from bot.games.text import abridged, listed
from bot.nights import standings as ranking
from bot.nights.night import Match, Night, Round
from bot.nights.seating import in_order, table_sizes
from bot.render.night.podium import Award, Step, draw_podium
from bot.render.night.standings import Line, draw_standings
from bot.render.night.tables import Card, Fate, Seat, Stage, draw_bracket, draw_round
from bot.render.theme import printable
from bot.screens.blocks import Picture
from bot.screens.markup import dotted, duration, lines, place, small
from bot.screens.night import wording

#: A round with more players than this has a picture to itself.
_MOST_IN_A_BRACKET = 16
_ROWS_IN_TEXT = 16


def progress(night: Night) -> Picture:
    """How a night stands, once it has a round."""
    if night.is_knockout:
        return _knockout(night)
    if any(match.outcome for match in night.rounds[0].matches):
        return _standings(night)
    cards = _cards(night, night.rounds[-1])
    return _seating_picture(night, draw_round, (wording.round_title(night), cards, ""))


def standings_rows(night: Night, reader: int | None = None) -> list[str]:
    names, present, rows = wording.names(night), night.present, []
    alive = ranking.still_in(night) if night.is_knockout and night.live else []
    for each in ranking.standings(night):
        who = f"{place(each.place)} **{names[each.user_id]}**"
        rows.append(
            dotted(
                f"{who} (you)" if each.user_id == reader else who,
                "still in" if each.user_id in alive else wording.score(night, each),
                None if night.is_knockout else f"opponents {wording.points(each.opponents)}",
                None if each.user_id in present else "withdrawn",
            )
        )
    return rows


def podium(night: Night) -> Picture:
    drawn, table = _drawn_names(night), ranking.standings(night)
    steps, said = [], []
    for rank, tied in groupby((each for each in table if each.place <= 3), lambda it: it.place):
        sharing = list(tied)
        score = wording.score(night, sharing[0])
        caption = ("Champion" if rank == 1 else score.capitalize()) if night.is_knockout else score
        steps.append(Step(rank, tuple(drawn[each.user_id] for each in sharing), caption))
        said.append(f"{rank}: {abridged([night.names[each.user_id] for each in sharing])}.")
    awards = []
    if best := ranking.best_word(night):
        awards.append(Award("Best word", drawn[best.user_id], best.word, is_word=True))
    if fastest := ranking.fastest_win(night):
        awards.append(Award("Fastest win", drawn[fastest.user_id], duration(fastest.seconds)))
    rows = [row for row, each in zip(standings_rows(night), table, strict=True) if each.place <= 3]
    alt = f"The podium. {' '.join(said)}"
    return Picture(draw_podium, (len(table), steps, awards), alt, _first_rows(rows))


def _standings(night: Night) -> Picture:
    drawn, present, table = _drawn_names(night), night.present, ranking.standings(night)
    rows = [
        Line(
            each.place,
            drawn[each.user_id],
            wording.points(each.points),
            tuple(_scored(played, each.user_id) for played in night.rounds),
            withdrawn=each.user_id not in present,
        )
        for each in table
    ]
    title = wording.round_title(night) if night.live else "Final standings"
    said = (f"{row.place}: {row.name}, {row.points}." for row in rows[:_ROWS_IN_TEXT])
    text = _first_rows(standings_rows(night))
    return Picture(draw_standings, (title, rows), f"The standings. {' '.join(said)}", text)


def _scored(played: Round, user_id: int) -> str:
    if played.bye == user_id:
        return "bye"
    if (match := played.match_of(user_id)) is None:
        return "–"
    if match.outcome is None:
        return "…"
    took_part = user_id in match.outcome.ranks
    return wording.points(ranking.points_at(match)[user_id]) if took_part else "–"


def _knockout(night: Night) -> Picture:
    latest = night.rounds[-1]
    coming = _coming_rounds(night) if night.live and not night.in_last_round else []
    if len(latest.players) > _MOST_IN_A_BRACKET:
        fields = [str(sum(map(len, tables))) for tables in coming]
        footnote = f"To come: {listed([*fields[:-1], 'the final'])}"
        subject = (wording.round_title(night), _cards(night, latest), footnote if coming else "")
        return _seating_picture(night, draw_round, subject)

    shown = [each for each in night.rounds if len(each.players) <= _MOST_IN_A_BRACKET]
    seats = [*map(_tables, shown), *coming]
    cards = [_cards(night, each) for each in shown]
    cards += [tuple(Card(1, (Seat(""),) * len(table)) for table in each) for each in coming]
    # A round that is yet to be seated holds stand-ins for those who will go on.
    if coming:
        seats[len(shown) - 1] = _going_on(night)
    for number, (tables, following) in enumerate(pairwise(seats)):
        cards[number] = tuple(
            card._replace(feeds=tuple(n for n, it in enumerate(following) if set(it) & set(table)))
            for card, table in zip(cards[number], tables, strict=True)
        )
    first = len(night.rounds) - len(shown) + 1
    stages = [Stage(f"Round {number}", each) for number, each in enumerate(cards, start=first)]
    if len(cards[-1]) == 1:
        stages[-1] = Stage("Final", cards[-1])
    return _seating_picture(night, draw_bracket, (len(night.rounds[0].players), stages))


def _tables(played: Round) -> list[list[int]]:
    tables = [list(match.players) for match in played.matches]
    return tables if played.bye is None else [*tables, [played.bye]]


def _going_on(night: Night) -> list[list[int]]:
    """For each table of the latest round and its bye: who goes on or, for now, their stand-ins."""
    latest, present = night.rounds[-1], night.present

    def from_table(match: Match) -> list[int]:
        if match.outcome is None:
            return _upper_half(list(match.players))
        return [user_id for user_id in ranking.upper_half(night, match) if user_id in present]

    return [*map(from_table, latest.matches), *_tables(latest)[len(latest.matches) :]]


def _coming_rounds(night: Night) -> list[list[list[int]]]:
    """Their tables, if nobody else drops out."""
    coming: list[list[list[int]]] = []
    players = [user_id for table in _going_on(night) for user_id in table]
    while len(players) >= 2 and not (coming and len(coming[-1]) == 1):
        sizes = table_sizes(len(players), night.plan.largest_table)
        coming.append(in_order(players, sizes if sum(sizes) == len(players) else [*sizes, 1]))
        players = [user_id for table in coming[-1] for user_id in _upper_half(table)]
    return coming


def _upper_half(table: list[int]) -> list[int]:
    return table[: ceil(len(table) / 2)]


def _cards(night: Night, played: Round) -> tuple[Card, ...]:
    drawn = _drawn_names(night)
    cards = [
        Card(number, tuple(Seat(drawn[user], fate) for user, fate in _fates(night, played, match)))
        for number, match in enumerate(played.matches, start=1)
    ]
    if played.bye is not None:
        cards.append(Card(None, (Seat(drawn[played.bye], Fate.THROUGH),)))
    return tuple(cards)


def _fates(night: Night, played: Round, match: Match) -> list[tuple[int, Fate]]:
    if match.outcome is None:
        return [(user_id, Fate.PLAYING) for user_id in match.players]
    through = ranking.winners(night) if played.is_one_table else ranking.upper_half(night, match)
    order = ranking.finishing_order(night, match)
    return [(user_id, Fate.THROUGH if user_id in through else Fate.OUT) for user_id in order]


def _seating_picture(
    night: Night, draw: Callable[..., bytes], subject: tuple[object, ...]
) -> Picture:
    """In words, it is the latest round's tables."""
    latest = night.rounds[-1]

    def in_words(names: dict[int, str]) -> list[str]:
        rows = []
        for number, match in enumerate(latest.matches, start=1):
            fates = _fates(night, latest, match)
            mark = " (won)" if latest.is_one_table else " (goes on)"
            seated = (names[user] + (mark if fate is Fate.THROUGH else "") for user, fate in fates)
            rows.append(f"Table {number}: {listed(seated)}.")
        return rows if latest.bye is None else [*rows, f"Bye: {names[latest.bye]}."]

    alt = f"{wording.round_title(night)}. {' '.join(in_words(night.names))}"
    return Picture(draw, subject, alt, lines(*in_words(wording.names(night))))


def _first_rows(rows: list[str]) -> str:
    more = len(rows) - _ROWS_IN_TEXT
    return lines(*rows[:_ROWS_IN_TEXT], small(f"And {more} more.") if more > 0 else "")


def _drawn_names(night: Night) -> dict[int, str]:
    """A username stands in for a name that two people have, or that the font can't write."""
    names, drawn = night.names, {}
    for each in night.entrants:
        name = each.name if names[each.user_id] == each.name else each.username
        drawn[each.user_id] = printable(name or names[each.user_id], each.username or "Player")
    return drawn
