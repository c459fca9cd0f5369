"""Greetings, help, and the news that has no particulars."""

from bot.game.commands.settings import GREETING
from bot.game.model.actions import Ask, Configure, Forget, Play
from bot.game.model.events import Note
from bot.game.model.options import Choice
from bot.views import languages, menus
from bot.views.audience import Audience
from bot.views.buttons import button, grid, rows
from bot.views.languages import Words, later
from bot.views.registry import Outputs, view
from bot.views.replies import Button, Keyboard, Kind
from bot.views.text import lines

_REMARKS = {
    Note.UNKNOWN_COMMAND: later("I don’t know that command. {help} shows what I can do."),
    Note.NOT_YOURS: later("That button is for someone else."),
    Note.STALE_BUTTON: later("That button no longer works."),
    Note.STALE_LINK: later("That link leads to a game that is over."),
    Note.NAMED_ONLY: later("Send that under your own name, not as the group or a channel."),
    Note.NO_HAND: later("There’s no hand in play just now."),
    Note.USE_LOOK_UP: later("To solve other cards during a game, put /24 before them."),
    Note.NO_HANDS: later("No hands fit that choice. Try another level, deck or target."),
    Note.SEARCH_CUT_SHORT: later(
        "Such hands are too rare for me to find in time. Try another level, deck or target."
    ),
    Note.PLAYED_BEFORE: later("You had your one go at this before your data was deleted."),
    Note.GAME_LOST: later("Sorry, I couldn’t read the game that was on here, so it has ended."),
    Note.OUT_OF_RANGE: later(
        "A game has 1 to 30 hands, of 3 to 5 cards and 10 to 600 seconds each."
    ),
    Note.LIST_TOO_LONG: later("I solve up to 30 hands at once, of up to six cards each."),
    Note.HOW_TO_CHECK: later("Send me an answer, and I’ll check it: <code>/check 8/(3-8/3)</code>"),
    Note.CHECKS_NO_LIVE_HAND: later("🤐 That hand is in play here. Send it as your answer."),
    Note.PASSED: later("I won’t wait for you on this hand. You can still answer."),
    Note.RIGHT_BUT_CLOSED: later("That’s right, but it’s too late, so it doesn’t count."),
    Note.SIDE_IS_FIXED: later("You have scored, so you stay on your side."),
    Note.NOTHING_TO_PAUSE: later("Only a match in a group can be paused."),
    Note.TEAMS_NEED_EVERYONE: later("Teams play Party or Sealed, where everyone can score."),
    Note.NOT_WHOLE: later("No step may be a fraction or negative."),
    Note.BUSY: later("I’m still working on other hands. Please ask again in a moment."),
    Note.FLOODED: later("That’s too fast for me! I’ll pass over some until you slow down."),
    Note.SORRY: later("Sorry, something went wrong on my side. Please try again."),
    Note.ADMINS_ONLY: later("Only this group’s admins can do that."),
    Note.ADMIN_UNKNOWN: later("I couldn’t find out whether you’re an admin. Please try again."),
    Note.STARTER_ONLY: later("Only whoever started the match, or an admin, can do that."),
    Note.GROUPS_ONLY: later("That way to play is for groups. Add me to one, and start it there."),
    Note.LIVE_HAND: later("🤐 That hand is in play here! Having looked it up, you sit it out."),
    Note.HINT_BY_BUTTON: later("Tap 💡 under the cards: only you will see the hint."),
    Note.NO_HINTS: later("There are no hints for this hand."),
    Note.HAS_A_WAY: later("There is a way for this hand. Keep trying!"),
    Note.CANNOT_SCORE: later("You can’t score on this hand."),
    Note.NOBODY_JOINED: later("Nobody has joined yet. Tap “Join” first."),
    Note.SEAT_TAKEN: later("🔒 You’re in! The hands will come here, and you answer here."),
    Note.TOO_LATE: later("That was for the hand before."),
    Note.HOW_TO_ANSWER: later("Tap the cards, or type a sum such as <code>(1+2+3)*4</code>."),
    Note.DIVIDES_BY_ZERO: later("Nothing can be divided by zero."),
    Note.BAD_SETTING: later("I can’t use that setting. {settings} shows the choices."),
    Note.CHALLENGE_TOO_BIG: later("A challenge has up to 30 hands, of up to five cards each."),
    Note.BAD_DAY: later(
        "I can’t tell which day you mean. Write it as <code>until Friday</code> or "
        "<code>until 5 March</code>."
    ),
    Note.PAST_DAY: later("That closing day is over, or is not in the calendar."),
    Note.LONG_NAME: later("A name can have up to 60 characters."),
    Note.CHALLENGE_GONE: later("That challenge has been deleted."),
    Note.FINISH_FIRST: later("Play all the hands first. Then you can retry those you missed."),
    Note.SHEET_TOO_BIG: later("A sheet has 1 to 200 hands, or up to 30 with a QR code."),
    Note.FORGOTTEN: later("Done: I’ve deleted your data."),
}
_WITH_PLAY = {
    Note.NO_GAME: later("No game is on. Shall we play?"),
    Note.SET_ASIDE: later(
        "Set aside, with the clock running. To go on, send /daily or open the challenge’s link."
    ),
    Note.SEAT_LEFT: later("You’re done with this match. Play on alone?"),
}


