"""What a language model said in reply: its output without its thinking, tokens and scores."""

import re

from solver.text.symbols import blank

NEARBY = 3000  # how far from an answer its earlier steps, or a later word on it, are looked for

_THINKING = "(?:think|thinking|thought|reasoning|scratchpad)"
_OPENS = rf"<(?:{_THINKING}>|\|(?:begin_of_thought\||channel\|>analysis))"
_CLOSES = rf"<(?:/{_THINKING}>|\|(?:end_of_thought\|>|channel\|>final))"
_TOKEN = r"<(?:[|｜][\w▁]{1,30}+[|｜]>|(?:/?s|eos|pad|end_of_turn)>)"
# Figures that look like working: a score, a range, a date.
_FIGURES = r"""(?xi)
    (?: confiden\w+ | certainty | score | rating | difficulty | probability | range | date
      | confianza | уверенность | 置信度 | 信心 | [难難]度 | [评評]分 )
    (?:\ level)? (?:\ is|\ of)? [\ *":：=]{0,6} \d+(?:\.\d+)? \ ?[-–/]\ ?\d+ (?:[-/]\d+)?
    (?![\ )]*[-+*/×÷=\d])
  | (?<![-+*/×÷\d(]) (?<![-+*/×÷]\ ) \d+[-–/]\d+
    (?=\ ?(?: tries | attempts | steps | seconds | min | sure | numbers | cards | ways | solutions
            | stars | confiden | intentos | попыт | 次 | 步 | 分[钟鐘] | 秒 ))
  | (?m: ^ [^\d\n]{0,30} (?:[:：]|[⭐★]\W?) [\ *]* \d\d?/(?:5|10|100) [\ *.]* $ )
  | \b 24/7 \b(?!\ ?[-+*/×÷=)])
  | \b 20\d\d-\d\d-\d\d \b | \[EOS\]
"""


def reply_in(output: str) -> str:
    """What follows the last thinking, or else what stands before the first."""
    output = output.replace("[THINK]", "<think>").replace("[/THINK]", "</think>")
    start = _last_end(_CLOSES, output)
    reply = _said(output[start:]) if "<" in output else output
    if start and not reply.strip() and (opening := re.search(_OPENS, output)):
        reply = _said(output[: min(start, opening.start())])
    reply = reply.rstrip()
    return reply[:-NEARBY] + re.sub(_FIGURES, _only_words, reply[-NEARBY:])


def _only_words(figure: re.Match[str]) -> str:
    return re.sub(r"[-–/=\d.]|\[EOS\]", blank, figure[0])


def _last_end(pattern: str, text: str) -> int:
    found = re.match(f"(?s).*{pattern}", text) if "<" in text else None
    return found.end() if found else 0


def _said(text: str) -> str:
    """Up to any thinking, with a new line for each token."""
    opening = re.search(_OPENS, text)
    return re.sub(_TOKEN, "\n", text[: opening.start()] if opening else text)
