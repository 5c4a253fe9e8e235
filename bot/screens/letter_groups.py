"""Letter groups, in the lobby and in text."""

from bot.games.groups import presets, read_groups
from bot.screens.options import Choice, Setting, Typed
from bot.text import msg
from bot.words.language import Language

#: The same marks as on the tiles.
MARKS = "●▲■◆★"


def groups_setting(language: Language) -> Setting:
    offered = presets(language)
    return Setting(
        "groups",
        msg("Letter groups"),
        tuple(
            Choice(number, msg("preset {number}", number=number), groups)
            for number, groups in offered.items()
        ),
        Typed(
            msg("Five groups, with every letter once"),
            offered["1"],
            lambda text: read_groups(text, language),
        ),
        description="1 or 2 for a preset, or five letter groups of your own",
    )
