"""The server's hold on one participant's process. It overrides private parts of textual-serve."""

from __future__ import annotations

import asyncio
import contextlib
import fcntl
import json
import os
import socket
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from subprocess import PIPE

from aiohttp import web
from textual_serve.app_service import AppService
from textual_serve.download_manager import DownloadManager

from playground.errors import InputError
from screens.study.serve.participant import TICKET
from screens.study.serve.relay import Relay
from sessions.store.files import writing
from sessions.study import Entrant, Study

_MAIN = "import sys; sys.path[:] = sys.argv[1:]; from screens.study.serve.participant import main; main()"
_INHERITED = ("HOME", "LANG", "LC_ALL", "TZ", "LD_LIBRARY_PATH", "XDG_CACHE_HOME", "OTHERMINDS_CACHE")
_GRACE_SECONDS = 3


@dataclass(frozen=True)
class InheritedDescriptors:
    """The descriptors that each process inherits from the server."""

    lock: int
    lifeline: int


@contextlib.contextmanager
def inherited(study: Study) -> Iterator[InheritedDescriptors]:
    """Be the study's only server. Its processes share the lock, so a restart waits until they are gone."""
    path = study.store.home.locks / f"serve-{study.name.casefold()}.lock"
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
    lifeline, held = os.pipe()
    try:
        deadline = time.monotonic() + _GRACE_SECONDS
        while True:
            with contextlib.suppress(BlockingIOError):
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            if time.monotonic() > deadline:
                raise InputError(f"The study '{study.name}' is already being served. Stop that server first.")
            time.sleep(0.05)
        yield InheritedDescriptors(lock, lifeline)
    finally:
        for descriptor in (held, lifeline, lock):
            os.close(descriptor)


class Process(AppService):
    def __init__(
        self,
        study: Study,
        entrant: Entrant,
        browser: web.WebSocketResponse,
        relay: Relay,
        inherited: InheritedDescriptors,
    ) -> None:
        super().__init__(
            "",
            write_bytes=browser.send_bytes,
            write_str=browser.send_str,
            close=self.stop,
            download_manager=DownloadManager(),
        )
        self._study, self._entrant, self._relay, self._inherited = study, entrant, relay, inherited
        self._relaying: asyncio.Task[None] | None = None

    async def _open_app_process(self, width: int = 80, height: int = 24) -> asyncio.subprocess.Process:
        ours, theirs = socket.socketpair()
        self._relaying = asyncio.create_task(self._relay.serve(ours))
        ticket = {
            "data": str(self._study.store.home.data),
            "config": str(self._study.store.home.config),
            "faults": str(self._study.records.folder / "faults.log"),
            "study": self._study.name,
            "pseudonym": self._entrant.pseudonym,
            "recruiter": self._entrant.recruiter,
            "relay": theirs.fileno(),
            "lifeline": self._inherited.lifeline,
        }
        environment = {name: os.environ[name] for name in _INHERITED if name in os.environ} | {
            TICKET: json.dumps(ticket),
            "TEXTUAL_DRIVER": "textual.drivers.web_driver:WebDriver",
            "TEXTUAL_COLOR_SYSTEM": "truecolor",
            "TEXTUAL_FPS": "30",
            "TEXTUAL_ANIMATIONS": "none",
            "COLUMNS": str(width),
            "ROWS": str(height),
        }
        with theirs:
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-c", _MAIN, *map(os.path.abspath, sys.path)),
                stdin=PIPE,
                stdout=PIPE,
                stderr=PIPE,
                env=environment,
                pass_fds=(theirs.fileno(), self._inherited.lifeline, self._inherited.lock),
                start_new_session=True,
            )
        self._stdin = self._process.stdin
        return self._process

    async def ended(self) -> None:
        assert self._task
        await asyncio.wait([self._task])

    async def on_data(self, payload: bytes) -> None:
        with contextlib.suppress(ConnectionError):  # keep reading, or the process could not finish
            await super().on_data(payload)

    async def on_meta(self, data: bytes) -> None:
        """Only these two reach the browser: no file is ever delivered."""
        meta = json.loads(data)
        with contextlib.suppress(ConnectionError):
            if meta["type"] == "code":
                await self.remote_write_str(json.dumps(["code", meta["code"]]))
            elif meta["type"] == "open_url":  # in the same tab, where no pop-up blocker stops it
                await self.remote_write_str(json.dumps(["open_url", {"url": meta["url"], "new_tab": False}]))

    async def stop(self) -> None:
        """On return the process is gone."""
        if self._task and self._process:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_GRACE_SECONDS):
                    await self.send_meta({"type": "quit"})
                    await self.ended()
            if not self._task.done():
                with contextlib.suppress(ProcessLookupError):
                    self._process.kill()
                self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)
            self.stdin.close()
            await self._process.communicate()
        if self._relaying:
            self._relaying.cancel()
