"""Reading hands as people type them: `8383`, `3. 1 2 1 2`, `用3、3、8、8算24点`."""

import re
from itertools import count

from solver.hand import MAX_LENGTH, MAX_LIST_LENGTH, Hand, HandError, HandProblem, sorted_cards
from solver.text.cards import Excerpt, read_cards
from solver.text.numerals import CHINESE, chinese_number
from solver.text.question_words import without_wording
from solver.text.symbols import traced

# Most hands are this plain, and need no more reading than a split.
_CARD = "(?:0|[1-9][0-9]{0,2})"
_BARE = re.compile(rf"({_CARD}( |, ?|\t|;){_CARD}(?:\2{_CARD}){{0,6}})(?: = ([0-9]{{1,9}}))?")
# Marks that part hands, and the fewest cards that must stand on each side for them to do so.
_BETWEEN_HANDS = {
    ";": 2,
    r"\|": 3,
    r"(?<=\))\W{0,3}?(?=\()": 2,
    r"[,./] ": 3,
    ",": 3,
    r" {3,}": 4,
    r" (?=\w+,\w)": 3,
}


def read_hand(text: str, target: int = 24) -> Hand:
    """Read `8 3 8 3`, `8383`, `[A, J, Q, 10]` or `25 50 75 100 3 6 = 952`."""
    if len(text) > MAX_LENGTH:
        raise HandError(HandProblem.TOO_LONG)
    hands = read_hands(text, target)
    if len(hands) > 1:
        raise HandError(HandProblem.SEVERAL, str(len(hands)))
    return hands[0]


def read_hands(text: str, target: int = 24) -> list[Hand]:
    """Read one hand or more, parted by lines, semicolons, brackets or a list's numbers."""
    if len(text) > MAX_LIST_LENGTH:
        raise HandError(HandProblem.TOO_LONG)
    if bare := _BARE.fullmatch(text):
        cards = tuple(map(int, bare[1].split(bare[2])))
        return [_hand(cards, int(bare[3]) if bare[3] else None, target)]
    whole = without_wording(Excerpt(text, *traced(text)))
    items = [item for line in _lines(whole) for item in _numbered(line)]
    return [hand for item in _unlabelled(items, target) for hand in _hands(item, target)]


def _hand(cards: tuple[int, ...], stated: int | None, target: int) -> Hand:
    hand = Hand(cards, target if stated is None else stated, stated is not None)
    sorted_cards(hand.cards, hand.target)
    return hand


def _lines(whole: Excerpt) -> list[Excerpt]:
    """Lines part hands, unless each has one card, or they are four cards laid out in a square."""
    title = re.match(r"\s*+(?=.*[^\W\dajqk])[^\d\n]*: *\n", whole.plain)
    whole = whole[title.end() :] if title else whole
    lines = whole.split(r"(?m)(?<!=)\n(?![ \n]*=)|\n(?![ \n]*=| *\d{1,3} *$)")
    sizes = [_size(line) for line in lines]
    return [whole] if set(sizes) <= {1} or sizes == [2, 2] else lines


def _numbered(line: Excerpt) -> list[Excerpt]:
    """The items of a line such as `1) 3 3 8 8  2) 1 5 5 5`. In `3. 3. 8. 8.` all are cards."""
    first = re.match(r"[\s,]*(\(?)(\d{1,3})(\.(?!\d)|\)|,(?=\w+ +\w+ +\w))", line.plain)
    if not first or (first[3] == "," and "、" not in line[: first.end()].typed):
        return [line]
    items, rest = [], line[first.end() :]
    for number in count(int(first[2]) + 1):
        label = re.escape(f"{first[1]}{number}{first[3]}")
        if not (found := re.search(rf"(?<=[\s,;]){label}(?= *[\w(])", rest.plain)):
            break
        items.append(rest[: found.start()])
        rest = rest[found.end() :]
    items.append(rest)
    is_list = all(_size(item) > 1 and not re.match(r" *\d+\. ", item.plain) for item in items)
    return items if is_list else [line]


