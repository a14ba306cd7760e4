"""Logistic regression with cluster-robust errors, and a correction for testing many effects."""

from __future__ import annotations

import warnings
from collections.abc import Sequence
from typing import NamedTuple

_STEPS = 50
_SEPARATED = "the features predict some outcomes perfectly"


class Unfit(ValueError):
    """These data determine no coefficients. The message says why."""


class Effect(NamedTuple):
    """Log-odds per standard deviation of a feature, with its 95% Wald interval and two-sided p-value."""

    value: float
    low: float
    high: float
    p: float


def logistic_effects(
    rows: Sequence[Sequence[float]], outcomes: Sequence[bool], clusters: Sequence[str]
) -> list[Effect | None]:
    """One effect for each column, z-scored and fitted with an intercept. None for a constant column."""
    import numpy as np
    from statsmodels.discrete.discrete_model import Logit
    from statsmodels.tools.sm_exceptions import ModelWarning

    if len(set(outcomes)) < 2:
        raise Unfit("every outcome is the same")
    raw, y = np.array(rows, float), np.array(outcomes, float)
    varies = np.ptp(raw, axis=0) > 0
    kept = raw[:, varies]
    x = np.column_stack([np.ones(len(y)), (kept - kept.mean(axis=0)) / kept.std(axis=0)])
    groups = np.unique(clusters, return_inverse=True)[1]
    if len(set(clusters)) <= x.shape[1]:
        raise Unfit("there are too few cases for so many features")
    if np.linalg.matrix_rank(x) < x.shape[1]:
        raise Unfit("one feature follows from the others")

    with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore", category=ModelWarning):
        try:
            fit = Logit(y, x).fit(disp=False, maxiter=_STEPS, cov_type="cluster", cov_kwds={"groups": groups})
        except np.linalg.LinAlgError:
            raise Unfit(_SEPARATED) from None
        if not fit.mle_retvals["converged"] or np.linalg.cond(fit.normalized_cov_params) > 1e12:
            raise Unfit(_SEPARATED)
        found = zip(fit.params[1:], fit.conf_int()[1:], fit.pvalues[1:], strict=True)
    # Matched cases can cancel exactly, which leaves one rounding error to be divided by another.
    effects = (
        Effect(float(value), float(low), float(high), 1.0 if abs(value) < 1e-9 else float(p))
        for value, (low, high), p in found
    )
    return [next(effects) if used else None for used in varies]


def benjamini_hochberg(p_values: Sequence[float]) -> list[float]:
    """For each test, in the order given, the lowest false discovery rate at which it is significant."""
    from scipy.stats import false_discovery_control

    return [float(q) for q in false_discovery_control(p_values)]
