"""`solver.grade`: the verdict on the answer that a language model stands by in the end."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from solver.answers.correctness import Question, explains
from solver.answers.final_answer import SENTENCE, has_arithmetic, judge_final, judge_text
from solver.answers.reasons import NotFinal, Solvable, TooLong, WrongValue
from solver.answers.verdict import Verdict
from solver.hand import MAX_LENGTH, sorted_cards
from solver.rules import USUAL, Rules
from solver.text import retractions
from solver.text.impossible import says_impossible
from solver.text.markup import undressed
from solver.text.model_output import NEARBY, reply_in

MAX_OUTPUT = 1_000_000

_LATER_SENTENCES = 12  # how many are read after an answer
_SIGN = r"[\d)] *[-+*/×÷·−x] *[\d(]"
_BOXES = r"(?i)\}\W{0,6}\\boxed|</answer>\W{0,6}<answer>"


def grade(output: str, cards: Sequence[int], target: int = 24, *, rules: Rules = USUAL) -> Verdict:
    """Judge the last tagged, boxed or labelled answer, or else the last line of working."""
    hand = sorted_cards(cards, target)
    if len(output) > MAX_OUTPUT:
        return Verdict(TooLong(MAX_OUTPUT), target=target, rules=rules, cards=hand)
    question = Question(list(hand), target, rules, last_only=True)
    return _stood_by(reply_in(output), question, may_change=True)


def _stood_by(reply: str, question: Question, *, may_change: bool) -> Verdict:
    verdict = judge_final(reply, question)
    if not (verdict.expression or verdict.ok or verdict.reason == Solvable()):
        return verdict
    if not verdict and verdict.value is None and reply.endswith(verdict.text):
        return verdict  # it earns nothing, and nothing follows it
    start, stop = _place(verdict, reply)
    if retraction := _retraction(verdict, reply[stop:], question):
        rest = reply[stop + retraction.start() :]
        if may_change and (has_arithmetic(rest) or says_impossible(retraction[0])):
            return _stood_by(rest, question, may_change=False)
        return _not_final(verdict, retraction[0])
    if verdict.value is not None or verdict.ok:
        before = reply[max(0, start - MAX_LENGTH) : start]
        if verdict.expression and retractions.is_denial(before, reply[start:stop]):
            return _not_final(verdict, reply[max(0, start - 20) : stop])
        if rival := next(_rivals(verdict, reply, start, stop, question), None):
            return _not_final(verdict, rival)
    return verdict


def _not_final(verdict: Verdict, words: str) -> Verdict:
    if verdict.value is None and not verdict.ok:
        return verdict
    return replace(verdict, reason=NotFinal(words.strip()[:MAX_LENGTH]), left=())


def _place(verdict: Verdict, reply: str) -> tuple[int, int]:
    """Where the last line of the answer last stands, without the words round it."""
    line = verdict.text.rpartition("\n")[2]
    if verdict.expression and (working := re.search(r"[(（]*\d(?:.*[\d)）])?", line)):
        ends = [found.end() for found in re.finditer(rf"{_SIGN}[\d(]*[\d )]*", working[0])]
        line = working[0][: ends[-1]].rstrip() if ends else working[0]
    stop = len(reply) - max(0, reply[::-1].find(line[::-1]))  # rfind can take quadratic time
    return stop - len(line), stop


def _retraction(verdict: Verdict, after: str, question: Question) -> re.Match[str] | None:
    """The sentence that takes the answer back, unless a later one restores it."""
    if len(after) < MAX_LENGTH and not re.search(r"[^\W\d]|[❌✗✘]", after):
        return None
    sentences = list(re.finditer(SENTENCE, after[:NEARBY], re.MULTILINE))[:_LATER_SENTENCES]
    ending = re.compile(SENTENCE, re.MULTILINE).finditer(after, max(0, len(after) - MAX_LENGTH))
    last = (
        [found for found in list(ending)[-1:] if found.start() >= sentences[-1].end()]
        if sentences
        else []
    )
    of_claim = not verdict.expression
    retraction, is_next, has_moved_on = None, True, False
    for found in sentences + last:
        sentence = found[0].strip()[:MAX_LENGTH]
        if len(re.findall(f"(?={_SIGN})", sentence)) >= min(3, len(question.hand or ()) - 1):
            if retraction or (retractions.is_second_thought(sentence) and not has_moved_on):
                return retraction or found
            has_moved_on = True  # what is called wrong from here on is this other attempt
        elif retractions.affirms(sentence) and not has_moved_on:
            retraction = None
        elif retractions.gives_up(sentence, of_claim=of_claim) or (
            not has_moved_on
            and retractions.takes_back(sentence, is_next=is_next, of_claim=of_claim)
        ):
            retraction = retraction or found
        is_next = is_next and not re.search(r"[^\W\d]{2}", undressed(sentence))
    return retraction


def _rivals(
    verdict: Verdict, reply: str, start: int, stop: int, question: Question
) -> Iterator[str]:
    """Wrong answers that are offered beside this one: with an `or`, or in one list."""
    before, after = reply[max(0, start - MAX_LENGTH) : start], reply[stop : stop + MAX_LENGTH]
    passage = re.sub(_BOXES, " or ", f"{before}\0{reply[start:stop]}{after}")
    passage = re.sub(
        rf"[\s.,;。，]*(?:{retractions.OR})[\s,:]*", "\1", passage, flags=re.IGNORECASE
    )
    sentence = next(each for each in re.findall(SENTENCE, passage, re.MULTILINE) if "\0" in each)
    choices = sentence.replace("\0", "").split("\1")
    for choice in choices[-8:] if len(choices) > 1 else ():
        other = judge_text(re.split(r"(?i)<answer>|answer:|\\boxed", choice)[-1], question)
        is_answer = has_arithmetic(choice) or says_impossible(choice)
        if is_answer and not other and not _is_check(other, verdict):
            yield choice
    items = re.split(r"[,;，；\n和]| and ", verdict.text)[:-1][-8:] + after.split("\n")[1:2]
    for item in items:
        if not re.search(r"[^\W\dx]|[=❌✗]", undressed(item)):
            other = judge_text(item, question)
            if isinstance(other.reason, WrongValue) and not other.left:
                yield item


def _is_check(other: Verdict, verdict: Verdict) -> bool:
    one, answer = other.expression, verdict.expression
    return bool(one and answer and explains(one.tree, answer.tree))
