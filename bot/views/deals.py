"""What every deal has in common, in a group or in private."""

from bot.game.hints import HintRule
from bot.game.model.puzzle import Facts, Puzzle
from bot.game.scoring import RecordBeaten
from bot.views.audience import Audience
from bot.views.languages import Words
from bot.views.modes import MODES, RULES, level_title, rules_title
from bot.views.pictures import Cards, Picture, Tiles
from bot.views.replies import Button
from bot.views.text import name, numbers


def cards_line(puzzle: Puzzle) -> str:
    return f"🃏 <b>{numbers(puzzle.cards)}</b>"


def picture(puzzle: Puzzle, to: Audience) -> Picture | None:
    return to.picture((Tiles if puzzle.is_countdown else Cards)(puzzle.cards, puzzle.target))


def table_button(to: Audience) -> Button | None:
    """A group can open a Mini App only through a link."""
    if to.me.table is None:
        return None
    label = to.say("👆 Play at the table")
    if to.private:
        return Button(label, f"{to.me.table.url}?language={to.language}", "app")
    link = to.me.table.to_group(to.chat.id, to.request.topic)
    return Button(label, link, "link") if link else None


def heading(*parts: str | None) -> str | None:
    return " · ".join(filter(None, parts)) or None


def progress(played: int, hands: int, to: Words) -> str | None:
    if hands == 1:
        return None
    if hands:
        return to.say("Hand {n} of {hands}", n=played + 1, hands=hands)
    return to.say("Hand {n}", n=played + 1)


def facts(facts: Facts, puzzle: Puzzle, to: Words) -> list[str | None]:
    return [
        level_title(facts.level, to) if facts.level else None,
        rules_title(puzzle.rules, to),
        to.points(facts.points) if facts.points else None,
        to.count("{n} way", "{n} ways", facts.ways) if facts.ways else None,
    ]


def rule(name: str, to: Words, alone: bool = False) -> str | None:
    """Of a mode, or of house rules."""
    words = (MODES | RULES)[name]
    rule = (words.alone if alone else None) or words.rule
    return to.say(rule, **words.figures) if rule else None


def hint_label(rule: HintRule, to: Words) -> str:
    if rule.points:
        return to.say("💡 Hint (−{points})", points=to.points(rule.points))
    return to.say("💡 Hint (+{s} s)", s=rule.seconds) if rule.seconds else to.say("💡 Hint")


def record_line(record: RecordBeaten | None, to: Words) -> str | None:
    if record is None:
        return None
    values = {"name": name(record.player), "time": to.seconds(record.beaten)}
    if record.same_cards:
        return to.say("🏅 {name} beat this chat’s record for these cards! It was {time}.", **values)
    return to.say("🏅 {name} beat this chat’s record for a hand! It was {time}.", **values)
