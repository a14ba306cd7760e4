"""A real `study serve` on loopback, and a scripted participant. For tests and benchmarks."""

from __future__ import annotations

import asyncio
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

import aiohttp
import psutil
import pyte
import yaml

from screens.study.serve.entry import Admission
from sessions.store import Store
from sessions.study import Study

ROOT = Path(__file__).parents[2]
CODE = "C0FFEE42"


def write_study(folder: Path, partner: str = "baseline", **keys: Any) -> Path:
    design = {
        "name": "trial",
        "title": "A study of negotiation",
        "consent": "We record what you type.",
        "instructions": "Reach a good deal.",
        "scenarios": ["side/espresso-machine"],
        "seats": ["agent"],
        "beliefs": "off",
        "conditions": {"only": {"partner": partner}},
        "debrief": "Your partner was a program.",
        "completion": {"code": CODE},
    }
    path = folder / "study.yaml"
    path.write_text(yaml.safe_dump(design | keys))
    return path


class Served:
    def __init__(self, file: Path, *flags: str) -> None:
        self._file, self._flags, self.port = file, flags, 0
        self.log = file.with_name("server.log")

    def __enter__(self) -> Served:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        try:
            self.process.communicate(timeout=30)
        finally:
            self.process.kill()

    def start(self) -> None:
        """Again on the same port, if it has run before."""
        command = [
            sys.executable,
            "-m",
            "screens",
            "study",
            "serve",
            str(self._file),
            "--port",
            str(self.port),
        ]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*command, *self._flags], stdout=subprocess.PIPE, stderr=log, text=True, cwd=self._file.parent
            )
        assert self.process.stdout
        self.study_link = next((line.strip() for line in self.process.stdout if line.startswith("http")), "")
        assert self.study_link, self.log.read_text()
        self.port = psutil.Process(self.process.pid).net_connections()[0].laddr.port
        self.url = f"http://127.0.0.1:{self.port}"
        self.study = Study.saved(Store(), yaml.safe_load(self._file.read_text())["name"])

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()

    def link(self, number: int) -> str:
        return Admission(self.study, self.url).personal_link(number)

    def participants(self) -> list[psutil.Process]:
        found = []
        for child in psutil.Process(self.process.pid).children():
            try:
                found += [child] * ("serve.participant" in " ".join(child.cmdline()))
            except psutil.NoSuchProcess:
                continue
        return found


class Display:
    """What a terminal shows, given what was written to it."""

    def __init__(self, width: int = 110, height: int = 34) -> None:
        self.screen = pyte.Screen(width, height)
        self.feed = pyte.ByteStream(self.screen).feed

    @property
    def lines(self) -> list[str]:
        cells, columns = self.screen.buffer, range(self.screen.columns)
        return ["".join(cells[y][x].data or " " for x in columns) for y in range(self.screen.lines)]

    def find(self, text: str) -> tuple[int, int] | None:
        """The column and row of its last appearance."""
        places = [(line.rfind(text), row) for row, line in enumerate(self.lines) if text in line]
        return places[-1] if places else None


class Visitor:
    """Does over a websocket what the page does."""

    def __init__(self, served: Served, link: str, patience: float = 90) -> None:
        self._served, self._link, self._patience = served, link, patience

    async def __aenter__(self) -> Visitor:
        self.http = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))
        async with self.http.get(self._link) as response:
            self.page, self.status, self.text = str(response.url), response.status, await response.text()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.http.close()

    async def connect(self, origin: str | None = None) -> None:
        self.display = Display()
        self.told: dict[str, Any] = {}
        self.socket = await self.http.ws_connect(
            f"{self.page}ws?width=110&height=34", origin=origin or self._served.url
        )
        self._changed = asyncio.Event()
        self._reading = asyncio.create_task(self._read())
        await self.socket.send_json(["focus"])

    async def _read(self) -> None:
        async for message in self.socket:
            if message.type == aiohttp.WSMsgType.BINARY:
                self.display.feed(message.data)
            elif message.type == aiohttp.WSMsgType.TEXT:
                self.told.update([json.loads(message.data)])
            self._changed.set()
        self._changed.set()

    async def closed(self) -> str:
        """The notice that came with the end of the connection."""
        await asyncio.wait_for(self._reading, self._patience)
        return str(self.told.get("notice", {}).get("text", ""))

    async def see(self, text: str) -> tuple[int, int]:
        try:
            async with asyncio.timeout(self._patience):
                while not (place := self.display.find(text)):
                    if self._reading.done():
                        raise ConnectionError(f"Closed before '{text}' appeared: {self.told}")
                    self._changed.clear()
                    await self._changed.wait()
        except TimeoutError:
            raise TimeoutError("\n".join([f"'{text}' never appeared:", *self.display.lines])) from None
        return place

    async def type(self, text: str) -> None:
        await self.socket.send_json(["stdin", text])

    async def click(self, text: str) -> None:
        x, y = await self.see(text)
        await self.type(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    async def begin(self) -> None:
        await self.click("I agree to take part")
        await self.click("Continue")
        await self.see("Walk away")
