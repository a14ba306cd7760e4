"""Means, pooled rates and paired differences, each with a seeded 95% cluster bootstrap interval."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from playground.errors import InputError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

RESAMPLES = 2000
_Cluster = tuple[str, str]
"""A scenario and a participant."""


class Sample(NamedTuple):
    """One game's value. For a rate, `value` is its numerator and `out_of` its denominator."""

    value: float
    scenario: str
    participant: str | None = None
    out_of: float = 1


class Estimate(NamedTuple):
    """With no samples there is no value. One scenario, or one participant, gives no interval."""

    value: float | None = None
    low: float | None = None
    high: float | None = None
    n: int = 0


def aggregate(samples: Iterable[Sample], seed: int = 0) -> Estimate:
    """The sum of the values over the sum of `out_of`: a mean, or a pooled rate.

    The interval resamples scenarios and, independently of them, participants. Order does not matter.
    """
    return _estimate([list(samples)], seed)


def paired_difference(pairs: Iterable[tuple[Sample, Sample]], seed: int = 0) -> Estimate:
    """The aggregate of the first of each pair, less that of the second. Pairs are resampled whole."""
    first, second = [], []
    for a, b in pairs:
        if a.scenario != b.scenario:
            raise InputError(f"A pair joins {a.scenario} with {b.scenario}. Pair games of one scenario.")
        if a.participant != b.participant:
            person = a.participant or b.participant
            a, b = a._replace(participant=person), b._replace(participant=person)
        first.append(a)
        second.append(b)
    return _estimate([first, second], seed)


def _estimate(sides: Sequence[Sequence[Sample]], seed: int) -> Estimate:
    totals = [_totals(side) for side in sides]
    if not all(any(chances for _, chances in side.values()) for side in totals):
        return Estimate()
    ratios = [math.fsum(t[0] for t in s.values()) / math.fsum(t[1] for t in s.values()) for s in totals]
    low, high = _interval(totals, seed)
    return Estimate(ratios[0] - sum(ratios[1:]), low, high, len(sides[0]))


def _totals(samples: Sequence[Sample]) -> dict[_Cluster, tuple[float, float]]:
    clusters: defaultdict[_Cluster, list[Sample]] = defaultdict(list)
    for sample in samples:
        if not (math.isfinite(sample.value) and 0 <= sample.out_of < math.inf):
            raise InputError(f"{sample} cannot be aggregated. Leave out games that have no finite value.")
        clusters[sample.scenario, sample.participant or ""].append(sample)
    return {
        key: (math.fsum([s.value for s in members]), math.fsum([s.out_of for s in members]))
        for key, members in clusters.items()
    }


def _interval(
    sides: Sequence[dict[_Cluster, tuple[float, float]]], seed: int
) -> tuple[float, float] | tuple[None, None]:
    clusters = sorted(key for key in sides[0] if any(side[key][1] for side in sides))
    scenarios, people = zip(*clusters, strict=True)
    if len(set(scenarios)) < 2 or (any(people) and len(set(people)) < 2):
        return None, None

    import numpy as np

    weights = (
        cluster_weights(len(clusters), seed, 0)
        if not any(people)
        else crossed_weights(scenarios, people, seed)
    )
    sums = [
        [np.einsum("rc,c->r", weights, np.array([side[key][part] for key in clusters])) for part in (0, 1)]
        for side in sides
    ]
    usable = np.all([chances > 0 for _, chances in sums], axis=0)
    ratios = [hits[usable] / chances[usable] for hits, chances in sums]
    low, high = np.quantile(ratios[0] - sum(ratios[1:]), [0.025, 0.975])
    return float(low), float(high)


def crossed_weights(scenarios: Sequence[str], people: Sequence[str], seed: int) -> NDArray[np.uint16]:
    """A game counts as often as its scenario was drawn, times as often as its participant was."""
    import numpy as np

    # People who each played one scenario are drawn with it. Drawing them again would count them twice.
    nested = len(set(people)) == len(people)
    drawn = []
    for stream, names in enumerate((scenarios,) if nested else (scenarios, people)):
        place = {name: index for index, name in enumerate(sorted(set(names)))}
        drawn.append(cluster_weights(len(place), seed, stream)[:, [place[name] for name in names]])
    return np.asarray(drawn[0] if nested else drawn[0] * drawn[1], np.uint16)


@lru_cache(maxsize=8)
def cluster_weights(clusters: int, seed: int, stream: int) -> NDArray[np.uint16]:
    """How often each resample draws each cluster."""
    import numpy as np

    random = np.random.default_rng([seed % 2**64, stream])
    weights = np.empty((RESAMPLES, clusters), np.uint16)
    for block in np.array_split(weights, 1 + weights.size // 250_000):
        draws = random.integers(clusters, size=block.shape) + np.arange(len(block))[:, None] * clusters
        block[:] = np.bincount(draws.ravel(), minlength=block.size).reshape(block.shape)
    return weights
