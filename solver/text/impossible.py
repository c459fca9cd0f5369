"""Saying that a hand has no way."""

import re
from functools import cache

from solver.hand import MAX_LENGTH
from solver.text.markup import undressed
from solver.text.symbols import plain

# Patterns for `plain` text, which has no accents, and a space for an apostrophe.
# These mean one thing only, so they are a claim even in a room full of talk.
_UNMISTAKABLE = r"""
    (?:there\ (?:is|are|s)\ )? no\ ?solutions? | unsolvable | not\ solvable
  | no\ way\ to\ make\ \d+
  | (?:[此这這本][题題])? (?:[无無]解|[没沒]有?解)
  | (?:sin|no\ hay|no\ tiene|no\ existe)\ ?solucion | irresoluble
  | нет\ ?решени[яи] | решени[яи]\ ?нет | нерешаем[оа]я? | не\ решается
"""
_EVERYDAY = r"none|no\ way|n/a|null|no\ answer|ninguna|никак|нельзя|不行|[没沒]有|不能"
_IN_A_SENTENCE = r"""
    (?<!not\ )(?:im|not\ |n\ t\ )possible | no\ way\ to | (?<!i\ am\ )(?<!i\ m\ )unable\ to
  | no\ (?:[a-z]+\ ){0,2}? (?:solution|combination|expression|ways?\ (?:to|of))
  | (?<!i\ ) (?:can\ ?not|can\ t|could\ not|do(?:es)?\ not|doesn\ t)\ (?:be\ )?
    (?:used|done|solved|ma[kd]e|obtain|reach|form|get|produce|result|achieve|create|combine
      |have\ (?:an?|any)\ (?:[a-z]+\ )?(?:solution|answer))
  | 不可能 | 不存在 | [无無]法(?:[算得凑湊组組]|通[过過]) | 不能[算得凑湊]
  | [没沒]有(?:答案|[办辦]法)
  | imposible | no\ (?:es\ posible|se\ puede|hay\ (?:forma|manera))
  | невозможно | нельзя\ (?:получить|составить) | не\ (?:имеет\ решени|существует)
"""
_QUESTION = r"\?|[吗嗎呢]|是不是|有[没沒]有"
# These make it a remark about a way: there is no other, or none without fractions.
_REMARK = (
    r"\b(?:other|another|without|unless|otra|друго|twice|whole numbers|fewer|simpler)|其[他它]"
    r"|\b(?:addition|subtraction|multiplication|division) (?:alone|only)"
)
# With these it is doubted or denied.
_HEDGE = (
    r"\b(?:maybe|perhaps|probably|possibly|likely|might|may|could be|seems?|appears?|whether(?! or)"
    r"|guess|doubt|unclear|possible or|^if"
    r"|unsure|(?:not|t) (?:\w+ )?(?:sure|certain|know|think|say|tell|unsolvable|impossible)"
    r"|(?:see|check|wonder|determine) if|quizas?|tal vez|probablemente|no se si"
    r"|может быть|возможно|наверное|не знаю|не уверен)\b"
    r"|(?<!不)可能(?!的)|也[许許]|大概|不[确確]定|不知道|[并並]非|不是[无無不]"
)
_WORKING = r"\d[ )]*[-+*/x][ (]*\d"
_LABEL = r"^\W*(?:(?:final )?answer|答案?|respuesta|ответ)\b"


def says_impossible(text: str, *, overheard: bool = False) -> bool:
    """Whether the text claims that there is no way. A question, a doubt or working does not.

    An `overheard` text may be meant for somebody else. It must be the claim and nothing more, in
    words that have no everyday sense: `no solution`, but not `no way!` or `none`.
    """
    if len(text) > MAX_LENGTH:
        return False
    written = plain(undressed(text))
    if re.search(f"{_QUESTION}|{_REMARK}|{_HEDGE}|{_WORKING}", written):
        return False
    words = " ".join(re.findall(r"[\w/]+", written if overheard else re.sub(_LABEL, "", written)))
    alone, unmistakable, anywhere = _patterns()
    if overheard:
        return bool(unmistakable.fullmatch(words))
    return bool(alone.fullmatch(words) or anywhere.search(words))


@cache
def _patterns() -> tuple[re.Pattern[str], ...]:
    patterns = _EVERYDAY, _UNMISTAKABLE, f"{_UNMISTAKABLE}|{_IN_A_SENTENCE}"
    return tuple(re.compile(pattern, re.VERBOSE) for pattern in patterns)
