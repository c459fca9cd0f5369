"""What a request brought about, as errands for the outbox and as what must be sent at once."""

from dataclasses import replace

from bot.game.model.actions import Flooded, Membership
from bot.game.model.events import CheckAdmin, News, Search
from bot.game.model.requests import Request
from bot.service.errands import Errand
from bot.views import render
from bot.views.audience import Audience
from bot.views.replies import Asked, Instant, Kind, Menu, Reply, Toast, Withdraw
from bot.views.reports import Report

Public = News | Search | CheckAdmin


def publish(effects: list[Public], to: Audience) -> tuple[list[Errand], list[Instant]]:
    """A tap is answered exactly once: with the first toast, or else with an empty one."""
    errands: list[Errand] = []
    instants: list[Instant] = []
    tap = to.origin.tap
    for effect in effects:
        if isinstance(effect, CheckAdmin):
            errands.append(effect)
            tap = None if effect.request.origin else tap  # it is answered when it comes back
        elif isinstance(effect, Search):  # which may take longer than a tap can wait
            origin = replace(to.origin, tap=None) if to.here(effect.request.origin) else None
            request = replace(effect.request, origin=origin or effect.request.origin)
            errands.append(replace(effect, request=request))
        elif to.request.action != Membership("gone"):
            for output in render(effect, to):
                if not isinstance(output, Instant):
                    errands.append(_on_account(output, to.request))
                elif not isinstance(output, Toast) or tap:
                    instants.append(output)
                    tap = None if isinstance(output, Toast) else tap
    return errands, [*instants, Toast(tap)] if tap else instants


def _on_account(output: Reply | Withdraw | Menu | Report, request: Request) -> Errand:
    """Name whoever asked for a reply in a group. A flood's warning must not wait behind it."""
    if not (isinstance(output, Reply) and output.kind is Kind.RESPONSE and output.chat < 0):
        return output
    flooded = isinstance(request.action, Flooded)
    return Asked(request.by.id, output) if request.by and not flooded else output
