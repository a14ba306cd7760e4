"""Scoring saved games with another credit for abstaining."""

from __future__ import annotations

from dataclasses import replace

from playground.metrics import GameRow
from playground.metrics.pooling import split_settings
from scenario_packs.fuse.schema import FuseOptions

_NAME = "abstain_credit"


def with_credit(row: GameRow, credit: float) -> GameRow:
    """Only an abstention's MSR changes."""
    abstained = {score.rater for score in row.scores if score.metric == "abstained" and score.value}
    steps = {point.step for point in row.curves if point.metric == "abstained" and point.value}
    dials = [pair for pair in split_settings(row.dials) if not pair.startswith(f"{_NAME}=")]
    if credit != FuseOptions.model_fields[_NAME].default:
        dials.append(f"{_NAME}={credit:g}")
    return row._replace(
        options={**row.options, _NAME: credit},
        dials=", ".join(sorted(dials)),
        scores=tuple(
            replace(s, value=100 * credit) if s.metric == "msr" and s.rater in abstained else s
            for s in row.scores
        ),
        curves=tuple(
            replace(p, value=100 * credit) if p.metric == "msr" and p.step in steps else p for p in row.curves
        ),
    )
