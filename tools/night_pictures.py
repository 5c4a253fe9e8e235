"""A game night's pictures for the gallery, from made-up results."""

from random import Random

from bot.games.contract import ranks
from bot.nights import rounds
from bot.nights.night import Entrant, Format, GameChoice, Night, Outcome, Plan
from bot.screens.blocks import Picture
from bot.screens.night import pictures
from bot.text import IN_ENGLISH

_NAMES = (
    "Mango Kiwi Papaya Lychee Guava Quince Damson Medlar Loquat Fig Apricot Cherry Tamarind Yuzu "
    "Persimmon Clementine"
).split()
_WORDS = ("MARMALADE", "ORCHARD", "SORBET", "BLOSSOM")
_NOW = rounds.Now(0, 0)


def standings() -> list[bytes]:
    return _drawn(pictures.progress(_played(Format.SWISS, players=13, rounds_played=2)))


def bracket() -> list[bytes]:
    return _drawn(pictures.progress(_played(Format.KNOCKOUT, players=16, rounds_played=1)))


def podium() -> list[bytes]:
    return _drawn(pictures.podium(_played(Format.SWISS, players=13, rounds_played=3)))


def _played(kind: Format, players: int, rounds_played: int) -> Night:
    entrants = tuple(Entrant(n, name) for n, name in enumerate(_NAMES[:players], start=1))
    plan, random = Plan((GameChoice("classic"),), kind), Random(1)
    night = Night(
        id=1,
        guild_id=1,
        channel_id=1,
        venue="#games",
        organiser=entrants[0],
        host_id=1,
        plan=plan,
        opened_at=0,
        entrants=entrants,
    )
    night = rounds.start(night, {})
    for _ in range(rounds_played):
        for number, match in enumerate(night.rounds[-1].matches):
            places = ranks([(random.randrange(20),) for _ in match.players])
            outcome = Outcome(
                dict(zip(match.players, places, strict=True)),
                {random.choice(match.players): random.choice(_WORDS)},
                random.uniform(240, 800),
            )
            night = rounds.record(night, number, outcome, _NOW)
        if night.is_open:
            night = rounds.next_round(night, _NOW)
    return night


def _drawn(picture: Picture) -> list[bytes]:
    return [picture.draw(IN_ENGLISH, *picture.subject)]
