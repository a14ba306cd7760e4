"""Reading the bytes of a reply as they arrive. `tests/models/test_patches.py` fails if httpx changes.

LiteLLM gathers a body, or a line of a stream, however long it is, and every provider's comes through
`httpx.Response.aiter_bytes`. That method is replaced only while a call of ours is under way, and even then
other people's requests pass through it untouched.
"""

from __future__ import annotations

import threading
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import httpx

from playground.models.tap import Tap

_tap: ContextVar[Tap | None] = ContextVar("tap", default=None)
_lock = threading.Lock()
_calls_under_way = 0
_original = httpx.Response.aiter_bytes


def _tapped(self: httpx.Response, chunk_size: int | None = None) -> AsyncIterator[bytes]:
    tap, pieces = _tap.get(), _original(self, chunk_size)
    return tap.read(self, pieces) if tap else pieces


@contextmanager
def tapping(tap: Tap) -> Iterator[None]:
    """Pass every body that this task receives through `tap`."""
    _change_calls(1)
    token = _tap.set(tap)
    try:
        yield
    finally:
        _tap.reset(token)
        _change_calls(-1)


def _change_calls(by: int) -> None:
    global _calls_under_way, _original
    with _lock:
        if not _calls_under_way:
            _original = httpx.Response.aiter_bytes
        _calls_under_way += by
        httpx.Response.aiter_bytes = _tapped if _calls_under_way else _original  # type: ignore[method-assign]
