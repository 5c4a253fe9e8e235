"""Telling talk from moves, in what people type to the bot."""

import re
from functools import cache

from bot.games.text import plain, ways_to_type
from bot.text import Locale, Message, Text, msg, typed
from bot.words.language import ENGLISH, Language

_HELLO = typed("hi, hey, heya, hiya, hello, howdy, yo, sup, morning, good morning, good evening")
_GOODBYE = typed("bye, goodbye, cya, see you, good night, night, gn, brb, afk, gtg")
_THANKS = typed("thanks, thank you, thank u, thanks a lot, thx, ty, tysm, cheers")
_GOOD_GAME = typed("gg, ggs, ggwp, gg wp, wp, good game, well played, gl, glhf, good luck")
_OTHER_REMARKS = typed(
    "ok, okay, k, yes, yeah, yep, yup, no, nope, nah, nice, cool, great, neat, wow, whoa, yay, "
    "woo, woohoo, lol, lmao, rofl, ha, haha, hahaha, hehe, omg, oh, ah, aw, oops, whoops, ugh, "
    "argh, meh, oof, hmm, um, uh, huh, what, wait, why, wtf, idk, nvm, bruh, damn, dang, darn, "
    "sorry, please, pls, oh no, oh well, good bot, bad bot"
)
_ANSWERS: dict[Message, Text] = {
    _HELLO: msg("👋 Hello!"),
    _GOODBYE: msg("👋 See you!"),
    _THANKS: msg("You're welcome!"),
    _GOOD_GAME: msg("Good game!"),
    _OTHER_REMARKS: "🍌",
}
_YES = typed("yes, y, yeah, yep, yup, aye, agree, agreed, sure")
_NO = typed("no, n, nope, nah, nay, disagree")
# Translators: short words that are far likelier in a sentence than in a list of moves.
_SENTENCE_WORDS = typed(
    "I, a, you, the, this, that, is, are, was, it, my, me, how, what, why, who, where, can, do, "
    "not, so"
)
#: What the words, lists and places of a move are written with.
_MOVE = re.compile(r"[A-Z0-9\s,;.¡!/+&|\"'`‘’“”„«»()\[\]*_>→➡↓⬇-]+")
_APOSTROPHE = re.compile(r"(?<=\w)['’](?=\w)")


class Chatter:
    """Knows the small talk of English, and of one reader's language."""

    def __init__(self, locale: Locale) -> None:
        self._locale = locale

    def answer_to(self, text: str) -> Text | None:
        """The reply to a common remark, or None. Many, such as HI and THANKS, are words too."""
        remarks, drawn_out = _remarks(self._locale), re.sub(r"(.)\1+$", r"\1", _key(text))
        return remarks.get(_key(text)) or remarks.get(drawn_out)

    def yes_or_no(self, text: str) -> bool | None:
        """The text read as a ballot, or None if it is neither yes nor no."""
        return None if any(map(str.isdigit, text)) else _ballots(self._locale).get(_key(text))

    def cannot_be_a_move(self, text: str, language: Language = ENGLISH) -> bool:
        """Whether the text is an emoji, a link, a question, an exclaimed remark or blank."""
        # Some tiles, such as Þ, aren't a letter of A to Z with an accent.
        text = plain(text).strip().translate(dict.fromkeys(map(ord, language.alphabet.extra), "X"))
        if not _MOVE.fullmatch(text) or not re.search("[A-Z]", text) or _APOSTROPHE.search(text):
            return True
        return text.endswith("!") and self.answer_to(text) is not None

    def looks_like_a_sentence(self, text: str) -> bool:
        """Whether the text is probably talk. It may still be a move, as `cat is tree` is."""
        words = re.findall("[A-Z0-9]+", plain(text))
        if len(words) < 2 or max(map(len, words)) == 1 or any(map(str.isdigit, text)):
            return False
        has_opening_remark = self.answer_to(words[0]) is not None
        has_small_word = not ways_to_type(_SENTENCE_WORDS, self._locale).isdisjoint(words)
        is_list = len(words) == text.count(",") + 1
        return not is_list and (has_opening_remark or has_small_word)


def as_first_typed(text: str) -> str:
    """Undo a phone's autocorrection of `well` to `we'll`, in a line of one word."""
    return text if len(text.split()) > 1 else _APOSTROPHE.sub("", text)


def _key(text: str) -> str:
    """Normalise a remark, so that `hi`, `Hi!`, `hiiii` and `hi there` are equal."""
    words = re.findall("[A-Z]+", plain(_APOSTROPHE.sub("", text)))
    return re.sub(r"(.)\1{2,}", r"\1", " ".join(word for word in words if word != "THERE"))


@cache
def _remarks(locale: Locale) -> dict[str, Text]:
    return {
        _key(remark): answer
        for remarks, answer in _ANSWERS.items()
        for remark in ways_to_type(remarks, locale)
    }


@cache
def _ballots(locale: Locale) -> dict[str, bool]:
    yes, no = (map(_key, ways_to_type(each, locale)) for each in (_YES, _NO))
    return dict.fromkeys(yes, True) | dict.fromkeys(no, False)
