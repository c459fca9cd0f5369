"""The command menus and the bot's description, as Telegram shows them."""

from bot.game.model.chat import Chat
from bot.views import languages
from bot.views.languages import Words

SECRET = "a"  # the command that only its sender and the bot see


def commands(to: Words, private: bool) -> dict[str, str]:
    hint, skip, stop = to.say("Get a hint"), to.say("Skip this hand"), to.say("End the game")
    both = {
        "challenge": to.say("Give friends the same hands"),
        "24": to.say("Solve any cards: /24 8 3 8 3"),
        "check": to.say("Check an answer"),
        "me": to.say("Your times and streak"),
        "settings": to.say("Cards, level, language and more"),
        "help": to.say("How to play"),
    }
    if not private:
        start = {"play": to.say("Start a match"), "a": to.say("Answer in secret: /a (1+2+3)*4")}
        return {
            **start,
            "skip": skip,
            "pause": to.say("Pause the match"),
            "stop": stop,
            "top": to.say("Standings"),
            "daily": to.say("Today’s hand"),
            **both,
        }
    return {
        "play": to.say("Practise at your own pace"),
        "daily": to.say("Today’s hand"),
        "blitz": to.say("Race the clock"),
        "hint": hint,
        "skip": skip,
        "stop": stop,
        **both,
        "results": to.say("Your challenges and their results"),
        "export": to.say("Results as a spreadsheet"),
        "sheet": to.say("A sheet to print: /sheet 20"),
        "privacy": to.say("What I keep about you"),
        "forget": to.say("Delete your data"),
    }


def short_description(to: Words) -> str:
    return to.say("Make 24 from four cards, alone or with friends.")


def description(to: Words) -> str:
    return to.say(
        "Make 24 from four cards with + − × ÷. Practise, race the clock or solve the daily hand. "
        "Add me to a group for matches with friends, or send me any cards and I’ll solve them."
    )


def by_code() -> dict[str, str]:
    """Telegram picks a menu by a two-letter code, so of two scripts only the first gets one."""
    return {language[:2]: language for language in reversed(languages.available())}


def own_menu(chat: Chat) -> str | None:
    """The language of the chat's menu, unless Telegram would pick the right one by itself."""
    language = languages.nearest(chat.settings.language or chat.spoken)
    return language if chat.settings.language or language not in by_code().values() else None
