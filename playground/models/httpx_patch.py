"""Counting the bytes of a reply as they arrive. `tests/models/test_patches.py` fails if httpx changes.

LiteLLM gathers a body, or a line of a stream, however long it is, and every provider's comes through
`httpx.Response.aiter_bytes`. That method is replaced only while a call of ours is under way, and even then
other people's requests pass through it uncounted.
"""

from __future__ import annotations

import threading
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import httpx

_counter: ContextVar[Callable[[int], None] | None] = ContextVar("counter", default=None)
_lock = threading.Lock()
_calls_under_way = 0
_original = httpx.Response.aiter_bytes


async def _counted(self: httpx.Response, chunk_size: int | None = None) -> AsyncIterator[bytes]:
    count = _counter.get()
    async for piece in _original(self, chunk_size):
        if count:
            count(len(piece))
        yield piece


@contextmanager
def counting_bytes(count: Callable[[int], None]) -> Iterator[None]:
    """Tell `count` the size of each piece that this task receives. What it raises ends the reading."""
    _change_calls(1)
    token = _counter.set(count)
    try:
        yield
    finally:
        _counter.reset(token)
        _change_calls(-1)


def _change_calls(by: int) -> None:
    global _calls_under_way, _original
    with _lock:
        if not _calls_under_way:
            _original = httpx.Response.aiter_bytes
        _calls_under_way += by
        httpx.Response.aiter_bytes = _counted if _calls_under_way else _original  # type: ignore[method-assign]
