"""Taps and characters: recorded play through the real cogs, by typing and by buttons and forms.

A tap is a touch that isn't a character:

- a message: 1 for Send, and 1 more to get back to the message box after any other tap
- a button: 1
- a menu: 1 to open it and 1 to pick; scrolling isn't counted
- a form: 1 for Submit, besides the press that opened it, and 1 more for its second field

The old way is the same bot with no messages, borrowing or Join up. Its player is an expert, who
lifts just what must move, by the cheapest control, and names a place only where the bot's fails.
Each step starts from its recorded position, and must end with the recorded hand and a sound grid.
"""

import asyncio
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import msgspec
import simcord
from msgspec.structs import replace

from bot.app import create_bot
from bot.config import Config
from bot.games.crossword.cells import cell_name, read_place
from bot.games.crossword.grid import Cell, Grid, letters, own_cells, parts, runs, runs_through
from bot.games.tiles import in_order, without
from bot.tables.table import Phase
from tests.games.crossword.bench import tiles_at
from tests.harness import SIMULATION, Server, _words, buttons, menu_options

#: One player's side of a full two-player game of Classic, as a model typed it with no solver.
RECORDED_GAME = Path(__file__).with_name("recorded_game.json")
_BUNCH = 102


class Step(msgspec.Struct, frozen=True):
    """One line that was typed, and what came of it. Cells go by their names."""

    typed: str
    lifted: tuple[str, ...] = ()
    laid: dict[str, str] = {}
    dumped: str = ""
    #: From a dump, or else from the peel that followed.
    drawn: str = ""
    refused: bool = False


class Recording(msgspec.Struct, frozen=True):
    hand: str
    steps: tuple[Step, ...]
    #: What is on the grid at the start, as in "CAT H8 down".
    words: tuple[str, ...] = ()


_STRANDING = Step("lift build", lifted=("H9", "H10", "H11"))
_QUAIL = Step("quail", laid={"J6": "Q", "J7": "U", "J9": "I", "J10": "L"})
_JOINING = Step(
    "join up",
    lifted=("H12", "I12", "J12", "K12", "J13"),
    laid={"M5": "D", "M6": "O", "M7": "G", "M8": "S", "N7": "O"},
)
_BLOCK = ("BRAIN H8", "DOGS H12", "GO J12 down")

REBUILDS = {
    "a word": Recording("ACQT", (Step("cat", laid={"L13": "C", "M13": "A", "N13": "T"}),)),
    "lay a peeled tile and peel": Recording(
        "S", (Step("cats peel", laid={"K8": "S"}, drawn="Q"),), ("CAT H8",)
    ),
    "a V arrives: turn ER into REV": Recording(
        "V", (Step("rev", ("K9",), {"K7": "R", "K9": "V"}),), ("JOKE H8", "ER K8 down")
    ),
    "a Q strands a block: join it up": Recording("", (_JOINING,), (*_BLOCK, "QUAIL J6 down")),
    "the same, with the rebuild": Recording(
        "Q", (_STRANDING, _QUAIL, _JOINING), (*_BLOCK, "BUILD H8 down")
    ),
}


@dataclass
class Cost:
    taps: int = 0
    characters: int = 0


class Position(NamedTuple):
    grid: Grid
    hand: str
    bunch: int

    def after(self, step: Step) -> "Position":
        lifted = {_cell(name): self.grid[_cell(name)] for name in step.lifted}
        laid = {_cell(name): letter for name, letter in step.laid.items()}
        hand = without(self.hand + letters(lifted), letters(laid) + step.dumped) + step.drawn
        # A dump takes three and returns one, and a peel takes one for each of the two players.
        bunch = self.bunch - 2 if step.drawn else self.bunch
        return Position(dict(self.grid.items() - lifted.items()) | laid, in_order(hand), bunch)


class Player:
    """The first seat of a two-player game, in their DM, with a count of what they do."""

    def __init__(self, server: Server) -> None:
        self.server = server
        self.cost = Cost()
        self._is_in_message_box = True

    async def board(self) -> Any:
        return (await self.server.table()).state.boards[0]

    async def has_reached(self, position: Position) -> bool:
        """The same hand, and a grid of words in no more pieces. They may lie elsewhere."""
        view = await self.server.view(0)
        shown = view.boards[0]
        is_sound = not shown.non_words and len(parts(shown.grid)) <= len(parts(position.grid))
        return is_sound and in_order(view.hand.tiles) == position.hand

    async def start_from(self, position: Position, to_draw: str) -> None:
        own, rival = (await self.server.table()).state.boards
        is_redrawn = own.grid != position.grid or in_order(own.hand) != position.hand
        if is_redrawn:
            own = replace(own, grid=dict(position.grid), hand=position.hand, edits=(), spot=None)
        await self.server.rig(boards=(own, rival), bunch=to_draw.ljust(position.bunch, "E"))
        if is_redrawn:
            await self.server.users[0].slash("hand")

    async def type(self, line: str) -> None:
        self.cost.taps += 1 if self._is_in_message_box else 2
        self.cost.characters += len(line)
        self._is_in_message_box = True
        await self.server.users[0].send_dm(line)

    async def press(self, label: str) -> Any:
        """A button, or an option of a menu."""
        panel = self.server.dm(0)
        self.cost.taps += 1 if label in buttons(panel) else 2
        self._is_in_message_box = False
        return await self.server.press(0, panel, label)

    async def fill_in(self, label: str, **fields: str) -> None:
        form = await self.press(label)
        self.cost.taps += len(fields)
        self.cost.characters += sum(map(len, fields.values()))
        await self.server.submit(0, form, **fields)


