"""What is said when /play starts no match."""

from bot.game.commands.play import NotAnOption, PlayOffer
from bot.game.model.options import LEVELS, HouseRules
from bot.game.modes import MODE_NAMES
from bot.game.solo.mode import InPrivate
from bot.views import modes
from bot.views.audience import Audience
from bot.views.buttons import play_button, rows
from bot.views.registry import Outputs, view
from bot.views.text import code, lines
from bot.views.typed import typed
from solver import Deck


@view
def _in_private(run: InPrivate, to: Audience) -> Outputs:
    words = to.say("{mode} is played in private.", mode=modes.title(run.mode, to))
    yield from to.aside(words, rows([to.link(to.say("▶️ Play it"), "play", run.mode)]))


@view
def _play_offer(offer: PlayOffer, to: Audience) -> Outputs:
    play = play_button(to.say("▶️ Start a match"), offer.choice)
    yield from to.aside(to.say("Sorry, I was away. Still up for a match?"), rows([play]))


@view
def _not_an_option(unknown: NotAnOption, to: Audience) -> Outputs:
    def listed(*names: str) -> str:
        return to.listed([typed(name, to)[0] for name in names])

    words = lines(
        to.say("I don’t know {word}. You can add, in any order:", word=code(unknown.word, 30)),
        to.say("· a number of hands, up to 30"),
        f"· {listed(*LEVELS)}",
        f"· {listed(*list(HouseRules)[1:])}",
        f"· {listed(*MODE_NAMES, 'teams')}" if unknown.after == "play" else None,
        f"· {to.listed(list(Deck))}",
        to.say("· <code>target 36</code>, <code>3 cards</code>, <code>120s</code>"),
        to.say("· your own cards, such as 3 3 8 8"),
        None
        if unknown.after == "play"
        else to.say('· a name in quotes, and a closing day: <code>"Week 3" until Friday</code>'),
    )
    yield from to.aside(words)
