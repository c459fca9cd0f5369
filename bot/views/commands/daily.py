"""The daily hand: a player's result, and the post that invites a group."""

from datetime import date
from urllib.parse import quote

from bot.game.model.actions import Configure, Play
from bot.game.model.options import Choice
from bot.game.solo.daily import DailyPost, DailyResult
from bot.views.audience import Audience
from bot.views.buttons import button, rows
from bot.views.commands.boards import ranked
from bot.views.registry import Outputs, view
from bot.views.replies import Button, Kind
from bot.views.text import lines


def share_button(label: str, url: str, words: str) -> Button:
    query = f"url={quote(url, safe='')}&text={quote(words, safe='')}"
    return Button(label, f"https://t.me/share/url?{query}", "link")


def _title(day: date, to: Audience) -> str:
    return to.say("📅 Daily 24 · {date}", date=day.isoformat())


@view
def _result(result: DailyResult, to: Audience) -> Outputs:
    title, share = _title(result.day, to), None
    if result.seconds is None:
        words = lines(title, to.say("Not this time. There’s a new hand tomorrow!"))
    else:
        line = f"{title} · ⏱ {to.seconds(result.seconds)} · 🔥 {result.streak}"
        share = share_button(to.say("📣 Share"), to.url("play", "daily"), line)
        words = lines(
            f"<code>{line}</code>",
            to.say(
                "You’re number {place} of {players} so far.",
                place=result.rank[0],
                players=result.rank[1],
            )
            if result.rank
            else to.say("No rank today, as you looked these cards up."),
            to.count("Streak: {n} day.", "Streak: {n} days.", result.streak),
        )
    zone = None
    if to.chat.settings.zone is None:
        zone = button(to.say("🌍 Days change at midnight UTC: set your zone"), Configure("zone"))
    practice = button(to.say("▶️ Practice"), Play(Choice("practice")))
    yield from to.post(words, rows([share, practice], [zone]))


@view
def _post(post: DailyPost, to: Audience) -> Outputs:
    times = [(entry.player, entry.seconds or 0) for entry in post.yesterday]
    winners = [(place.player, int(place.score)) for place in post.last_week]
    words = lines(
        _title(post.day, to),
        to.say("One hand for everyone, timed in private."),
        to.say("Play by this button, and your name, time and points go on the boards here."),
        *(["", to.say("<b>Yesterday</b>"), *ranked(times, to.seconds)] if times else []),
        *(
            ["", to.say("<b>Last week’s winners</b>"), *ranked(winners, to.points)]
            if winners
            else []
        ),
    )
    kind = Kind.RESPONSE if to.request.by else Kind.POST  # nobody waits for the morning's
    play = to.link(to.say("▶️ Play it"), "daily", to.chat.id, to.chat.secret)
    yield from to.post(words, rows([play]), slot=to.slot("daily"), kind=kind)
