"""The words that make a typed line a call or an edit, in English and in the reader's language."""

from bot.games.text import plain
from bot.text import Locale, Message, typed
from bot.text.locales import Writer

WORD = typed("word, lay")
PEEL = typed("peel")
DUMP = typed("dump")
BANANAS = typed("bananas")
UNDO = typed("undo")
SPOT = typed("spot")
CLEAR = typed("clear")
SORT = typed("sort")
SHUFFLE = typed("shuffle")
AUTO_PEEL = typed("autopeel")
LIFT = typed("lift")
MOVE = typed("move")
JOIN_UP = typed("join, join up")
ARRANGE = typed("arrange")
#: What a line may begin with. Each is one word or two.
OPENINGS = (
    WORD,
    PEEL,
    DUMP,
    BANANAS,
    UNDO,
    SPOT,
    CLEAR,
    SORT,
    SHUFFLE,
    AUTO_PEEL,
    LIFT,
    MOVE,
    JOIN_UP,
    ARRANGE,
)

# Translators: as in "autopeel on".
ON = typed("on")
OFF = typed("off")
# Translators: as in "move cat to H8".
TO = typed("to")
THE = typed("the")
ARTICLES = typed("a, an, the, my, our, your, his, her, their")
# Translators: the tiles that aren't joined up, as in "move loose".
LOOSE = typed("loose, stranded, block, part, piece, tiles, rest")
# Translators: between two words that cross, as in "sun and fond".
CROSSING = typed("x, and, with")
SHAPE = typed("shape")
THE_SHAPE = typed("the shape")


def usual_way(keyword: Message) -> Message:
    """The first of the ways to type a keyword, to show as an example."""
    return Message(_usual_way, keyword)


def is_usual_way(text: str, keyword: Message, locale: Locale) -> bool:
    """Whether the text is that way, in English or in the reader's language."""
    usual = usual_way(keyword)
    return plain(text) in (plain(str(usual)), plain(locale.plain(usual)))


def _usual_way(writer: Writer, keyword: Message) -> str:
    return writer(keyword).partition(",")[0]
