"""`solver.grade`: the verdict on the final answer in a language model's whole output."""

import re
from collections.abc import Sequence
from dataclasses import replace

from solver.answers.check import judge_answer
from solver.answers.correctness import Question, is_whole_answer
from solver.answers.reasons import Problem, TooLong, Unreadable
from solver.answers.verdict import Verdict
from solver.hand import MAX_LENGTH, sorted_cards
from solver.rules import USUAL, Rules
from solver.text.impossible import says_impossible
from solver.text.markup import undressed

MAX_OUTPUT = 1_000_000

# Each mark is a word to look for, and what must follow it.
_COLON = r"[*_ }]{0,4}[:：]"
_MARKS = {
    "<answer": " ?>",
    "<final": "[_ ]?(?:answer)?>",
    "<solution": ">",
    "\\boxed": r" ?\{",
    "answer": rf"(?: is)?{_COLON}|(?<=final answer)[*_ ]{{0,4}}\r?\n",
    "final ": rf"(?:expression|equation|solution){_COLON}",
    "答案": rf"[是为為]?{_COLON}",
    "respuesta": rf"(?: final)?(?: es)?{_COLON}",
    "ответ": _COLON,
}
# A sign between two numbers. It is searched for from the end, so it is written backwards too.
_SIGNS = "-+*/×÷·−–＋－＊／x加减減乘除"
_WORDS = ("times", "cdot", "div", "plus", "minus", "divided by", "multiplied by", "frac")
_GAP = r"(?:[ ()（）\[\]{}$\\以上去]|left|right|tfel|thgir){0,8}+"
_BACKWARDS = rf"\d{_GAP}(?:[{_SIGNS}]{_GAP}\d|{'|'.join(word[::-1] for word in _WORDS)})"
_SENTENCE = r"[^\n]+?(?:[.!?](?=\s)|[。！？]|$)"
_NEARBY = 3000  # how far from the last sum its earlier steps, or a later claim, are looked for


def grade(output: str, cards: Sequence[int], target: int = 24, *, rules: Rules = USUAL) -> Verdict:
    """Judge the last tagged, boxed or labelled answer, or else the last line of working."""
    question = Question(list(sorted_cards(cards, target)), target, rules, last_only=True)
    if len(output) > MAX_OUTPUT:
        return Verdict(TooLong(MAX_OUTPUT), target=target, rules=rules)
    reply = output.rpartition("</think>")[2]
    return _final(reply if reply.strip() else output, question, tries=3)


def _final(output: str, question: Question, tries: int) -> Verdict:
    if not tries or not (mark := _last_mark(output)):
        return _last_working(output, question)
    marked = _marked(output, mark)
    if re.fullmatch(rf"\W*{question.target}[\W点點]*", undressed(marked[:MAX_LENGTH])):
        # `\boxed{24}` gives only the result, so the answer is what leads up to it.
        alone = _judge(marked, question)
        return alone or _final(output[: mark.start()], question, tries - 1)
    if mark[0][0] in "<\\":
        return _judge(marked, question) if _is_short(marked) else _final(marked, question, 0)
    if _has_arithmetic(marked) or says_impossible(marked):
        first = _judge(marked if _is_short(marked) else _sentences(marked)[0], question)
        if not first.left:
            return first
    return _under_heading(output[mark.end() :], question)


def _last_mark(output: str) -> re.Match[str] | None:
    text = output.replace("İ", "I").lower()  # the one letter whose lower case is longer
    last = None
    for word, ending in _MARKS.items():
        start = last.end() if last else 0
        if (end := text.rfind(word, start)) >= 0:
            mark = f"{re.escape(word)}(?:{ending})"
            if found := re.compile(f"(?s).*({mark})").match(text, start, end + 40):
                last = re.compile(mark).match(text, found.start(1))
    return last


def _marked(output: str, mark: re.Match[str]) -> str:
    """What stands in the tags or the box, or on the rest of the label's line."""
    rest = output[mark.end() :]
    if mark[0][0] == "<":
        return rest.partition("</")[0].strip()
    if mark[0][0] != "\\":
        return rest.partition("\n")[0].strip() if mark[0][-1] != "\n" else ""
    depth = 1
    for brace in re.finditer("[{}]", rest[:_NEARBY]):
        depth += 1 if brace[0] == "{" else -1
        if not depth:
            return rest[: brace.start()].strip()
    return rest[:_NEARBY]


def _under_heading(section: str, question: Question) -> Verdict:
    """The answer that comes straight after a label, or else the end of the working there."""
    first = next(filter(_has_arithmetic, _sentences(section)[:8]), None)
    if first:
        verdict = _judge(first, question)
        if is_whole_answer(verdict.expression, question.hand):
            return verdict
    return _last_working(section, question)


def _last_working(output: str, question: Question) -> Verdict:
    last_sign = re.search(_BACKWARDS, output[::-1])
    end = len(output) - last_sign.start() if last_sign else max(0, len(output) - _NEARBY)
    after = _sentences(output[end:])
    if claim := next(filter(says_impossible, after[::-1][:8]), None):
        return _judge(claim, question)
    if not last_sign:
        return _judge(after[-1] if after else "", question)
    rest = re.match(rf"(?m)$|{_SENTENCE}", output[end : end + _NEARBY])
    working = output[max(0, end - _NEARBY) : end] + (rest[0] if rest else "")
    lines = re.findall(_SENTENCE, working, re.MULTILINE)
    return _with_steps([*filter(_has_arithmetic, lines[-40:-1]), lines[-1]], question)


def _with_steps(lines: list[str], question: Question) -> Verdict:
    """The last line, with as many of the steps before it as make it a whole answer."""
    last = _judge(lines[-1].strip(), question)
    verdict, most = last, min(len(lines), len(question.hand or ()) + 1)
    for count in range(2, most + 1):
        steps = "\n".join(line.strip() for line in lines[-count:])
        if verdict or is_whole_answer(verdict.expression, question.hand) or not _is_short(steps):
            break
        verdict = _judge(steps, question)
    is_lawful = verdict.value is not None
    return verdict if is_lawful or is_whole_answer(verdict.expression, question.hand) else last


def _judge(answer: str, question: Question) -> Verdict:
    if not answer:
        verdict = Verdict(Unreadable(Problem.EMPTY, 0, ""), rules=question.rules)
        return replace(verdict, target=question.target or 0)
    return replace(judge_answer(answer, question), text=answer)


def _sentences(text: str) -> list[str]:
    """Those at the start of the text."""
    found = re.findall(_SENTENCE, text[:_NEARBY], re.MULTILINE)
    return [sentence.strip() for sentence in found if not sentence.isspace()]


def _has_arithmetic(text: str) -> bool:
    return bool(re.search(_BACKWARDS, text[:_NEARBY][::-1]))


def _is_short(text: str) -> bool:
    return len(text) <= MAX_LENGTH
