"""Finding a legal move at any table."""

from random import Random

from bot.games.contract import Refusal, Seat
from bot.players.contract import Level
from bot.service.tables import TableService
from bot.tables.actions import Play
from bot.tables.table import AnyTable, Person


def person_at(table: AnyTable, seat: Seat) -> Person:
    player = table.players[seat]
    assert player.user_id is not None
    return Person(player.user_id, player.name)


def next_move(
    tables: TableService, table: AnyTable, but_not: Seat | None = None
) -> tuple[Person, Play] | None:
    """A legal move for one of the people at the table, as a computer player finds it."""
    variant = tables.variants[table.variant]
    seats = sorted(variant.game.actors(table.state) & set(table.people.values()) - {but_not})
    for attempt in range(10):
        random = Random(table.version + attempt)
        for seat in random.sample(seats, len(seats)):
            view, lexicon = tables.view(table, seat), tables.context(table).lexicon
            for step in variant.computers[Level.HARD](view, random, lexicon)[:1]:
                try:
                    variant.game.apply(table.state, seat, step.move, tables.context(table))
                except Refusal:
                    continue
                return person_at(table, seat), Play(step.move)
    return None
