"""Whether paired differences are more than chance, when games of one scenario go together."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from playground.metrics.aggregates import Sample

FLIPS = 9999
_MOST_EXACT = 13
"""With up to this many scenarios, every way of flipping them is counted."""


def sign_flip_p(differences: Iterable[Sample], seed: int = 0) -> float | None:
    """The two-sided p-value of a test that flips the sign of each scenario's differences together.

    One scenario gives none.
    """
    sums: defaultdict[str, float] = defaultdict(float)
    for difference in differences:
        sums[difference.scenario] += difference.value
    totals = np.array([sums[scenario] for scenario in sorted(sums)])
    if len(totals) < 2:
        return None
    if len(totals) <= _MOST_EXACT:
        flipped = np.arange(2 ** len(totals))[:, None] >> np.arange(len(totals)) & 1
    else:
        flipped = np.random.default_rng(seed).integers(2, size=(FLIPS + 1, len(totals)), dtype=np.int8)
        flipped[0] = 0  # what was observed is one of the draws
    return float(np.mean(np.abs((1 - 2 * flipped) @ totals) >= abs(totals.sum()) - 1e-9))
