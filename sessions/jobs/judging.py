"""Having a judge model rate many saved games."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial

from playground.game.fields import Values
from playground.game.record import Actor, Session
from playground.pack import AnyPack
from playground.scoring import rate, unrated
from scenario_packs import get_pack
from sessions.jobs.runner import Job


async def judge_games(
    job: Job, games: Sequence[str], spec: str, again: bool = False, params: Values | None = None
) -> None:
    """Add the judge's missing ratings to these games, or with `again` rate them afresh."""
    job.prepare([spec])
    judge = job.models.caller(spec, params)

    async def judge_game(game: str) -> None:
        file = job.store.open(game)
        with job.saving(file) as save:
            await rate(get_pack(file.session.header.pack), file.session, judge, save, again)

    pieces = {game: partial(judge_game, game) for game in games}
    job.outcome.total = len(pieces)
    await job.run(pieces.items())


def to_judge(games: Iterable[tuple[AnyPack, Session]], rater: Actor, again: bool) -> list[str]:
    """The games that need this judge. Those that it has failed on come last."""
    failed_before = {
        session.id: any(rating.error and rating.rater == rater for rating in session.ratings)
        for pack, session in games
        if session.finished and (again or unrated(pack, session, rater.signature))
    }
    return sorted(failed_before, key=failed_before.__getitem__)
