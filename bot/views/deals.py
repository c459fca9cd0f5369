"""What every deal has in common, in a group or in private."""

from bot.game.hands import Hand
from bot.game.scoring import Record
from bot.views.audience import Audience
from bot.views.languages import Words
from bot.views.modes import MODES
from bot.views.pictures import Cards, Picture
from bot.views.text import name, numbers


def cards_line(hand: Hand) -> str:
    return f"🃏 <b>{numbers(hand.cards)}</b>"


def picture(hand: Hand, to: Audience) -> Picture | None:
    return to.picture(Cards(hand.cards, hand.target))


def heading(*parts: str | None) -> str | None:
    return " · ".join(filter(None, parts)) or None


def progress(played: int, hands: int, to: Words) -> str | None:
    if hands == 1:
        return None
    if hands:
        return to.say("Hand {n} of {hands}", n=played + 1, hands=hands)
    return to.say("Hand {n}", n=played + 1)


def rule(mode: str, to: Words) -> str | None:
    words = MODES[mode].rule
    return to.say(words) if words else None


def record_line(record: Record | None, to: Words) -> str | None:
    if record is None:
        return None
    values = {"name": name(record.player), "time": to.seconds(record.beaten)}
    if record.hand:
        return to.say("🏅 {name} beat this chat’s record for these cards! It was {time}.", **values)
    return to.say("🏅 {name} beat this chat’s record for a hand! It was {time}.", **values)
