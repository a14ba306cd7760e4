"""Running a pack's named tool as a batch is run: under a name, within a budget, from where it stopped."""

from __future__ import annotations

import asyncio
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from playground.errors import InputError
from playground.game.fields import Values
from playground.models import open_model, parse_spec
from playground.models.base import Model
from playground.pack import AnyPack
from playground.pack.tools import ToolRequest
from playground.prompting.prompts import Prompts
from playground.text import listing
from scenario_packs import Listed, find_scenarios
from scenario_packs.loading.plugins import working_packs
from sessions.batch import manifest
from sessions.batch.plan import digest, run_name
from sessions.batch.settings import Price
from sessions.jobs.gate import PATIENCE, Gate, Meter
from sessions.jobs.models import Models, actor, require_downloaded, require_priced
from sessions.jobs.workshop import SavedWorkshop, Tally
from sessions.store import Store


@dataclass(frozen=True)
class ToolRun:
    tool: str
    out: Path
    models: Mapping[str, str]
    """A spec for each part."""
    scenarios: str | None = None
    options: Values = field(default_factory=dict)
    params: Values = field(default_factory=dict)
    name: str | None = None

    # These, like `out`, may differ when a run is resumed.
    attempts: int = 3
    concurrency: int = 8
    max_cost: float | None = None
    price: Price | None = None


async def run_tool(store: Store, run: ToolRun, on_change: Callable[[Tally], None] = lambda _: None) -> Tally:
    """Do what is left. Cancelling it, like killing it, loses no finished call."""
    listed = [] if run.scenarios is None else find_scenarios(run.scenarios, store.home.scenario_folders)
    pack, prompts = _pack(run.tool, listed), Prompts(store.home.prompts)
    cast = {part: actor(spec) for part, spec in run.models.items()}
    job = pack.tools()[run.tool](
        ToolRequest([each.scenario for each in listed], cast, run.options, run.attempts)
    )
    _check(run, {held.name for held in cast.values() if held.kind == "model"})
    content = sorted(digest(each.scenario.model_dump(mode="json", exclude_defaults=True)) for each in listed)
    identity = {
        "tool": f"{pack.name} {run.tool}",
        "scenarios": f"{len(content)} scenarios, digest {digest(content)}",
        **{part: held.name for part, held in cast.items()},
        "options": run.options,
        "sampling": run.params,
        "prompts": prompts.version,
    }
    name = f"{run.tool}-{digest(identity)[:6]}" if run.name is None else run_name(run.name)
    tally = Tally(name, Meter(run.max_cost, run.price))

    def gated(spec: str) -> Model:
        return Gate(open_model(spec), 1 if parse_spec(spec).kind == "local" else run.concurrency, tally.meter)

    with manifest.claim(store.home, name, identity):
        models, room = Models(prompts, gated, PATIENCE), asyncio.Semaphore(run.concurrency)
        workshop = SavedWorkshop(store, pack, models, run.params, run.out, tally, room, on_change)
        workshop.count_earlier()
        try:
            await job(workshop)
        finally:
            await models.release()
    if tally.failed:
        tally.stopped = tally.meter.halted
    return tally


def _pack(tool: str, listed: list[Listed]) -> AnyPack:
    able = {pack.name: pack for pack in working_packs() if tool in pack.tools()}
    takes = {name: pack.sources or (name,) for name, pack in able.items()}
    names = [name for name in able if all(each.pack.name in takes[name] for each in listed)]
    if len(names) != 1:
        sets = listing([source for sources in takes.values() for source in sources])
        raise InputError(f"`{tool}` takes the scenarios of one pack that it suits. Name a set from {sets}.")
    return able[names[0]]


def _check(run: ToolRun, specs: set[str]) -> None:
    nearest = next(path for path in (run.out, *run.out.absolute().parents) if os.path.lexists(path))
    if not (os.path.isdir(nearest) and os.access(nearest, os.W_OK | os.X_OK)):
        raise InputError(f"{nearest} is not a folder that can be written to. Give another --out.")
    require_downloaded(specs)
    if run.max_cost is not None and not run.price:
        require_priced(specs)
