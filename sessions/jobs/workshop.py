"""Where a pack's tool works: its models, and the saving of all it does, so that nothing is done twice."""

from __future__ import annotations

import asyncio
import contextlib
import json
import os
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import TypeVar

from playground.errors import OthermindsError
from playground.game.engine import Game, play
from playground.game.fields import Field, Values
from playground.game.record import Actor, Session
from playground.models.base import Exchange, Message, ModelError
from playground.pack import AnyPack, Options, Scenario
from scenario_packs.common.drafting import GaveUp
from scenario_packs.loading.writer import to_yaml
from sessions.batch.plan import digest
from sessions.batch.runner import OUTAGE
from sessions.jobs.gate import Halted, Meter
from sessions.jobs.models import Models, seat_players
from sessions.store import Store
from sessions.store.files import StoreError, write_atomically

T = TypeVar("T")


@dataclass
class Tally:
    """Where a tool's run stands, earlier starts included."""

    name: str
    meter: Meter
    total: int = 0
    done: int = 0
    written: list[Path] = field(default_factory=list)
    discarded: Counter[str] = field(default_factory=Counter)
    failed: dict[str, str] = field(default_factory=dict)
    """Why each of these pieces failed. The next start tries them again."""
    given_up: dict[str, str] = field(default_factory=dict)
    """These used all their attempts."""
    stopped: str | None = None


@dataclass
class SavedWorkshop:
    store: Store
    pack: AnyPack
    models: Models
    params: Values
    out: Path
    tally: Tally
    room: asyncio.Semaphore
    on_change: Callable[[Tally], None]
    _silences: int = 0

    @property
    def mark(self) -> str:
        return digest(self.tally.name)[:6]

    def count_earlier(self) -> None:
        """Put what earlier starts used on the meter."""
        games = {game.id for game in self.store.games(self.tally.name)}
        used = self.store.index(f"tool-{digest(self.tally.name)}", "1", _used, games)
        calls = [call for game in used.values() for call in game]
        for path in self._answers.glob("*.json"):
            replies = [call["reply"] for call in _read(path).get("calls", [])]
            calls += [(reply["tokens_in"], reply["tokens_out"], reply["cost"]) for reply in replies]
        meter = self.tally.meter
        for tokens_in, tokens_out, cost in calls:
            meter.calls += 1
            meter.tokens += (tokens_in or 0) + (tokens_out or 0)
            meter.cost += cost or 0
            meter.unpriced |= cost is None and bool(tokens_in)

    async def answer(
        self, key: str, model: Actor, messages: Sequence[Message], fields: Sequence[Field]
    ) -> Values:
        path = self._answers / f"{digest(key)}.json"
        saved = {"key": key, "calls": [], **_read(path)}

        def log(exchange: Exchange) -> None:
            saved["calls"].append(asdict(exchange))
            if exchange.error:
                write_atomically(path, json.dumps(saved).encode())

        if "values" not in saved:
            saved["values"] = await self.models.caller(model.name, self.params).answer(messages, fields, log)
            write_atomically(path, json.dumps(saved).encode())
        return dict(saved["values"])

    async def play(
        self, key: str, scenario: Scenario, options: Options, cast: Mapping[str, Actor]
    ) -> Session:
        place = digest(self.tally.name, key)
        if self.store.has(game_id := f"s{place}"):
            file = self.store.open(game_id)
        else:
            header = {"id": game_id, "run": self.tally.name, "params": self.params}
            seed = int(place, 16) % 2**31
            file = self.store.add(Game.new(self.pack, scenario, options, cast, seed, **header).session)
        session, calls = file.session, len(file.session.calls)
        if not session.finished:
            game = Game(self.pack, session)
            try:
                await play(game, seat_players(game, self.models), file.save)
            except BaseException as error:
                if isinstance(error, ModelError):
                    session.header.status, session.header.failure = "failed", str(error)
                if len(session.calls) > calls:  # calls that came to nothing were still made, and paid for
                    with contextlib.suppress(StoreError):
                        file.save()
                raise
        return session

    async def attempt(self, label: str, work: Callable[[], Awaitable[T]]) -> T | None:
        tally, result = self.tally, None
        async with self.room:
            await asyncio.sleep(0)  # baselines never wait, and Ctrl+C must get through
            try:
                result = await work()
                tally.done += 1
                self._silences = 0
            except Halted as error:
                tally.stopped = str(error)
            except GaveUp as error:
                tally.given_up[label] = str(error)
            except OthermindsError as error:
                tally.failed[label] = str(error)
                silent = isinstance(error, ModelError) and (error.passing or error.fault == "request")
                self._silences = self._silences + 1 if silent else 0
                if self._silences >= OUTAGE and not tally.meter.halted:
                    tally.meter.halted = f"{OUTAGE} in a row failed. {error}"
        self.on_change(tally)
        return result

    def expect(self, pieces: int) -> None:
        self.tally.total += pieces
        self.on_change(self.tally)

    def discard(self, reason: str) -> None:
        self.tally.discarded[reason] += 1

    def write(self, scenario: Scenario) -> None:
        """A run always gives the same text, so a file that is there already is that, or a person's edit."""
        path = self.out / f"{scenario.id}.yaml"
        try:
            if not os.path.lexists(path):
                write_atomically(path, to_yaml(self.pack, scenario).encode())
            self.tally.written.append(path)
        except OthermindsError as error:
            self.tally.failed[scenario.id] = str(error)

    @property
    def _answers(self) -> Path:
        return self.store.home.data / "runs" / digest(self.tally.name)


def _used(session: Session) -> list[tuple[int | None, int | None, float | None]]:
    return [(call.tokens_in, call.tokens_out, call.cost) for call in session.calls]


def _read(path: Path) -> Values:
    try:
        return dict(json.loads(path.read_bytes()))
    except FileNotFoundError:
        return {}
    except (OSError, ValueError, TypeError):
        raise StoreError(f"{path} cannot be read. Restore it, or give the run another --name.") from None
