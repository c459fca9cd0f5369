"""The words round the cards of a question, in each of our languages. Model-translated.

The patterns are for `plain` text, which has no accents, and a space for an apostrophe.
"""

import re

from solver.text.cards import Excerpt
from solver.text.numerals import CHINESE, WORDS, chinese_number

_NUMBER = rf"(?:\d+|[{CHINESE}]+)"
_LETTER = "[a-zа-я]"

_QUESTION_NUMBER = rf"""(?xm)
    第\ *{_NUMBER}\ *[题題道组組] [:.,]? | [①-⑳]
  | (?: [\#№]\ *\d+[.:)]? | ^\ *[-*]\ ) (?=\ *\w+[\ ,]+\w|\ *\w{{4}})
  | ^\ *例\ ?\d{{1,2}}\ (?=\D)
  | ^\ *q\d{{1,3}}[:.)]\ (?!\d\.)
  | (?: (?<!{_LETTER}) (?: question | problem | puzzle | hand | exercise | no\. | pregunta
        | ejercicio | problema | mano | задача | задание | пример ) | [题題]目? | 例 )
    \ *\d{{1,3}} (?:[:)]|\.(?!\d))
"""
_SIGN = r"[-+*/x]"
# Phrases that hold a number which is no card, or signs which are no working.
_ASIDES = rf"""(?xm)
    \( [^\d()]{{0,4}} \d+ \ * (?:分|points?|marks?|pts?|puntos?|балл\w*) (?:,\ *共\d+分)? \)
  | ^\ *[一二三四五六七八九十][,.](?=\ *[^\W\d{CHINESE}])
  | (?<!\d)[1-6]\ *[个個张張种種] | [一二两兩三四五六]\ *[个個张張种種] | (?<!\d)1次
  | [算试試填想做练練]一[算试試填想做练練] | 一[下次组組遍] | 四[则則]
  | \b(?:4|four|5|five|6|six)\ (?:numbers|cards|digits|operations) | \bone\ time | \bодин\ раз
  | \ba\ ?=\ ?1\b | \bj\ ?=\ ?11\b | \bq\ ?=\ ?12\b | \bk\ ?=\ ?13\b
  | {_SIGN} (?: (?:[\ ,和或与與及yи]|and|or)* {_SIGN} ){{3}}
  | 加法?[\ ,]*[减減]法?[\ ,]*乘法?[\ ,和或]*除法?
"""
# Where a sign is to be filled in. `plain` has made spaces of drawn circles and boxes.
_BLANK = r"(?<=[\d)])\ *(?:[〇口o?]|\(\ *\))\ *(?=[\d(])"
_REPEATED = r"""(?x)
    (?<!\d) ([1-6一二两兩三四五六]) \ ?[个個张張]\ ? (\d+|[ajqk](?![a-z]))
    (?! \d | [\ ,]+(?:\d+|[ajqk])[\ ,]+[\dajqk]\d?(?!\d|\ ?[个個张張]) )
  | \b (two|three|four|five|six) \ (\d+) \ ?s\b
"""
_GOAL = rf"(?<!{_LETTER})(?:target(?:\ is)?|goal|objetivo|цель)|目[标標][是为為]?"
_MAKE = rf"""
    (?<!{_LETTER}) (?: (?: makes? | making | get(?:\ to)? | reach | obtain )
        (?:\ the\ number|\ a\ total\ of)? | equals?(?:\ to)? | hacer | obtener
      | formar | conseguir | llegar\ a | dan? | получи(?:ть|те)? | состав(?:ить|ьте) | сделать
      | собрать ) (?!{_LETTER})
  | (?:[结結]果|得[数數])都?[是为為] | [算凑湊][出成到得]? | 得[到出]? | 等[于於] | [组組]成
"""
# One number alone follows the word, or else the word only asks about the cards: 算3 3 8 8.
_TARGET = rf"""(?x)
    (?:{_GOAL}) [\ :=]* (?={_NUMBER})
  | (?:{_MAKE}) [\ :=]* (?= 24\b | -?{_NUMBER} (?! [\ ,]*(?:[\d{CHINESE}]|[ajqk]\b) ) )
"""
_GAME = rf"(?P<keep>= *{_NUMBER})|(?<![\d{CHINESE}])(?:24|二十四) *[点點]|\bgame of 24|\b24 game"
_FILLER = rf"""(?x)
    (?<!{_LETTER}) (?: (?:an?|no)\ (?:way|solution|equation|expression)
      | how | do | does | can | could | you | i | we | to | is | it | are | there | the | these
      | with | from | of | out | using | use | and | for | please | solve | solvable | possible
      | impossible | solution | numbers? | cards? | hands? | input | puzzle | what | about | each
      | once | exactly | create | that | find | have | basic | arithmetic | operations
      | fill | in | put | insert | write | between | box(?:es)? | circles? | blanks? | signs?
      | symbols? | operators? | brackets | parentheses | or | only | all | must | may | be | used
      | any | order | following | below | given | every | digits? | true | answer | result | so
      | para | cada | numero | una | sola | solo | vez | utiliza | signos | operaciones | parentesis
      | siguientes | respuesta | расставьте | поставьте | знаки | скобки | деиствии | чтобы | между
      | числами | каждое | используите | только | ровно | ответ
      | hearts | spades | clubs | diamonds
      | como | se | puede | puedo | con | los | las | el | y | de | usando | usa | numeros | cartas
      | manos? | resolver | resuelve | tiene | hay | solucion | es | posible | por\ favor
      | как | из | и | с | можно | ли | чисел | числ[ао] | карт[ыа]? | используя | реши(?:ть|те)?
      | есть | решение | задач[аи]? | пожалуиста ) (?!{_LETTER})
  # An instruction that forbids or allows more than the usual rules do is not among these.
  | 不(?:能|可以?|得|[许許])?重[复複覆] | 不能(?!使?用|加|添) | [运運]算符[号號]? | 符[号號]
  | [小中]?括[号號] | [综綜]合 | 混合 | [算等列]式子? | 式子 | 成立 | [结結]果 | 得[数數]
  | 下[面列] | 以下 | [适適恰][当當] | 合[适適] | 不同 | [方算解]法 | [过過]程 | 分[别別]
  | 必[须須] | 恰好 | 正好 | 最[后後] | [圆圓]圈 | 方[框格] | [横橫][线線] | 之[间間] | 通[过過]
  | [进進]行 | 要求 | 卡片 | [填添][上入写寫]? | [写寫列]出? | [运運]用 | 加上 | 可以?
  | 如果 | 想出 | [几幾][种種] | 要?用[到上]
  | 怎[么麼样樣]+ | 如何 | 能[够夠否]? | 有[没沒]有解? | 是不是
  | [没沒]?有解 | [无無]解 | [请請][问問]? | [帮幫][我忙] | [数數]字? | [运運计計]算 | 使?[用把]
  | 利用 | [题題]目? | 答案 | 每[个個] | 老[师師] | [扑撲]克 | [游遊][戏戲]
  | [红紅黑][桃心] | 方[块塊片] | [梅草]花
  | [这這那牌和与與及跟吗嗎呢啊呀吧解求来來的道局点點]
  | [在里裡裏内內中使每各组組只且并並都或你将將有是它其们們答巧张張要]
  # Before a large number and more cards, it is unclear whether that number is the target.
  | (?:{_MAKE}) (?![\ :]*(?:1[4-9]|[2-9]\d|\d\d\d)\b)
"""


