"""What the operator can see of a running bot, in Prometheus's format."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector


class Metrics:
    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        self.updates = self._counter("updates", "Updates received from Telegram")
        self.applied = self._counter("requests", "Requests applied: updates, alarms and outcomes")
        self.faults = self._counter("faults", "Requests that failed and got an apology")
        self.sent = self._counter("replies", "Replies that Telegram has taken")
        self.dropped = self._counter("dropped_replies", "Replies that could not be delivered")
        self.throttled = self._counter("telegram_429s", "Calls that Telegram told to wait")
        self.handling = Histogram(
            "twentyfour_handling_seconds",
            "Time to apply and commit one batch of requests",
            registry=self.registry,
            buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
        )
        self.inbox_depth = self._gauge("inbox_depth", "Requests waiting to be applied")
        self.outbox_depth = self._gauge("outbox_depth", "Replies and errands not yet done")
        self.outbox_age = self._gauge("outbox_age_seconds", "Age of the oldest of those")
        self.live_games = self._gauge("live_games", "Matches and runs under way")
        self.sending = self._gauge("sending", "1 on the worker that sends replies")

    def _counter(self, name: str, meaning: str) -> Counter:
        return Counter(f"twentyfour_{name}", meaning, registry=self.registry)

    def _gauge(self, name: str, meaning: str) -> Gauge:
        return Gauge(f"twentyfour_{name}", meaning, registry=self.registry)
