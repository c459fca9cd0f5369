"""The words of the page itself, and of its refusals."""

import re
from enum import Enum, auto
from functools import cache

from bot.views import languages, text
from bot.views.languages import Words, later
from bot.views.table.scenes import Json

_LEADING_SIGN = re.compile(r"(?m)^[\u2190-\u2bff\U0001f000-\U0001faff]\ufe0f? ?")

_PAGE = {
    "undo": later("↩️ Undo"),
    "restart": later("🔄 Restart"),
    "join": later("🙋 Join"),
    "zero": later("Nothing can be divided by zero."),
    "chooseLanguage": later("🌐 Language"),
    # Translators: a button that hands in the picked number as one's answer.
    "declare": later("Hand in"),
    # Translators: this and the next three are how a screen reader names the signs.
    "plus": later("plus"),
    "minus": later("minus"),
    "times": later("times"),
    "divide": later("divided by"),
    "solved": later("has solved it"),
    "waiting": later("Waiting for the others…"),
    "offline": later("Reconnecting…"),
    "code": later("Room code"),
    "nickname": later("Nickname"),
    "invitation": later("Scan to join, or open this address and type the code"),
    "qr": later("QR code of the room"),
    "remove": later("Remove"),
    "sure": later("Tap again if you’re sure"),
    "results": later("Results (CSV)"),
    "theme": later("Light or dark"),
    "retry": later("Try again"),
    "back": later("Back to the start"),
}


class Refusal(Enum):
    AGAIN = auto()  # the game has moved, and a new socket will find it
    BUSY = auto()
    TOO_FAST = auto()
    REOPEN = auto()
    BAD_LINK = auto()
    NO_MEMBER = auto()
    NOT_SERVED = auto()
    NO_ROOM = auto()
    ROOM_CLOSED = auto()
    REMOVED = auto()
    ELSEWHERE = auto()


_REFUSALS = {
    Refusal.BUSY: later("The table is busy. I’ll try again in a moment."),
    Refusal.TOO_FAST: later("That’s too many tries. I’ll try again in a moment."),
    Refusal.REOPEN: later("Close this page, and open it again from the chat."),
    Refusal.BAD_LINK: later("That button no longer works."),
    Refusal.NO_MEMBER: later("This game is for the members of its group."),
    Refusal.NOT_SERVED: later("This bot plays only in chats that its host has chosen."),
    Refusal.NO_ROOM: later("There’s no room with that code."),
    Refusal.ROOM_CLOSED: later("This room has closed. Thanks for playing!"),
    Refusal.REMOVED: later("The host has removed you from this room."),
    Refusal.ELSEWHERE: later("This game is now open in another window."),
}
_TRIES_AGAIN = {Refusal.AGAIN: 0, Refusal.BUSY: 3, Refusal.TOO_FAST: 10}  # after so many seconds


def bare(message: str) -> str:
    """A chat's words without markup, or the emoji that begins a line: the page has icons."""
    return _LEADING_SIGN.sub("", text.plain(message)).strip()


@cache
def for_page(language: str) -> Json:
    to = Words(language)
    words = {name: bare(to.say(message)) for name, message in _PAGE.items()}
    names = [(each, Words(each).say("English")) for each in languages.available()]
    return {"words": words | {"language": language}, "languages": names}


def refusal(why: Refusal, to: Words) -> Json:
    said = to.say(_REFUSALS[why]) if why in _REFUSALS else ""
    return {
        "refused": {
            "text": said,
            "again": _TRIES_AGAIN.get(why),
            "mistyped": why is Refusal.NO_ROOM,
        }
    }
