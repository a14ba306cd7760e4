"""A ranking as a block: its results in words and figures, and the paired differences between its players."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from playground.metrics import Metric
from playground.metrics.formatting import format_counts, format_interval, format_number
from playground.pack import AnyPack
from playground.pack.blocks import Paragraph, Table
from sessions.reports import wording
from sessions.reports.blocks import Leaderboard, Standing
from sessions.reports.plots import plots
from sessions.reports.pools import Measure, Pool, Result
from sessions.reports.rankings import Ranking
from sessions.reports.reply_notes import reply_notes

_HEADS = ("value", "95% interval", "n", "missing", "failed")
_WIDEST = 5
"""With more metrics than this, a table runs downwards."""
_UNEVEN = "These rows cover different scenarios. Compare players only by paired differences."
_PAIRED = "Paired differences, on games with the same scenario, seed and options"
_Names = dict[Pool, str]


def leaderboard(pack: AnyPack, ranking: Ranking) -> Leaderboard:
    names = {pool: wording.pool_name(ranking, pool) for pool in (*ranking.pools, *ranking.references)}
    corner = names[ranking.pools[0]] if len(ranking.pools) == 1 else ""
    uneven = [Paragraph(_UNEVEN, tone="muted")] if ranking.uneven else []
    return Leaderboard(
        title=wording.title(ranking),
        subtitle=wording.subtitle(ranking),
        evaluated=ranking.evaluated,
        table=_long_table(ranking, names) if len(ranking.measures) > _WIDEST else _wide_table(ranking, names),
        heads=(corner, *_HEADS),
        lines=list(_lines(ranking, names)),
        notes=[*_pack_notes(pack, ranking), *uneven, *reply_notes(ranking, names)],
        differences=_differences(ranking, names),
        plots=partial(plots, pack, ranking, names),
    )


def _pack_notes(pack: AnyPack, ranking: Ranking) -> Iterator[Paragraph]:
    if pack.baseline_note and ranking.key.partner == wording.BASELINE:
        yield Paragraph(pack.baseline_note, tone="warn")
    if pack.reference_note and ranking.references:
        yield Paragraph(pack.reference_note, tone="muted")


def _figures(result: Result, metric: Metric) -> tuple[str, ...]:
    """A result under _HEADS. A rate comes with its pooled counts."""
    places = wording.places(metric)
    value = format_number(result.value, places) + format_counts(result.numerator, result.denominator)
    counts = (f"{count:,}" for count in (result.n, result.missing, result.failed))
    return value, format_interval(result.estimate, places), *counts


def _lines(ranking: Ranking, names: _Names) -> Iterator[Standing | str]:
    """Metric by metric, the best first. A player who is alone has one line for each metric."""
    alone = len(ranking.pools) == 1
    for measure in ranking.measures:
        metric_name = wording.measure_name(ranking, measure)
        if not alone:
            yield metric_name
        for pool in ranking.with_references(measure):
            label = metric_name if alone and not pool.reference else f"  {names[pool]}"
            yield Standing(label, _figures(pool.result(measure), measure.metric), measure, pool)


def _long_table(ranking: Ranking, names: _Names) -> Table:
    rows = [
        (wording.measure_name(ranking, measure), names[pool], *_figures(pool.result(measure), measure.metric))
        for measure in ranking.measures
        for pool in ranking.with_references(measure)
    ]
    return Table(("metric", "player", *_HEADS), tuple(rows))


def _wide_table(ranking: Ranking, names: _Names) -> Table:
    rows = []
    for pool in ranking.ranked(ranking.measures[0], list(names)):
        values = (_stacked(pool, measure) for measure in ranking.measures)
        rows.append((names[pool], f"{len(pool.games) - pool.failed:,}", f"{pool.failed:,}", *values))
    heads = (wording.measure_name(ranking, measure) for measure in ranking.measures)
    return Table(("player", "n", "failed", *heads), tuple(rows))


def _stacked(pool: Pool, measure: Measure) -> str:
    if pool.reference and not pool.has(measure):
        return ""
    result = pool.result(measure)
    value, interval, n, missing, _ = _figures(result, measure.metric)
    lines = [value]
    if result.low is not None:
        lines.append(interval)
    if result.missing:
        lines.append(f"(n={n}, {missing} missing)")
    return "\n".join(lines)


def _differences(ranking: Ranking, names: _Names) -> Table | None:
    rows = [
        (
            wording.measure_name(ranking, measure),
            f"{names[first]} − {names[second]}",
            format_number(estimate.value, wording.places(measure.metric), signed=True),
            format_interval(estimate, wording.places(measure.metric), signed=True),
            f"{estimate.n:,}",
        )
        for first, second, measure, estimate in ranking.differences()
    ]
    heads = ("metric", "players", "difference", "95% interval", "pairs")
    return Table(heads, tuple(rows), _PAIRED) if rows else None
