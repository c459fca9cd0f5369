"""The terminal chat's own words, and how it shows Telegram's messages."""

import itertools

from bot.terminal.chats import Content
from bot.terminal.messenger import InlineResult

BANNER = """\
The 24 game, as it plays in Telegram. Nothing here is sent anywhere or kept.

  /play          deals a hand: make 24 from all its cards with + - * / and brackets
  /24 8 3 8 3    solves one
  :1             presses the button shown as [:1 …]
  :group         plays in a group, where :as Bo changes who is typing
  :help          shows the rest, and :quit leaves"""

HELP = """\
A line is a message to the bot (try /help), unless it starts with a colon:

  :1  :2  …      press a button on the keyboard shown last in this chat
  :tap LABEL     press the newest button with this in its label
  :group         go to the group
  :private       go to this player's private chat
  :as NAME       type as another player; Ann is the group's admin
  :reply TEXT    reply to the bot's last message
  :inline QUERY  ask the bot in inline mode
  :pick N        send one of its results to this chat
  :open LINK     follow a link to the bot
  :privacy on    in the group, let the bot hear only commands and replies; off undoes it
  :lang CODE     set this player's Telegram language, such as zh-hans, zh-hant, es or ru
  :wait TIME     let time pass, such as 90, 5m, 2h or 1d; alone, until the next thing is due
  :quit          leave"""


def show(text: str) -> None:
    print(text, end="\n\n", flush=True)


def message_text(message: Content, remarks: list[str]) -> str:
    """A message under its remarks, with each button marked by what to type to press it."""
    numbers = itertools.count(1)
    rows = [" ".join(f"[:{next(numbers)} {each.label}]" for each in row) for row in message.rows]
    remarks = [*remarks, "picture"] if message.photo else remarks
    heading = f"({', '.join(remarks)})" if remarks else ""
    return "\n".join(filter(None, [heading, message.text, *rows]))


def results_text(results: list[InlineResult]) -> str:
    lines = (
        " · ".join(filter(None, [f"[:pick {number}] {result.title}", result.description]))
        for number, result in enumerate(results, 1)
    )
    return "\n".join(lines) or "(no results)"
