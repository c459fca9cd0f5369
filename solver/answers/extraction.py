"""Finding the arithmetic in a message such as `is it (1+2+3)*4? :)`."""

from dataclasses import dataclass, field
from itertools import groupby

from solver.text.answer_words import FUNCTIONS
from solver.text.tokens import (
    EDGE,
    Kind,
    Token,
    bracket_pairs,
    ends_operand,
    neighbours,
    starts_operand,
)

_WORDS = (Kind.WORD, Kind.FILLER, Kind.NUMERAL)
_TALK = (*_WORDS, Kind.PAUSE)
_SIGNS = ("+", "-", "*", "/", ":")
_ASIDE = "aside"  # a pause that sets something apart, as a comma between numbers does not


@dataclass(slots=True)
class Extract:
    """The runs of arithmetic in a message, and the words that cast doubt on them."""

    runs: list[list[Token]] = field(default_factory=list)
    has_words: bool = False
    # A word that stands where a sign or a number should. No verdict holds without it.
    gap: Token | None = None
    # A word that may have been meant as working. Only a verdict on a whole answer holds.
    doubt: Token | None = None


def extract(
    tokens: list[Token], text: str, hand: list[int] | None, target: int | None, labels: bool
) -> Extract:
    """With `labels`, a colon after a bare number introduces an answer, as in `got 24: 1*2*3*4`."""
    tokens = _one_line(_punctuated(_without_asides(_words(tokens, text)), labels))
    groups = [list(group) for _, group in groupby(tokens, lambda token: token.kind in _TALK)]
    if groups and groups[0][0].kind not in _TALK:
        groups.insert(0, [])
    groups += [[], []]
    found = Extract(has_words=any(token.kind in _WORDS for token in tokens))
    runs = [_trimmed(run, before, after) for before, run, after in _between(groups)]
    if not any(map(_is_calculation, runs)):
        return found
    loose = [
        t.word for run in runs if not _is_calculation(run) for t in run if t.kind is Kind.NUMBER
    ]
    idle = _idle_numbers(loose, hand, target)
    for run, (before, _, after) in zip(runs, _between(groups), strict=True):
        if _is_calculation(run):
            _add_calculation(found, run, before, after)
        elif any(token.kind is Kind.STRAY or token.word not in (*idle, *"()=") for token in run):
            _add_number(found, run, before, after)
    first = found.runs[0][0].start
    for token in tokens:
        is_number = token.kind is Kind.NUMERAL and token.word not in ("1", *idle)
        if is_number or (token.kind is Kind.WORD and token.start > first and token.word[0] != "@"):
            found.doubt = found.doubt or token
    return found


def _between(groups: list[list[Token]]) -> list[tuple[list[Token], list[Token], list[Token]]]:
    """Each run of arithmetic, between the talk before it and the talk after."""
    return list(zip(groups[::2], groups[1::2], groups[2::2], strict=False))


def _idle_numbers(loose: list[str], hand: list[int] | None, target: int | None) -> set[str]:
    """Numbers that people mention beside an answer: the target, and the hand as a whole."""
    cards = list(map(str, hand or ()))
    is_listed = all(loose.count(card) >= cards.count(card) for card in cards)
    return {str(target), *(cards if is_listed and len(cards) > 2 else ())}


def _add_calculation(
    found: Extract, run: list[Token], before: list[Token], after: list[Token]
) -> None:
    # A minus may belong to an earlier result, but not if it is the only sign.
    goes_on = run[0].word in ("+", "*", "/") or (
        run[0].word == "-" and len(run) == 2 and found.runs
    )
    if before and before[-1].kind in _WORDS and goes_on:
        found.gap = found.gap or next((t for t in before if t.kind is Kind.WORD), before[-1])
    if after and after[0].kind in _WORDS and run[-1].word in _SIGNS:
        found.gap = found.gap or after[0]
    found.runs.append(run)


def _add_number(found: Extract, run: list[Token], before: list[Token], after: list[Token]) -> None:
    """A number on its own: part of the talk, or a part of the working that was not read."""
    beside = [token for token in (*before[-1:], *after[:1]) if token.kind in _WORDS]
    if not beside:
        is_apart = found.has_words or any(token.word == _ASIDE for token in (*before, *after))
        if any(token.kind is Kind.NUMBER for token in run) and not is_apart:
            found.runs.append(run)  # as in 0,1*2*3*4
        else:
            found.doubt = found.doubt or run[0]
        return
    found.doubt = found.doubt or next((t for t in run if t.kind is Kind.STRAY), beside[0])
    follows_run = found.runs and before and found.runs[-1][-1].stop + 2 > before[0].start
    is_one_link = len(before) <= 2 and all(token.kind is Kind.WORD for token in before)
    if follows_run and is_one_link and not (after and after[0].kind in _WORDS):
        found.gap = found.gap or before[0]


