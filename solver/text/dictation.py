"""Arithmetic that is said in words or set in LaTeX, as numbers, signs and brackets."""

from itertools import groupby, pairwise

from solver.hand import MAX_LENGTH
from solver.text.markup import undressed
from solver.text.numerals import CHINESE, chinese_number, compound
from solver.text.tokens import (
    EDGE,
    Kind,
    Token,
    bracket_pairs,
    cut,
    ends_operand,
    neighbours,
    starts_operand,
)

_HANDWRITTEN = {"十": "+", "一": "-"}
_SPOKEN = {
    Kind.NUMERAL,
    Kind.SPOKEN_SIGN,
    Kind.RESULT,
    Kind.AND,
    Kind.LEADS_TO,
    Kind.THEN,
    Kind.EITHER_BRACKET,
}


def numbers_in(text: str) -> tuple[int, ...]:
    """The whole numbers and face letters in any text, up to the length of an answer.

    A number in words counts where it is part of a calculation.
    """
    tokens = in_signs(cut(undressed(text[:MAX_LENGTH])))
    return tuple(int(t.word) for t in tokens if t.kind is Kind.NUMBER and t.word.isdecimal())


def in_signs(tokens: list[Token], with_numerals: bool = True) -> list[Token]:
    """Words that stand where a number or a sign would, as that number or sign."""
    if any(token.word == "frac" for token in tokens):
        tokens = _fractions(tokens)
    if with_numerals:
        tokens = _numbers(_compounds(tokens))
    if any(token.kind in (Kind.EITHER_BRACKET, Kind.BRACKET) for token in tokens):
        tokens = _spoken_brackets(tokens)
    read: list[Token] = []
    for token, after, beyond in zip(
        tokens, [*tokens[1:], EDGE], [*tokens[2:], EDGE, EDGE], strict=False
    ):
        match token.kind:
            case Kind.SPOKEN_SIGN:
                _spoken_sign(read, token, after)
            case Kind.SIGN if token.word in "+-*/" and read and _leads_on(read[-1], token):
                _go_on(read, token)
            case Kind.RESULT:
                _close_result(read, token)
            case Kind.LEADS_TO if _is_result(read, after, beyond):
                read.append(token.read_as(Kind.SIGN, "="))
            case _:
                read.append(token)
    idle = (Kind.AND, Kind.LEADS_TO, Kind.THEN)
    return [token.read_as(Kind.FILLER) if token.kind in idle else token for token in read]


def _spoken_brackets(tokens: list[Token]) -> list[Token]:
    """A bare "bracket" closes after an operand, if one is open. A pause beside it is a breath."""
    read: list[Token] = []
    depth = 0
    for token in tokens:
        is_breath = bool(read) and read[-1].word == ","
        before = read[-1 - is_breath] if len(read) > is_breath else EDGE
        if token.kind is Kind.EITHER_BRACKET:
            closes = depth > 0 and (ends_operand(before) or before.kind is Kind.RESULT)
            token = token.read_as(Kind.BRACKET, ")" if closes else "(")
        if is_breath and _is_spoken_bracket(token):
            if token.word == ")" or before.kind is Kind.SPOKEN_SIGN:
                read.pop()
        elif token.word == "," and before.word == "(" and _is_spoken_bracket(before):
            continue
        depth += (token.word == "(") - (token.word == ")")
        read.append(token)
    return read


def _is_spoken_bracket(token: Token) -> bool:
    return token.kind is Kind.BRACKET and token.stop - token.start > 1


def _fractions(tokens: list[Token]) -> list[Token]:
    r"""`\frac{a}{b}` as `((a)/(b))`, and `\frac13` as `(1/3)`."""
    pairs = bracket_pairs(tokens)
    read = [[token] for token in tokens]
    for at, (_, frac, after) in enumerate(neighbours(tokens)):
        if frac.word != "frac":
            continue
        opening = frac.read_as(Kind.BRACKET, "(")
        if (middle := pairs.get(at + 1)) and (end := pairs.get(middle + 1)):
            for first, last in ((at + 1, middle), (middle + 1, end)):
                if last - first == 2:  # without brackets, 8/3 can be an earlier step's result
                    read[first], read[last] = [], []
            read[at] = [opening]
            read[middle].append(tokens[middle].read_as(Kind.SIGN, "/"))
            read[end].append(tokens[end])
        elif after.word.isdecimal() and len(after.word) == 2:
            top, bottom = (after.read_as(Kind.NUMBER, digit) for digit in after.word)
            read[at] = [opening, top, after.read_as(Kind.SIGN, "/"), bottom]
            read[at + 1] = [after.read_as(Kind.BRACKET, ")")]
    return [token for each in read for token in each]


def _compounds(tokens: list[Token]) -> list[Token]:
    """`twenty-four`, `treinta y seis` and `二十四` as one numeral each."""
    joined = [
        token
        for before, token, after in neighbours(tokens)
        if not (
            before.kind is after.kind is Kind.NUMERAL
            and (token.kind is Kind.AND or (token.word == "-" and before.stop == token.start))
            and (before.word + after.word).isdecimal()
            and compound([int(before.word), int(after.word)])
        )
    ]
    read: list[Token] = []
    for in_words, group in groupby(joined, lambda t: t.kind is Kind.NUMERAL and t.word.isdecimal()):
        run = list(group)
        if in_words and (value := compound([int(token.word) for token in run])):
            run = [Token(Kind.NUMERAL, str(value), run[0].start, run[-1].stop)]
        read += run
    return read


