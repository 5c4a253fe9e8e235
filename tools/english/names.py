"""Finding the names and abbreviations in a word list."""

from tools.english.forms import possible_inflections
from tools.english.sources import edits


def names_among(words: set[str], capitalised: set[str], lower_case: set[str]) -> set[str]:
    """The words that the dictionaries have only as names or abbreviations, with their forms.

    The dictionaries give too many abbreviations in lower case for this to tell among words of up to
    three letters, so `names.txt` lists those.
    """
    labelled = edits("names")
    ordinary = ((words & lower_case) | edits("not_names")) - labelled
    ordinary |= possible_inflections(word for word in ordinary if len(word) > 2) - labelled
    names = labelled | {word for word in (words & capitalised) - ordinary if len(word) > 3}
    # A form stays if it also belongs to a word that stays, however obscure.
    forms = possible_inflections(names)
    forms -= possible_inflections(words - names - forms)
    return words & (names | (forms - ordinary))
