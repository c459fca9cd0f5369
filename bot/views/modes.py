"""The words for modes and levels."""

from dataclasses import dataclass, field

from bot.game.match import traps
from bot.game.model.options import KIDS, HouseRules
from bot.game.model.puzzle import COUNTDOWN_POINTS
from bot.game.solo import blitz
from bot.views.languages import Words, later
from solver import Level


@dataclass(frozen=True)
class ModeWords:
    title: str
    rule: str | None = None  # told with the first deal
    typed: str | None = None  # in a catalogue, every word that players type for it
    figures: dict[str, int] = field(default_factory=dict)  # for the rule's placeholders
    alone: str | None = None  # the rule, where it differs for one player


# Translators: a word after "typed: " is input. List each word that players would type for it,
# with spaces between and no prefix. The first is the one that the bot suggests.
MODES = {
    "party": ModeWords(
        later("Party"),
        later("Everyone who is right scores, with more for speed and for a way of your own."),
        later("typed: party"),
    ),
    "race": ModeWords(later("Race"), later("The first right answer wins."), later("typed: race")),
    "sealed": ModeWords(
        later("Sealed"),
        later("Join, and answer in private. Everyone who is right scores."),
        later("typed: sealed"),
    ),
    "all": ModeWords(
        later("All ways"),
        later("Each new way scores."),
        later("typed: all"),
        alone=later("Find every different way."),
    ),
    "traps": ModeWords(
        later("Traps"),
        later(
            "Some hands are impossible. "
            "“No way” wins {right} points if true, and costs {wrong} if not."
        ),
        later("typed: traps"),
        {"right": traps.RIGHT_CLAIM, "wrong": -traps.WRONG_CLAIM},
        alone=later("Some hands are impossible. If this is one, tap “No way”."),
    ),
    "practice": ModeWords(later("Practice"), None, later("typed: practice")),
    "blitz": ModeWords(
        later("Blitz"),
        later("Each hand solved adds {solved} s, and a skip costs {skipped} s."),
        later("typed: blitz"),
        {"solved": blitz.SOLVED, "skipped": -blitz.SKIPPED},
    ),
    "daily": ModeWords(
        later("Daily hand"),
        later("Everyone gets this hand today. Your time is running!"),
        later("typed: daily"),
    ),
    "challenge": ModeWords(later("Challenge")),
    "retry": ModeWords(later("Retry")),
    "own": ModeWords(later("Your hand")),
    "seated": ModeWords(later("Sealed")),
}
RULES: dict[str, ModeWords] = {
    HouseRules.USUAL: ModeWords(later("Usual"), typed=later("typed: usual fractions")),
    HouseRules.WHOLE: ModeWords(
        later("Whole steps"), later("No step may be a fraction or negative."), later("typed: whole")
    ),
    HouseRules.COUNTDOWN: ModeWords(
        later("Countdown"),
        later(
            "Use any of the tiles, in whole steps. "
            "Points: {exact} for the target, {near} within 5, {far} within 10."
        ),
        later("typed: countdown"),
        dict(zip(("exact", "near", "far"), COUNTDOWN_POINTS.values(), strict=True)),
    ),
}
LEVELS: dict[str, ModeWords] = {
    KIDS: ModeWords(later("Kids"), typed=later("typed: kids kid children")),
    Level.EASY: ModeWords(later("Easy"), typed=later("typed: easy")),
    Level.MEDIUM: ModeWords(later("Medium"), typed=later("typed: medium")),
    Level.HARD: ModeWords(later("Hard"), typed=later("typed: hard")),
    Level.EXPERT: ModeWords(later("Expert"), typed=later("typed: expert")),
}


def title(mode: str, words: Words) -> str:
    return words.say(MODES[mode].title)


def level_title(level: str, words: Words) -> str:
    return words.say(LEVELS[level].title)


def rules_title(rules: HouseRules, words: Words) -> str | None:
    """The usual rules go without saying."""
    return None if rules is HouseRules.USUAL else words.say(RULES[rules].title)
