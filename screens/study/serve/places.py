"""How many take part at once, and how fast each may ask for pages."""

from __future__ import annotations

import time
from collections import deque

KEPT_SECONDS = 90
"""An open page is heard from about twice a minute, or once while its tab is hidden."""
_REQUESTS_A_MINUTE = 240


class Places:
    """Newcomers are let in in the order in which they came, as places fall free."""

    def __init__(self, at_once: int) -> None:
        self._at_once = at_once
        self._held: dict[str, float] = {}
        self._queue: dict[str, float] = {}
        self._requests: dict[str, deque[float]] = {}

    def hold(self, who: str) -> None:
        """For someone who has begun. They are never made to wait."""
        self._held[who] = time.monotonic()
        self._queue.pop(who, None)

    def free(self, who: str) -> None:
        self._held.pop(who, None)
        self._queue.pop(who, None)

    def admit(self, who: str) -> bool:
        """Give a newcomer a place, or keep their turn in the queue."""
        now = time.monotonic()
        self._held = {each: at for each, at in self._held.items() if now - at < KEPT_SECONDS}
        self._queue = {each: at for each, at in self._queue.items() if now - at < KEPT_SECONDS}
        self._queue[who] = now
        if who in self._held or list(self._queue).index(who) < self._at_once - len(self._held):
            self.hold(who)
        return who in self._held

    def too_fast(self, who: str) -> bool:
        now, times = time.monotonic(), self._requests.setdefault(who, deque(maxlen=_REQUESTS_A_MINUTE))
        if len(times) == times.maxlen and now - times[0] < 60:
            return True
        times.append(now)
        return False

    def forget_the_absent(self) -> None:
        now = time.monotonic()
        self._requests = {who: times for who, times in self._requests.items() if now - times[-1] < 60}
