"""What a line typed in a DM means in a crossword game. A call, such as UNDO, is a word as well."""

import re

from bot.games.contract import Refusal, Tagged
from bot.games.crossword import moves
from bot.games.crossword.cells import read_place
from bot.games.crossword.grid import letters, words_of
from bot.games.crossword.view import HandView, View
from bot.games.text import plain, read_letter, read_words
from bot.games.tiles import holds
from bot.screens.crossword.reading import read_lay, read_lift, read_slide
from bot.screens.presenter import Meaning
from bot.words.language import Language

#: A first word, which a slash or an exclamation mark makes a call, and whatever follows a space.
_LINE = re.compile(r"(?P<slash>/?)(?P<first>[^\W\d_]+)(?P<mark>!*)\.?(?: (?P<rest>.+))?")


def tip(view: View) -> str:
    calls = view.options.call_names
    others = ["undo"] if view.options.puzzle else ["undo", calls.peel, f"{calls.dump} q"]
    examples = ", ".join(f"`{each.lower()}`" for each in others)
    return f"Here I read only moves: a word to lay, or {examples}. /help has more."


def meanings(view: View, text: str, language: Language, *, may_be_talk: bool) -> list[Meaning]:
    """What a line may mean. Possible talk must use the hand, or THANKS could rebuild a grid."""
    assert view.hand is not None
    found = _meanings(view, view.hand, text, language)
    match found:
        case [Meaning(moves.Lay(words))] if may_be_talk:
            return found if all(_can_spell(view, view.hand, word) for word in words) else []
    return found


def _meanings(view: View, hand: HandView, text: str, language: Language) -> list[Meaning]:
    line = _LINE.fullmatch(" ".join(plain(text, language).split()))
    if line is None:
        return [Meaning(read_lay(text, None, language))]
    first, rest = line["first"], (line["rest"] or "").rstrip(".!")
    is_surely_a_call = bool(line["slash"] or line["mark"])
    if first in ("WORD", "LAY") and rest and not _is_a_place(rest):
        return [Meaning(read_lay(rest, None, language))]
    may_be_a_word = not is_surely_a_call and (not rest or _is_a_place(rest))
    can_spell = may_be_a_word and _can_spell(view, hand, first)
    try:
        call = _call(view, hand, first, rest, language)
    except Refusal:
        if not can_spell:
            raise
        call = None
    if call is None and line["slash"]:
        raise Refusal("That came as plain text. Type / and pick the command from Discord's list.")
    if call is None:
        return [Meaning(read_lay(text, None, language))]
    label, move = call
    as_call = Meaning(move, label, f"{first}! {rest}".strip().lower())
    if not can_spell:
        return [as_call]
    as_word = Meaning(
        read_lay(text, None, language), f"Lay {first}", f"word {first} {rest}".strip().lower()
    )
    if view.options.puzzle and isinstance(move, moves.BunchMove):
        return [as_word]
    if isinstance(move, moves.Peel) and hand.tiles == hand.fresh:
        # Most likely a rival's peel came just before theirs.
        return [as_call, as_word._replace(is_likely=False)]
    if isinstance(move, moves.Clear):
        return [as_word, as_call._replace(is_likely=False)]
    return [as_call, as_word]


def _call(
    view: View, hand: HandView, first: str, rest: str, language: Language
) -> tuple[str, Tagged] | None:
    """The call that a line makes, as a button's label and a move. None if it isn't a call."""
    names, seen = view.options.call_names, hand.edition
    usual = {names.peel.upper(): "PEEL", names.dump.upper(): "DUMP"}.get(first, first)
    match usual, rest:
        case "PEEL", "":
            return f"{names.peel}!", moves.Peel()
        case "BANANAS", "":
            return "Bananas!", moves.Bananas()
        case "DUMP", _:
            letter = _letter_to_dump(hand, names.dump, rest, language)
            return f"{names.dump} {letter}", moves.Dump(letter, seen=seen)
        case "UNDO", "":
            return "Undo", moves.Undo(seen=seen)
        case "SPOT", "":
            return "Other spot", moves.OtherSpot(seen=seen)
        case "CLEAR", "":
            return "Clear the grid", moves.Clear(seen=seen)
        case "SORT", "":
            return "Sort my hand", moves.SortHand()
        case "SHUFFLE", "":
            return "Shuffle my hand", moves.ShuffleHand()
        case "AUTOPEEL", "" | "ON" | "OFF":
            return "Auto-peel", moves.SetAutoPeel(rest == "ON" if rest else None)
        case "LIFT", _:
            return f"Lift {rest or 'my last word'}", read_lift(rest, None, language)
        case "MOVE", _ if rest:
            on_grid = words_of(view.boards[hand.seat].grid)
            return f"Move {rest}", read_slide(rest, None, on_grid, language)
        case "MOVE", "":
            raise Refusal("Name what to move, as in `move cat` or `move cat h8 down`.")
        case "JOIN", "UP" | "" if view.boards[hand.seat].loose or not _can_spell(view, hand, first):
            return "Join up", moves.Slide()
        case "ARRANGE", "":
            raise Refusal("List all your words, as in `arrange banana, band, nest`.")
        case "ARRANGE", _ if not _is_a_place(rest):
            return "Arrange", moves.Arrange(read_words(rest, language))
    return None


def _letter_to_dump(hand: HandView, dump: str, rest: str, language: Language) -> str:
    if len(rest) == 1:
        return read_letter(rest, language)
    if named := re.fullmatch(r"(?:THE|MY|AN?) (\w)", rest):
        return read_letter(named[1], language)
    if not rest and len(set(hand.tiles)) == 1:
        return hand.tiles[0]
    raise Refusal(f"Name one tile, as in `{dump.lower()} q`.")


def _is_a_place(text: str) -> bool:
    """Whether text is a cell, or a direction in full. A lone D is a tile, as in `dump d`."""
    try:
        cell, _ = read_place(text)
    except Refusal:
        return False
    return cell is not None or text in ("ACROSS", "DOWN")


def _can_spell(view: View, hand: HandView, word: str) -> bool:
    """Whether the hand and the grid hold the word, with at least one tile from the hand."""
    tiles = hand.tiles + letters(view.boards[hand.seat].grid)
    return holds(tiles, word) and not set(word).isdisjoint(hand.tiles)
