"""What a panel says of anything more that the latest edit did."""

from bot.games.crossword.arranging import proof_of_no_way
from bot.games.crossword.side_effects import Borrowed, Exchanged, LeftOut, Replaced, SideEffect
from bot.games.tiles import spaced
from bot.text import Message, Text, listed, msg, sentences


def describe(effect: SideEffect | None) -> Text:
    match effect:
        case None:
            return ""
        case Borrowed(sources):
            loans = (_loan(tiles, word) for word, tiles in sources.items())
            return msg("Borrowed {tiles_from_words}.", tiles_from_words=listed(loans))
        case Replaced(tiles):
            return msg("The {letter} is back in your hand.", letter=spaced(tiles))
        case Exchanged(used, freed):
            return sentences(
                msg("That took {tiles} from your hand.", tiles=spaced(used)) if used else None,
                msg("That freed {tiles}.", tiles=spaced(freed)) if freed else None,
            )
        case LeftOut(words, asked, tiles, replaced_a_grid):
            return sentences(
                msg("The best that I found leaves out {words}.", words=listed(words)),
                proof_of_no_way(tiles, asked),
                msg("Undo brings back your old grid.") if replaced_a_grid else None,
            )


def _loan(tiles: str, word: str) -> Message:
    if word:
        return msg("{tiles} from {word}", tiles=spaced(tiles), word=word)
    return msg("{tiles} from the grid", tiles=spaced(tiles))
