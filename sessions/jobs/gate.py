"""What stands between a run's games and a model: a limit that backs off, and a budget."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from playground.errors import OthermindsError
from playground.models.base import Listener, Model, ModelError, Reply, Request
from playground.prompting.caller import Patience
from sessions.batch.settings import Price

PATIENCE = Patience(retries=3, rate_limits=10, longest_wait=300)


class Halted(OthermindsError):
    """The run may make no further call. The game that asked stays as it is."""


@dataclass
class Meter:
    """What a run has used, over all the times it was started, and whether it may go on."""

    max_cost: float | None = None
    price: Price | None = None
    calls: int = 0
    tokens: int = 0
    cost: float = 0
    unpriced: bool = False
    """Whether some calls are missing from `cost`."""
    halted: str | None = None
    spent: bool = False
    """Whether it was the budget that halted the run."""

    def check(self) -> None:
        if not self.halted and self.max_cost is not None and self.cost >= self.max_cost:
            self.spent = True
            self.halted = f"It has cost ${self.cost:.4g}, which reaches --max-cost. Raise that to go on."
        if self.halted:
            raise Halted(self.halted)

    def count(self, reply: Reply) -> Reply:
        used = reply.tokens_in or 0, reply.tokens_out or 0
        if reply.cost is None and self.price and any(used):
            reply = replace(reply, cost=(used[0] * self.price.input + used[1] * self.price.output) / 1e6)
        self.calls += 1
        self.tokens += sum(used)
        self.cost += reply.cost or 0
        self.unpriced |= reply.cost is None and any(used)
        return reply


class Gate:
    """A model that takes a changing number of calls at once.

    It starts with one, so a wrong key is tried once, and doubles while all is well. A 429 halves the
    number and holds every call until Retry-After has passed; from then on it grows by one a round.
    """

    def __init__(self, model: Model, most: int, meter: Meter, halts: bool = True) -> None:
        self._halts = halts
        """Whether a fault that every call would meet stops all further calls."""
        self.spec, self.small = model.spec, model.small
        self._model, self._most, self._meter = model, most, meter
        self.limit = 1.0
        self._busy = 0
        self._halved_at: float | None = None
        self._closed_until = 0.0
        self._room = asyncio.Event()

    async def start(self, on_status: Callable[[str], None] | None = None) -> None:
        await self._model.start(on_status)

    async def aclose(self) -> None:
        await self._model.aclose()

    async def complete(
        self, request: Request, on_text: Listener | None = None, on_reasoning: Listener | None = None
    ) -> Reply:
        """Nothing is streamed: nobody watches a batch."""
        began = time.monotonic()
        try:
            reply = await self._model.complete(request)
        except ModelError as error:
            error.reply = self._meter.count(error.reply or Reply())
            if error.fatal and self._halts:
                self._meter.halted = self._meter.halted or str(error)
            elif error.fault == "rate_limit":
                self._back_off(began, error.retry_after)
            raise
        finally:
            self._busy -= 1
            self._room.set()
        self.limit = min(self.limit + (1 if self._halved_at is None else 1 / self.limit), self._most)
        return self._meter.count(reply)

    async def admit(self) -> None:
        """Wait for a place, which the `complete` that must follow gives up."""
        while True:
            self._meter.check()
            if (wait := self._closed_until - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            elif self._busy < int(self.limit):
                self._busy += 1
                return
            else:
                self._room.clear()
                await self._room.wait()

    def _back_off(self, began: float, retry_after: float | None) -> None:
        now = time.monotonic()
        if self._halved_at is None or began > self._halved_at:  # one burst of refusals halves it once
            self.limit, self._halved_at = max(self.limit / 2, 1), now
        if retry_after and retry_after > PATIENCE.longest_wait and self._halts:
            self._meter.halted = f"{self.spec} asks for a wait of {retry_after / 60:.0f} minutes."
        elif retry_after:
            self._closed_until = max(self._closed_until, now + min(retry_after, PATIENCE.longest_wait))
