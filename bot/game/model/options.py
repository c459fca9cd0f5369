"""What can be chosen about a game."""

from dataclasses import dataclass, replace

from solver import Deck, Level

MAX_HANDS = 30


@dataclass(frozen=True)
class Options:
    mode: str = "race"
    hands: int = 5  # 0 for a run without end
    seconds: int = 90
    deck: Deck = Deck.FULL
    size: int = 4
    target: int = 24
    level: Level | None = None


@dataclass(frozen=True)
class Choice:
    """What the words after a command ask for. None leaves an option as the chat has it."""

    mode: str | None = None
    hands: int | None = None
    deck: Deck | None = None
    target: int | None = None
    level: Level | None = None
    own: str = ""  # cards of one's own, still as typed

    def over(self, options: Options) -> Options:
        chosen = {name: getattr(self, name, None) for name in vars(options)}
        return replace(options, **{name: v for name, v in chosen.items() if v is not None})

    @classmethod
    def of(cls, options: Options) -> "Choice":
        """The choice that gives the same game again."""
        o = options
        return cls(o.mode, o.hands or None, o.deck, o.target, o.level)