@view
def _note(note: Note, to: Audience) -> Outputs:
    match note:
        case Note.NO_GAME | Note.NO_HAND | Note.HAS_A_WAY if not to.request.addressed:
            pass  # it may have been meant for another bot
        case Note.STALE_MOVE:
            if to.origin.message:
                yield from _note(Note.STALE_BUTTON if to.origin.tapped else Note.TOO_LATE, to)
        case Note.WELCOME | Note.GREETING:
            yield from to.post(*greeting(to))
        case Note.HELP:
            yield from to.reply(_help(to), ways_to_play(to))
        case Note.PRIVACY:
            yield from to.reply(_privacy(to))
        case Note.CONFIRM_FORGET if to.request.by:
            question = to.say("Delete your scores, times, streaks and challenges in every chat?")
            confirm = button(to.say("🗑 Yes, delete for good"), Forget(to.request.by.id))
            yield from to.reply(question, rows([confirm]))
        case Note.FORGOTTEN:
            yield from to.update(to.say(_REMARKS[note]))
        case Note.CANNOT_SCORE if not to.origin.tap:
            yield from to.verdict(to.say(_REMARKS[note]))
        case Note.DAILY_POST_STOPPED:
            words = to.say(
                "📅 Nobody has played the daily hand for a week, so I’ve stopped posting it. "
                "To start again, an admin can send <code>/settings daily on</code>."
            )
            yield from to.post(words, kind=Kind.POST, quiet=True)
        case Note.ANSWER_IN_PRIVATE:
            yield from to.verdict(to.say("🔒 Tap “Join”, and send me your answer in private."))
        case _ if note in _WITH_PLAY:
            yield from to.aside(to.say(_WITH_PLAY[note]), ways_to_play(to) + _learn(to))
        case _:
            commands = {name: to.command(name) for name in ("help", "settings")}
            alert = note not in (
                Note.STALE_BUTTON,
                Note.DIVIDES_BY_ZERO,
                Note.NOT_WHOLE,
                Note.PASSED,
            )
            yield from to.whisper(to.say(_REMARKS[note], **commands), alert)


def ways_to_play(to: Audience) -> Keyboard:
    if not to.private:
        return rows([button(to.say("▶️ Start a match"), Play())])
    return rows(
        [button(to.say("▶️ Practice"), Play(Choice("practice")))],
        [
            button(to.say("📅 Daily hand"), Play(Choice("daily"))),
            button(to.say("⚡ Blitz"), Play(Choice("blitz"))),
        ],
    )


def language_buttons(setting: str) -> list[Button]:
    return [
        # Translators: the name of your language, in your language.
        button(Words(language).say("English"), Configure(setting, language))
        for language in languages.available()
    ]


def greeting(to: Audience) -> tuple[str, Keyboard]:
    words = lines(
        to.say("👋 Let’s play 24! Use each card once, with + − × ÷, to make 24."),
        to.say("For 1 2 3 4, one way is (1 + 2 + 3) × 4.")
        if to.private
        else to.say("Send {play} to start a match.", play=to.command("play")),
        _games(to) if to.private else how_to_answer(to),
    )
    return words, ways_to_play(to) + _learn(to) + grid(language_buttons(GREETING), 3)


def _games(to: Audience) -> str:
    return "\n" + to.say(
        "▶️ Practice has no clock.\n"
        "📅 The daily hand is timed, with one go a day.\n"
        "⚡ Blitz is a two-minute race.\n"
        "Or send me any cards, and I’ll solve them."
    )


def _learn(to: Audience) -> Keyboard:
    return rows([button(to.say("❓ How to play"), Ask("help"))]) if to.private else ()


def how_to_answer(to: Audience) -> str:
    if to.hears_all:
        return to.say("Type your answer in the chat.")
    return to.say("↩️ Answer by replying to my message.")


def in_secret(to: Audience) -> str:
    return to.say("🤫 To keep your answer secret, begin it with {a}", a=to.command("a"))


def _help(to: Audience) -> str:
    rule = to.say(
        "Use each card once, with + − × ÷ and brackets, to make 24.\n"
        "For 1 2 3 4: <code>(1+2+3)*4</code>"
    )
    meanings = menus.commands(to, to.private)

    def listed(*names: str) -> list[str]:
        return [f"{to.command(name)} – {meanings[name]}" for name in names]

    if to.private:
        return lines(
            rule,
            "",
            *listed("play", "daily", "blitz", "challenge", "24"),
            "",
            to.say(
                "Try <code>/play kids</code>, <code>/play hard</code> or "
                "<code>/play countdown</code>."
            ),
            "/me · /check · /settings · /privacy",
            to.say("For a class: /results · /export · /sheet"),
            to.say("Add me to a group to play together."),
        )
    more = to.say(
        "Try <code>/play teams</code>, <code>/play race</code> or <code>/play kids</code>."
    )
    return lines(
        rule, how_to_answer(to), in_secret(to), "", *listed("play", "top", "settings"), "", more
    )


def _privacy(to: Audience) -> str:
    return lines(
        to.say("<b>What I keep</b>"),
        to.say("· Your Telegram id and name, with your scores, times and challenges"),
        to.say(
            "· For each hand of a challenge: how it went, your hints and the answers you tried. "
            "Only its maker sees them, and can save a copy that I cannot delete."
        ),
        to.say("· Each chat’s settings, language and game in play"),
        to.say("· The cards you look up, for three days, to keep games fair"),
        "",
        to.say("Other messages are deleted once handled. A group’s talk is never stored."),
        to.say(
            "{forget} deletes your data. So that it buys no second go, a scrambled code with no "
            "name stays for each daily hand, challenge or look-up still in play, until that ends.",
            forget=to.command("forget"),
        ),
    )