def _numbers(tokens: list[Token]) -> list[Token]:
    """A numeral is a number next to a sign. In `this one` or `试一试` it stays a word."""
    read: list[Token] = []
    for before, token, after in neighbours(tokens):
        if token.kind is not Kind.NUMERAL:
            read.append(token)
        elif token.word in _HANDWRITTEN and ends_operand(before) and starts_operand(after):
            read.append(token.read_as(Kind.SIGN, _HANDWRITTEN[token.word]))
        elif (value := _value(token.word)) is None:
            read += _times_table(token)
        else:
            is_number = _is_sign(before) or (_is_sign(after) and after.kind is not Kind.LEADS_TO)
            read.append(token.read_as(Kind.NUMBER if is_number else Kind.NUMERAL, str(value)))
    return read


def _value(numeral: str) -> int | None:
    return chinese_number(numeral) if numeral[0] in CHINESE else int(numeral)


def _is_sign(token: Token) -> bool:
    if _is_spoken_bracket(token):
        return True
    return token.word != ":" and (token.kind is Kind.SIGN or token.kind in _SPOKEN - {Kind.NUMERAL})


def _times_table(token: Token) -> list[Token]:
    """`四六二十四`, as children chant it, is 4 × 6 = 24."""
    left, right, product = map(chinese_number, (token.word[0], token.word[1:2], token.word[2:]))
    if not (left and right and left * right == product):
        return [token]
    words = f"{left} * {right} = {product}".split()
    return [token.read_as(Kind.NUMBER if word.isdecimal() else Kind.SIGN, word) for word in words]


def _spoken_sign(read: list[Token], token: Token, after: Token) -> None:
    before = read[-1] if read else EDGE
    sign = token.read_as(Kind.SIGN)
    if starts_operand(after) or after.word == "-":
        if _is_joint(before):
            _go_on(read, sign)
        else:
            read.append(sign)
    elif token.word == "=":
        read.append(token.read_as(Kind.FILLER, "equals"))
    else:  # After a number, what it applies to was not understood.
        is_loose_end = ends_operand(before) and after.kind is not Kind.PAUSE
        read.append(token.read_as(Kind.STRAY if is_loose_end else Kind.WORD, "sign"))


def _is_joint(token: Token) -> bool:
    return token.kind in (Kind.THEN, Kind.AND) or token.word == ","


def _leads_on(before: Token, sign: Token) -> bool:
    """After a comma, a minus may belong to an earlier result: `4-8=-4, -4*(1-7)`."""
    return _is_joint(before) and (before.word, sign.word) != (",", "-")


def _go_on(read: list[Token], sign: Token) -> None:
    """`1+2+3, then times 4` is `(1+2+3)*4`."""
    end = len(read)
    while end and (_is_joint(read[end - 1]) or read[end - 1].word == "\n"):
        end -= 1
    if end and ends_operand(read[end - 1]):
        del read[end:]
        starts = _operand_starts(read)
        if len(starts) > 1 and sign.word in "*/":
            _bracket(read, starts[-1])
    read.append(sign)


def _close_result(read: list[Token], token: Token) -> None:
    """`4乘1加2加3的和` is `4*(1+2+3)`, and `3与8的积` is `(3*8)`."""
    opening = None
    starts = _operand_starts(read, lists=True)
    for start, earlier in pairwise(starts):
        joint = read[start - 1]
        if joint.kind is Kind.AND or joint.word == token.word:
            read[start - 1] = joint.read_as(Kind.SIGN, token.word)
            opening = earlier
        elif opening is not None:
            break
    if opening is None:
        read.append(token.read_as(Kind.STRAY, "result"))
    else:
        _bracket(read, opening)
        read[-1] = token.read_as(Kind.BRACKET, ")")


def _operand_starts(read: list[Token], lists: bool = False) -> list[int]:
    """Where the operands of the expression that ends `read` begin, from the last to the first."""
    openings = {closing: opening for opening, closing in bracket_pairs(read).items()}
    starts: list[int] = []
    at = len(read) - 1
    while at >= 0 and ends_operand(read[at]):
        starts.append(at := openings.get(at, at))
        joint = read[at - 1] if at else EDGE
        if joint.word in ("+", "-", "*", "/", ":") or (lists and joint.kind is Kind.AND):
            at -= 2
        else:
            at -= 1
    return starts


def _bracket(read: list[Token], start: int) -> None:
    read.insert(start, read[start].read_as(Kind.BRACKET, "("))
    read.append(read[-1].read_as(Kind.BRACKET, ")"))


def _is_result(read: list[Token], after: Token, beyond: Token) -> bool:
    """Whether one number alone follows some working, as in `6*4 is 24`."""
    goes_on = beyond.kind in (Kind.SIGN, Kind.SPOKEN_SIGN, Kind.NUMBER) or beyond.word == "("
    return after.kind is Kind.NUMBER and not goes_on and len(_operand_starts(read)) > 1
