"""`render` finds the view of each kind of news by the type that the view is annotated with."""

from collections.abc import Iterator
from functools import singledispatch

from bot.game.model.events import News
from bot.views.audience import Audience
from bot.views.replies import Output
from bot.views.reports import Report

Outputs = Iterator[Output | Report]


@singledispatch
def render(news: News, to: Audience) -> Outputs:
    raise NotImplementedError(f"{type(news).__name__} has no view")


view = render.register
