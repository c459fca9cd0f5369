"""Pictures as descriptions, which are cheap to store and compare. `draw` turns one into bytes."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Cards:
    """A hand of two to eight cards, laid out in this order above its target."""

    cards: tuple[int, ...]
    target: int = 24


@dataclass(frozen=True)
class Tiles:
    """Countdown's tiles, two to eight, laid out in this order above their target."""

    tiles: tuple[int, ...]
    target: int


@dataclass(frozen=True)
class Chart:
    """Up to twelve weeks, oldest first: each Monday's ISO date, and the typical seconds if any."""

    weeks: tuple[tuple[str, float | None], ...]


Picture = Cards | Tiles | Chart
