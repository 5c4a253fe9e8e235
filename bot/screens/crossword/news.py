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
    calls, team = scene.view.options.call_names.shown, scene.view.options.is_team
    match event:
        case events.Split(0):
            return msg("**{call}!** Each has a hand of their own size.", call=calls.split)
        case events.Split(each):
            return msg("**{call}!** Everyone has {count} tiles.", call=calls.split, count=each)
        case events.Judged(owner, claim, stands):
            return _judged(claim_name(claim), None if team else scene.name(owner), stands=stands)
        case events.PlayResumed():
            return msg("**Play resumes.**")
    # Every other event is one player's doing.
    name = scene.name(event.seat)
    match event:
        case events.Built():
            return _built(name, event)
        case events.Peeled():
            return msg("**{call}!** {name} made everyone draw.", call=calls.peel, name=name)
        case events.Dumped():
            return msg("**{call}!** {name} swapped one tile for three.", call=calls.dump, name=name)
        case events.WentRotten(non_words=non_words):
            words = listed(non_words[:3])
            if team:
                return msg("**Rotten banana!** The team is out, for {words}.", words=words)
            return msg("**Rotten banana!** {name} is out, for {words}.", name=name, words=words)
        case events.Won(called=False):
            return msg("🍌 **Last one left:** {name}.", name=name)
        case events.Won() if team:
            return msg("🍌 **{call}!** The team finished.", call=calls.bananas)
        case events.Won():
            return msg("🍌 **{call}!** {name} finished.", call=calls.bananas, name=name)
        case events.Explained():
            what, text = claim_name(event.claim), as_written(event.text)
            return msg("{name} explains {claim}: “{text}”", name=name, claim=what, text=text)
        case events.Disputed(claim=claim, appeal=True):
            return msg("{name} appealed {claim}.", name=name, claim=claim_name(claim))
        case events.Disputed(claim=claim):
            return msg("{name} challenged {claim}.", name=name, claim=claim_name(claim))
        case events.ReviewOpened():
            return msg("{name} called {call}.", name=name, call=calls.bananas)
        case events.ChoseTheme(theme=theme):
            return msg("{name}'s theme is now “{theme}”.", name=name, theme=theme_name(theme))
        case events.Defined(word=word):
            text = as_written(event.meaning)
            return msg("{name} defines **{word}**: {meaning}", name=name, word=word, meaning=text)
        case events.Stashed(letter=letter, taken=taken):
            [tile] = in_words(letter)
            if taken:
                return msg("{name} took {tile} from the stash.", name=name, tile=tile)
            return msg("{name} put {tile} in the stash.", name=name, tile=tile)
        case events.Passed(to=to):
            return msg("{name} passed a tile to {other}.", name=name, other=scene.name(to))


def _built(name: Text, event: events.Built) -> Message:
    laid, lifted = len(event.laid), len(event.lifted)
    if event.slid:
        moved = max(laid, lifted)
        return plural("{name} moved {count} tile.", "{name} moved {count} tiles.", moved, name=name)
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
