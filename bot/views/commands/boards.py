"""Standings, and a player's own figures."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.game.commands.boards import Board, Profile
from bot.game.model.actions import Top
from bot.game.model.chat import Player
from bot.game.model.history import MATCHES_TO_RATE
from bot.views.audience import Audience
from bot.views.buttons import button, rows
from bot.views.languages import later
from bot.views.modes import level_title
from bot.views.notes import ways_to_play
from bot.views.pictures import Chart
from bot.views.registry import Outputs, view
from bot.views.text import lines, name
from solver import Level

Score = TypeVar("Score", int, float)

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_BOARDS = {
    Top("week"): later("This week"),
    Top("all"): later("All time"),
    Top("skill"): later("Skill"),
}
_SKILL = later(
    "Skill starts at 1000. It rises when you finish ahead of others, and most when they are "
    "strong. You appear here after {n} matches of two or more players."
)
_HAND_MILESTONES = (10, 50, 100, 500, 1000, 5000, 10_000)


def _line(rank: int, who: str, score: str, medal: bool = True) -> str:
    return f"{_MEDALS[rank] if medal and rank in _MEDALS else f'{rank}.'} {who} · {score}"


def ranked(
    scores: Sequence[tuple[Player, Score]],
    worded: Callable[[Score], str],
    named: Callable[[Player], str] = name,
) -> list[str]:
    """Lines for scores that are in order. Equal scores share a place; nothing wins no medal."""
    values = [score for _, score in scores]
    return [
        _line(values.index(score) + 1, named(player), worded(score), medal=score > 0)
        for player, score in scores
    ]


@view
def _board(board: Board, to: Audience) -> Outputs:
    def worded(score: float) -> str:
        return str(round(score)) if board.name == "skill" else to.points(int(score))

    places = [_line(p.rank, name(p.player), worded(p.score), p.score > 0) for p in board.places]
    if len(places) > 10:
        places.insert(10, "⋮")
    title = next(words for top, words in _BOARDS.items() if top.board == board.name)
    empty = to.say("Nobody has scored yet. Be the first!")
    if board.name == "skill":
        places.append(to.say(_SKILL, n=MATCHES_TO_RATE))
    words = lines(f"🏆 <b>{to.say(title)}</b>", *(places or [empty]))
    others = [button(to.say(w), top) for top, w in _BOARDS.items() if top.board != board.name]
    yield from (to.post if board.fresh else to.update)(words, rows(others))


@view
def _profile(me: Profile, to: Audience) -> Outputs:
    title = f"👤 <b>{name(me.player)}</b>"
    if not (me.solved or me.streak or me.points):
        yield from to.reply(lines(title, to.say("No hands solved yet.")), ways_to_play(to))
        return
    words = lines(
        title,
        to.say("Solved: {hands}.", hands=to.hands(me.solved)),
        *_levels(me, to),
        to.say("On your own: {points}.", points=to.points(me.points)) if me.points else None,
        to.count("Streak: {n} day.", "Streak: {n} days.", me.streak) if me.streak else None,
        to.say("Best blitz: {hands}.", hands=to.hands(me.blitz)) if me.blitz else None,
        *_milestones(me, to),
    )
    chart = Chart(tuple((week.isoformat(), seconds) for week, seconds in me.weeks))
    if (
        picture := to.picture(chart)
        if sum(seconds is not None for _, seconds in me.weeks) > 1
        else None
    ):
        words = lines(words, to.say("The chart shows your typical seconds, week by week."))
    yield from to.reply(words, picture=picture)


def _levels(me: Profile, to: Audience) -> list[str]:
    return [
        to.say(
            "{level}: {n} · typically {typical} · best {best}",
            level=level_title(line.level, to),
            n=line.solved,
            typical=to.seconds(line.typical) if line.typical else "–",
            best=to.seconds(line.best) if line.best else "–",
        )
        for line in me.levels
    ]


def _milestones(me: Profile, to: Audience) -> list[str]:
    passed = [hands for hands in _HAND_MILESTONES if hands <= me.solved]
    reached = {
        to.say("{hands} solved", hands=to.hands(max(passed, default=0))): bool(passed),
        to.say("An expert hand"): any(line.level is Level.EXPERT for line in me.levels),
        to.say("Under ten seconds"): any((line.best or 10) < 10 for line in me.levels),
        to.say("A week of daily hands"): me.streak >= 7,
    }
    return [f"🎖 {milestone}" for milestone, done in reached.items() if done]
