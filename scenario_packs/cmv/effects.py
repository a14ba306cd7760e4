"""Which features of the text go with a delta, for the posters beside each player."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence

from playground.metrics import Estimate, format_estimate
from playground.metrics.formatting import NO_VALUE, format_p
from playground.metrics.regression import Effect, Unfit, benjamini_hochberg, logistic_effects
from playground.pack.blocks import Block, NumberLine, Paragraph, Span, Table
from scenario_packs.cmv.cases import Case, Verdicts, by_item
from scenario_packs.cmv.features import LABELS

FEWEST = 50
"""Threads. With fewer, errors that are clustered by thread come out too small."""
_NOTE = (
    "Log-odds of a delta per standard deviation, with 95% intervals clustered by thread. q is the p-value "
    "after Benjamini-Hochberg correction within each fit, and * marks q < 0.05. A post has replies of both "
    "outcomes, so its own features can say little about the posters."
)


def _fit(cases: Sequence[Case], outcomes: Sequence[bool]) -> list[Effect | None]:
    threads = [case.row.scenario for case in cases]
    if len(set(threads)) < FEWEST:
        raise Unfit(f"it needs {FEWEST} threads, and has {len(set(threads))}")
    return logistic_effects([case.row.facts["features"] for case in cases], outcomes, threads)


def effects(verdicts: Verdicts) -> Iterator[Block]:
    replies = [found[0] for found in by_item(case for cases in verdicts.values() for case in cases).values()]
    samples = {"posters": (replies, [case.truth for case in replies])}
    samples |= {str(who): (cases, [case.said for case in cases]) for who, cases in verdicts.items()}
    fits = {}
    for name, sample in samples.items():
        try:
            fits[name] = _fit(*sample)
        except Unfit as error:
            yield Paragraph(f"No regression for {name}: {error}.", tone="muted")
            if len({case.row.scenario for case in replies}) < FEWEST:
                return
    if fits:
        yield _table(fits)
        yield Paragraph(_NOTE, tone="muted")
        yield from _plots(fits)


def _table(fits: dict[str, list[Effect | None]]) -> Table:
    corrected = {name: iter(benjamini_hochberg([e.p for e in fit if e])) for name, fit in fits.items()}
    rows = []
    for place, label in enumerate(LABELS):
        for name, fit in fits.items():
            if effect := fit[place]:
                figures = format_estimate(Estimate(effect.value, effect.low, effect.high), signed=True)
                rows.append((label, name, figures, _q_text(next(corrected[name]))))
            else:
                rows.append((label, name, "does not vary", NO_VALUE))
    return Table(("Feature", "Deltas of", "Effect", "q"), tuple(rows), "Text features that go with a delta")


def _q_text(q: float) -> str:
    return f"{format_p(q)} *" if q < 0.05 else format_p(q)


def _plots(fits: dict[str, list[Effect | None]]) -> Iterator[NumberLine]:
    """One for each feature, all on one scale."""
    reach = max((max(-e.low, e.high) for fit in fits.values() for e in fit if e), default=0)
    reach = max(math.ceil(reach * 10), 1) / 10
    for place, label in enumerate(LABELS):
        found = ((re.sub(r"@http\S*(?=, | \()", "", name), fit[place]) for name, fit in fits.items())
        if rows := tuple(Span(name, round(e.low, 2) + 0, round(e.high, 2) + 0) for name, e in found if e):
            yield NumberLine(-reach, reach, rows, label, truth=0, truth_label="no effect", ordered=False)
