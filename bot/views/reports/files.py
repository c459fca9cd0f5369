"""A report as the reply that is sent: a file, or the reason why there is none."""

import re
from dataclasses import dataclass, replace

from bot.views.languages import Words, later
from bot.views.replies import Reply, Upload
from bot.views.reports import Report
from bot.views.sheet import Sheet

LARGEST_FILE = 50_000_000  # bytes: Telegram takes no more from a bot

FAILED = later("Sorry, something went wrong on my side. Please try again.")
BUSY = later("I couldn’t get that ready in time. Please ask again.")
GONE = later("That challenge has been deleted.")
_TOO_LARGE = later("That is too much for one file. Export them one by one.")


def apology(why: str, report: Report) -> Reply:
    words = Words(report.language).say(why)
    return replace(report.reply, text=words, buttons=(), edit=None, slot=None)


def spreadsheet(content: bytes, title: str, report: Report) -> Reply:
    if len(content) > LARGEST_FILE:
        return apology(_TOO_LARGE, report)
    return upload(report.reply, title or Words(report.language).say("results"), "csv", content)


def upload(reply: Reply, title: str, suffix: str, content: bytes) -> Upload:
    """The file is named after the title, in a way that any system takes."""
    stem = "-".join(re.findall(r"\w+", title))[:50] or "24"
    return Upload(**vars(reply), name=f"{stem}.{suffix}", content=content, photo=suffix == "png")


@dataclass(frozen=True)
class Printing:
    sheet: Sheet
    reply: Reply

    def run(self) -> Reply:
        from bot.views.sheet.pdf import draw  # the PDF library is slow to import

        return upload(self.reply, self.sheet.title, "pdf", draw(self.sheet))
