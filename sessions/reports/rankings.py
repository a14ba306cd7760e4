"""Which pools of games may stand in one leaderboard, and in what order."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from playground.metrics import Estimate, Metric, PoolKey
from playground.metrics.games import HUMAN
from sessions.reports.pools import Measure, Pool, difference, measures
from sessions.reports.references import reference_pools

GROUPS = ("blind", "exposed", "forked")


class Difference(NamedTuple):
    """The first player's value less the second's, on matched games."""

    first: Pool
    second: Pool
    measure: Measure
    estimate: Estimate


@dataclass(frozen=True)
class Ranking:
    pools: tuple[Pool, ...]
    measures: tuple[Measure, ...]
    matched: bool = False
    """People beside models, with every pool cut down to the scenarios that all have finished."""

    @property
    def key(self) -> PoolKey:
        return self.pools[0].key

    @property
    def evaluated(self) -> bool:
        return self.pools[0].games[0].evaluated == self.key.seat

    def varies(self, part: str) -> bool:
        return len({getattr(pool.key, part) for pool in self.pools}) > 1

    @property
    def uneven(self) -> bool:
        """Whether rows that invite comparison were scored on different scenarios."""
        played = {(pool.category, pool.scenarios) for pool in self.pools if pool.scenarios}
        return len(played) > len({category for category, _ in played})

    def ranked(self, measure: Measure, pools: Sequence[Pool] | None = None) -> list[Pool]:
        """Within each category and condition: the best first, then those with no value, then references."""
        sign = 1 if measure.metric.better == "lower" else -1

        def place(pool: Pool) -> tuple[object, ...]:
            value = pool.result(measure).value
            condition = "" if self.matched else setting(pool).condition
            rank = 0 if pool.reference else sign * (value or 0)
            return pool.category_order, condition, pool.reference, value is None and not pool.reference, rank

        return sorted(self.pools if pools is None else pools, key=place)

    @cached_property
    def references(self) -> list[Pool]:
        """Where people stand beside models, all have the same scenarios, so one set of references serves."""
        found = reference_pools(self.pools[:1] if self.matched else self.pools)
        return [pool for pool in found if any(map(pool.has, self.measures))]

    def with_references(self, measure: Measure) -> list[Pool]:
        return self.ranked(measure, [*self.pools, *(pool for pool in self.references if pool.has(measure))])

    def differences(self) -> Iterator[Difference]:
        if self.matched or not self.varies("entrant"):
            return
        for measure in self.measures:
            matches = {pool: pool.matches(measure) for pool in self.pools}
            for first, second in combinations(self.ranked(measure), 2):
                if (setting(first), first.category) == (setting(second), second.category):
                    estimate = difference(matches[first], matches[second])
                    if estimate.n:
                        yield Difference(first, second, measure, estimate)


def setting(pool: Pool) -> PoolKey:
    """What players must share to be compared."""
    return pool.key._replace(player="", variant="")


def rankings(pools: Sequence[Pool], metrics: Sequence[Metric], by_condition: bool) -> list[Ranking]:
    """People have rankings of their own, and stand beside models only in the matched ones."""
    tables: defaultdict[tuple[object, ...], list[Pool]] = defaultdict(list)
    for pool in pools:
        key = pool.key
        shared = (key.seat, key.partner, key.group) if by_condition else setting(pool)
        tables[shared, key.player == HUMAN].append(pool)
    found = [Ranking(tuple(table), tuple(measures(metrics, table))) for table in tables.values()]
    found += _matched(pools, metrics)
    return sorted((ranking for ranking in found if ranking.measures), key=_order)


def _order(ranking: Ranking) -> tuple[object, ...]:
    """The evaluated seat comes first. Within a seat: models, then people, then the two side by side."""
    key = ranking.key
    who = ranking.matched, key.player == HUMAN
    return not ranking.evaluated, key.seat, who, GROUPS.index(key.group), key.partner or "", key.condition


def _matched(pools: Sequence[Pool], metrics: Sequence[Metric]) -> Iterator[Ranking]:
    """What only a model or only a person has may differ. So may groups, which each row then names."""

    def task(pool: Pool) -> tuple[object, ...]:
        key = pool.key
        return key.seat, key.partner, key.partner_variants, key.options, key.scenario_source, pool.category

    unforked = [pool for pool in pools if pool.key.group != "forked"]
    for people in (pool for pool in unforked if pool.key.player == HUMAN):
        rivals: defaultdict[frozenset[str], list[Pool]] = defaultdict(list)
        for pool in unforked:
            if pool.key.player != HUMAN and task(pool) == task(people):
                rivals[pool.scenarios & people.scenarios].append(pool)
        for shared, models in rivals.items():
            if shared:
                table = tuple(pool.on(shared) for pool in (people, *models))
                yield Ranking(table, tuple(measures(metrics, table)), matched=True)
