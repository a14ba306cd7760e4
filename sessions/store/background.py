"""Long reading that is done in a thread, and that stops when nobody waits for it any more."""

from __future__ import annotations

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")
_unwanted: ContextVar[threading.Event | None] = ContextVar("unwanted", default=None)


class Unwanted(BaseException):
    """Unwinds work whose caller has gone. It is no Exception, so that no handler of faults catches it."""


def checkpoint() -> None:
    """Call this often in a long loop. Outside `in_background` it does nothing."""
    unwanted = _unwanted.get()
    if unwanted and unwanted.is_set():
        raise Unwanted


async def in_background(work: Callable[[], T]) -> T:
    """Cancelling this ends the work at its next checkpoint. Exiting never waits for it."""
    unwanted = threading.Event()
    outcome: Future[T] = Future()

    def run() -> None:
        _unwanted.set(unwanted)
        if outcome.set_running_or_notify_cancel():
            try:
                outcome.set_result(work())
            except BaseException as error:
                outcome.set_exception(error)

    threading.Thread(target=run, name="background", daemon=True).start()
    try:
        return await asyncio.wrap_future(outcome)
    finally:
        unwanted.set()
