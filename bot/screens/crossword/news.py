"""A line for each event."""

from bot.games.crossword import events
from bot.games.crossword.claims import claim_name
from bot.games.crossword.themes import theme_name
from bot.games.crossword.view import View
from bot.games.text import as_written
from bot.games.tiles import in_words
from bot.screens.presenter import Scene
from bot.text import Message, Text, listed, msg, plural

#: An edit that makes more words than this doesn't list them.
_MOST_WORDS_NAMED = 3


def describe(scene: Scene[View], event: events.Event) -> Message:
    name, options = scene.name, scene.view.options
    calls, team = options.call_names.shown, options.is_team
    match event:
        case events.Split(each):
            return msg("**{call}!** Everyone has {count} tiles.", call=calls.split, count=each)
        case events.Built(seat):
            return _built(name(seat), event)
        case events.Peeled(seat):
            return msg("**{call}!** {name} made everyone draw.", call=calls.peel, name=name(seat))
        case events.Dumped(seat):
            return msg(
                "**{call}!** {name} swapped one tile for three.", call=calls.dump, name=name(seat)
            )
        case events.WentRotten(seat, non_words):
            words = listed(non_words[:3])
            if team:
                return msg("**Rotten banana!** The team is out, for {words}.", words=words)
            return msg(
                "**Rotten banana!** {name} is out, for {words}.", name=name(seat), words=words
            )
        case events.Won(seat, called=False):
            return msg("🍌 **Last one left:** {name}.", name=name(seat))
        case events.Won() if team:
            return msg("🍌 **Bananas!** The team finished.")
        case events.Won(seat):
            return msg("🍌 **Bananas!** {name} finished.", name=name(seat))
        case events.Explained(seat, claim, text):
            return msg(
                "{name} explains {claim}: “{text}”",
                name=name(seat),
                claim=claim_name(claim),
                text=as_written(text),
            )
        case events.Disputed(seat, _, claim, appeal):
            if appeal:
                return msg("{name} appealed {claim}.", name=name(seat), claim=claim_name(claim))
            return msg("{name} challenged {claim}.", name=name(seat), claim=claim_name(claim))
        case events.Judged(owner, claim, stands):
            return _judged(claim_name(claim), None if team else name(owner), stands=stands)
        case events.ReviewOpened(seat):
            return msg("{name} called Bananas.", name=name(seat))
        case events.PlayResumed():
            return msg("**Play resumes.**")
        case events.ChoseTheme(seat, theme):
            return msg("{name}'s theme is now “{theme}”.", name=name(seat), theme=theme_name(theme))
        case events.Defined(seat, word, meaning):
            return msg(
                "{name} defines **{word}**: {meaning}",
                name=name(seat),
                word=word,
                meaning=as_written(meaning),
            )
        case events.Stashed(seat, letter, taken):
            [tile] = in_words(letter)
            if taken:
                return msg("{name} took {tile} from the stash.", name=name(seat), tile=tile)
            return msg("{name} put {tile} in the stash.", name=name(seat), tile=tile)
        case events.Passed(seat, to):
            return msg("{name} passed a tile to {other}.", name=name(seat), other=name(to))


def _built(name: Text, event: events.Built) -> Message:
    laid, lifted = len(event.laid), len(event.lifted)
    if event.slid:
        return plural(
            "{name} moved {count} tile.",
            "{name} moved {count} tiles.",
            max(laid, lifted),
            name=name,
        )
    if len(event.words) > _MOST_WORDS_NAMED:
        if lifted:
            return msg("{name} rearranged.", name=name)
        return msg("{name} laid several words.", name=name)
    if not laid:
        return plural(
            "{name} lifted {count} tile.", "{name} lifted {count} tiles.", lifted, name=name
        )
    if event.words:
        return msg("{name} laid {words}.", name=name, words=listed(event.words))
    return msg("{name} laid a tile.", name=name)


def _judged(claim: Text, owner: Text | None, *, stands: bool) -> Message:
    """`owner` is None for a team's grid."""
    if owner is None:
        if stands:
            return msg("The table accepted {claim}.", claim=claim)
        return msg("The table voted down {claim}.", claim=claim)
    if stands:
        return msg("The table accepted {claim} in {name}'s grid.", claim=claim, name=owner)
    return msg("The table voted down {claim} in {name}'s grid.", claim=claim, name=owner)
