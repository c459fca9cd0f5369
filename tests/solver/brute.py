"""A plain brute force that shares nothing with the solver, and keeps negative values."""

import ast
import operator
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations

SIGNS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
NODES = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}


def can_make(cards, target):
    """Replace any two numbers by any result, until one is left. Numbers are (top, bottom)."""

    def search(numbers):
        if len(numbers) == 1:
            return numbers[0][0] == target * numbers[0][1]
        for i, j in combinations(range(len(numbers)), 2):
            (a, b), (c, d) = numbers[i], numbers[j]
            rest = numbers[:i] + numbers[i + 1 : j] + numbers[j + 1 :]
            ad, bc, bd = a * d, b * c, b * d
            made = (ad + bc, bd), (ad - bc, bd), (bc - ad, bd), (a * c, bd), (ad, bc), (bc, ad)
            for number in made:
                if number[1] and search([*rest, number]):
                    return True
        return False

    return search([card.as_integer_ratio() for card in cards])


def parts(cards):
    places = range(len(cards))
    return {
        (tuple(cards[i] for i in left), tuple(cards[i] for i in places if i not in left))
        for size in range(1, len(cards))
        for left in combinations(places, size)
    }


@cache
def values(cards, whole=False):
    """Every value of the cards; with `whole`, only by steps that give whole numbers."""
    if len(cards) == 1:
        return {Fraction(cards[0])}
    found = {
        work(a, b)
        for left, right in parts(cards)
        for a in values(left, whole)
        for b in values(right, whole)
        for sign, work in SIGNS.items()
        if b or sign != "/"
    }
    return {value for value in found if value.denominator == 1 or not whole}


def answers(cards, target):
    """Every right answer that can be typed, fully bracketed."""
    rows = sorted(set(permutations(cards)))
    return [text for row in rows for value, text in in_order(row) if value == target]


@cache
def in_order(row):
    if len(row) == 1:
        return [(Fraction(row[0]), str(row[0]))]
    return [
        (work(a, b), f"({left}{sign}{right})")
        for cut in range(1, len(row))
        for a, left in in_order(row[:cut])
        for b, right in in_order(row[cut:])
        for sign, work in SIGNS.items()
        if b or sign != "/"
    ]


def evaluate(text):
    """The value and the sorted cards of ASCII arithmetic, by Python's own grammar."""

    def walk(node):
        if isinstance(node, ast.Constant):
            return Fraction(node.value), [node.value]
        (a, left), (b, right) = walk(node.left), walk(node.right)
        return SIGNS[NODES[type(node.op)]](a, b), left + right

    value, cards = walk(ast.parse(text, mode="eval").body)
    return value, sorted(cards)


def random_answer(rng, cards):
    """Some expression of all the cards, and its value."""
    pile = [(Fraction(card), str(card)) for card in cards]
    while len(pile) > 1:
        rng.shuffle(pile)
        (a, left), (b, right) = pile.pop(), pile.pop()
        sign = rng.choice("+-*/" if b else "+-*")
        pile.append((SIGNS[sign](a, b), f"({left}{sign}{right})"))
    return pile[0]


def choices(cards, rules):
    """The sets of cards that an answer may use."""
    sizes = [len(cards)] if rules.all_cards else range(1, len(cards) + 1)
    return {choice for size in sizes for choice in combinations(sorted(cards), size)}


@cache
def school_values(cards):
    """Every value of the cards by steps that are whole and not negative."""
    if len(cards) == 1:
        return set(cards)
    found = set()
    for left, right in parts(cards):
        for a in school_values(left):
            for b in school_values(right):
                found |= {a + b, a * b, a - b if a >= b else a + b}
                if b and a % b == 0:
                    found.add(a // b)
    return found


def fewest_cards(cards, rules):
    """For each value that the rules allow, the fewest cards that make it."""
    made = school_values if rules.whole else values
    most_first = sorted(choices(cards, rules), key=len, reverse=True)
    return {value: len(choice) for choice in most_first for value in made(choice)}


def steps(text):
    """Each step of ASCII arithmetic as (left, sign, right, value)."""
    return [
        (
            evaluate(ast.unparse(node.left))[0],
            NODES[type(node.op)],
            evaluate(ast.unparse(node.right))[0],
            evaluate(ast.unparse(node))[0],
        )
        for node in ast.walk(ast.parse(text, mode="eval"))
        if isinstance(node, ast.BinOp)
    ]


def is_whole(text):
    return all(value >= 0 and value.denominator == 1 for *_, value in steps(text))
