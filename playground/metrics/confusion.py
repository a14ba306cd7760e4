"""Cohen's kappa between two sets of yes-or-no answers, with the interval that other aggregates have."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from playground.metrics.aggregates import Estimate, count_units, resampling_weights, tail
from playground.metrics.labels import cohen_kappa


class Pair(NamedTuple):
    first: bool
    second: bool
    scenario: str
    participant: str | None = None


def kappa_estimate(pairs: Iterable[Pair], seed: int = 0) -> Estimate:
    """The interval resamples scenarios and, independently of them, participants."""
    given = list(pairs)
    value = cohen_kappa([pair.first for pair in given], [pair.second for pair in given])
    tables: defaultdict[tuple[str, str], list[int]] = defaultdict(lambda: [0] * 4)
    for pair in given:
        tables[pair.scenario, pair.participant or ""][2 * pair.first + pair.second] += 1
    clusters = sorted(tables)
    scenarios, people = [scenario for scenario, _ in clusters], [person for _, person in clusters]
    units = count_units(scenarios, people)
    if value is None or units < 2:
        return Estimate(value, n=len(given))

    import numpy as np

    weights = resampling_weights(scenarios, people, seed)
    counts = np.array([tables[key] for key in clusters], float)
    neither, second, first, both = (np.einsum("rc,c->r", weights, column) for column in counts.T)
    room = (both + first) * (first + neither) + (both + second) * (second + neither)
    kappas = 2 * (both * neither - first * second)[room > 0] / room[room > 0]
    beyond = tail(units)
    low, high = np.quantile(kappas, [beyond, 1 - beyond])
    return Estimate(value, float(low), float(high), len(given))
