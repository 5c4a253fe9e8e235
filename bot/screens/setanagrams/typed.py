"""What a line typed in a DM means in Setanagrams."""

from bot.games.contract import Refusal
from bot.games.setanagrams.moves import Call, Pass
from bot.games.setanagrams.view import View
from bot.games.setanagrams.words import is_word
from bot.games.text import plain, read_words, ways_to_type
from bot.games.tiles import holds
from bot.screens.presenter import Meaning, Scene
from bot.text import Locale, Message, msg, typed

# Translators: in Setanagrams, to ask for more tiles or to pass.
_PASS = typed("more, more tiles, pass")
# Translators: in Setanagrams, one word that may come before the word that is called.
_CALL = typed("word, call")


def tip(view: View) -> Message:
    if view.can_draw:
        return msg("Here I read only moves: a word to call, or `more` for more tiles.")
    return msg("Here I read only moves: a word to call, or `pass`.")


def meanings(scene: Scene[View], text: str, locale: Locale, *, may_be_talk: bool) -> list[Meaning]:
    """Read a line as one move at most, since a race leaves no time to ask what was meant.

    MORE, PASS and their translations count as words whenever the player could call them.
    """
    view = scene.view
    assert view.seat is not None
    words, line = read_words(text, scene.language), plain(text).strip()
    if words[0] in ways_to_type(_CALL, locale, scene.language) and len(words) == 2:
        words, line = words[1:], ""
    is_in_grid = len(words) == 1 and holds(view.grid.tiles, words[0])
    if line and " ".join(words) in ways_to_type(_PASS, locale, scene.language):
        fits = is_in_grid and len(words[0]) in view.lengths(view.seat)
        can_take = fits and is_word(words[0], scene.lexicon)
        if not can_take or line.startswith("/") or line.endswith("!"):
            return [Meaning(Pass(view.grid_number))]
    if line.startswith("/"):
        raise Refusal(
            msg("That came as plain text. Type / and pick the command from Discord's list.")
        )
    if len(words) > 1:
        raise Refusal(msg("Call one word at a time."))
    if may_be_talk and not is_in_grid:
        return []
    # A word that the grid can't spell may be just chat, so it causes no lock-out.
    return [Meaning(Call(words[0], may_be_talk=may_be_talk or not is_in_grid))]
