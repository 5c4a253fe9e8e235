"""Erasing a player's own theme, definitions and explanations."""

from msgspec.structs import replace

from bot.games.contract import Seat
from bot.games.crossword import events
from bot.games.crossword.constraints import is_judged
from bot.games.crossword.grid import words_of
from bot.games.crossword.options import Options
from bot.games.crossword.state import Crossword
from bot.games.roles import HasWriting, without_meanings
from bot.games.text import ERASED_TEXT
from bot.text import Message, plural


class CrosswordWriting(HasWriting[Options, Crossword, events.Event]):
    def has_writing(self, options: Options) -> bool:
        return is_judged(options) or any(each.has_writing for each in options.constraints)

    def lost_if_ended(self, state: Crossword) -> Message | None:
        boards = [state.board(seat) for seat in range(state.grids)]
        defined = sum(len(b.notes.meanings.keys() & words_of(b.grid)) for b in boards)
        if not defined:
            return None
        return plural(
            "Its {count} definition would be lost.",
            "Its {count} definitions would be lost.",
            defined,
        )

    def erase_from_state(self, state: Crossword, seat: Seat) -> Crossword:
        def erased(texts: dict[str, str], writers: dict[str, Seat]) -> dict[str, str]:
            """Erase the seat's texts. With no `writers`, as on an unshared grid, that is all."""
            return {
                key: ERASED_TEXT if writers.get(key, seat) == seat else text
                for key, text in texts.items()
            }

        notes = state.board(seat).notes
        has_own_theme = notes.theme and any(
            each.gives_own_themes() for each in state.options.constraints
        )
        state = state.with_notes(
            seat,
            theme=ERASED_TEXT if has_own_theme else notes.theme,
            meanings=erased(notes.meanings, notes.authors),
            explanations=erased(notes.explanations, notes.explainers),
        )
        return replace(state, result=state.result and without_meanings(state.result, seat))

    def erase_from_event(self, event: events.Event, seat: Seat) -> events.Event:
        match event:
            case events.Explained() if event.seat == seat:
                return replace(event, text=ERASED_TEXT)
            case events.ChoseTheme() if event.seat == seat:
                return replace(event, theme=ERASED_TEXT)
            case events.Defined() if event.seat == seat:
                return replace(event, meaning=ERASED_TEXT)
        return event
