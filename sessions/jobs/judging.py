"""Having a judge model rate many saved games."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from playground.errors import OthermindsError
from playground.models.base import ModelError
from playground.prompting.caller import Caller
from playground.scoring import rate
from scenario_packs import get_pack
from sessions.store import Store

CONCURRENCY = 4


@dataclass
class Judged:
    done: list[str] = field(default_factory=list)
    """The games that now have every rating that the judge can give."""
    failed: dict[str, str] = field(default_factory=dict)
    """Why each of these games does not."""
    stopped: str | None = None
    """The fault that every further call would have met. Games in neither list were left for another time."""


async def judge_games(
    store: Store,
    games: Sequence[str],
    judge: Caller,
    again: bool = False,
    concurrency: int = CONCURRENCY,
    on_game: Callable[[], None] = lambda: None,
) -> Judged:
    """Add the judge's missing ratings to these games, or with `again` rate them afresh.

    Each rating is saved as it arrives. One game's failure leaves the others to go on, unless it is fatal.
    """
    outcome, waiting = Judged(), iter(dict.fromkeys(games))

    async def work() -> None:
        for game in waiting:
            try:
                file = store.open(game)
                await rate(get_pack(file.session.header.pack), file.session, judge, file.save, again)
                outcome.done.append(game)
            except OthermindsError as error:
                if isinstance(error, ModelError) and error.fatal:
                    outcome.stopped = str(error)
                    for worker in workers:
                        if worker is not asyncio.current_task():
                            worker.cancel()
                    return
                outcome.failed[game] = str(error)
            on_game()

    async with asyncio.TaskGroup() as group:
        workers = [group.create_task(work()) for _ in range(min(concurrency, len(games)))]
    return outcome
