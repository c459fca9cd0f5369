"""Finding the final answer in a language model's reply."""

import re
from dataclasses import replace

from solver.answers.check import judge_answer
from solver.answers.correctness import Question, is_whole_answer
from solver.answers.reasons import Problem, Unreadable
from solver.answers.verdict import Verdict
from solver.hand import MAX_LENGTH
from solver.text.impossible import says_impossible
from solver.text.markup import undressed
from solver.text.model_output import NEARBY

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
SENTENCE = r"[^\n]+?(?:[.!?](?=\s)|[。！？]|$)"


def judge_final(reply: str, question: Question) -> Verdict:
    """The last tagged, boxed or labelled answer, or else the last line of working."""
    return _final(reply, question, tries=3)


def _final(output: str, question: Question, tries: int) -> Verdict:
    if not tries or not (mark := _last_mark(output)):
        return _last_working(output, question)
    marked = _marked(output, mark)
    result = rf"(?i)\W*(?:{question.target}|yes)[\W点點]*"
    if re.fullmatch(result, undressed(marked[:MAX_LENGTH])) or _is_mention(output, mark):
        # `\boxed{24}` gives only the result, so the answer is what leads up to it.
        alone = judge_text(marked, question)
        rest = output[mark.end() :] if _is_mention(output, mark) else ""
        rest = rest if has_arithmetic(rest) else output[: mark.start()]
        return alone or _final(rest, question, tries - 1)
    if mark[0][0] in "<\\":
        return judge_text(marked, question) if _is_short(marked) else _final(marked, question, 0)
    if has_arithmetic(marked) or says_impossible(marked):
        first = judge_text(marked if _is_short(marked) else _sentences(marked)[0], question)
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


def _is_mention(output: str, mark: re.Match[str]) -> bool:
    """As in `use <answer></answer> tags`, or `for another answer: ask`."""
    if mark[0][0] == "<":
        return bool(re.match(r"[. ]*(?:</\w+>)?`? tags?\b", output[mark.end() :]))
    before = output[max(0, mark.start() - 12) : mark.start()]
    is_other = bool(re.search(r"(?i)\b(?:another|different|other) $", before))
    return is_other and not has_arithmetic(output[mark.end() :])


def _marked(output: str, mark: re.Match[str]) -> str:
    """What stands in the tags or the box, or on the rest of the label's line."""
    rest = output[mark.end() :]
    if mark[0][0] == "<":
        return rest.partition("</")[0].strip()
    if mark[0][0] != "\\":
        line = re.match(r".*(?:\n *[+×÷/] *[\d(].*)*", rest[:NEARBY])  # a sign carries it on
        return line[0].strip() if line and mark[0][-1] != "\n" else ""
    depth = 1
    for brace in re.finditer("[{}]", rest[:NEARBY]):
        depth += 1 if brace[0] == "{" else -1
        if not depth:
            return rest[: brace.start()].strip()
    return rest[:NEARBY]


def _under_heading(section: str, question: Question) -> Verdict:
    """The answer that comes straight after a label, or else the end of the working there."""
    first = next(filter(has_arithmetic, _sentences(section)[:8]), None)
    if first:
        verdict = judge_text(first, question)
        if is_whole_answer(verdict.expression, question.hand):
            return verdict
    return _last_working(section, question)


def _last_working(output: str, question: Question) -> Verdict:
    last_sign = re.search(_BACKWARDS, output[::-1])
    end = len(output) - last_sign.start() if last_sign else max(0, len(output) - NEARBY)
    after = _sentences(output[end:])
    if claim := next(filter(says_impossible, after[::-1][:8]), None):
        return judge_text(claim, question)
    if not last_sign:
        return judge_text(after[-1] if after else "", question)
    rest = re.match(rf"(?m)$|{SENTENCE}", output[end : end + NEARBY])
    working = output[max(0, end - NEARBY) : end] + (rest[0] if rest else "")
    lines = re.findall(SENTENCE, working, re.MULTILINE)
    claim, *why = re.split(r"[:：]|\b(?:because|since)\b|因[为為]", lines[-1], maxsplit=1)
    if why and says_impossible(claim) and not re.search(rf"= *{question.target}\b", why[0]):
        return judge_text(claim.strip(), question)
    return _with_steps([*filter(has_arithmetic, lines[-40:-1]), lines[-1]], question)


def _with_steps(lines: list[str], question: Question) -> Verdict:
    """The last line, with as many of the steps before it as make it a whole answer."""
    last = judge_text(lines[-1].strip(), question)
    verdict, most = last, min(len(lines), len(question.hand or ()) + 1)
    for count in range(2, most + 1):
        steps = "\n".join(line.strip() for line in lines[-count:])
        if verdict or is_whole_answer(verdict.expression, question.hand) or not _is_short(steps):
            break
        verdict = judge_text(steps, question)
    is_lawful = verdict.value is not None
    return verdict if is_lawful or is_whole_answer(verdict.expression, question.hand) else last


def judge_text(answer: str, question: Question) -> Verdict:
    if not answer:
        empty = Unreadable(Problem.EMPTY, 0, "")
        verdict = Verdict(empty, rules=question.rules, cards=tuple(question.hand or ()))
        return replace(verdict, target=question.target or 0)
    return replace(judge_answer(answer, question), text=answer)


def _sentences(text: str) -> list[str]:
    """Those at the start of the text."""
    found = re.findall(SENTENCE, text[:NEARBY], re.MULTILINE)
    return [sentence.strip() for sentence in found if not sentence.isspace()]


def has_arithmetic(text: str) -> bool:
    return bool(re.search(_BACKWARDS, text[:NEARBY][::-1]))


def _is_short(text: str) -> bool:
    return len(text) <= MAX_LENGTH
