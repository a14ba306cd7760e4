"""A report as display blocks, and any block reduced to the three kinds that plain text can draw."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from playground.amounts import format_amount, format_span
from playground.metrics import Metric
from playground.pack.blocks import Bars, Block, Checklist, Flag, Heading, NumberLine, Paragraph, Table
from sessions.reports import agreement, wording
from sessions.reports.boards import Board
from sessions.reports.build import Report
from sessions.reports.cells import Row
from sessions.reports.methods import methods

Simple = Heading | Paragraph | Table
WIDEST = 5
"""With more metrics than this, a table runs downwards."""


def document(report: Report, all_metrics: bool = False) -> Iterator[Simple]:
    """The whole report for a paper or a page, with no plots."""
    for part in report.packs:
        yield Heading(part.pack.title)
        if part.pack.caveat:
            yield Paragraph(part.pack.caveat)
        for board in part.boards(all_metrics):
            caption = " · ".join(filter(None, (wording.title(board), wording.subtitle(board))))
            yield leaderboard(board, caption)
            if board.uneven:
                yield Paragraph(wording.UNEVEN)
            if (paired := differences(board, f"{wording.PAIRED}. {caption}")).rows:
                yield paired
        yield from simplified(part.analyses)
    yield from agreement.blocks(report.agreement)
    yield Heading("Methods")
    yield Paragraph(methods(report))
    yield from map(Paragraph, report.problems)


def leaderboard(board: Board, title: str = "") -> Table:
    names = {cell: wording.cell_name(board, cell) for cell in board.cells}
    if len(board.columns) > WIDEST:
        rows = [
            (wording.column_name(board, column), names[cell], *wording.figures(cell.row(column), column[0]))
            for column in board.columns
            for cell in board.ranked(column)
        ]
        return Table(("metric", "player", *wording.HEADS), tuple(rows), title)
    rows = [
        (
            names[cell],
            f"{len(cell.games) - cell.failed:,}",
            f"{cell.failed:,}",
            *(_brief(cell.row(column), column[0]) for column in board.columns),
        )
        for cell in board.ranked(board.columns[0])
    ]
    heads = (wording.column_name(board, column) for column in board.columns)
    return Table(("player", "n", "failed", *heads), tuple(rows), title)


def _brief(row: Row, metric: Metric) -> str:
    value, interval, n, missing, _ = wording.figures(row, metric)
    parts = value, interval * (row.low is not None), f"(n={n}, {missing} missing)" * bool(row.missing)
    return "\n".join(filter(None, parts))


def differences(board: Board, title: str = "") -> Table:
    rows = [
        (
            wording.column_name(board, column),
            f"{wording.cell_name(board, first)} − {wording.cell_name(board, second)}",
            wording.figure(estimate.value, column[0], signed=True),
            wording.interval(estimate, column[0], signed=True),
            f"{estimate.n:,}",
        )
        for first, second, column, estimate in board.differences()
    ]
    return Table(("metric", "players", "difference", "95% interval", "pairs"), tuple(rows), title)


def simplified(blocks: Iterable[Block]) -> Iterator[Simple]:
    rows: list[tuple[str, ...]]
    for block in blocks:
        match block:
            case Flag():
                yield Paragraph(block.text, tone=block.tone)
            case Checklist():
                words = {True: "yes", False: "no", None: wording.NONE}
                yield Table(("", "met"), tuple((i.text, words[i.met]) for i in block.items), block.title)
            case Bars():
                rows = [(bar.label + " (truth)" * bar.truth, f"{bar.value:.2f}") for bar in block.bars]
                yield Table(("", "value"), tuple(rows), block.title)
            case NumberLine():
                rows = [
                    (r.label, format_span(r.low, r.high, block.unit))
                    if r.low is not None and r.high is not None
                    else (r.label, "no guess")
                    for r in block.rows
                ]
                if block.truth is not None:
                    rows.append((block.truth_label, format_amount(block.truth, block.unit)))
                yield Table(("", "range"), tuple(rows), block.title)
            case _:
                yield block
