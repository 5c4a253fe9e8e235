"""Which tables take guests, and what a guest may be called."""

import unicodedata

from bot.games.contract import AnyGame, Refusal
from bot.games.text import is_polite, plain
from bot.tables.table import AnyTable, Phase
from bot.text import Message, msg
from bot.words import Lexicon, load_lexicon

LONGEST_NAME = 16
_PUNCTUATION = " -'’."
#: Unicode counts these as letters, but they are blank.
_FILLERS = "\u115f\u1160"


def why_no_guests(table: AnyTable) -> Message | None:
    if table.private or table.night:
        return msg("Guests can't join a practice game, a race or a game night.")
    if table.phase is not Phase.LOBBY:
        return msg("Guests join in the lobby, and this game has started.")
    if table.shared_options.chat_only:
        return msg("A guest has no chat, so can't sit at a table that is chat only.")
    return None


def most_guests(table: AnyTable, game: AnyGame) -> int:
    """Every seat but the host's."""
    return game.seats(table.options)[-1] - 1


def read_name(typed: str, lexicon: Lexicon) -> str:
    """A name with no room for markup. The family filter applies even where it is switched off."""
    name = " ".join(unicodedata.normalize("NFKC", typed).split())
    if not any(map(str.isalnum, name)) or not all(map(_may_be_in_a_name, name)):
        raise Refusal(msg("Type a name in letters and digits. It may have spaces and hyphens."))
    if len(name) > LONGEST_NAME:
        raise Refusal(msg("A name has {most} characters at most.", most=LONGEST_NAME))
    strict = lexicon.without(load_lexicon(lexicon.language).filtered)
    if not (is_polite(name, strict) and is_polite("".join(filter(str.isalpha, name)), strict)):
        raise Refusal(msg("The family filter doesn't allow that name."))
    return name


def require_unused_name(table: AnyTable, name: str) -> None:
    if any(plain(name) == plain(player.name) for player in table.players):
        raise Refusal(msg("Someone at this table has that name. Add an initial."))


def _may_be_in_a_name(character: str) -> bool:
    # Many scripts write their vowels as marks.
    is_written = character.isalnum() or unicodedata.category(character) in ("Mn", "Mc")
    return (is_written and character not in _FILLERS) or character in _PUNCTUATION
