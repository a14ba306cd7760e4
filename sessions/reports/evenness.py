"""Whether rows that stand side by side rest on the same games."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from playground.metrics import PoolKey
from playground.metrics.games import HUMAN
from playground.text import counted
from sessions.reports.pools import Pool


class Uneven(NamedTuple):
    warning: str
    in_common: Pool | None
    """The pool cut down to the games that all its neighbours finished too. None if there are none."""


def setting(pool: Pool) -> PoolKey:
    """What players must share to be compared."""
    return pool.key._replace(player="", variant="")


def uneven(pools: Iterable[Pool]) -> dict[Pool, Uneven]:
    """The pools whose neighbours finished other games. One that finished none does not count."""
    neighbours: defaultdict[tuple[PoolKey, str | None], list[Pool]] = defaultdict(list)
    for pool in pools:
        if pool.key.player != HUMAN:
            neighbours[setting(pool), pool.category].append(pool)
    return dict(found for group in neighbours.values() if len(group) > 1 for found in _among(group))


def _among(pools: list[Pool]) -> Iterator[tuple[Pool, Uneven]]:
    finished = {pool: pool.finished_matches for pool in pools if pool.finished_matches}
    if len(set(finished.values())) < 2:
        return
    common = frozenset.intersection(*finished.values())
    for pool, own in finished.items():
        failed = f" {pool.failed:,} more failed." if pool.failed else ""
        shared = f"{len(common):,} of them are" if common else "none of them is"
        warning = (
            f"This row rests on other games than its neighbours: it finished {counted(len(own), 'game')}, "
            f"and {shared} common to all.{failed}"
        )
        yield pool, Uneven(warning, pool.on_matches(common) if common else None)
