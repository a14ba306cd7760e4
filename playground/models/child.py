"""A child process that serves calls, and never outlives this one.

Both directions carry pickled `(call id, kind, value)`. The parent calls `download`, `quantise`, `start`,
`read_ahead` or `complete`, and may `cancel`. The child answers with any number of `event`s, then one `result`
or `error`.
"""

from __future__ import annotations

import asyncio
import contextlib
import itertools
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Any

from playground.models.base import ModelError
from playground.models.keys import key_like

_WORKER = (
    "import sys; sys.path[:] = sys.argv[2:]; from playground.models.worker import main; main(sys.argv[1])"
)
# Its input ends when this process does, however that happens. It is a process of its own because
# native code that is loading a model can keep every thread of the worker from running.
_GUARD = "import os, sys; os.read(0, 1); os.kill(int(sys.argv[1]), 9)"
_LARGEST_LOG = 1_000_000

Inbox = asyncio.Queue[tuple[str, Any]]


class Child:
    """Threads do the reading and writing, so a slow child never blocks an event loop."""

    def __init__(self, spec: str, log: Path | None = None) -> None:
        """With `log`, the child's output goes to that file, and it is given no keys to write there."""
        self._log = log
        self._calls: dict[int, tuple[asyncio.AbstractEventLoop, Inbox]] = {}
        self._ids = itertools.count()
        self._outbox: SimpleQueue[bytes] = SimpleQueue()
        self._ended = False
        self._killed = False
        env = {name: value for name, value in os.environ.items() if not (log and key_like(name))}
        # In sessions of their own, so that Ctrl+C in the terminal reaches neither.
        apart: dict[str, Any] = {"start_new_session": True, "stdin": subprocess.PIPE}
        if sys.platform == "win32":
            apart["creationflags"] = subprocess.CREATE_NO_WINDOW
        try:
            with _open_log(log) as output:
                command = [sys.executable, "-P", "-c", _WORKER, spec, *filter(None, sys.path)]
                self._worker = subprocess.Popen(
                    command, stdout=subprocess.PIPE, stderr=output, env=env, **apart
                )
                command = [sys.executable, "-I", "-S", "-c", _GUARD, str(self._worker.pid)]
                self._guard = subprocess.Popen(command, stdout=output, stderr=output, **apart)
        except OSError as error:
            raise ModelError(
                "setup",
                f"Cannot start the model's process: {error.strerror}. Close other programs and retry.",
            ) from None
        self._reader = threading.Thread(target=self._read, name="model reader", daemon=True)
        self._reader.start()
        threading.Thread(target=self._write, name="model writer", daemon=True).start()

    @property
    def alive(self) -> bool:
        return not (self._ended or self._killed)

    async def call(self, kind: str, value: Any, on_event: Callable[[Any], object]) -> Any:
        number, inbox = next(self._ids), Inbox()
        self._calls[number] = asyncio.get_running_loop(), inbox
        answer = "ended" if self._ended else "event"
        try:
            self._outbox.put(pickle.dumps((number, kind, value)))
            while answer == "event":
                answer, value = await inbox.get()
                if answer == "event":
                    on_event(value)
        finally:
            del self._calls[number]
            if answer == "event":
                self._outbox.put(pickle.dumps((number, "cancel", None)))
        if answer == "ended":
            where = f" It may have run out of memory; its log is {self._log}." if self._log else ""
            message = f"The model's process stopped (exit code {self._worker.returncode}).{where}"
            raise ModelError(
                "server" if kind == "complete" else "setup", f"{message} Retry to start it again."
            )
        if answer == "error":
            raise value
        return value

    def kill(self) -> None:
        self._killed = True
        self._worker.kill()

    async def aclose(self) -> None:
        self.kill()
        await asyncio.to_thread(self._reader.join)

    def _write(self) -> None:
        assert self._worker.stdin
        with contextlib.suppress(OSError), self._worker.stdin as pipe:
            while data := self._outbox.get():
                pipe.write(data)
                pipe.flush()

    def _read(self) -> None:
        assert self._worker.stdout
        with contextlib.suppress(Exception), self._worker.stdout as pipe:
            while True:
                self._deliver(*pickle.load(pipe))
        self._guard.kill()  # first, while the worker's id cannot pass to another process
        self._guard.communicate()
        self.kill()
        self._worker.wait()
        self._outbox.put(b"")
        self._ended = True
        for number in list(self._calls):
            self._deliver(number, "ended", None)

    def _deliver(self, number: int, kind: str, value: Any) -> None:
        if call := self._calls.get(number):
            loop, inbox = call
            with contextlib.suppress(RuntimeError):  # the caller's loop has closed
                loop.call_soon_threadsafe(inbox.put_nowait, (kind, value))


def _open_log(path: Path | None) -> IO[bytes]:
    if path:
        with contextlib.suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            return path.open("wb" if path.exists() and path.stat().st_size > _LARGEST_LOG else "ab")
    return open(os.devnull, "wb")
