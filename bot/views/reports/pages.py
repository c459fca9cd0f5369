"""A challenge's results in words: the summary, and the pages by player, by hand and over time."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from bot.game.gradebook import Go, Gradebook, Progress, Pupil, Tally
from bot.game.model.actions import Export, ListChallenges, Manage, Part, Results
from bot.game.model.chat import Player, time_zone
from bot.game.model.history import Challenge, Outcome
from bot.views.buttons import button, rows
from bot.views.commands import challenge as challenge_views
from bot.views.languages import Words
from bot.views.replies import Button, Reply
from bot.views.reports import Report, ResultsPage
from bot.views.text import code, lines, name

IN_SUMMARY = 10  # of each list, so that the longest names still fit one message
HARDEST = 3
ON_A_PAGE = 20
COMPARED = 6  # challenges

_MARKS = {
    Outcome.SOLVED: "●",
    Outcome.GIVEN_UP: "○",
    Outcome.LOOKED_UP: "◇",
    Outcome.UNFINISHED: "…",
    Outcome.NOT_REACHED: "·",
}


class Pages(Words):
    def __init__(self, report: Report, page: ResultsPage, challenge: Challenge) -> None:
        super().__init__(report.language)
        self._report, self._page, self._challenge = report, page, challenge

    def summary(self, book: Gradebook, absent: Sequence[Player]) -> Reply:
        hands, behind = len(self._challenge.puzzles), book.unfinished()
        missing = self._list(
            self.say("<b>Played earlier ones, but not this</b>"), [name(p) for p in absent]
        )
        if not book.pupils:
            dealt = (self._hand(book, number) for number in range(hands))
            return self._reply(self.say("Nobody has played it yet."), "", *dealt, *missing)
        done, began = len(book.pupils) - len(behind), len(book.pupils)
        hardest = book.hardest()[: min(HARDEST, hands - 1)]
        return self._reply(
            self.say("Finished: {done} of {began} who began.", done=done, began=began),
            *self._list(
                self.say("<b>Not finished</b> (hands played)"),
                [f"{name(p.player)} · {p.tally.finished}/{hands}" for p in behind],
            ),
            *missing,
            *self._list(
                self.say("<b>Needed help</b>"),
                [f"{name(p.player)} · {_help(p.tally)}" for p in book.helped()],
            ),
            *self._list(
                self.say("<b>Hardest hands</b> (players who solved it, typical time)"),
                [self._hand(book, n) for n in hardest],
            ),
            *self._list(
                self.say("<b>By player</b> (hands solved, total time)"),
                self._standings(book.ranked),
            ),
            self._key(book),
        )

    def by_player(self, book: Gradebook) -> Reply:
        standings = zip(self._standings(book.ranked), book.ranked, strict=True)
        shown, turn = self._paged([f"{s}\n{''.join(map(_mark, p.goes))}" for s, p in standings])
        marks = self.say(
            "● solved, ◐ with hints or wrong answers, ○ given up, ◇ looked up, … unfinished, "
            "· not reached"
        )
        heading = self.say("<b>By player</b> (hands solved, total time)")
        return self._reply("", heading, *shown, self._key(book), marks, turn=turn)

    def by_hand(self, book: Gradebook) -> Reply:
        heading = self.say("<b>By hand</b> (players who solved it, typical time)")
        shown = []
        for number in range(len(book.hands)):
            mistake = book.common_mistake(number)
            often = f"\n    ✗ {code(mistake[0], 30)} ({mistake[1]})" if mistake else ""
            shown.append(self._hand(book, number) + often)
        return self._reply("", heading, *shown, self._key(book))

    def progress(self, compared: Sequence[Challenge], everyone: Sequence[Progress]) -> Reply:
        def score(of: Progress, challenge: Challenge) -> str:
            if challenge.id not in of.scores:
                return "–"
            solved, hints = of.scores[challenge.id]
            return f"{solved}/{len(challenge.puzzles)}" + (f" 💡{hints}" if hints else "")

        shown, turn = self._paged(
            [
                f"{name(each.player)}: {' → '.join(score(each, c) for c in compared)}"
                for each in sorted(everyone, key=lambda each: each.player.name.casefold())
            ]
        )
        heading = self.say("<b>Progress</b> (hands solved, 💡 hints, – did not play)")
        zone = time_zone(self._report.zone)
        titles = " → ".join(challenge_views.title(each, zone) for each in compared)
        return self._reply("", heading, titles, "", *shown, turn=turn)

    def _standings(self, ranked: Sequence[Pupil]) -> list[str]:
        return [
            self._figures(
                f"{place}. {name(p.player)} · {p.tally.solved}/{len(p.goes)}",
                p.tally,
                sum(p.tally.times),
            )
            for place, p in enumerate(ranked, 1)
        ]

    def _hand(self, book: Gradebook, number: int) -> str:
        hand, tally = (
            challenge_views.hand(number, self._challenge.puzzles[number]),
            book.hands[number],
        )
        if not tally.reached:
            return hand
        return self._figures(f"{hand}: {tally.solved}/{tally.reached}", tally, tally.typical)

    def _figures(self, start: str, tally: Tally, seconds: float | None) -> str:
        marks = (
            _help(tally),
            "💡?" * tally.unknown,
            f"⏸{tally.interrupted}" * bool(tally.interrupted),
        )
        parts = start, seconds and self.seconds(seconds), " ".join(filter(None, marks))
        return " · ".join(part for part in parts if part)

    def _key(self, book: Gradebook) -> str | None:
        """What the signs mean, for those that are used."""
        meanings = {
            "hints": self.say("💡 hints"),
            "wrong": self.say("✗ wrong answers"),
            "given_up": f"🏳 {self.say('given up')}",
            "looked_up": f"🔍 {self.say('looked up')}",
            "interrupted": self.say("⏸ interrupted, so the time is left out"),
            "unknown": self.say("💡? hints and answers were not kept"),
        }
        used = [says for sum, says in meanings.items() if any(getattr(t, sum) for t in book.hands)]
        return "\n" + self.listed(used) if used else None

    def _list(self, heading: str, items: list[str]) -> list[str]:
        more = len(items) - IN_SUMMARY
        rest = [self.say("…and {n} more", n=more)] if more > 0 else []
        return ["", heading, *items[:IN_SUMMARY], *rest] if items else []

    def _paged(self, items: list[str]) -> tuple[list[str], list[Button]]:
        pages = ceil(len(items) / ON_A_PAGE)
        page = max(0, min(self._page.page, pages - 1))
        to = Results(self._challenge.id, self._page.part)
        turn = challenge_views.page_buttons(page, pages, lambda page: replace(to, page=page))
        shown = items[page * ON_A_PAGE : (page + 1) * ON_A_PAGE]
        return shown or [self.say("Nobody has played it yet.")], turn

    def _reply(self, *body: str | None, turn: Sequence[Button] = ()) -> Reply:
        challenge, report, id = self._challenge, self._report, self._challenge.id
        title = challenge_views.title(challenge, time_zone(report.zone))
        heading = f"📊 <b>{title}</b> · {self.hands(len(challenge.puzzles))}"
        words = lines(heading, challenge_views.closing(challenge, report.at, self), *body)
        parts: dict[Part, str] = {
            "summary": self.say("📊 Summary"),
            "players": self.say("👥 By player"),
            "hands": self.say("🔢 By hand"),
            "progress": self.say("📈 Progress"),
        }
        here = "summary" if self._page.part == "all" else self._page.part
        close = button(self.say("🔒 Close"), Manage(id, "close"))
        buttons = rows(
            turn,
            [button(label, Results(id, part)) for part, label in parts.items() if part != here],
            [
                button(self.say("📄 Export"), Export(id)),
                button(self.say("🖨 Print"), Manage(id, "a4")),
                button(self.say("🔗 Link"), Manage(id, "link")),
            ],
            [
                close if challenge.is_open(report.at) else None,
                button(self.say("🗑 Delete"), Manage(id, "delete")),
            ],
            [
                button(self.say("🔄 Refresh"), Results(id)),
                button(self.say("📚 All challenges"), ListChallenges()),
            ],
        )
        return replace(report.reply, text=words, buttons=buttons)


def _mark(go: Go) -> str:
    return "◐" if go.outcome is Outcome.SOLVED and go.helped else _MARKS[go.outcome]


def _help(tally: Tally) -> str:
    counts = {"💡": tally.hints, "✗": tally.wrong, "🏳": tally.given_up, "🔍": tally.looked_up}
    return " ".join(f"{sign}{count}" for sign, count in counts.items() if count)
