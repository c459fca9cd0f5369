"""The daily hand in a group: the morning post, and its button."""

from dataclasses import replace
from datetime import datetime, time

from bot.game.model.actions import Morning
from bot.game.model.context import Context
from bot.game.model.events import Events, Note
from bot.game.model.history import Referral
from bot.game.model.requests import Request
from bot.game.solo import flow
from bot.game.solo.daily import DAY, Daily

POSTED_AT = time(8)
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
    yield Referral(home.id, ctx.chat.day(ctx.request.at).isoformat(), ctx.person.id)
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
        mornings = (datetime.combine(day, POSTED_AT, chat.zone) for day in (today, today + DAY))
        due = next(at.timestamp() for at in mornings if at.timestamp() > ctx.now)
        yield Request(chat.id, Morning(), due, chat.morning_topic)
    yield replace(chat, morning=due)


def post(ctx: Context) -> Events:
    request = ctx.request
    if (request.at, request.topic) != (ctx.chat.morning, ctx.chat.morning_topic):
        return
    if ctx.now - request.at < TOO_LATE_TO_POST:
        yield from Daily.offer_to_group(ctx)
    yield from schedule_post(ctx)
