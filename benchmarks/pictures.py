"""How long a picture takes to draw, and what it weighs: python benchmarks/pictures.py"""

import random
import statistics
import time
from collections.abc import Callable
from datetime import date, timedelta

from bot.views.pictures import Cards, Chart, Picture, Tiles
from bot.views.pictures.draw import draw

PICTURES = 200


def hand(rng: random.Random, count: int, highest: int) -> Cards:
    return Cards(tuple(rng.randint(0, highest) for _ in range(count)))


def chart(rng: random.Random) -> Chart:
    mondays = (date(2026, 1, 5) + timedelta(weeks=week) for week in range(12))
    return Chart(tuple((monday.isoformat(), rng.uniform(3, 120)) for monday in mondays))


def measure(name: str, pictures: list[Picture]) -> None:
    milliseconds, kilobytes = [], []
    for picture in pictures:
        start = time.process_time()
        kilobytes.append(len(draw(picture)) / 1000)
        milliseconds.append((time.process_time() - start) * 1000)
    print(
        f"{name:24} median {statistics.median(milliseconds):4.1f} ms, "
        f"slowest {max(milliseconds):4.1f} ms, largest {max(kilobytes):4.1f} KB"
    )


def main() -> None:
    rng = random.Random(24)
    kinds: dict[str, Callable[[], Picture]] = {
        "four cards": lambda: hand(rng, 4, 13),
        "five cards": lambda: hand(rng, 5, 13),
        "eight cards": lambda: hand(rng, 8, 13),
        "eight cards up to 9999": lambda: hand(rng, 8, 9999),
        "six tiles": lambda: Tiles(hand(rng, 6, 100).cards, rng.randint(101, 999)),
        "twelve weeks": lambda: chart(rng),
    }
    print(f"{PICTURES} random pictures of each kind; processor time, from a cold start")
    for name, make in kinds.items():
        measure(name, [make() for _ in range(PICTURES)])


if __name__ == "__main__":
    main()
