"""Finding the arithmetic in a message such as `is it (1+2+3)*4? :)`."""

import re

import solver

_HAN_SIGN = "[加减減乘除]|(?<=[乘除])以|(?<=[加乘])上|(?<=[减減])去|等[于於]|(?<=等)[于於]"
_LETTER = r"[^\W\d_⁰¹²³⁴-⁹\u4e00-\u9fff]"
_PROSE = re.compile(
    rf"""
      @\w+ | https?://\S+
    | (?!{_HAN_SIGN}) [\u4e00-\u9fff]
    # A word, unless it is face letters and x, or the name of a function.
    | (?<!{_LETTER}) (?! [ajqkxхак]+ (?!{_LETTER}) ) {_LETTER}++ (?!\()
    | [?~→⇒。…✅\U0001f300-\U0001faff] | [-=]> | [:;]-?\)+ | :-?\($
    # An exclamation, where the sum does not go on after it.
    | !+ (?! [ ]*[-+*/×÷)=] )
    """,
    re.IGNORECASE | re.VERBOSE,
)
_PAUSE = re.compile(r"[,;\n]|[.:]\s")
_EDGES = re.compile(r"\A(?:[\s,;:=]|[-.]\s)+|[\s,.;:=(]+\Z")
# A sign that no score, range, time, date or phone number has.
_ARITHMETIC = re.compile(
    r"[\dajqk)\]]\s*[+*×x÷=·➕➖✖➗−加减減乘除]|[\d/:-][(\[]|[)\]][/:-]", re.IGNORECASE
)


def sums_in(text: str) -> list[str]:
    """What might be an answer: the whole text, and then its parts between words and pauses."""
    if len(text) > solver.MAX_LENGTH:
        return [text]
    spans = [_trimmed(span) for span in _PROSE.split(text)]
    steps = ", ".join(span for span in spans if "=" in span)
    clauses = (_trimmed(clause) for span in spans for clause in _PAUSE.split(span))
    parts = dict.fromkeys(filter(None, (*spans, steps, *clauses)))
    return [text, *(part for part in parts if part != text)]


def has_prose(text: str) -> bool:
    return bool(_PROSE.search(text.rstrip("!?~。 ")))


def is_arithmetic(text: str) -> bool:
    return bool(_ARITHMETIC.search(text))


def _trimmed(span: str) -> str:
    span = _EDGES.sub("", span)
    spare = span.count(")") - span.count("(")
    smile = ")" * spare  # in Russian, ))) is one
    return span.removesuffix(smile) if spare > 1 else span
