"""Several players' or conditions' values on the same matches, laid out so that many differences are quick."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence

import numpy as np

from playground.errors import InputError
from playground.metrics.aggregates import UNBOUNDED, Bounds, Estimate, Sample, interval


class Matched:
    """Each side gives a sample for each match that it has. A match belongs to one scenario."""

    def __init__(self, sides: Sequence[Mapping[Hashable, Sample]]) -> None:
        owners: dict[Hashable, tuple[str, str]] = {}
        for side in sides:
            for match, (_, scenario, person, _) in side.items():
                known = owners.get(match)
                if known and known[0] != scenario:
                    raise InputError(f"A pair joins {known[0]} with {scenario}. Pair games of one scenario.")
                if known is None or (person and not known[1]):
                    owners[match] = scenario, person or ""
        self._clusters = sorted(set(owners.values()))
        numbers = {cluster: number for number, cluster in enumerate(self._clusters)}
        self._cluster_of = np.array([numbers[cluster] for cluster in owners.values()], int)
        places = {match: place for place, match in enumerate(owners)}
        self._has = np.zeros((len(sides), len(places)), bool)
        self._sums = np.zeros((len(sides), 2, len(places)))
        for number, side in enumerate(sides):
            own = [places[match] for match in side]
            self._has[number, own] = True
            self._sums[number, 0, own] = [sample.value for sample in side.values()]
            self._sums[number, 1, own] = [sample.out_of for sample in side.values()]
        if not np.isfinite(self._sums).all() or (self._sums[:, 1] < 0).any():
            raise InputError("A sample cannot be aggregated. Leave out games that have no finite value.")

    def contrast(self, signs: Mapping[int, int], seed: int = 0, bounds: Bounds | None = None) -> Estimate:
        """The sum of some sides' aggregates, each with its sign, over the matches that all of those have.

        `bounds` are those of one side's values.
        """
        sides, weights = list(signs), np.array(list(signs.values()))
        shared = self._has[sides].all(axis=0)
        sums = self._sums[sides][:, :, shared]
        hits, chances = sums[:, 0], sums[:, 1]
        if not chances.sum(axis=1).all():
            return Estimate()
        cluster_of, count = self._cluster_of[shared], len(self._clusters)
        totals = np.array([[np.bincount(cluster_of, part, count) for part in side] for side in sums])
        if bounds is None:
            bounds = (0, 1) if ((hits >= 0) & (hits <= chances) & (hits % 1 == 0)).all() else UNBOUNDED
        # Where most matches differ alike, the spread rests on a few games, and others may not have been seen.
        differences = np.round(weights @ (hits / np.where(chances > 0, chances, 1)), 9)
        alike = 2 * np.unique(differences, return_counts=True)[1].max() >= len(differences)
        low, high = bounds
        reach = (low - high, high - low) if alike and low is not None and high is not None else UNBOUNDED
        value = float(weights @ (hits.sum(axis=1) / chances.sum(axis=1)))
        below, above = interval(self._clusters, totals, weights.tolist(), seed, reach)
        return Estimate(value, below, above, len(differences))
