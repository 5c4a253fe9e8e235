"""What a line typed in a DM means in Setanagrams."""

from bot.games.contract import Refusal
from bot.games.setanagrams.moves import Call, Pass
from bot.games.setanagrams.view import View
from bot.games.text import plain, read_words
from bot.games.tiles import holds
from bot.screens.presenter import Meaning
from bot.words.language import Language

_PASSES = (("MORE",), ("PASS",), ("MORE", "TILES"))


def tip(view: View) -> str:
    passing = "`more` for more tiles" if view.can_draw else "`pass`"
    return f"Here I read only moves: a word to call, or {passing}."


def meanings(view: View, text: str, language: Language, *, may_be_talk: bool) -> list[Meaning]:
    """Read a line as one move at most, since a race leaves no time to ask what was meant.

    MORE and PASS count as words whenever the player could call them.
    """
    assert view.seat is not None
    words, line = read_words(text, language), plain(text).strip()
    if words[0] in ("WORD", "CALL") and len(words) == 2:
        words, line = words[1:], ""
    is_in_grid = len(words) == 1 and holds(view.grid.tiles, words[0])
    if words in _PASSES and line:
        can_take = is_in_grid and len(words[0]) in view.lengths(view.seat)
        if not can_take or line.startswith("/") or line.endswith("!"):
            return [Meaning(Pass(view.grid_number))]
    if line.startswith("/"):
        raise Refusal("That came as plain text. Type / and pick the command from Discord's list.")
    if len(words) > 1:
        raise Refusal("Call one word at a time.")
    if may_be_talk and not is_in_grid:
        return []
    # A word that the grid can't spell may be just chat, so it causes no lock-out.
    return [Meaning(Call(words[0], may_be_talk=may_be_talk or not is_in_grid))]
