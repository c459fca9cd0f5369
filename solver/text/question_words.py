"""The words round the cards of a question, in each of our languages. Model-translated.

The patterns are for `plain` text, which has no accents, and a space for an apostrophe.
"""

import re

from solver.text.cards import Excerpt
from solver.text.numerals import CHINESE

_NUMBER = rf"(?:\d+|[{CHINESE}]+)"
_LETTER = "[a-zа-я]"

_QUESTION_NUMBER = rf"""(?xm)
    第\ *{_NUMBER}\ *[题題道组組] [:.,]? | [①-⑳]
  | (?: [\#№]\ *\d+[.:)]? | ^\ *[-*]\ ) (?=\ *\w+[\ ,]+\w|\ *\w{{4}})
  | ^\ *q\d{{1,3}}[:.)]\ (?!\d\.)
  | (?: (?<!{_LETTER}) (?: question | problem | puzzle | hand | exercise | no\. | pregunta
        | ejercicio | problema | mano | задача | задание | пример ) | [题題]目? | 例 )
    \ *\d{{1,3}} (?:[:)]|\.(?!\d))
"""
# Phrases that hold a number which is no card.
_COUNTING = r"[四五六4-6] *[个個张張]|一[下次]|\b(?:4|four|5|five|6|six) (?:numbers|cards)"
_GOAL = rf"(?<!{_LETTER})(?:target(?:\ is)?|goal|objetivo|цель)|目[标標][是为為]?"
_MAKE = rf"""
    (?<!{_LETTER}) (?: makes? | making | get | reach | obtain | equals?(?:\ to)? | hacer | obtener
      | formar | conseguir | llegar\ a | dan? | получи(?:ть|те)? | состав(?:ить|ьте) | сделать
      | собрать ) (?!{_LETTER})
  | [算凑湊][出成到]? | 得[到出]? | 等[于於] | [组組]成 | [结結]果[是为為]
"""
# One number alone follows the word, or else the word only asks about the cards: 算3 3 8 8.
_TARGET = rf"""(?x)
    (?:{_GOAL}) [\ :=]* (?={_NUMBER})
  | (?:{_MAKE}) [\ :=]* (?= 24\b | -?{_NUMBER} (?! [\ ,]*(?:[\d{CHINESE}]|[ajqk]\b) ) )
"""
_GAME = rf"(?P<keep>= *{_NUMBER})|(?<![\d{CHINESE}])(?:24|二十四) *[点點]|\bgame of 24|\b24 game"
_FILLER = rf"""(?x)
    (?<!{_LETTER}) (?: an?\ (?:way|solution|equation|expression)
      | how | do | does | can | could | you | i | we | to | is | it | are | there | the | these
      | with | from | of | out | using | use | and | for | please | solve | solvable | possible
      | impossible | solution | numbers? | cards? | hands? | input | puzzle | what | about | each
      | once | exactly | create | that | find | have | basic | arithmetic | operations
      | hearts | spades | clubs | diamonds
      | como | se | puede | puedo | con | los | las | el | y | de | usando | usa | numeros | cartas
      | manos? | resolver | resuelve | tiene | hay | solucion | es | posible | por\ favor
      | как | из | и | с | можно | ли | чисел | числ[ао] | карт[ыа]? | используя | реши(?:ть|те)?
      | есть | решение | задач[аи]? | пожалуиста ) (?!{_LETTER})
  | 加[减減]乘除 | 怎[么麼样樣]+ | 如何 | 可以 | 能[够夠否]? | 不能 | 有[没沒]有解? | 是不是
  | [没沒]?有解 | [无無]解 | [请請][问問]? | [帮幫][我忙] | [数數]字? | [运運计計]算 | 使?[用把]
  | 利用 | [题題]目? | 答案 | 每[个個] | 老[师師] | [扑撲]克 | [游遊][戏戲]
  | [红紅黑][桃心] | 方[块塊片] | [梅草]花
  | [这這那牌和与與及跟吗嗎呢啊呀吧解求来來的道局点點]
  # Before a large number and more cards, it is unclear whether that number is the target.
  | (?:{_MAKE}) (?![\ :]*(?:1[4-9]|[2-9]\d|\d\d\d)\b)
"""


def without_wording(question: Excerpt) -> Excerpt:
    """Only the cards and their marks: `=` before a target, a line for each numbered question,
    and a comma for other words, so that the numbers on each side of them stay apart."""
    if not re.search(r"[^\d\s,;:|().=]", question.plain):
        return question
    if not re.search(rf"{_NUMBER}|\b[ajqk]+\b", question.plain):
        return question
    question = question.without(_QUESTION_NUMBER, mark="\n").without(_COUNTING, mark=",")
    if len(re.findall(rf"{_NUMBER}|(?<![a-z])[ajqk]+(?![a-z])", question.plain)) > 1:
        question = question.without(_TARGET, mark="=")
    return question.without(_GAME, mark=",").without(_FILLER, mark=",")
