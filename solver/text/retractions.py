"""The words with which an answer is taken back, denied or offered as one of several.

The patterns are for `plain` text, which has no accents, and a space for an apostrophe.
Model-translated.
"""

import re

from solver.text.impossible import says_impossible
from solver.text.symbols import plain

OR = r"\b(?:or|alternatively|o|или|либо)\b|或者?|还是|還是"

_WRONG = r"""(?x)
    (?: \b(?:that|this|it|which|answer|expression|solution) | [\d)] | ^ ) \W*
    (?: (?:is|was|s|seems|looks)\ (?:\w+ly\ |also\ |still\ )?
        (?: wrong | incorrect | invalid | false | a\ mistake | not\ (?:right|correct|valid|it|24) )
      | (?:is\ not|isn\ t|wasn\ t|can\ t\ be)\ (?:right|correct|valid|it|24|the\ answer) )
  | (?:^|[,(-]) \W* (?:wrong|incorrect|invalid|nope|not\ right) \W*$
  | (?:wait|actually|hmm|oh|but)\W+no\W*(?:$|,) | \bno\W+wait
  | 不[对對](?![吗嗎]) | 不正[确確] | [错錯]了 | 是[错錯] | 有[误誤]
  | (?:es|esta)\ (?:incorrect|mal) | no\ es\ correct | неверн | неправильн
"""
# Said after a claim that there is no way, these only bear it out.
_FAILS = r"""(?x)
    (?: \b(?:that|this|it|which|answer|expression|solution) | [\d)] | ^ ) \W*
    (?: (?:does\ not|doesn\ t|did\ not|didn\ t|won\ t)\ (?:work|(?:equal|make|give)\ 24) | fails )
  | 不行 | 不成立 | 不等[于於] | no\ funciona | не\ подходит
"""
# These can be about nothing but the answer, whatever else has been tried since.
_GIVING_UP = r"""(?x)
    give\ up | (?:scratch|ignore|disregard|forget)\ (?:that|this|it) | never\ ?mind | retract
  | take\ (?:that|it)\ back | i\ (?:was|am|m)\ wrong | made\ an?\ (?:mistake|error)
  | n.?t\ find\ (?:a|any)\ (?:valid\ )?(?:solution|way|answer)\W*$
  | 放[弃棄] | me\ rindo | me\ equivoque | сдаюсь | ошибся
"""
_ELSEWHERE = r"""(?x)
    \b(?:if|si|если|earlier|previous\w*|first|initial\w*|other|before)\b | 如果 | 之前 | 前面
  | [对對]不[对對] | 行不行 | [没沒]有[错錯误誤] | (?:not|t|never)\ give\ up
"""
_UNSURE = (
    r"(?:not|t)\ (?:\w+\ )?(?:sure|certain)|(?:may|might|could)\ (?:be\ wrong|have)"
    r"|there (?:is|s) a (?:solution|way)|不[确確]定"
)
_RIGHT = r"""(?x)
    \b(?:that|this|it|answer)\ (?:(?:is|was|s)\ (?:\w+ly\ |indeed\ )?(?:right|correct)|works)
  | 是[对對]的 | [没沒][错錯]
"""
_SECOND_THOUGHT = r"""(?x)
    \W* (?: (?:but\ |oh\W+)?wait | actually | correction | oops | on\ second\ thought | instead
          | no\W*[,:] | 等等 | 更正 | espera | стоп )
"""
_DENIAL = r"""(?x)
    (?: (?<!why\ )\bnot | n\ t(?:\ be)? | 不是 | \bno\ es | \bне
      | \b(?:wrong|incorrect|invalid)(?:\ (?:answer|attempt|example))?\W*: | [错錯][误誤]答案 )
    [\ :*$]* $
"""


def is_denial(before: str, working: str) -> bool:
    """Whether the words before an answer say that it is not the answer."""
    is_corrected = re.search(r"\b(?:but|sino|а)\b|而是|,", plain(working))
    return bool(re.search(_DENIAL, plain(before[-40:]))) and not is_corrected


def is_second_thought(sentence: str) -> bool:
    return bool(re.match(_SECOND_THOUGHT, plain(sentence)))


def gives_up(sentence: str, *, of_claim: bool) -> bool:
    written = plain(sentence)
    if of_claim and re.search(r"give up|find|放[弃棄]|rindo|сдаюсь", written):
        return False
    return bool(re.search(_GIVING_UP, written)) and not re.search(_ELSEWHERE, written)


def takes_back(sentence: str, *, is_next: bool, of_claim: bool) -> bool:
    """Whether it disowns the answer before it. A bare `No.` must come next to do so."""
    written = plain(sentence)
    if re.search(_ELSEWHERE, written) or written.endswith("?"):
        return False
    if is_next and re.match(r"\W*(?:no|нет|不)\ ?(?:[,.!;]|$)|\W*(?:✗|✘)", written):
        return True
    if is_next and re.search("[❌✗✘]", sentence):
        return True
    if of_claim:
        return bool(re.search(_UNSURE, written) or re.search(_WRONG, written))
    return bool(re.search(_WRONG, written) or re.search(_FAILS, written)) or (
        says_impossible(sentence) and (len(sentence) < 50 or is_second_thought(sentence))
    )


def affirms(sentence: str) -> bool:
    written = plain(sentence)
    return bool(re.search(_RIGHT, written)) and not re.search(r"\?|\b(?:if|not|thought)\b", written)