def _is_calculation(run: list[Token]) -> bool:
    numbers = sum(token.kind is Kind.NUMBER for token in run)
    is_product = numbers > 1 and any(
        ends_operand(before) and token.word == "(" for before, token, _ in neighbours(run)
    )
    return is_product or (numbers > 0 and any(token.word in _SIGNS for token in run))


def _trimmed(run: list[Token], before: list[Token], after: list[Token]) -> list[Token]:
    """Without the signs at its ends that belong to the talk."""
    words = [token.word for token in run]
    start, stop = 0, len(run)
    while start < stop and (words[start] == "=" or (before and words[start] == ")")):
        start += 1
    while start < stop and (words[stop - 1] == "=" or (after and words[stop - 1] == "(")):
        stop -= 1
    spare = words[start:stop].count(")") - words[start:stop].count("(")
    is_smile = spare > 1 or words[stop - 3 : stop - 2] == ["="]  # in Russian, ))) is one
    if spare > 0 and is_smile and words[stop - spare : stop] == [")"] * spare:
        stop -= spare
    return run[start:stop]


def _words(tokens: list[Token], text: str) -> list[Token]:
    """Tell the word `a` from an ace and `f(` from a word, and join Chinese characters."""
    read: list[Token] = []
    for before, token, after in neighbours(tokens):
        is_face = token.kind is Kind.NUMBER and token.stop - token.start == 1
        is_face = is_face and text[token.start].lower() in "ajqkак"
        if is_face and after.kind in _WORDS and before.kind is not Kind.SIGN:
            token = token.read_as(Kind.FILLER, "letter")
        elif token.kind is Kind.WORD and token.word.isascii() and token.word.isalpha():
            is_call = after.word == "(" and token.stop == after.start
            if is_call or (token.word in FUNCTIONS and starts_operand(after)):
                token = token.read_as(Kind.STRAY)
        elif token.kind is before.kind is Kind.WORD and before.stop == token.start:
            token = read.pop()._replace(stop=token.stop)
        read.append(token)
    return read


def _without_asides(tokens: list[Token]) -> list[Token]:
    """Brackets round words, or round a whole equation, only set it apart."""
    read = list(tokens)
    for opening, closing in bracket_pairs(tokens).items():
        inside = tokens[opening + 1 : closing]
        if any(token.kind in _WORDS or token.word == "=" for token in inside):
            for index in (opening, closing):
                read[index] = tokens[index].read_as(Kind.PAUSE, _ASIDE)
    return read


def _punctuated(tokens: list[Token], labels: bool) -> list[Token]:
    """Tell colons, dashes and exclamation marks from the signs that they also are."""
    read: list[Token] = []
    signs: list[str] = []  # of the run so far
    for _, token, after in neighbours(tokens):
        before = read[-1] if read else EDGE
        spaced_before, spaced_after = before.stop < token.start, token.stop < after.start
        match token.word:
            case ":" if labels and not signs and before.kind is Kind.NUMBER:
                is_listed = len(read) > 1 and read[-2].kind is Kind.NUMBER
                is_pause = is_listed or after.kind in _TALK or (spaced_after and not spaced_before)
            case ":":
                is_pause = before.kind in _TALK or (after.kind in _TALK and after.word != "\n")
            case "-" if token.stop - token.start == 1:
                is_dash = spaced_after and not any(each.kind is Kind.SIGN for each in read)
                is_pause = before.kind in _WORDS and (is_dash or after.kind in _WORDS)
                is_pause = is_pause or (after.kind in _WORDS and spaced_before and spaced_after)
            case "!" if token.stop - token.start == 1:
                is_result = len(read) > 1 and read[-2].word == "="
                is_card = ends_operand(before) and not is_result
                is_pause = not (is_card and (signs or after.kind is Kind.SIGN))
            case "~":
                is_pause = not starts_operand(after)
            case _:
                is_pause = False
        read.append(token.read_as(Kind.PAUSE, _ASIDE) if is_pause else token)
        if read[-1].kind in _TALK:
            signs.clear()
        elif token.kind in (Kind.SIGN, Kind.BRACKET):
            signs.append(token.word)
    return read


def _one_line(tokens: list[Token]) -> list[Token]:
    """Line ends next to a sign do not end a step."""
    read: list[Token] = []
    for token in tokens:
        if token.word in ("+", "*", "/", ":", "=", ")"):
            while read and read[-1].word == "\n":
                read.pop()
        if not (token.word == "\n" and read and read[-1].word in (*_SIGNS, "=", "(")):
            read.append(token)
    return read
