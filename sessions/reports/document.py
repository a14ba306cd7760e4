"""A report as one document, which the terminal, the app, Markdown, LaTeX and HTML each draw."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from playground.metrics import Metric
from playground.metrics.formatting import NO_VALUE
from playground.pack.blocks import Block, Flag, Paragraph, Table
from sessions.reports import agreement, methods
from sessions.reports.blocks import Document, ReportBlock, Section
from sessions.reports.build import PackReport, Report
from sessions.reports.leaderboards import leaderboard
from sessions.reports.transcripts import transcripts
from sessions.store import Store


def document(report: Report, store: Store, all_metrics: bool = False) -> Document:
    """Each section is worked out when an output first asks for it."""
    sections = [
        Section("pack", part.pack.title, partial(_results, part, all_metrics), part.pack.caveat)
        for part in report.packs
    ]
    sections += [
        Section("agreement", "Agreement", lambda: agreement.blocks(report.agreement)),
        Section("summary", "", lambda: [Paragraph(methods.summary(report), tone="muted")]),
        Section("methods", "Methods", partial(_methods, report)),
        Section("metrics", "Metrics", partial(_definitions, report)),
        Section("transcripts", "Transcripts", partial(transcripts, report, store)),
    ]
    return Document(report.run, sections)


def _results(part: PackReport, all_metrics: bool) -> Iterator[ReportBlock]:
    for ranking in part.rankings(all_metrics):
        yield leaderboard(part.pack, ranking)
    yield from part.analyses


def _methods(report: Report) -> Iterator[Block]:
    yield Paragraph(methods.methods(report))
    yield from map(Flag, report.problems)


def _definitions(report: Report) -> Iterator[Block]:
    for part in report.packs:
        rows = tuple(map(_definition, part.pack.metrics))
        yield Table(("metric", "range", "better", "definition"), rows, part.pack.title)
    if report.packs:
        yield Paragraph(
            "† Defined by otherminds, where the published description leaves a gap.", tone="muted"
        )


def _definition(metric: Metric) -> tuple[str, ...]:
    name = f"{metric.name}\xa0†" if metric.ours else metric.name
    low = "−∞" if metric.low is None else f"{metric.low:g}"
    high = "∞" if metric.high is None else f"{metric.high:g}"
    return name, f"{low}\xa0to\xa0{high}", metric.better or NO_VALUE, metric.definition