def _unlabelled(items: list[Excerpt], target: int) -> list[Excerpt]:
    """In `2: 1 5 5 5`, a number that is not the line's own could be meant as the target."""
    read = []
    for number, item in enumerate(items, start=1):
        if label := re.match(r" *(\d+) *:(?=[^:]*\w[ ,]+\w[^:]*$| *\w{4} *$)", item.plain):
            if int(label[1]) not in (number, target):
                raise HandError(HandProblem.AMBIGUOUS, item.typed)
            item = item[label.end() :]
        read.append(item)
    return read


def _hands(item: Excerpt, target: int) -> list[Hand]:
    hands = []
    for part in _apart(item):
        if len(part.typed) > MAX_LENGTH:
            raise HandError(HandProblem.TOO_LONG)
        cards, stated = _with_target(part)
        runs = cards.split(r"[\s,;]+")
        # 3388 1555 is two hands, but 1000 2000 is two cards, as is any pair with a large target.
        if stated is None and target < 1000 and len(runs) > 1 and all(map(_is_run, runs)):
            hands += [_hand(read_cards(run), None, target) for run in runs]
        else:
            numbers = read_cards(cards)
            _refuse_uneven(cards)
            hands.append(_hand(numbers, stated, target))
    return hands


def _apart(item: Excerpt) -> list[Excerpt]:
    """The hands of one line. A mark parts hands only where there are cards enough on each side."""
    for mark, least in _BETWEEN_HANDS.items():
        parts = item.split(mark)
        size = _words if "," in mark else _size  # 9999, 9999 may be two cards
        if len(parts) > 1 and all(size(part) >= least for part in parts):
            return [each for part in parts for each in _apart(part)]
    return [item]


def _with_target(part: Excerpt) -> tuple[Excerpt, int | None]:
    """The cards, and the target if it is given: `24 = 3 3 8 8`, `3 3 8 8 = 24`, `3 3 8 8 : 24`."""
    part = part.stripped(" \n.;!?,")
    first = re.match(r"(\d{1,3}) *=(?=[ ,(]*\w+[ ,]+\w)|= *(\w+)(?=[ ,:(?.]+\w)", part.plain)
    if first and not part.typed.startswith(("=", "＝")):
        return part[first.end() :].stripped(" ,:?."), _target(first[1] or first[2])
    if mark := re.search(r"=[= ]*>?|->|→", part.plain):
        wanted = part.plain[mark.end() :].strip(" \n,;:()").removesuffix(".0")
        return part[: mark.start()].stripped(" ,.?"), _target(wanted) if wanted else None
    last = re.fullmatch(r"([ :|]*[^:|]+)[:|] *(\d+)", part.plain)
    if last and _size(cards := part[: last.end(1)]) > 1:
        return cards, int(last[2])
    return part, None


def _target(word: str) -> int:
    target = None if word.strip(CHINESE) else chinese_number(word)
    if target is None and not word.isdecimal():
        raise HandError(HandProblem.BAD_TARGET, word)
    return int(word) if target is None else target


def _refuse_uneven(cards: Excerpt) -> None:
    """In `3 3 8 8, 24` or `[2, 3, 7, 50] 121`, the number that stands apart may be no card."""
    for mark in ("[;|:]", "[()]", ","):
        sizes = [_words(part) for part in cards.split(mark)]
        if len(sizes) > 1 and max(sizes) > 2 and sum(sizes) > 4:
            raise HandError(HandProblem.AMBIGUOUS, cards.typed)


def _is_run(word: Excerpt) -> bool:
    return bool(re.fullmatch(r"\(?(?:\d{4}(?<!00)|[1-9ajqk]{4})\)?", word.plain))


def _size(part: Excerpt) -> int:
    """About how many cards it holds, with a run such as 3388 or 3-3-8-8 as four."""
    run = r"\W*(?:(?!\d+00\b|\d{5})\w{4,}|\w+([-./])\w+\1\w+\1\w+)\W*"
    return 4 if re.fullmatch(run, part.plain.partition("=")[0]) else _words(part)


def _words(part: Excerpt) -> int:
    """How many words it has besides a target."""
    return len(re.findall(r"[^\s,;:|()?!]+", re.sub(r"= *\w*", " ", part.plain)))
