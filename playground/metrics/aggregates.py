"""Means, pooled rates and differences, each with a seeded 95% cluster bootstrap interval.

A plain percentile interval is too narrow with few scenarios, and shrinks to a point when every game has gone
the same way. So the percentiles are widened as Student's t widens a normal interval, and where a metric has
bounds, each end allows for half of one more scenario at that bound.
"""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from statistics import NormalDist
from typing import TYPE_CHECKING, NamedTuple

from playground.errors import InputError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

RESAMPLES = 2000
_UNSEEN = 0.5
"""The mean weight, in scenarios, of what has not been seen at a bound."""
_Cluster = tuple[str, str]
"""A scenario and a participant."""
_Totals = dict[_Cluster, tuple[float, float]]

Bounds = tuple[float | None, float | None]
"""The least and the most that one game's value can be."""
UNBOUNDED: Bounds = (None, None)
PERCENT: Bounds = (0, 100)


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


def aggregate(samples: Iterable[Sample], seed: int = 0, bounds: Bounds | None = None) -> Estimate:
    """The sum of the values over the sum of `out_of`: a mean, or a pooled rate.

    The interval resamples scenarios and, independently of them, participants. Order does not matter.
    Without `bounds`, counts are taken to lie from 0 to 1, and other values to have none.
    """
    given = list(samples)
    return _estimate([given], [1], seed, bounds or _bounds_of_counts(given))


def paired_difference(
    pairs: Iterable[tuple[Sample, Sample]], seed: int = 0, bounds: Bounds | None = None
) -> Estimate:
    """The aggregate of the first of each pair, less that of the second. Pairs are resampled whole."""
    return matched_contrast(pairs, (1, -1), seed, bounds)


def matched_contrast(
    matches: Iterable[Sequence[Sample]], signs: Sequence[int], seed: int = 0, bounds: Bounds | None = None
) -> Estimate:
    """The sum of several sides' aggregates, each with its sign. A match holds one sample of each side.

    `bounds` are those of one side's values.
    """
    sides: list[list[Sample]] = [[] for _ in signs]
    differences: Counter[float] = Counter()
    for match in matches:
        if other := next((each for each in match if each.scenario != match[0].scenario), None):
            raise InputError(
                f"A pair joins {match[0].scenario} with {other.scenario}. Pair games of one scenario."
            )
        person = next((each.participant for each in match if each.participant), None)
        for side, each in zip(sides, match, strict=True):
            side.append(each if each.participant == person else each._replace(participant=person))
        differences[
            round(sum(s * e.value / (e.out_of or 1) for s, e in zip(signs, match, strict=True)), 9)
        ] += 1
    alike = 2 * max(differences.values(), default=0) >= differences.total()
    low, high = bounds or _bounds_of_counts([each for side in sides for each in side])
    # Where most matches differ alike, the spread rests on a few games, and others may not have been seen.
    reach = high - low if low is not None and high is not None and alike else None
    return _estimate(sides, signs, seed, (-reach, reach) if reach else UNBOUNDED)


def unpaired_difference(
    first: Iterable[Sample], second: Iterable[Sample], seed: int = 0, bounds: Bounds | None = None
) -> Estimate:
    """The first group's aggregate less the second's, with their own intervals combined as Newcombe does."""
    one, other = aggregate(first, seed, bounds), aggregate(second, seed, bounds)
    if one.value is None or other.value is None:
        return Estimate()
    difference, n = one.value - other.value, one.n + other.n
    if one.low is None or one.high is None or other.low is None or other.high is None:
        return Estimate(difference, n=n)
    below = math.hypot(one.value - one.low, other.high - other.value)
    above = math.hypot(one.high - one.value, other.value - other.low)
    return Estimate(difference, difference - below, difference + above, n)


def _bounds_of_counts(samples: Sequence[Sample]) -> Bounds:
    counts = all(0 <= each.value <= each.out_of and each.value % 1 == 0 for each in samples)
    return (0, 1) if counts else UNBOUNDED


def _estimate(sides: Sequence[Sequence[Sample]], signs: Sequence[int], seed: int, bounds: Bounds) -> Estimate:
    totals = [_totals(side) for side in sides]
    if not all(any(chances for _, chances in side.values()) for side in totals):
        return Estimate()
    ratios = [math.fsum(t[0] for t in s.values()) / math.fsum(t[1] for t in s.values()) for s in totals]
    low, high = _interval(totals, signs, seed, bounds)
    return Estimate(
        sum(sign * ratio for sign, ratio in zip(signs, ratios, strict=True)), low, high, len(sides[0])
    )


def _totals(samples: Sequence[Sample]) -> _Totals:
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
    sides: Sequence[_Totals], signs: Sequence[int], seed: int, bounds: Bounds
) -> tuple[float, float] | tuple[None, None]:
    clusters = sorted(key for key in sides[0] if any(any(side[key]) for side in sides))
    scenarios, people = zip(*clusters, strict=True)
    units = min(len(set(scenarios)), len(set(people))) if any(people) else len(set(scenarios))
    if units < 2:
        return None, None

    import numpy as np

    weights = (
        crossed_weights(scenarios, people, seed) if any(people) else cluster_weights(len(clusters), seed, 0)
    )
    sums = [
        [np.einsum("rc,c->r", weights, np.array([side[key][part] for key in clusters])) for part in (0, 1)]
        for side in sides
    ]
    usable = np.all([chances > 0 for _, chances in sums], axis=0)
    draws = np.sum(
        [sign * hits[usable] / chances[usable] for sign, (hits, chances) in zip(signs, sums, strict=True)],
        axis=0,
    )
    unseen = _unseen_weights(seed)[usable] / units
    ends = []
    for bound, share in zip(bounds, (tail(units), 1 - tail(units)), strict=True):
        ends.append(
            float(np.quantile(draws if bound is None else (draws + unseen * bound) / (1 + unseen), share))
        )
    return ends[0], ends[1]


@lru_cache(maxsize=1024)
def tail(units: int) -> float:
    """The share of resamples that lies beyond each end: 0.025 with many scenarios, and less with few."""
    z, df = NormalDist().inv_cdf(0.975), units - 1
    t = z + (z**3 + z) / (4 * df) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * df**2)  # Student's, by its series
    return NormalDist().cdf(-t * math.sqrt(units / df))


@lru_cache(maxsize=8)
def _unseen_weights(seed: int) -> NDArray[np.float64]:
    import numpy as np

    return np.random.default_rng([seed % 2**64, 2]).gamma(_UNSEEN, size=RESAMPLES)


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
