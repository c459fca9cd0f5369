"""Making a challenge, being invited to one, and seeing how everyone did."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import solver
from bot.game import lookups, run
from bot.game.events import News, Note
from bot.game.hands import Hand, Study
from bot.game.modes.challenge import ChallengeRun
from bot.game.options import MAX_HANDS
from bot.game.records import Challenge, Entry
from bot.game.requests import ChallengePlayed, Dare, Role
from bot.game.turn import Turn
from bot.game.words import choice

_NUMBERING = re.compile(r"^\s*\(?\d{1,2}(?:[.:]\s|\)|、(?=\w+ ))")


@dataclass(frozen=True)
class ChallengeMenu(News):
    made: Sequence[Challenge]


@dataclass(frozen=True)
class HandsRead(News):
    """A maker's own hands, as they were understood."""

    hands: tuple[Hand, ...]


@dataclass(frozen=True)
class ChallengeMade(News):
    challenge: Challenge


@dataclass(frozen=True)
class Invitation(News):
    challenge: Challenge


@dataclass(frozen=True)
class ChallengeResults(News):
    challenge: Challenge
    entries: Sequence[Entry]


@dataclass(frozen=True)
class SomeonePlayed(News):
    played: ChallengePlayed


def make(dare: Dare, turn: Turn) -> None:
    if turn.person.role is not Role.PLAYER:
        turn.emit(Note.NAMED_ONLY)
    elif dare.run:
        _from_run(dare.run, turn)
    elif not dare.words.strip():
        made = turn.records.challenges(turn.person.id) if turn.chat.private else ()
        turn.emit(ChallengeMenu(made))
    elif chosen := choice(dare.words, turn.chat.settings.options, (), turn):
        draw = replace(turn.draw(chosen.options), count=chosen.options.hands)
        if hands := _own_hands(dare.words, turn) if chosen.own else turn.find(draw):
            _publish(turn.token(), hands, turn)


def _own_hands(words: str, turn: Turn) -> tuple[Hand, ...] | None:
    asked = []
    for line in _one_hand_each(words):
        if not (hand := lookups.read(line, turn.chat.settings.options.target, turn)):
            return None
        asked.append(hand)
    if not 0 < len(asked) <= MAX_HANDS or any(len(h.cards) > solver.MAX_WAYS_CARDS for h in asked):
        turn.emit(Note.CHALLENGE_TOO_BIG)
        return None
    hands = lookups.consult(tuple(asked), turn)
    if hands:
        turn.emit(HandsRead(hands))
    return hands if hands and all(hand.ways for hand in hands) else None


def _one_hand_each(words: str) -> Iterator[str]:
    """Lines and semicolons part hands. So do commas, where they do not part cards."""
    for line in filter(str.strip, re.split(r"[\n;|]", words)):
        line = _NUMBERING.sub("", line)
        parts = re.findall(r"[^\s,、]+", line)
        if all(len(part) == 4 for part in parts):  # 3388 1555
            yield from parts
        elif re.search(r"\w \w", line):
            yield from filter(str.strip, re.split(r"[,、]", line))
        else:
            yield line


def _from_run(run_id: str, turn: Turn) -> None:
    """The run's id becomes the challenge's, so that a second tap finds the same one."""
    last, made = turn.chat.last_run, turn.records.challenge(run_id)
    if made and made.maker.id == turn.person.id:
        turn.emit(ChallengeMade(made))
    elif not last or last.id != run_id:
        turn.emit(Note.STALE_BUTTON)
    elif hands := turn.find(Study(tuple(Hand(mark.cards, mark.target) for mark in last.marks))):
        _publish(run_id, hands, turn)
        for number, mark in enumerate(last.marks):
            turn.emit(Entry(run_id, last.player, number, mark.seconds))


def _publish(id: str, hands: tuple[Hand, ...], turn: Turn) -> None:
    challenge = Challenge(id, turn.person.player, hands, turn.now)
    turn.emit(challenge)
    turn.emit(ChallengeMade(challenge))


def invite(id: str, turn: Turn) -> None:
    challenge = turn.records.challenge(id)
    if challenge is None:
        turn.emit(Note.STALE_LINK)
    elif challenge.maker.id == turn.person.id or ChallengeRun().accept(challenge, turn):
        turn.emit(Invitation(challenge))


def accept(id: str, turn: Turn) -> None:
    challenge = turn.records.challenge(id)
    if not (challenge and turn.chat.private):
        turn.emit(Note.STALE_BUTTON)
    elif new := ChallengeRun().accept(challenge, turn):
        run.begin(new, turn)


def results(id: str, turn: Turn) -> None:
    challenge = turn.records.challenge(id)
    if challenge and challenge.maker.id == turn.chat.id:
        turn.emit(ChallengeResults(challenge, turn.records.entries(id)))
    else:
        turn.emit(Note.NOT_YOURS if challenge else Note.STALE_BUTTON)
