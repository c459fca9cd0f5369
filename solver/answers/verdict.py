"""What `check` and `grade` say of an answer."""

import re
from dataclasses import dataclass, field
from fractions import Fraction

from solver.answers.brackets import rebracketed
from solver.answers.reasons import Reason, WrongValue
from solver.expression import Expression, Number
from solver.hand import MAX_LENGTH
from solver.rules import USUAL, Rules
from solver.text.dictation import in_signs, numbers_in
from solver.text.markup import undressed
from solver.text.symbols import plain
from solver.text.tokens import Kind, cut, ends_operand, neighbours


@dataclass(frozen=True, slots=True)
class Verdict:
    """`expression` is set whenever the answer could be worked out. A right claim that there is
    no way has none."""

    reason: Reason | None = None
    expression: Expression | None = None
    # The part of the message that was judged.
    text: str = field(default="", compare=False)
    target: int = field(default=24, compare=False, repr=False)
    rules: Rules = field(default=USUAL, compare=False, repr=False)
    # The numbers on the table, if the steps are true and lawful but not yet a whole answer.
    left: tuple[Number, ...] = field(default=(), compare=False, repr=False)
    in_steps: bool = field(default=False, compare=False, repr=False)
    # Whether the message holds words that are no part of its arithmetic.
    has_words: bool = field(default=False, compare=False, repr=False)
    # The hand that it was judged against, in order. With no hand, the expression's own numbers.
    cards: tuple[int, ...] = field(default=(), compare=False, repr=False)

    @property
    def ok(self) -> bool:
        return self.reason is None

    def __bool__(self) -> bool:
        return self.ok

    @property
    def value(self) -> Fraction | None:
        """What the answer makes, if it keeps every rule, whether or not that is the target."""
        is_lawful = self.reason is None or isinstance(self.reason, WrongValue)
        return self.expression.value if is_lawful and self.expression else None

    @property
    def bracketed(self) -> Expression | None:
        """The answer with the brackets that would have made it right, if there are such."""
        if isinstance(self.reason, WrongValue) and self.expression and not self.in_steps:
            return rebracketed(self.expression, self.target, self.rules)
        return None

    @property
    def numbers(self) -> tuple[int, ...]:
        """The whole numbers in `text`."""
        return numbers_in(self.text)

    @property
    def is_arithmetic(self) -> bool:
        """Whether `text` has a sign that no score, range, time, date or phone number has."""
        text = undressed(self.text[:MAX_LENGTH])
        return bool(re.search(r"[\d/:-]\(|\)[/:-]", plain(text))) or any(
            ends_operand(before)
            and (token.kind is Kind.SIGN or token.word == "除")
            and text[token.start : token.stop] not in "-–—/:－／："
            for before, token, _ in neighbours(in_signs(cut(text)))
        )
