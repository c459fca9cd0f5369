"""A limit on a rate."""


class Bucket:
    """Allows `rate` a second, and `burst` at once."""

    def __init__(self, rate: float, burst: float) -> None:
        self._interval = 1 / rate
        self._slack = (burst - 1) / rate
        self._full_at = 0.0

    def ready(self, now: float, overdraft: int = 0) -> float:
        ready = self._full_at - self._slack - overdraft * self._interval
        return ready if ready > now + 1e-5 else now  # sums of intervals are only so exact

    def spend(self, now: float) -> None:
        self._full_at = max(now, self._full_at) + self._interval

    def is_full(self, now: float) -> bool:
        return self._full_at <= now
