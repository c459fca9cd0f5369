"""Reading hands as people type them: `8383`, `3. 1 2 1 2`, `用3、3、8、8算24点`."""

import re
from dataclasses import replace
from itertools import count

from solver.hand import MAX_LENGTH, MAX_LIST_LENGTH, Hand, HandError, HandProblem, sorted_cards
from solver.text.cards import Excerpt, read_cards, unknown_word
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
    r"(?:(?<==\d\d)|(?<== \d\d)) +": 3,
    r" (?=\w+,\w)": 3,
}
_PAUSE = r"(?:[\s,;:()!?]|\.(?!\d))"
# An instruction that gives the target, once its words are gone.
_HEADING = re.compile(rf"{_PAUSE}*= *(\d+|[{CHINESE}]+)(?:{_PAUSE}+= *\1)?(?:{_PAUSE}+|$)")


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
    hands = []
    for item, heading in _under_headings(_unlabelled(items, target)):
        for hand in _hands(item, target if heading is None else heading):
            hands.append(hand if heading is None else replace(hand, has_target=True))
    return hands


def _under_headings(items: list[Excerpt]) -> list[tuple[Excerpt, int | None]]:
    """Each item with the target of the instruction before it, or else of one that ends the text."""
    read: list[tuple[Excerpt, int | None]] = []
    target, ends_text = None, False
    for item in items:
        if heading := _HEADING.match(item.plain):
            target = _target(item[heading.start(1) : heading.end(1)])
            item = item[heading.end() :]
        if re.search(r"[^\s,;:()!?.]", item.plain):
            read.append((item, target))
        ends_text = bool(heading) and not item.plain
    if ends_text:
        read = [(item, target if own is None else own) for item, own in read]
    return read or [(items[-1][:0], None)]


def _hand(cards: tuple[int, ...], stated: int | None, target: int) -> Hand:
    hand = Hand(cards, target if stated is None else stated, stated is not None)
    sorted_cards(hand.cards, hand.target)
    return hand


def _lines(whole: Excerpt) -> list[Excerpt]:
    """Lines part hands, unless each has one card, or they are four cards laid out in a square."""
    title = re.match(r"\s*+(?=.*[^\W\dajqk])[^\d\n]*: *\n", whole.plain)
    whole = whole[title.end() :] if title else whole
    # A line with only a target is for the hand above, unless the text puts targets first.
    is_above = _HEADING.match(whole.plain)
    lines = whole.split("\n" if is_above else r"(?m)(?<!=)\n(?![ \n]*=)|\n(?![ \n]*=| *\d{1,3} *$)")
    sizes = [_size(line) for line in lines]
    if set(filter(None, sizes)) <= {1} or sizes == [2, 2]:
        return [whole]
    return [line for line in lines if not re.fullmatch(r" *\d\d?[.)] *", line.plain)]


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
    is_list = all(_size(item) != 1 and not re.match(r" *\d+\. ", item.plain) for item in items)
    return items if is_list and rest.typed else [line]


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
    if first := re.match(r"(\d{1,3}) *=(?=[ ,(]*\w+[ ,]+\w)", part.plain):
        return part[first.end() :].stripped(" ,:?."), _target(part[: first.end(1)])
    if mark := re.search(r"=[= ]*>?|-+>|→|\.{3,}(?= *\d+$)", part.plain):
        wanted = part[mark.end() :].split(rf"{_PAUSE}+")
        if wanted[1:]:
            read_cards(part[: mark.start()].stripped(" ,.?;:"))  # a fault among them comes first
            _refuse_after_target(part, part[mark.end() :], wanted[1:])
        return part[: mark.start()].stripped(" ,.?;:"), _target(wanted[0]) if wanted else None
    last = re.fullmatch(r"([ :|]*[^:|]+)[:|] *(\d+)", part.plain)
    if last and _size(cards := part[: last.end(1)]) > 1:
        return cards, int(last[2])
    return part, None


def _refuse_after_target(part: Excerpt, after_mark: Excerpt, rest: list[Excerpt]) -> None:
    """Only the same target may follow a target."""
    for word in rest:
        if re.search(rf"[^\W\d{CHINESE}]", word.plain):
            raise unknown_word(word)
    if len({word.plain for word in after_mark.split(rf"(?:{_PAUSE}|=)+")}) > 1:
        raise HandError(HandProblem.AMBIGUOUS, part.typed)


def _target(word: Excerpt) -> int:
    written = word.plain.removesuffix(".0")
    target = None if written.strip(CHINESE) else chinese_number(written)
    if target is None and not written.isdecimal():
        if re.match(r"\d+[\u3400-\u9fff]", written):
            raise unknown_word(word)
        raise HandError(HandProblem.BAD_TARGET, word.typed)
    return int(written) if target is None else target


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
    return len(re.findall(r"[^\s,;:|()?!.][^\s,;:|()?!]*", re.sub(r"= *\w*", " ", part.plain)))
