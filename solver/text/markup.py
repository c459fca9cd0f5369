"""Tags, Markdown, LaTeX, smileys and the numbers of a list: what dresses an answer.

Whatever is taken out leaves as many spaces, so that places in the text stay as they were.
"""

import re

from solver.text.symbols import blank

_LATEX = r"""
    \\(?:begin|end)\{\w+\*?\} (?:\{[lcr]+\})? | \\text\{\s*\} | &(?=\s*=) | (?<=\n)\s*&
  | \\(?: left | right | [bB]igg?[lr]? | q?quad | displaystyle | boxed | fbox | checkmark
        | text(?:bf|it|rm|tt)? | math(?:bf|rm|it|tt|sf) | boldsymbol | therefore ) (?![a-zA-Z])
  | \\[][(),;:! ] | \\(?=[{}*])
  # Dollars come in pairs, and no digit follows the last. Any other is money.
  | \$(?!\d) | \$(?=.*\$(?!\d))
"""
_DRESS = r"""
    </?[a-z][a-z_]+\ ?/?> | ```[a-z]* | ^\ *(?:\#+|>+)\ (?=.)
  | [:;=]-?\)+ | [:;]-?[DP](?!\w) | :-?\(+(?=\s*$) | \^[_.-]?\^ | (?<!\w)[xX]D+(?!\w)
  # What a step leaves, as in (left: 3 3 4).
  | [(（]\ *(?i:left|remaining|numbers\ left|quedan?|остал[а-я]+|[还還]?剩[下余餘]?)
    [^()（）\n=]*[)）]
"""
# Two stars are a power between operands, with the same spacing on each side.
_BOLD = r"(?<=[\dAJQK)）])(?:\*\*|\ \*\*\ )(?=[-\dAJQK(（]) | (\*{2,})"
_ITALIC = r"(?m)(?:^|(?<=[:：] ))\*(?=[\d(])(.*[\d)])\*(?=[ .]*$)"
_NUMBERING = r"""
    ^\ * (?: [-*•–]\ +(?=\S) )? (?: \d\d?[.)]\ | \(\d\d?\)\ | \d\ufe0f?\u20e3\ )\ *(?=[\w(（])
  | ^\ * (?: [(（]\d\d?[)）](?=\d) | \d\d?[、）] | [-*•–]\ +(?=\S) )
  | [①-⑳] | 第\ *[\d一二三四五六七八九十]+\ *[题題步道局] | \#\d+[.:)]?(?=\s)
  | (?<!\w) (?i:step|question|round|hand|paso|pregunta|шаг|задача|步[骤驟])
    \ *\d\d? (?:[:：)]|\.?\ (?=\ *[\w(]))
"""


def undressed(text: str) -> str:
    if "\\" in text or "$" in text:
        text = re.sub(_LATEX, blank, text.replace("\\\\", " \n"), flags=re.VERBOSE | re.DOTALL)
    if text.count("**") > 1 or "**" in (text.lstrip()[:2], text.rstrip(" .")[-2:]):
        text = re.sub(_BOLD, lambda found: blank(found) if found[1] else found[0], text, flags=re.X)
    if "*" in text:
        text = re.sub(_ITALIC, r" \1 ", text)
    return re.sub(_DRESS, blank, text, flags=re.VERBOSE | re.MULTILINE)


def unnumbered(text: str) -> str:
    """Without bullets, and the numbers of steps and questions."""
    return re.sub(_NUMBERING, blank, text, flags=re.VERBOSE | re.MULTILINE)
