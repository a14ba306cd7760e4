"""What the plots of a leaderboard show."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from statistics import fmean

from playground.game.rule_based import REFERENCE
from playground.metrics import Estimate, Metric, Sample, aggregate
from playground.pack import AnyPack
from sessions.reports import wording
from sessions.reports.blocks import CurvePlot, IntervalPlot, Plot, Quantity, ScatterPlot, Series
from sessions.reports.pools import Measure, Pool
from sessions.reports.rankings import Ranking


def plots(pack: AnyPack, ranking: Ranking, names: Mapping[Pool, str]) -> Iterator[Plot]:
    series = {pool: Series(names[pool], place) for place, pool in enumerate(ranking.pools)}
    metrics = {metric.name: metric for metric in pack.metrics}
    for measure in ranking.measures:
        rows = {
            series.get(pool) or Series(names[pool], 0, reference=True): pool.result(measure).estimate
            for pool in ranking.with_references(measure)
        }
        if any(estimate.n for one, estimate in rows.items() if not one.reference):
            yield IntervalPlot(_quantity(wording.measure_name(ranking, measure), measure.metric), rows)
    for scatter in pack.scatters:
        yield from _scatters(metrics[scatter.x], metrics[scatter.y], series, ranking)
    yield from _curves(metrics, series, ranking)


def _quantity(label: str, metric: Metric | None) -> Quantity:
    """Errors crowd at the bottom of their range, so their axis stops where the data do."""
    if metric is None:
        return Quantity(label)
    return Quantity(label, metric.low, None if metric.better == "lower" else metric.high)


def _marks(ranking: Ranking, metric: str) -> tuple[tuple[str, float], ...]:
    """Each reference's mean over all the table's scenarios."""
    samples: defaultdict[str, list[float]] = defaultdict(list)
    for pool in ranking.references:
        for score in pool.scores.get((metric, None), {}).values():
            samples[pool.key.player.removeprefix(REFERENCE)].append(score.value or 0)
    return tuple((name, fmean(values)) for name, values in samples.items())


def _scatters(x: Metric, y: Metric, series: Mapping[Pool, Series], ranking: Ranking) -> Iterator[ScatterPlot]:
    """One for each rater."""
    raters = {rater for pool in series for name, rater in pool.scores if name in (x.name, y.name)}
    for rater in sorted(raters, key=lambda name: name or ""):
        across, up = (Measure(metric, rater if metric.rated else None) for metric in (x, y))
        both = {one: pairs for pool, one in series.items() if (pairs := _pairs(pool, across, up))}
        if not both:
            continue
        rated = f", rated by {rater}" if rater else ""
        yield ScatterPlot(
            Quantity(x.name, x.low, x.high, _marks(ranking, x.name)),
            Quantity(y.name, y.low, y.high),
            means={s: (aggregate(a for a, _ in p), aggregate(b for _, b in p)) for s, p in both.items()},
            games={s: [(a.value / a.out_of, b.value / b.out_of) for a, b in p] for s, p in both.items()},
            caption=f"{x.name} against {y.name}{rated}. Markers are means with 95% intervals, over the "
            "games that have both values. Pale discs count those games.",
        )


def _pairs(pool: Pool, across: Measure, up: Measure) -> list[tuple[Sample, Sample]]:
    second = pool.samples(up)
    return [(sample, second[game]) for game, sample in pool.samples(across).items() if game in second]


def _curves(
    metrics: Mapping[str, Metric], series: Mapping[Pool, Series], ranking: Ranking
) -> Iterator[CurvePlot]:
    found: defaultdict[str, dict[Series, dict[int, Estimate]]] = defaultdict(dict)
    for pool, one in series.items():
        for name, curve in pool.curves().items():
            found[name][one] = curve
    for name, curves in found.items():
        steps = [step for curve in curves.values() for step in curve]
        fewest = min(estimate.n for curve in curves.values() for estimate in curve.values())
        yield CurvePlot(
            Quantity("the seat's own turn", min(steps), max(steps)),
            _quantity(name, metrics.get(name))._replace(marks=_marks(ranking, name)),
            curves,
            f"{name} by turn, with 95% bands. A turn counts only the games that lasted that long "
            f"(as few as {fewest:,}).",
        )
