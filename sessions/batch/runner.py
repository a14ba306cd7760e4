"""Playing a plan's games as a job, from wherever an earlier start left them."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from playground.game.engine import Game, play
from playground.game.record import Session
from playground.scoring import rate, unrated
from scenario_packs import get_pack
from sessions.batch import manifest
from sessions.batch.cluster import cluster
from sessions.batch.ids import digest
from sessions.batch.plan import Plan, PlannedGame
from sessions.jobs.budget import Halted, Usage
from sessions.jobs.models import Models, seat_players
from sessions.jobs.runner import NOT_RATED_YET, Job, OnChange, Outcome, Piece, require_usable
from sessions.store import Store


@dataclass(frozen=True)
class SavedGame:
    """What is on disk of one of a run's games."""

    finished: bool
    complete: bool
    """Whether it is finished and has all its ratings."""
    failed: bool
    """Whether a player or the judge has failed on it."""
    usage: Usage


def saved_games(store: Store, plan: Plan) -> dict[str, SavedGame]:
    rows = store.index(f"run-{digest(plan.name)}", "2", _index_row, set(plan.ids))
    return {
        game: SavedGame(finished, complete, failed, Usage(*usage))
        for game, (finished, complete, failed, usage) in rows.items()
    }


def _index_row(session: Session) -> tuple[bool, bool, bool, Usage]:
    header = session.header
    lacks_rating = header.rater and unrated(get_pack(header.pack), session, header.rater)
    failed = header.status == "failed" or any(rating.error for rating in session.ratings)
    return session.finished, session.finished and not lacks_rating, failed, Usage.of(session.calls)


async def run_plan(store: Store, plan: Plan, on_change: OnChange = lambda outcome: None) -> Outcome:
    """Play what is left of a run. Cancelling it, like killing it, loses no finished move."""
    settings = plan.settings
    require_usable(plan.specs, settings, here=settings.ray in (None, "local"))
    async with contextlib.AsyncExitStack() as stack:
        stack.enter_context(manifest.claim(store.home, plan.name, plan.identity, plan.default_prompt))
        saved, models = saved_games(store, plan), None
        if settings.ray and sum(game.complete for game in saved.values()) < len(plan.ids):
            opener = await stack.enter_async_context(cluster(settings.ray, settings.concurrency))
            models = Models(plan.prompts, opener)
        job = Job(store, settings, plan.name, on_change, models, copies=bool(settings.ray))
        await stack.enter_async_context(job)
        job.keep_checks(manifest.folder(store.home, plan.name) / "checks")
        _count_earlier(job.outcome, plan, saved)
        job.prepare(plan.specs)
        await job.run(() if job.outcome.complete else _pieces(job, plan, saved))
        return job.outcome


def _count_earlier(outcome: Outcome, plan: Plan, saved: dict[str, SavedGame]) -> None:
    for game_id, game in saved.items():
        outcome.budget.add(game.usage)
        if game.finished:
            outcome.done.add(game_id)
            if not game.complete:
                outcome.unrated[game_id] = NOT_RATED_YET
    outcome.total, outcome.earlier = len(plan.ids), outcome.finished


def _pieces(job: Job, plan: Plan, saved: dict[str, SavedGame]) -> Iterator[Piece]:
    """Games that failed before come last, so that they cannot use up the budget of the others."""
    retries: list[Piece] = []
    for planned in plan.games():
        game, piece = saved.get(planned.id), (planned.id, partial(_play, job, plan, planned))
        if game and game.complete:
            continue
        if game and game.failed:
            retries.append(piece)
        else:
            yield piece
    yield from retries


async def _play(job: Job, plan: Plan, planned: PlannedGame) -> None:
    store, outcome = job.store, job.outcome
    if store.has(planned.id):
        file = store.open(planned.id)
        game = None if file.session.finished else Game(planned.listed.pack, file.session)
    else:
        game = plan.start(planned)
        file = store.add(game.session)
    if game:
        with job.saving(file) as save:
            await play(game, seat_players(game, job.models), save)
    outcome.done.add(planned.id)
    if plan.judge:
        outcome.unrated[planned.id] = NOT_RATED_YET
        try:
            with job.saving(file) as save:
                judge = job.models.caller(plan.judge, planned.arm.judge_params)
                await rate(planned.listed.pack, file.session, judge, save)
            del outcome.unrated[planned.id]
        except Halted:
            raise
        except Exception as error:
            outcome.unrated[planned.id] = f"The judge failed. {job.explain(error)}"
