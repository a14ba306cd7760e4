"""Playing a plan's games, several at a time, from wherever an earlier start left them."""

from __future__ import annotations

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Callable, Iterator
from dataclasses import dataclass, field

from playground.errors import RulesChanged
from playground.game.engine import Game, play
from playground.game.record import Session
from playground.models import open_model, parse_spec
from playground.models.base import Model, ModelError
from playground.scoring import rate, unrated
from scenario_packs import get_pack
from sessions.batch import manifest
from sessions.batch.plan import Cell, Plan, digest
from sessions.jobs.gate import PATIENCE, Gate, Halted, Meter
from sessions.jobs.models import Models, require_downloaded, require_priced, seat_players
from sessions.store import GameFile, Store
from sessions.store.files import StoreError

OUTAGE = 20
"""A run stops when this many games in a row fail because nothing answers."""


@dataclass
class Outcome:
    """Where a run stands. `finished` and the meter include what earlier starts did."""

    name: str
    total: int
    meter: Meter
    finished: int = 0
    earlier: int = 0
    failed: dict[str, str] = field(default_factory=dict)
    """Why each of these games failed, or lacks a rating."""
    started: float = field(default_factory=time.monotonic)

    @property
    def stopped(self) -> str | None:
        """Why the run ended before it had tried every game."""
        return self.meter.halted if self.left or self.failed else None

    @property
    def left(self) -> int:
        return self.total - self.finished - len(self.failed)

    @property
    def complete(self) -> bool:
        return self.finished == self.total


def survey(store: Store, plan: Plan) -> tuple[Outcome, set[str]]:
    """What is on disk of this run, and the ids of the games that need nothing more."""
    settings = plan.settings
    outcome = Outcome(plan.name, len(plan.ids), Meter(settings.max_cost, settings.price))
    meter, done = outcome.meter, set()
    for game, row in store.index(f"run-{digest(plan.name)}", "1", _standing, set(plan.ids)).items():
        whole, calls, tokens, cost, unpriced = row
        meter.calls, meter.tokens, meter.cost = meter.calls + calls, meter.tokens + tokens, meter.cost + cost
        meter.unpriced |= unpriced
        if whole:
            done.add(game)
    outcome.finished = outcome.earlier = len(done)
    return outcome, done


def _standing(session: Session) -> tuple[bool, int, int, float, bool]:
    header, calls = session.header, session.calls
    whole = session.finished and not (header.judge and unrated(get_pack(header.pack), session, header.judge))
    tokens = sum((call.tokens_in or 0) + (call.tokens_out or 0) for call in calls)
    unpriced = any(call.cost is None and call.tokens_in for call in calls)
    return whole, len(calls), tokens, sum(call.cost or 0 for call in calls), unpriced


async def run_plan(
    store: Store, plan: Plan, on_change: Callable[[Outcome], None] = lambda _: None
) -> Outcome:
    """Play what is left of a run. Cancelling it, like killing it, loses no finished move."""
    _check_models(plan)
    with manifest.claim(store.home, plan.name, plan.identity):
        outcome, done = survey(store, plan)
        on_change(outcome)
        if not outcome.complete:
            async with _models(plan, outcome.meter) as models:
                waiting = (cell for cell in plan.cells() if cell.id not in done)
                await _Runner(store, plan, models, outcome, on_change).play_all(waiting)
        return outcome


def _check_models(plan: Plan) -> None:
    settings = plan.settings
    if settings.ray in (None, "local"):
        require_downloaded(plan.specs)
    if settings.max_cost is not None and not settings.price:
        require_priced(plan.specs)


@contextlib.asynccontextmanager
async def _models(plan: Plan, meter: Meter) -> AsyncIterator[Models]:
    settings = plan.settings
    async with contextlib.AsyncExitStack() as stack:
        opener: Callable[[str], Model] = open_model
        if settings.ray:
            from sessions.batch.cluster import cluster

            opener = await stack.enter_async_context(cluster(settings.ray, settings.concurrency))

        def gated(spec: str) -> Model:
            # The embedded model writes one reply at a time, and a queue would run into its deadline.
            alone = parse_spec(spec).kind == "local" and not settings.ray
            return Gate(opener(spec), 1 if alone else settings.concurrency, meter)

        models = Models(plan.prompts, gated, PATIENCE)
        stack.push_async_callback(models.release)
        yield models


@dataclass
class _Runner:
    store: Store
    plan: Plan
    models: Models
    outcome: Outcome
    on_change: Callable[[Outcome], None]
    silences: int = 0

    async def play_all(self, cells: Iterator[Cell]) -> None:
        async def work() -> None:
            while not self.outcome.meter.halted and (cell := next(cells, None)):
                await self._play(cell)
                self.on_change(self.outcome)
                await asyncio.sleep(0)  # baselines never wait, and Ctrl+C must get through

        workers = [asyncio.create_task(work()) for _ in range(self.plan.settings.concurrency)]
        try:
            await asyncio.gather(*workers)
        finally:
            for worker in workers:
                worker.cancel()
            await asyncio.wait(workers)

    async def _play(self, cell: Cell) -> None:
        try:
            game, file = self._open(cell)
        except (StoreError, RulesChanged) as error:
            self.outcome.failed[cell.id] = str(error)
            return
        session, calls = game.session, len(game.session.calls)

        def save() -> None:
            nonlocal calls
            file.save()
            calls = len(session.calls)
            self.on_change(self.outcome)

        try:
            await play(game, seat_players(game, self.models), save)
            if self.plan.judge:
                await rate(game.pack, session, self.models.caller(self.plan.judge), save)
        except ModelError as error:
            self._fail(session, error)
            save()
        except Halted:
            pass
        else:
            self.outcome.finished += 1
            self.silences = 0
        finally:
            if len(session.calls) > calls:  # calls that came to nothing were still made, and paid for
                with contextlib.suppress(StoreError):
                    file.save()

    def _open(self, cell: Cell) -> tuple[Game, GameFile]:
        if self.store.has(cell.id):
            file = self.store.open(cell.id)
            return Game(cell.listed.pack, file.session), file
        game = self.plan.game(cell)
        return game, self.store.add(game.session)

    def _fail(self, session: Session, error: ModelError) -> None:
        if not session.finished:
            session.header.status, session.header.failure = "failed", str(error)
        self.outcome.failed[session.id] = f"The judge failed. {error}" if session.finished else str(error)
        self.silences = self.silences + 1 if error.passing or error.fault == "request" else 0
        if self.silences >= OUTAGE and not self.outcome.meter.halted:
            self.outcome.meter.halted = f"{OUTAGE} games in a row failed. {error}"
