"""The daily hand in a group: the morning post, and its button."""

from dataclasses import replace
from datetime import datetime, time

from bot.game.model.actions import Morning
from bot.game.model.context import Context
from bot.game.model.events import Events, Note
from bot.game.model.history import Referral
from bot.game.model.requests import Request
from bot.game.solo import flow
from bot.game.solo.daily import DAY, Daily, points_in

STOPS_AFTER = 7  # posts in a row that nobody plays
TOO_LATE_TO_POST = 4 * 3600


def play_for(group: int, secret: str, ctx: Context) -> Events:
    """Play today's hand for a group's board, if the link is that group's own."""
    home = ctx.history.chat(group)
    home = ctx.history.chat(home.moved_to) if home.moved_to else home
    if not secret or home.secret != secret:
        yield Note.STALE_LINK
        return
    settings = replace(ctx.chat.settings, zone=ctx.chat.settings.zone or home.settings.zone)
    yield replace(ctx.chat, settings=settings)
    referral = Referral(home.id, ctx.chat.day(ctx.request.at).isoformat(), ctx.person.id)
    if referral not in ctx.history.referrals(referral.series, user=referral.user):
        yield referral
        for entry in ctx.history.entries(referral.series, referral.user):  # played already
            yield from points_in(home.id, entry, ctx)
    if ctx.stale:
        yield Note.NO_GAME
        return
    yield from flow.begin(Daily.open(settings.options, ctx), ctx)
    if isinstance(ctx.game, Daily):
        yield replace(ctx.game, led_by=group)


def schedule_post(ctx: Context) -> Events:
    """Set the alarm for the next morning. It outdates any earlier one."""
    chat, due = ctx.chat, None
    if chat.settings.daily:
        today = chat.day(ctx.now)
        mornings = (
            datetime.combine(day, time(chat.settings.hour), chat.zone)
            for day in (today, today + DAY)
        )
        due = next(at.timestamp() for at in mornings if at.timestamp() > ctx.now)
        yield Request(chat.id, Morning(), due, chat.morning_topic)
    yield replace(chat, morning=due)


def post(ctx: Context) -> Events:
    request = ctx.request
    if (request.at, request.topic) != (ctx.chat.morning, ctx.chat.morning_topic):
        return
    if ctx.now - request.at < TOO_LATE_TO_POST:
        yield from _post_or_stop(ctx)
    yield from schedule_post(ctx)


def _post_or_stop(ctx: Context) -> Events:
    chat, today = ctx.chat, ctx.chat.day(ctx.now)
    played = any(ctx.history.referrals(d.isoformat(), chat=chat.id) for d in (today, today - DAY))
    unplayed = 0 if played else chat.unplayed_posts
    if unplayed >= STOPS_AFTER:
        yield replace(chat, settings=replace(chat.settings, daily=False), unplayed_posts=0)
        yield Note.DAILY_POST_STOPPED
    else:
        yield replace(chat, unplayed_posts=unplayed + 1)
        yield from Daily.offer_to_group(ctx)