async def by_typing(player: Player, step: Step, before: Position, after: Position) -> None:
    await player.type(step.typed)
    if step.typed == "peel":
        await player.press("Peel for me from now on")


async def the_old_way(player: Player, step: Step, before: Position, after: Position) -> None:
    if step.refused:
        # Today's bot might borrow or exchange for it, so the next step puts the position back.
        await player.fill_in("Word", text=step.typed)
    elif step.dumped:
        await player.press(f"Dump {step.dumped}")
    elif step.typed in ("undo", "bananas"):
        await player.press("Undo" if step.typed == "undo" else "Bananas!")
    elif before.grid != after.grid:
        spent = Cost(player.cost.taps, player.cost.characters)
        await _rebuild(player, step, after, with_places=False)
        if not await player.has_reached(after):
            await player.start_from(before, step.drawn)
            player.cost = spent
            await _rebuild(player, step, after, with_places=True)
    elif step.drawn:
        await player.press("Peel!")


async def the_old_way_with_auto_peel(
    player: Player, step: Step, before: Position, after: Position
) -> None:
    await the_old_way(player, step, before, after)
    if step.typed == "peel":
        await player.press("Turn auto-peel on")


async def _rebuild(player: Player, step: Step, after: Position, *, with_places: bool) -> None:
    await _lift(player, after.grid, {_cell(name) for name in step.laid})
    grid = (await player.board()).grid
    words = [typed for _, typed in _words(grid, dict(after.grid.items() - grid.items()))]
    if with_places:
        for typed in words:
            await player.fill_in("Word", **typed)
    elif words:
        await player.fill_in("Word", text=" ".join(typed["text"] for typed in words))
    if step.drawn and buttons(player.server.dm(0)).get("Peel!"):
        await player.press("Peel!")


async def _lift(player: Player, target: Grid, laid: set[Cell]) -> None:
    """A whole word from the menu, if its other tiles are about to be typed again anyway."""
    retyped = {cell for run in runs_through(target, laid) for cell in run.cells}
    while True:
        grid = (await player.board()).grid
        if not (in_the_way := {cell for cell in grid if target.get(cell) != grid[cell]}):
            return
        offered, words = menu_options(player.server.dm(0)), [run.word for run in runs(grid)]
        liftable = {
            run.word: len(in_the_way & freed)
            for run in runs(grid)
            if (freed := set(own_cells(grid, run))) & in_the_way
            and freed <= in_the_way | retyped
            and freed < grid.keys()
            and run.word in offered
            and words.count(run.word) == 1
        }
        if liftable:
            await player.press(max(liftable, key=liftable.__getitem__))
        else:
            await player.fill_in("One tile, or another word…", what=cell_name(min(in_the_way)))


async def play(server: Server, recording: Recording, way: Any) -> tuple[Cost, Cost]:
    """What all the steps cost, and how much of that went on tries that were refused."""
    # An earlier game may have left it on.
    await server.users[0].slash("settings", autopeel="off")
    await server.start(2)
    player, wasted = Player(server), Cost()
    grid = {cell: letter for word in recording.words for cell, letter in tiles_at(word).items()}
    position = Position(grid, in_order(recording.hand), _BUNCH)
    for step in recording.steps:
        before, position = position, position.after(step)
        await player.start_from(before, step.drawn)
        taps, characters = player.cost.taps, player.cost.characters
        await way(player, step, before, position)
        if step.refused:
            wasted.taps += player.cost.taps - taps
            wasted.characters += player.cost.characters - characters
        else:
            assert await player.has_reached(position), f"{way.__name__} failed at {step}"
    table = await server.table()
    if recording.steps[-1].typed == "bananas":
        assert table.phase is Phase.FINISHED
    else:
        await server.run(0, "end")
    return player.cost, wasted


def recorded_game() -> Recording:
    return msgspec.json.decode(RECORDED_GAME.read_bytes(), type=Recording)


def _cell(name: str) -> Cell:
    cell, _ = read_place(name)
    assert cell is not None
    return cell


def _row(name: str, costs: list[Cost]) -> str:
    cells = [f"{cost.taps} taps, {cost.characters} characters" for cost in costs]
    return f"| {name} | {' | '.join(cells)} |"


async def main() -> None:
    with TemporaryDirectory() as folder:
        config = Config(database=Path(folder, "taps.db"), relatedness_model="")
        async with simcord.run(create_bot(config, SIMULATION), settle_timeout=60) as env:
            server = Server(env, config)
            await env.settle()
            print(
                "| task | typing | the old way | the old way, with auto-peel |\n|---|---|---|---|"
            )
            for name, recording in REBUILDS.items():
                costs = [
                    (await play(server, recording, way))[0] for way in (by_typing, the_old_way)
                ]
                print(_row(name, costs), "|", flush=True)
            ways = (by_typing, the_old_way, the_old_way_with_auto_peel)
            games = [await play(server, recorded_game(), way) for way in ways]
            print(_row("a whole game", [cost for cost, _ in games]))
            useful = [Cost(a.taps - b.taps, a.characters - b.characters) for a, b in games]
            print(_row("the same, without its refused tries", useful))


if __name__ == "__main__":
    asyncio.run(main())
