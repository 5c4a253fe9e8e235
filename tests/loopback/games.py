"""Tables of mixed games, ready in a database, each with the moves that will play it to its end."""

import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

import msgspec

from bot.games.contract import Context, Refusal
from bot.games.crossword import moves
from bot.games.crossword.cells import place_name
from bot.games.crossword.grid import runs_through
from bot.store.database import Database
from bot.store.messages import Posting
from bot.tables.seating import with_changes
from bot.tables.table import Phase, Player, Scoring, Table, Times, Words
from bot.variants import VARIANTS
from bot.words import load_lexicon
from bot.words.lexicon import EDITION
from tests.loopback.server import press_in_dm, slash, snowflake

FIRST_ID = 10**6

#: A variant, its players, and the options that make it short.
MIX = [
    ("classic", 2, {"length": "quick"}),
    ("setanagrams", 3, {}),
    ("banapples", 2, {"target": 100}),
    ("classic", 4, {"length": "quick"}),
    ("amarillo", 2, {}),
    ("shape", 2, {"length": "quick"}),
    ("settlers", 3, {"target": 5}),
    ("made-up", 3, {"length": "quick"}),
    ("ascending", 2, {}),
    ("collaboration", 2, {"length": "quick"}),
]


@dataclass(frozen=True)
class Script:
    variant: str
    players: int
    options: object
    #: Before each move, and at the end.
    states: list
    #: A seat, a move, and the slash command for it, if it is one that people type.
    turns: list


@cache
def script(number, short):
    name, players, changes = MIX[number % len(MIX)]
    variant, random, context = VARIANTS[name], Random(number), Context(0, load_lexicon())
    game, options = variant.game, with_changes(variant.defaults, changes if short else {})
    # Dealt far in the future, so that no timer of the game runs before its first move.
    states, turns = [game.set_up(options, players, number, Context(1e6, context.lexicon)).state], []
    for _ in range(3000):
        if game.result(states[-1]):
            return Script(name, players, options, states, turns)
        seat = random.choice(sorted(game.actors(states[-1])))
        with suppress(Refusal):
            for step in variant.computers["medium"](
                game.view(states[-1], seat, context), random, context.lexicon
            ):
                states.append(game.apply(states[-1], seat, step.move, context).state)
                turns.append((seat, step.move, _typed(step.move, states[-1], seat)))
    return script(number + 1000 * len(MIX), short)


def _typed(move, after, seat):
    if type(move).__name__ == "Call":
        return "word", {"text": move.word}
    if isinstance(move, moves.Place):
        for run in runs_through(after.board(seat).grid, move.tiles):
            if move.tiles.keys() <= set(run.cells):
                return "word", {"text": run.word, "at": str(place_name(run.start, run.direction))}
    return None


@dataclass
class Game:
    """Its id is its server's and its channel's too."""

    id: int
    script: Script
    played: int
    #: By seat, the id of the panel in each player's DM.
    panels: list

    @property
    def over(self):
        return self.played >= len(self.script.turns)

    def user(self, seat):
        return self.id + 1 + seat

    def next_line(self):
        """Whose move is next, and what they would type in a DM, if it is a word."""
        seat, _, typed = self.script.turns[self.played]
        return seat, " ".join(typed[1].values()) if typed else None

    def changes_public_view(self):
        game, context = VARIANTS[self.script.variant].game, Context(0, load_lexicon())
        before, after = self.script.states[self.played : self.played + 2]
        return game.view(before, None, context) != game.view(after, None, context)

    def next_move(self):
        """Words are typed in the channel, and everything else is pressed in a DM."""
        seat, move, typed = self.script.turns[self.played]
        if typed:
            return slash(self.user(seat), self.id, self.id, typed[0], **typed[1])
        custom_id = f"move|{self.id}|{msgspec.json.encode(move).decode()}"
        return press_in_dm(self.user(seat), self.panels[seat], custom_id)


async def seed(path, count, *, short=False, scripts=30):
    """Short games are at their start. Others are at a random point in their first half."""
    games, random = [], Random(0)
    for number in range(count):
        # Each island is drawn for itself, so no two Settlers games are the same.
        distinct = MIX[number % len(MIX)][0] == "settlers" and number < 1000
        plan = script(number if distinct else number % scripts, short)
        played = 0 if short else random.randrange(len(plan.turns) // 2)
        games.append(
            Game(FIRST_ID + 10 * number, plan, played, [snowflake() for _ in range(plan.players)])
        )
    return await _store(path, games)


async def seed_live(path, count):
    """Four-player Classic, at a random point in its first third."""
    plans, random = [_tile_by_tile(number % 20) for number in range(count)], Random(0)
    games = [
        Game(
            FIRST_ID + 10 * number,
            plan,
            random.randrange(len(plan.turns) // 3),
            [snowflake() for _ in range(plan.players)],
        )
        for number, plan in enumerate(plans)
    ]
    return await _store(path, games)


@cache
def _tile_by_tile(number):
    """A script whose tiles are laid and lifted one at a time, as they are on the live table."""
    whole = script(4 * len(MIX) * number + 3, short=False)
    game, context = VARIANTS[whole.variant].game, Context(0, load_lexicon())
    states, turns = whole.states[:1], []
    for (seat, move, _), after in zip(whole.turns, whole.states[1:], strict=True):
        old, new = states[-1].board(seat).grid.items(), after.board(seat).grid.items()
        lifts = [moves.Shift({cell: letter}, {}) for cell, letter in sorted(old - new)]
        lays = [moves.Shift({}, {cell: letter}) for cell, letter in sorted(new - old)]
        for step in [*lifts, *lays] or [move]:
            states.append(game.apply(states[-1], seat, step, context).state)
            turns.append((seat, step, None))
    return Script(whole.variant, whole.players, whole.options, states, turns)


async def _store(path, games):
    await (await Database.open(Path(path))).close()
    with closing(sqlite3.connect(path)) as connection, connection:
        # The clock starts at 0, and no table has changed lately.
        connection.execute("INSERT INTO clock VALUES (1, 0)")
        for game in games:
            _insert(connection, game)
    return games


def _insert(connection, game):
    plan = game.script
    players = tuple(Player(f"P{game.user(seat)}", game.user(seat)) for seat in range(plan.players))
    table = Table(
        id=game.id, guild_id=game.id, channel_id=game.id, venue="#games", variant=plan.variant,
        version=1, phase=Phase.PLAYING, host_id=game.user(0), options=plan.options, players=players,
        state=plan.states[game.played], scoring=Scoring(rated=True), words=Words(edition=EDITION),
        times=Times(0.0, started_at=0.0),
    )  # fmt: skip
    # Past the first thousand, which are the ones played, tables share those servers.
    guild_id = FIRST_ID + game.id % 10_000
    connection.execute(
        "INSERT INTO tables VALUES (?1, ?4, ?1, ?2, 1, 1, -1000, 2700, ?3)",
        (game.id, plan.variant, msgspec.json.encode(table).decode(), guild_id),
    )
    postings = {0: Posting(game.id, snowflake())}
    for seat, panel in enumerate(game.panels):
        connection.execute("INSERT INTO seats VALUES (?, ?)", (game.user(seat), game.id))
        postings[game.user(seat)] = Posting(game.user(seat), panel, "start")
    for user_id, posting in postings.items():
        document = msgspec.json.encode(posting).decode()
        connection.execute("INSERT INTO messages VALUES (?, ?, ?)", (game.id, user_id, document))
