"""Answers and observations that the chat tests share."""

import csv
import io

from sqlalchemy import select

import solver
from bot.storage import schema


def right(chat, target=24):
    return str(solver.solve(chat.hand, target))


def wrong(chat):
    """An answer that uses the right cards."""
    tries = (sign.join(map(str, chat.hand)) for sign in "+*")
    return next(text for text in tries if not solver.check(text, chat.hand).ok)


def cards(chat):
    return " ".join(map(str, chat.hand))


def text(messages):
    return "\n".join(message.text for message in messages)


def deals(chat):
    return [message for message in chat.messages if "🃏" in message.text]


def labels(message):
    return [button.label for button in message.buttons]


def exported(message):
    """The rows of the spreadsheet in a message."""
    return list(csv.DictReader(io.StringIO(message.document.content.decode("utf-8-sig"), "")))


async def accept(person, link):
    """Open a challenge's link, and take its first hand."""
    (invitation,) = await person.opens(link.html)
    await person.taps("Play it", on=invitation)
    return invitation


async def solve_by_taps(person, **how):
    """Tap out a solution on the newest deal, and return the answers to the taps."""
    deal = deals(person.chat)[-1]
    values, answers = dict(enumerate(person.chat.hand)), []
    cue = deal.buttons[0].data.split("|")[1]
    for step in solver.solve(person.chat.hand).steps():
        left = next(place for place in values if values[place] == step.left)
        del values[left]
        right = next(place for place in values if values[place] == step.right)
        values[right] = step.value
        for key in (left, step.sign, right):
            answers.append(await press(person, deal, key, cue, **how))
    return answers


async def press(person, deal, key, cue=None, **how):
    cue = cue or deal.buttons[0].data.split("|")[1]
    return await person.taps_data(f"Press|{cue}|{key}", deal, **how)


async def everything_stored(world):
    """Every value in full: the `repr` of a row cuts long ones short."""

    def read(transaction):
        rows = (
            row
            for table in schema.metadata.sorted_tables
            for row in transaction.execute(select(table))
        )
        return "\n".join(str(value) for row in rows for value in row)

    return await world.app.database.run(read)


async def forget(person):
    await person.says("/forget")
    await person.taps("Yes, delete", after=3)
    assert "deleted your data" in person.chat.last_message.text
