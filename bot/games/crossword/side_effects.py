"""What an edit did that the player didn't ask for in so many words. These are stored."""

from bot.games.contract import Tagged


class Borrowed(Tagged, frozen=True):
    #: The tiles, by the word that they came from. A tile that was in no word is under "".
    sources: dict[str, str]


class Replaced(Tagged, frozen=True):
    """A new word took the place of these tiles, which went back to the hand."""

    tiles: str


class Exchanged(Tagged, frozen=True):
    """A slide took tiles from the hand, or freed some, or both."""

    used: str
    freed: str


class LeftOut(Tagged, frozen=True):
    """An arrangement of the words `asked`, from `tiles`, had no place for `words`."""

    words: tuple[str, ...]
    asked: tuple[str, ...]
    tiles: str
    replaced_a_grid: bool


SideEffect = Borrowed | Replaced | Exchanged | LeftOut
