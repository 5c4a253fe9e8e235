"""Letter groups, in the lobby and in text."""

from bot.games.groups import PRESETS, read_groups
from bot.screens.options import Choice, Setting, Typed

#: The same marks as on the tiles.
MARKS = "●▲■◆★"

GROUPS = Setting(
    "groups",
    "Letter groups",
    tuple(Choice(number, f"preset {number}", groups) for number, groups in PRESETS.items()),
    Typed("Five groups, with every letter once", PRESETS["1"], read_groups),
)
