"""A line for each event."""

from bot.games.crossword import events
from bot.games.crossword.view import View
from bot.games.text import counted, listed
from bot.games.tiles import in_words
from bot.screens.markup import escape
from bot.screens.presenter import Scene


def describe(scene: Scene[View], event: events.Event) -> str:
    name, calls, team = scene.name, scene.view.options.call_names, scene.view.options.is_team
    match event:
        case events.Split(each):
            return f"**{calls.split}!** Everyone has {each} tiles."
        case events.Built(seat, laid, lifted, slid=True):
            return f"{name(seat)} moved {counted(max(len(laid), len(lifted)), 'tile')}."
        case events.Built(seat, laid, lifted, words):
            if len(words) > 3:
                return f"{name(seat)} {'rearranged' if lifted else 'laid several words'}."
            if laid:
                return f"{name(seat)} laid {listed(words or ['a tile'])}."
            return f"{name(seat)} lifted {counted(len(lifted), 'tile')}."
        case events.Peeled(seat):
            return f"**{calls.peel}!** {name(seat)} made everyone draw."
        case events.Dumped(seat):
            return f"**{calls.dump}!** {name(seat)} swapped one tile for three."
        case events.WentRotten(seat, non_words):
            who = "The team" if team else name(seat)
            return f"**Rotten banana!** {who} is out, for {listed(non_words[:3])}."
        case events.Won(seat, called):
            who = "The team" if team else name(seat)
            return f"🍌 **Bananas!** {who} finished." if called else f"🍌 **Last one left:** {who}."
        case events.Explained(seat, claim, text):
            return f"{name(seat)} explains {claim}: “{escape(text)}”"
        case events.Disputed(seat, _, claim, appeal):
            return f"{name(seat)} {'appealed' if appeal else 'challenged'} {claim}."
        case events.Judged(owner, claim, stands):
            where = "" if team else f" in {name(owner)}'s grid"
            return f"The table {'accepted' if stands else 'voted down'} {claim}{where}."
        case events.ReviewOpened(seat):
            return f"{name(seat)} called Bananas."
        case events.PlayResumed():
            return "**Play resumes.**"
        case events.ChoseTheme(seat, theme):
            return f"{name(seat)}'s theme is now “{escape(theme)}”."
        case events.Defined(seat, word, meaning):
            return f"{name(seat)} defines **{word}**: {escape(meaning)}"
        case events.Stashed(seat, letter, taken):
            [tile] = in_words(letter)
            return f"{name(seat)} {f'took {tile} from' if taken else f'put {tile} in'} the stash."
        case events.Passed(seat, to):
            return f"{name(seat)} passed a tile to {name(to)}."
