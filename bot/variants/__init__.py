"""The games that the bot hosts, by their `/play` names."""

from bot.variants import crossword

VARIANTS = {variant.name: variant for family in (crossword,) for variant in family.VARIANTS}
