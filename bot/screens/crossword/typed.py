"""What a line typed in a DM means in a crossword game. A call, such as UNDO, is a word as well."""

import re

from bot.games.contract import Refusal
from bot.games.crossword import moves
from bot.games.crossword.call_names import Calls
from bot.games.crossword.cells import DIRECTION_KEYWORDS, read_place
from bot.games.crossword.grid import letters, words_of
from bot.games.crossword.view import HandView, View
from bot.games.text import means, plain, read_letter, read_words, ways_to_type
from bot.games.tiles import holds
from bot.screens.crossword import keywords
from bot.screens.crossword.reading import read_lay, read_lift, read_slide
from bot.screens.presenter import Meaning
from bot.text import Locale, Message, Text, joined, markup, msg
from bot.words.language import Language

#: A first word, which a slash or an exclamation mark makes a call, and whatever follows a space.
_LINE = re.compile(r"(?P<slash>/?)¡?(?P<first>[^\W\d_]+)(?P<mark> ?!+)?\.?(?: (?P<rest>.+))?")


def tip(view: View) -> Message:
    peel, dump = _ways_to_call(view.options.call_names)
    examples = [markup("`{undo}`", undo=keywords.usual_way(keywords.UNDO))]
    if not view.options.puzzle:
        examples += [markup("`{peel}`", peel=peel), markup("`{dump} q`", dump=dump)]
    return msg(
        "Here I read only moves: a word to lay, or {examples}. /help has more.",
        examples=joined(", ", examples),
    )


def meanings(
    view: View, text: str, language: Language, locale: Locale, *, may_be_talk: bool
) -> list[Meaning]:
    """What a line may mean. Possible talk must use the hand, or THANKS could rebuild a grid."""
    assert view.hand is not None
    found = _meanings(view, view.hand, text, language, locale)
    match found:
        case [Meaning(moves.Lay(words))] if may_be_talk:
            return found if all(_can_spell(view, view.hand, word) for word in words) else []
    return found


def _meanings(
    view: View, hand: HandView, text: str, language: Language, locale: Locale
) -> list[Meaning]:
    line = _LINE.fullmatch(" ".join(plain(text, language).split()))
    if line is None:
        return [Meaning(read_lay(text, None, language, locale))]
    first, rest = line["first"], (line["rest"] or "").rstrip(" .!")
    is_surely_a_call = bool(line["slash"] or line["mark"])
    keyword, argument = _opening(view.options.call_names, first, rest, language, locale)
    if keyword == keywords.WORD and rest and not _is_a_place(rest, locale):
        return [Meaning(read_lay(rest, None, language, locale))]
    may_be_a_word = not is_surely_a_call and (not rest or _is_a_place(rest, locale))
    can_spell = may_be_a_word and _can_spell(view, hand, first)
    try:
        call = _call(view, hand, keyword, argument, language, locale) if keyword else None
    except Refusal:
        if not can_spell:
            raise
        call = None
    joins_nothing = keyword == keywords.JOIN_UP and not view.boards[hand.seat].loose
    if joins_nothing and _can_spell(view, hand, first):
        call = None
    if call is None and line["slash"]:
        raise Refusal(
            msg("That came as plain text. Type / and pick the command from Discord's list.")
        )
    if call is None:
        return [Meaning(read_lay(text, None, language, locale))]
    lower = language.alphabet.lower
    as_call = call._replace(unambiguous_text=f"{plain(first).lower()}! {lower(rest)}".strip())
    if not can_spell:
        return [as_call]
    word = locale.plain(keywords.usual_way(keywords.WORD))
    as_word = Meaning(
        read_lay(text, None, language, locale),
        msg("Lay {word}", word=first),
        f"{word} {lower(first)} {lower(rest)}".strip(),
    )
    if view.options.puzzle and isinstance(call.move, moves.BunchMove):
        return [as_word]
    if isinstance(call.move, moves.Peel) and hand.tiles == hand.fresh:
        # Most likely a rival's peel came just before theirs.
        return [as_call, as_word._replace(is_likely=False)]
    if isinstance(call.move, moves.Clear):
        return [as_word, as_call._replace(is_likely=False)]
    return [as_call, as_word]


def _opening(
    names: Calls, first: str, rest: str, language: Language, locale: Locale
) -> tuple[Message | None, str]:
    """The keyword that a line begins with, if any, and what follows that."""
    renamed = {
        names.peel: keywords.PEEL,
        names.dump: keywords.DUMP,
        names.bananas: keywords.BANANAS,
    }
    if own := {name.upper(): keyword for name, keyword in renamed.items()}.get(plain(first)):
        return own, rest
    second, _, after_second = rest.partition(" ")
    for opening, argument in ((f"{first} {second}", after_second), (first, rest)):
        for keyword in keywords.OPENINGS:
            if opening in ways_to_type(keyword, locale, language):
                return keyword, argument
    return None, rest


