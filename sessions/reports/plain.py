"""Any block reduced to the three kinds that plain text can draw."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from playground.amounts import format_amount, format_span
from playground.metrics.formatting import NO_VALUE
from playground.pack.blocks import Bars, Checklist, Flag, Heading, NumberLine, Paragraph, Table
from sessions.reports.blocks import Leaderboard, ReportBlock

PlainBlock = Heading | Paragraph | Table
_MET = {True: "yes", False: "no", None: NO_VALUE}


def plain(blocks: Iterable[ReportBlock]) -> Iterator[PlainBlock]:
    """Plots and transcripts have no plain form, and are left out."""
    for block in blocks:
        match block:
            case Leaderboard():
                caption = " · ".join(filter(None, (block.title, block.subtitle)))
                yield replace(block.table, title=caption)
                yield from (*block.notes, *block.empty)
                if block.differences:
                    yield replace(block.differences, title=f"{block.differences.title}. {caption}")
            case Flag():
                yield Paragraph(block.text, tone=block.tone)
            case Checklist():
                yield Table(("", "met"), tuple((i.text, _MET[i.met]) for i in block.items), block.title)
            case Bars():
                rows = [(f"{b.label} (truth)" if b.truth else b.label, f"{b.value:.2f}") for b in block.bars]
                yield Table(("", "value"), tuple(rows), block.title)
            case NumberLine():
                yield Table(("", "range"), tuple(_ranges(block)), block.title)
            case Heading() | Paragraph() | Table():
                yield block


def padded(table: Table) -> list[tuple[str, ...]]:
    """Its heads and its rows, all of one length."""
    rows = [table.columns, *table.rows]
    width = max(1, *map(len, rows))
    return [(*row, *[""] * (width - len(row))) for row in rows]


def _ranges(line: NumberLine) -> Iterator[tuple[str, str]]:
    for row in line.rows:
        if row.low is None or row.high is None:
            yield row.label, "no guess"
        else:
            yield row.label, format_span(row.low, row.high, line.unit)
    if line.truth is not None:
        yield line.truth_label, format_amount(line.truth, line.unit)
