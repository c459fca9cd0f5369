"""The ways to read a whole message, and the verdict on the one that counts."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from solver.answers.correctness import Finding, Question, is_whole_answer, judge
from solver.answers.extraction import Extract, extract
from solver.answers.grammar import Terms
from solver.answers.reasons import (
    AnswerError,
    FalseStep,
    NotAllowed,
    Problem,
    TooLong,
    Unreadable,
    WrongCards,
    WrongValue,
)
from solver.answers.verdict import Verdict
from solver.expression import Expression
from solver.hand import MAX_LENGTH
from solver.rules import USUAL
from solver.text.dictation import in_signs
from solver.text.markup import undressed, unnumbered
from solver.text.tokens import Kind, Token, cut

# Most answers are this plain, and need no search for the arithmetic in them.
_BARE = re.compile(r"(?! *\([0-9]+\))[0-9 +*/()×÷−-]+(?:= *[0-9]+ *)?")
# What Telegram's apps put in place of some arithmetic as it is typed.
_EMOJI = {"😍": "8)", "😎": "8)", "😔": "3(", "😩": ":(("}
# Marks that may be meant in another sense.
_OTHER_SENSES = {
    r"(?s)(?<=\d),(?=\d(?:.*=|\d*\W*$))": ".",  # decimal commas in steps: 1:5=0,2; 5-0,2=4,8
    r"[!！❗‼](?![ !！]*[-+*/×÷)=])": ",",  # an exclamation: 1*2*3*4!
    r"\n(?= *[*×x/÷乘除])": ",",  # 1+2+3, and in the next message ×4
    r"(?<= )[&|](?= )": ";",  # between steps
}


class _Reading(NamedTuple):
    # Whether a list's numbers, and numerals such as the `one` of `this one`, are taken as they
    # usually are. If not, every digit is working and no word is a number.
    is_usual: bool = True
    swaps: Mapping[int, str] | None = None


def parse(text: str) -> Expression:
    """Read an answer for whatever cards and value it has. Raises AnswerError, a ValueError."""
    verdict = judge_message(text, Question(None, None, USUAL))
    if verdict.reason:
        raise AnswerError(verdict.reason)
    assert verdict.expression
    return verdict.expression


def judge_message(text: str, question: Question) -> Verdict:
    """The verdict on the first reading that is right; else on the one that fits the hand best."""
    if len(text) > MAX_LENGTH:
        has_words = any(token.kind is Kind.WORD for token in cut(text[:MAX_LENGTH]))
        return _verdict(Finding(TooLong()), text, question, has_words)
    if _BARE.fullmatch(text):
        finding = judge(Terms.bare(text), question)
        if not isinstance(finding.reason, Unreadable | NotAllowed):
            return _verdict(finding, text.strip(), question, False)
    wrong = []
    bare_text = undressed(text)
    for reading in _readings(bare_text):
        if verdict := _judge_reading(text, bare_text, reading, question):
            return verdict
        wrong.append(verdict)
    return min(wrong, key=_misfit)


def _readings(text: str) -> Iterator[_Reading]:
    yield _Reading()
    emoji = [(place, _EMOJI[each]) for place, each in enumerate(text) if each in _EMOJI]
    for count in range(len(emoji[:4]), 0, -1):  # a last one may be meant as it is
        yield _Reading(swaps=dict(emoji[:count]))
    for pattern, swap in _OTHER_SENSES.items():
        if swaps := {found.start(): swap for found in re.finditer(pattern, text)}:
            yield _Reading(swaps=swaps)
    if unnumbered(text) != text or re.search(r"(?i)\d[:：]|\b(?:one|uno|один)\b|一", text):
        yield _Reading(is_usual=False)


def _misfit(verdict: Verdict) -> int:
    match verdict.reason:
        case Unreadable():
            return MAX_LENGTH
        case WrongCards(unused, extra):
            return len(unused) + len(extra)
        case FalseStep():
            return 1
    return 0


def _judge_reading(text: str, bare_text: str, reading: _Reading, question: Question) -> Verdict:
    written = unnumbered(bare_text) if reading.is_usual else bare_text
    tokens = in_signs(cut(written, reading.swaps), with_numerals=reading.is_usual)
    found = extract(tokens, text, question.hand, question.target, labels=reading.is_usual)
    if not found.runs:
        return _verdict(
            _no_arithmetic(text, tokens, question), text.strip(), question, found.has_words
        )
    finding, runs = _judge_runs(text, found, question)
    if word := found.gap or (None if _holds(finding, question) else found.doubt):
        return _verdict(_unknown(text, word), text.strip(), question, found.has_words)
    return _verdict(finding, text[runs[0][0].start : runs[-1][-1].stop], question, found.has_words)


def _judge_runs(text: str, found: Extract, question: Question) -> tuple[Finding, list[list[Token]]]:
    """The runs as steps. Among words, one of them may also be the answer, and the rest talk."""
    finding = judge(Terms.of(text, found.runs), question)
    if (
        found.has_words
        and len(found.runs) > 1
        and isinstance(finding.reason, Unreadable | FalseStep)
    ):
        for run in reversed(found.runs):
            alone = judge(Terms.of(text, [run]), question)
            if alone.reason is None and question.hand:
                return alone, [run]
            if question.last_only or is_whole_answer(alone.expression, question.hand):
                break
    return finding, found.runs


def _holds(finding: Finding, question: Question) -> bool:
    """Whether the finding would be the same whatever the other words mean."""
    if question.hand is None and finding.in_steps:
        return False
    if isinstance(finding.reason, WrongValue | WrongCards):
        return not finding.left and is_whole_answer(finding.expression, question.hand)
    if isinstance(finding.reason, Unreadable):
        return finding.reason.problem is Problem.UNKNOWN
    return not isinstance(finding.reason, FalseStep)


def _no_arithmetic(text: str, tokens: list[Token], question: Question) -> Finding:
    """Why a text has no arithmetic: a word that is none of ours, or numbers with no signs."""
    talk = (Kind.WORD, Kind.NUMERAL, Kind.FILLER)
    numbers = [index for index, token in enumerate(tokens) if token.kind is Kind.NUMBER]
    inner = tokens[numbers[0] : numbers[-1]] if numbers else []
    unknown = [token for token in tokens if token.kind in (Kind.WORD, Kind.NUMERAL)]
    if word := next((token for token in (*inner, *unknown) if token.kind in talk), None):
        return _unknown(text, word)
    rest = [token for token in tokens if token.kind not in talk and token.word not in ":!"]
    return judge(Terms.of(text, [rest]), question)


def _unknown(text: str, word: Token) -> Finding:
    return Finding(Unreadable(Problem.UNKNOWN, word.start, text[word.start : word.stop]))


def _verdict(finding: Finding, text: str, question: Question, has_words: bool) -> Verdict:
    reason, expression, target, left, in_steps = finding
    target = (question.target or 0) if target is None else target
    cards = tuple(question.hand or sorted(expression.cards if expression else ()))
    return Verdict(
        reason, expression, text, target, question.rules, left, in_steps, has_words, cards
    )
