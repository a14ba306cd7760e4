"""Scripted participants at once on loopback: pages, memory, and their moves through a kill -9 of the server.

The participants and the model's server run in this process, on the same cores as the study's server.
"""

import asyncio
import contextlib
import json
import random
import re
from collections import Counter
from collections.abc import Awaitable, Callable
from statistics import mean, median, quantiles
from typing import Any

import aiohttp
import psutil

from benchmarks.harness import figure, scratch_home
from tests.server import Server, fitting
from tests.study.serving import Page, Served, Visitor, write_study

LETTERS, ARRIVING_SECONDS, MOST_SECONDS = "abcdef", 30, 480
PAUSE_SECONDS, RETRY_SECONDS = (5, 15), (2, 12)


def echo(body: dict[str, Any]) -> str:
    """A reply that names the last message, so that the record shows what it answered."""
    last = max(re.findall(r"note-([a-z])", json.dumps(body["messages"])), default="")
    return str(fitting(body)).replace("A made-up", f"heard-{last}")


class Crowd:
    def __init__(self, served: Served, people: int) -> None:
        self._served, self._people = served, people
        self._all_playing = asyncio.Barrier(people)
        self.sent = self.answered = 0
        self.seconds: list[float] = []
        self.most_memory = 0.0

    async def take_part(self, number: int) -> None:
        rng = random.Random(number)
        await asyncio.sleep(rng.uniform(0, ARRIVING_SECONDS))
        async with Visitor(self._served.link(number)) as visitor:
            await visitor.begin()
            await self._all_playing.wait()
            for letter in LETTERS:
                await asyncio.sleep(rng.uniform(*PAUSE_SECONDS))
                await self._send(visitor, f"note-{letter}")
            self.seconds += visitor.seconds

    async def _send(self, visitor: Visitor, speech: str) -> None:
        form = visitor.page.posting("Send", {"speech": speech})
        self.sent += 1
        await _patiently(lambda: visitor.post(form))
        await _patiently(visitor.answered)
        self.answered += 1

    async def kill_half_way(self) -> None:
        while self.sent < self._people * len(LETTERS) / 2 or self.sent - self.answered < 3:
            await asyncio.sleep(0.005)
        figure(
            "at the kill: messages answered, and under way", f"{self.answered}, {self.sent - self.answered}"
        )
        self._served.kill()
        await asyncio.to_thread(self._served.start)

    async def watch_memory(self) -> None:
        while True:
            with contextlib.suppress(psutil.NoSuchProcess):
                server = psutil.Process(self._served.process.pid)
                used = sum(each.memory_info().rss for each in (server, *server.children(recursive=True)))
                self.most_memory = max(self.most_memory, used / 1e6)
            await asyncio.sleep(2)

    async def run(self) -> None:
        watching = asyncio.create_task(self.watch_memory())
        async with asyncio.timeout(MOST_SECONDS):
            await asyncio.gather(self.kill_half_way(), *(self.take_part(n + 1) for n in range(self._people)))
        watching.cancel()


async def _patiently(request: Callable[[], Awaitable[Page]]) -> None:
    """As the page's script does, it sends the same request again until the server is back."""
    while True:
        with contextlib.suppress(aiohttp.ClientError):
            await request()
            return
        await asyncio.sleep(random.uniform(*RETRY_SECONDS))


def main(people: int = 300) -> None:
    with scratch_home() as home, Server(echo) as model:
        with Served(write_study(home, model.spec, limits={"at_once": people})) as served:
            crowd = Crowd(served, people)
            asyncio.run(crowd.run())
        figure("participants in a game at once", str(people), "300")
        slow = quantiles(crowd.seconds, n=20)[-1]
        figure(f"of {len(crowd.seconds):,} pages, the median", f"{1000 * median(crowd.seconds):.0f} ms")
        figure("the slowest twentieth begins at", f"{1000 * slow:.0f} ms", "300 ms")
        figure("the slowest twentieth's mean", f"{1000 * mean(s for s in crowd.seconds if s >= slow):.0f} ms")
        figure("the slowest of all", f"{1000 * max(crowd.seconds):.0f} ms")
        figure("most memory of the server and its model (RSS)", f"{crowd.most_memory:.0f} MB", "1,000 MB")
        saved: Counter[tuple[str, str]] = Counter()
        persons = served.study.records.people()
        for person in persons:
            for move in served.study.store.load(person.games[0].id).moves:
                marks = re.findall(r"(?:note|heard)-[a-z]", json.dumps(move.values))
                saved.update((person.pseudonym, mark) for mark in set(marks))
        kinds = ("note", "heard")
        due = Counter(
            (p.pseudonym, f"{kind}-{letter}") for p in persons for kind in kinds for letter in LETTERS
        )
        figure("moves saved, theirs and the model's", str(saved.total()), str(people * len(LETTERS) * 2))
        figure("moves lost", str((due - saved).total()), "0")
        figure("moves doubled", str((saved - due).total()), "0")
