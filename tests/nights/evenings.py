"""Nights that are played as pure procedure, with made-up results."""

from bot.games.contract import ranks
from bot.nights import entries, rounds
from bot.nights.night import Entrant, GameChoice, Night, Outcome, Phase, Plan
from bot.tables.table import Person

NOW = rounds.Now(0, 0)
HOST = Person(1, "Player 1")
CLASSIC = GameChoice("classic", seats=8)


def signed_up(players, names=(), game=CLASSIC, **plan):
    """Players are numbered from 1, which is the host."""
    names = list(names) or [f"Player {number}" for number in range(1, players + 1)]
    night = Night(
        id=1, guild_id=1, channel_id=1, venue="#games", organiser=Entrant(1, names[0]), host_id=1,
        plan=Plan((game,), **plan), opened_at=0,
    )  # fmt: skip
    for number, name in enumerate(names[:players], start=1):
        night = entries.join(night, Person(number, name, username=f"user{number}"))
    return night


def started(players, **plan):
    """The lower number has the better rating."""
    return rounds.start(signed_up(players, **plan), {n: 2000 - n for n in range(1, players + 1)})


def finish_table(night, number, merits, **more):
    """`merits` is by player, and greater is better. Anyone it leaves out made no move."""
    night = rounds.with_match(night, number, channel_id=100 + number, ends_at=60.0)
    places = ranks([(merit,) for merit in merits.values()])
    return rounds.record(
        night, number, Outcome(dict(zip(merits, places, strict=True)), **more), NOW
    )


def finish_round(night, merit=lambda player: -player, absent=()):
    for number, match in enumerate(night.rounds[-1].matches):
        night = finish_table(night, number, {p: merit(p) for p in match.players if p not in absent})
    return night


def play_out(night, merit=lambda player: -player):
    while night.is_open:
        if night.phase is Phase.BREAK:
            night = rounds.next_round(night, NOW)
        else:
            night = finish_round(night, merit)
    return night
