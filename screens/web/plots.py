"""Plots as SVG. Each carries its own styling, so it can be lifted out of a page and into a paper."""

from __future__ import annotations

import math
import textwrap
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from markupsafe import Markup

from screens.web.html import render
from sessions.reports.blocks import CurvePlot, IntervalPlot, Plot, Quantity, ScatterPlot, Series

# Okabe and Ito's colours, which stay apart for colour-blind readers. Shapes do the same in grey.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#333333")
_REFERENCE = "#8a93a3"
SHAPES = (
    "m-4.2 0a4.2 4.2 0 1 0 8.4 0a4.2 4.2 0 1 0-8.4 0",
    "m-3.8-3.8h7.6v7.6h-7.6z",
    "m0-5.2l5 8.8h-10z",
    "m0-5.4l5.4 5.4l-5.4 5.4l-5.4-5.4z",
    "m0 5.2l5-8.8h-10z",
)
WIDTH, _LEFT, _RIGHT, _TOP, _BOTTOM, _LINE = 440, 56, 422, 14, 234, 17


@dataclass(frozen=True)
class Axis:
    label: str
    low: float
    high: float
    step: float
    start: float
    end: float
    marks: tuple[tuple[str, float], ...] = ()

    @classmethod
    def fit(
        cls, of: Quantity, values: Iterable[float | None], start: int, end: int, least: float = 0
    ) -> Axis:
        """Round ends around the values, with ticks at least `least` apart."""
        known = [value for value in (*values, of.low, of.high, *dict(of.marks).values()) if value is not None]
        low, high = min(known, default=0), max(known, default=1)
        high = high if high - low > 1e-9 else low + 1
        power = 10 ** math.floor(math.log10((high - low) / 6))
        step = max(least, next(m * power for m in (1, 2, 5, 10) if (high - low) / (m * power) <= 6.001))
        low = low if low == of.low else math.floor(low / step + 1e-9) * step
        high = high if high == of.high else math.ceil(high / step - 1e-9) * step
        return cls(of.label, low, high, step, start, end, of.marks)

    def at(self, value: float) -> float:
        return round(self.start + (value - self.low) / (self.high - self.low) * (self.end - self.start), 1)

    @property
    def ticks(self) -> list[tuple[float, str]]:
        steps = range(math.ceil(self.low / self.step - 1e-9), math.floor(self.high / self.step + 1e-9) + 1)
        return [(self.at(n * self.step), f"{n * self.step:g}".replace("-", "−")) for n in steps]


def draw_plot(plot: Plot) -> Markup:
    match plot:
        case IntervalPlot():
            return _intervals(plot)
        case ScatterPlot():
            return _scatter(plot)
        case CurvePlot():
            return _curves(plot)


def _intervals(plot: IntervalPlot) -> Markup:
    """A dot and its interval for each row."""
    rows = plot.rows.items()
    labels = [textwrap.wrap(series.name, 24) or [""] for series, _ in rows]
    left = 16 + round(6.4 * max(len(line) for label in labels for line in label))
    x = Axis.fit(plot.x, (end for _, e in rows for end in (e.value, e.low, e.high)), left, _RIGHT)
    placed, bottom = [], 8
    for (series, found), label in zip(rows, labels, strict=True):
        height = 11 + 13 * len(label)
        placed.append((series, found, label, bottom + height / 2))
        bottom += height
    return _svg("intervals.svg", x=x, rows=placed, top=8, bottom=bottom, height=bottom + 42)


def _scatter(plot: ScatterPlot) -> Markup:
    """Each series' mean with both intervals, over pale discs whose areas count its games."""
    means, games = plot.means, plot.games
    x = Axis.fit(plot.x, (point[0] for points in games.values() for point in points), _LEFT + 10, _RIGHT - 6)
    y = Axis.fit(plot.y, (point[1] for points in games.values() for point in points), _BOTTOM - 10, _TOP + 4)
    counts = Counter((s, round(x.at(a)), round(y.at(b))) for s, points in games.items() for a, b in points)
    most = max(8, *counts.values())
    discs = [(*spot, round(max(1.5, 10 * math.sqrt(count / most)), 1)) for spot, count in counts.items()]
    return _framed("scatter.svg", x, y, list(means), means=means, discs=discs)


def _curves(plot: CurvePlot) -> Markup:
    """A line for each series, in a band wherever it has an interval."""
    x = Axis.fit(plot.x, (), _LEFT + 10, _RIGHT - 6, least=1)
    ends = (end for curve in plot.curves.values() for e in curve.values() for end in (e.value, e.low, e.high))
    y = Axis.fit(plot.y, ends, _BOTTOM, _TOP)
    drawn = []
    for series, curve in plot.curves.items():
        line = [(x.at(step), y.at(e.value)) for step, e in curve.items() if e.value is not None]
        lows = [(x.at(step), y.at(e.low)) for step, e in curve.items() if e.low is not None]
        highs = [(x.at(step), y.at(e.high)) for step, e in curve.items() if e.high is not None]
        drawn.append((series, line, [*lows, *reversed(highs)]))
    return _framed("curves.svg", x, y, list(plot.curves), curves=drawn)


def _framed(template: str, x: Axis, y: Axis, series: list[Series], **values: object) -> Markup:
    legend, left, top = [], _LEFT, _BOTTOM + 56
    for one in series:
        width = 30 + round(6.2 * len(one.name))
        if left > _LEFT and left + width > WIDTH:
            left, top = _LEFT, top + _LINE
        legend.append((one, left, top))
        left += width
    frame = {"left": _LEFT, "right": _RIGHT, "top": _TOP, "bottom": _BOTTOM, "height": top + 12}
    return _svg(template, x=x, y=y, legend=legend, **frame, **values)


def _svg(template: str, **values: object) -> Markup:
    return render(
        template,
        colour=lambda series: _REFERENCE if series.reference else COLOURS[series.place % len(COLOURS)],
        shape=lambda series: SHAPES[series.place % len(SHAPES)],
        **values,
    )
