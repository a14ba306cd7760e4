"""The child's side of the protocol in `child`."""

from __future__ import annotations

import asyncio
import contextlib
import os
import pickle
import sys
import threading
import traceback
from collections.abc import Callable
from functools import cached_property
from typing import IO, Any

from playground.errors import OthermindsError
from playground.models.base import Model, ModelError, ReadsAhead
from playground.models.keys import redact
from playground.models.spec import parse_spec
from playground.text import one_line


class Worker:
    def __init__(self, spec: str, output: IO[bytes]) -> None:
        self._spec = parse_spec(spec)
        self._output = output
        self._writing = threading.Lock()
        self._tasks: dict[int, asyncio.Task[None]] = {}

    @cached_property
    def _model(self) -> Model:
        if self._spec.kind == "local":
            from playground.models.embedded import EmbeddedModel

            return EmbeddedModel(self._spec)
        from playground.models.hosted import HostedModel

        return HostedModel(self._spec, rehearse=True)

    def receive(self, number: int, kind: str, value: Any) -> None:
        if kind != "cancel":
            self._tasks[number] = asyncio.create_task(self._serve(number, kind, value))
            self._tasks[number].add_done_callback(lambda _: self._tasks.pop(number))
        elif number in self._tasks:
            self._tasks[number].cancel()

    def _send(self, number: int, kind: str, value: Any) -> None:
        data = pickle.dumps((number, kind, value))
        with self._writing:
            self._output.write(data)
            self._output.flush()

    async def _serve(self, number: int, kind: str, value: Any) -> None:
        try:
            self._send(
                number, "result", await self._do(kind, value, lambda e: self._send(number, "event", e))
            )
        except OthermindsError as error:
            self._send(number, "error", error)
        except asyncio.CancelledError:
            raise
        except BaseException as error:  # a panic in native code is not an Exception
            print(redact(traceback.format_exc()), file=sys.stderr)
            cause = one_line(redact(f"{type(error).__name__}: {error}"), 300)
            message = f"{self._spec.label} failed ({cause}). Retry, or change the model."
            self._send(number, "error", ModelError("server" if kind == "complete" else "setup", message))

    async def _do(self, kind: str, value: Any, emit: Callable[[Any], None]) -> object:
        if kind == "complete":
            request, stream = value
            if not stream:
                return await self._model.complete(request)
            return await self._model.complete(
                request, lambda piece: emit(("text", piece)), lambda piece: emit(("reasoning", piece))
            )
        if kind == "read_ahead":
            assert isinstance(self._model, ReadsAhead)
            await self._model.read_ahead(value)
            return None
        if kind == "quantise":
            from playground.models.loading import quantise

            return quantise(self._spec, emit)
        if kind == "start":
            await self._model.start(emit)
        else:
            from playground.models.fetch import fetch

            fetch(self._spec, lambda done, total: emit((done, total)))
        return None


def main(spec: str) -> None:
    # Keep the pipe to ourselves: whatever a library prints goes where standard error does.
    worker = Worker(spec, os.fdopen(os.dup(1), "wb"))
    os.dup2(2, 1)
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    with contextlib.suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            loop.call_soon_threadsafe(worker.receive, *pickle.load(sys.stdin.buffer))
    os._exit(0)
