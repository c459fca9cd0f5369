"""A snapshot: a game as one viewer may see it. It holds no way until the hand is over."""

from bot.game.solo.mode import Run
from bot.views.table import alone, matches, rooms
from bot.views.table.notices import Hints, Played, Remark
from bot.views.table.scenes import Json, Scene, Viewer, given
from bot.views.table.words import bare

REMARK_LASTS = 600  # seconds
_MARKS = {"✅": "right", "❌": "wrong"}


def of(scene: Scene, viewer: Viewer, now: float) -> Json:
    chat = scene.chat
    game = chat.game(viewer.topic)
    if chat.room:
        screen = rooms.screen(chat.room, scene, viewer)
    elif chat.id < 0:
        screen = matches.in_a_group(scene, viewer)
    elif isinstance(game, Run):
        screen = alone.run(game, viewer.words)
    else:
        screen = alone.home(viewer.words, signed_in=chat.private)
    cue = game.cue if game else ""
    remark = scene.notice(Remark, viewer.topic, viewer.id)
    hints = scene.notice(Hints, viewer.topic, viewer.id)
    played = scene.notice(Played, viewer.topic)
    since = max(now - REMARK_LASTS, played.at if played else 0)
    recent = remark and remark.cue == cue and remark.at >= since
    return screen | given(
        cue=cue,
        remark=_remark(remark) if remark and recent else None,
        hints=bare(hints.text) if hints and hints.cue == cue else None,
    )


def _remark(remark: Remark) -> Json:
    return {"text": bare(remark.text), "mark": _MARKS.get(remark.text[0], ""), "at": remark.at}
