"""Telling talk from moves, in what people type to the bot."""

import re

from bot.games.text import plain

_ANSWERS = {
    "👋 Hello!": "hi, hey, heya, hiya, hello, howdy, yo, sup, morning, good morning, good evening",
    "👋 See you!": "bye, goodbye, cya, see you, good night, night, gn, brb, afk, gtg",
    "You're welcome!": "thanks, thank you, thank u, thanks a lot, thx, ty, tysm, cheers",
    "Good game!": "gg, ggs, ggwp, gg wp, wp, good game, well played, gl, glhf, good luck",
    "🍌": (
        "ok, okay, k, yes, yeah, yep, yup, no, nope, nah, nice, cool, great, neat, wow, whoa, yay, "
        "woo, woohoo, lol, lmao, rofl, ha, haha, hahaha, hehe, omg, oh, ah, aw, oops, whoops, ugh, "
        "argh, meh, oof, hmm, um, uh, huh, what, wait, why, wtf, idk, nvm, bruh, damn, dang, darn, "
        "sorry, please, pls, oh no, oh well, good bot, bad bot"
    ),
}
_YES = "YES Y YEAH YEP YUP AYE AGREE AGREED SURE".split()
_NO = "NO N NOPE NAH NAY DISAGREE".split()
_BALLOTS = dict.fromkeys(_YES, True) | dict.fromkeys(_NO, False)
#: Words that are far likelier in a sentence than in a list of moves.
_SENTENCE_WORDS = frozenset(
    "I A YOU THE THIS THAT IS ARE WAS IT MY ME HOW WHAT WHY WHO WHERE CAN DO NOT SO".split()
)
#: What the words, lists and places of a move are written with.
_MOVE = re.compile(r"[A-Z0-9\s,;.!/+&|\"'`‘’“”„«»()\[\]*_>→➡↓⬇-]+")
_APOSTROPHE = re.compile(r"(?<=\w)['’](?=\w)")


def _key(text: str) -> str:
    """Normalise a remark, so that `hi`, `Hi!`, `hiiii` and `hi there` are equal."""
    words = [word for word in re.findall("[A-Z]+", plain(text)) if word != "THERE"]
    return re.sub(r"(.)\1{2,}", r"\1", " ".join(words))


_REMARKS = {
    _key(phrase): answer for answer, phrases in _ANSWERS.items() for phrase in phrases.split(",")
}


def answer_to(text: str) -> str | None:
    """The reply to a common remark, or None. Many, such as HI and THANKS, are words too."""
    drawn_out = re.sub(r"(.)\1+$", r"\1", _key(text))
    return _REMARKS.get(_key(text)) or _REMARKS.get(drawn_out)


def yes_or_no(text: str) -> bool | None:
    """The text read as a ballot, or None if it is neither yes nor no."""
    return None if any(map(str.isdigit, text)) else _BALLOTS.get(_key(text))


def as_first_typed(text: str) -> str:
    """Undo a phone's autocorrection of `well` to `we'll`, in a line of one word."""
    if len(text.split()) > 1:
        return text
    return _APOSTROPHE.sub("", text)


def cannot_be_a_move(text: str) -> bool:
    """Whether the text is an emoji, a link, a question, an exclaimed remark or blank."""
    text = plain(text).strip()
    if not _MOVE.fullmatch(text) or not re.search("[A-Z]", text) or _APOSTROPHE.search(text):
        return True
    return text.endswith("!") and answer_to(text) is not None


def looks_like_a_sentence(text: str) -> bool:
    """Whether the text is probably talk. It may still be a move, as `cat is tree` is."""
    words = re.findall("[A-Z0-9]+", plain(text))
    if len(words) < 2 or max(map(len, words)) == 1 or any(map(str.isdigit, text)):
        return False
    has_opening_remark = answer_to(words[0]) is not None
    is_list = len(words) == text.count(",") + 1
    return not is_list and (has_opening_remark or not _SENTENCE_WORDS.isdisjoint(words))
