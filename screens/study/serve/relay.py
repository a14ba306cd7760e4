"""Models that live in the server, for processes that hold no key.

Each participant's process inherits one end of a socket pair. It has no address, so nothing else can reach
it. A line of JSON goes each way for a call, and a process has one call under way at a time.
"""

from __future__ import annotations

import asyncio
import contextlib
import json
import socket
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from playground.errors import OthermindsError
from playground.models import Message, Model, ModelError, Reply, Request, parse_spec, redact
from playground.models.base import Listener, OutOfRoom
from sessions.jobs.budget import Halted
from sessions.jobs.gate import Gate
from sessions.study import Study
from sessions.study.study import study_models

_LONGEST_LINE = 8_000_000


class Relay:
    """The server's end: the study's own models, and its budget."""

    def __init__(self, study: Study, report: Callable[[str], None]) -> None:
        self._models = study_models(study, study.design.limits.at_once)
        self._report, self._reported = report, ""
        self._calls: set[asyncio.Task[dict[str, Any]]] = set()
        self._gates = {spec: self._models.gate(spec) for spec in study.specs}

    @property
    def spent(self) -> bool:
        budget = self._models.budget
        return budget.max_cost is not None and budget.cost >= budget.max_cost

    async def start(self) -> None:
        await asyncio.gather(*(gate.start(self._report) for gate in self._gates.values()))

    async def aclose(self) -> None:
        for call in self._calls:
            call.cancel()
        await self._models.release()

    async def serve(self, end: socket.socket) -> None:
        reader, writer = await asyncio.open_connection(sock=end, limit=_LONGEST_LINE)
        with contextlib.closing(writer), contextlib.suppress(OSError, ValueError):
            while line := await reader.readline():
                asked = json.loads(line)
                writer.write(_line({"id": asked["id"], **await self._answer(asked)}))
                await writer.drain()

    async def _answer(self, asked: dict[str, Any]) -> dict[str, Any]:
        if (gate := self._gates.get(asked["spec"])) is None:
            return self._failure(ModelError("not_found", "That model is no part of this study."))
        request = Request(
            tuple(Message(*each) for each in asked["messages"]), asked["schema"], asked["params"]
        )
        try:
            await gate.admit(request)
        except Halted:
            return self._failure(
                ModelError("auth", "The study has reached limits.spend. Raise that and restart to go on.")
            )
        # A call is paid for even if its participant leaves, so it runs on until it has been counted.
        call = asyncio.create_task(self._call(gate, request))
        self._calls.add(call)
        call.add_done_callback(self._calls.discard)
        return await asyncio.shield(call)

    async def _call(self, gate: Gate, request: Request) -> dict[str, Any]:
        try:
            return {"reply": asdict(await gate.complete(request))}
        except OthermindsError as error:
            return self._failure(error if isinstance(error, ModelError) else ModelError("setup", str(error)))

    def _failure(self, error: ModelError) -> dict[str, Any]:
        message = redact(str(error))
        if message != self._reported:
            self._report(message)
            self._reported = message
        return {
            "error": [error.fault, message, error.retry_after],
            "out_of_room": isinstance(error, OutOfRoom),
            "reply": error.reply and asdict(error.reply),
        }


class Line:
    """The participant's end."""

    def __init__(self, end: socket.socket) -> None:
        self._end, self._turn, self._number = end, asyncio.Lock(), 0
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    def open(self, spec: str) -> Model:
        return _Relayed(spec, self)

    async def call(self, spec: str, request: Request) -> Reply:
        async with self._turn:
            self._streams = self._streams or await asyncio.open_connection(
                sock=self._end, limit=_LONGEST_LINE
            )
            reader, writer = self._streams
            self._number += 1
            answer: dict[str, Any] = {}
            try:
                writer.write(_line({"id": self._number, "spec": spec, **asdict(request)}))
                while answer.get("id") != self._number:  # a cancelled call is still answered
                    answer = json.loads(await reader.readline())
            except (OSError, ValueError):
                raise ModelError("connection", "The study's server stopped. Start it again.") from None
        reply = Reply(**answer["reply"] or {})
        if "error" in answer:
            fault, message, retry_after = answer["error"]
            raise (OutOfRoom if answer["out_of_room"] else ModelError)(fault, message, retry_after, reply)
        return reply


class _Relayed:
    """Replies come whole, since a participant is shown nothing sooner."""

    def __init__(self, spec: str, line: Line) -> None:
        self.spec, self.small, self._line = spec, parse_spec(spec).kind == "local", line

    async def start(self, on_status: Callable[[str], None] | None = None) -> None:
        """The server started the model before it let anyone in."""

    async def complete(
        self, request: Request, on_text: Listener | None = None, on_reasoning: Listener | None = None
    ) -> Reply:
        return await self._line.call(self.spec, request)

    async def aclose(self) -> None:
        """Other participants are still using it."""


def _line(value: dict[str, Any]) -> bytes:
    return json.dumps(value).encode() + b"\n"