def without_wording(question: Excerpt) -> Excerpt:
    """Only the cards and their marks: `=` before a target, a line for each numbered question,
    and a comma for other words, so that the numbers on each side of them stay apart."""
    if len(re.findall(_BLANK, question.plain, re.VERBOSE)) > 1:
        question = question.without(f"(?x){_BLANK}")
    if not re.search(r"[^\d\s,;:|().=]", question.plain):
        return question
    if not re.search(rf"{_NUMBER}|\b[ajqk]+\b", question.plain):
        return question
    question = _repeated(question.without(_QUESTION_NUMBER, mark="\n")).without(_ASIDES, mark=",")
    if len(re.findall(rf"{_NUMBER}|(?<![a-z])[ajqk]+(?![a-z])", question.plain)) > 1:
        question = question.without(_TARGET, mark="=")
    return question.without(_GAME, mark=",").without(_FILLER, mark=",")


def _repeated(question: Excerpt) -> Excerpt:
    """`两个3` and `two 3s` as `3 3`."""
    plain, places = question.plain, list(question.places)
    for found in reversed(list(re.finditer(_REPEATED, plain))):
        count, card = found[1] or found[3], found[2] or found[4]
        times = int(count) if count.isdecimal() else WORDS.get(count) or chinese_number(count) or 0
        cards = f" {card}" * times + " "
        plain = plain[: found.start()] + cards + plain[found.end() :]
        first, last = places[found.start()], places[found.end() - 1]
        places[found.start() : found.end()] = [first] * (len(cards) - 1) + [last]
    return Excerpt(question.text, plain, places)
