"""A game night's pictures."""

from bot.text import in_context

#: Fitted into 550 by 350 on a desktop, a picture this tall is as large as it is on a phone.
TALLEST = 932

# Translators: a round that a player sits out. There is room for about five letters.
BYE = in_context("in a game night's picture", "bye")