def _call(
    view: View, hand: HandView, keyword: Message, rest: str, language: Language, locale: Locale
) -> Meaning | None:
    """The call that a keyword and the rest of its line make. None if they make no call."""
    names, seen = view.options.call_names, hand.edition
    alone = {
        keywords.PEEL: Meaning(moves.Peel(), msg("{call}!", call=names.shown.peel)),
        keywords.BANANAS: Meaning(moves.Bananas(), msg("{call}!", call=names.shown.bananas)),
        keywords.UNDO: Meaning(moves.Undo(seen=seen), msg("Undo")),
        keywords.SPOT: Meaning(moves.OtherSpot(seen=seen), msg("Other spot")),
        keywords.CLEAR: Meaning(moves.Clear(seen=seen), msg("Clear the grid")),
        keywords.SORT: Meaning(moves.SortHand(), msg("Sort my hand")),
        keywords.SHUFFLE: Meaning(moves.ShuffleHand(), msg("Shuffle my hand")),
        keywords.AUTO_PEEL: Meaning(moves.SetAutoPeel(), msg("Auto-peel")),
        keywords.JOIN_UP: Meaning(moves.Slide(), msg("Join up")),
    }
    match keyword, rest:
        case _, "" if keyword in alone:
            return alone[keyword]
        case keywords.DUMP, _:
            letter = _letter_to_dump(hand, names, rest, language, locale)
            return Meaning(moves.Dump(letter, seen=seen), joined(" ", (names.shown.dump, letter)))
        case keywords.AUTO_PEEL, _ if means(rest, keywords.ON, locale):
            return Meaning(moves.SetAutoPeel(on=True), msg("Auto-peel"))
        case keywords.AUTO_PEEL, _ if means(rest, keywords.OFF, locale):
            return Meaning(moves.SetAutoPeel(on=False), msg("Auto-peel"))
        case keywords.LIFT, _:
            label = msg("Lift {what}", what=rest) if rest else msg("Lift my last word")
            return Meaning(read_lift(rest, None, language, locale), label)
        case keywords.MOVE, "":
            raise Refusal(msg("Name what to move, as in `move cat` or `move cat h8 down`."))
        case keywords.MOVE, _:
            on_grid = words_of(view.boards[hand.seat].grid)
            slide = read_slide(rest, None, on_grid, language, locale)
            return Meaning(slide, msg("Move {what}", what=rest))
        case keywords.ARRANGE, "":
            raise Refusal(msg("List all your words, as in `arrange banana, band, nest`."))
        case keywords.ARRANGE, _ if not _is_a_place(rest, locale):
            return Meaning(moves.Arrange(read_words(rest, language)), msg("Arrange"))
    return None


def _ways_to_call(names: Calls) -> tuple[Text, Text]:
    """How to type Peel and Dump at this table."""
    usual = Calls()
    return (
        keywords.usual_way(keywords.PEEL) if names.peel == usual.peel else names.peel.lower(),
        keywords.usual_way(keywords.DUMP) if names.dump == usual.dump else names.dump.lower(),
    )


def _letter_to_dump(
    hand: HandView, names: Calls, rest: str, language: Language, locale: Locale
) -> str:
    article, _, letter = rest.rpartition(" ")
    if len(letter) == 1 and (not article or means(article, keywords.ARTICLES, locale)):
        return read_letter(letter, language)
    if not rest and len(set(hand.tiles)) == 1:
        return hand.tiles[0]
    _, dump = _ways_to_call(names)
    raise Refusal(msg("Name one tile, as in `{dump} q`.", dump=dump))


def _is_a_place(text: str, locale: Locale) -> bool:
    """Whether text is a cell, or a direction in full. A lone D is a tile, as in `dump d`."""
    try:
        cell, direction = read_place(text, locale)
    except Refusal:
        return False
    if cell is None and direction is not None:
        return keywords.is_usual_way(text, DIRECTION_KEYWORDS[direction], locale)
    return cell is not None


def _can_spell(view: View, hand: HandView, word: str) -> bool:
    """Whether the hand and the grid hold the word, with at least one tile from the hand."""
    tiles = hand.tiles + letters(view.boards[hand.seat].grid)
    return holds(tiles, word) and not set(word).isdisjoint(hand.tiles)
