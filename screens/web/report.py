"""The report as one HTML file that asks nothing of the network."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, zip_longest
from typing import NamedTuple

from markupsafe import Markup

from playground.errors import OthermindsError
from playground.metrics import Estimate, GameRow, Metric, Sample, aggregate
from playground.pack import AnyPack
from playground.pack.blocks import Block, Flag, Paragraph
from screens.web.html import draw_blocks, draw_transcript, render
from screens.web.plots import Quantity, Series, curve_plot, interval_plot, scatter_plot
from sessions.reports import PackReport, Report, agreement, methods, tables, wording
from sessions.reports.boards import Board
from sessions.reports.cells import Cell, Column
from sessions.store import Store

MOST_TRANSCRIPTS = 50
"""For each pack."""


class Figure(NamedTuple):
    svg: Markup
    caption: str = ""


class Transcript(NamedTuple):
    game: GameRow
    title: str
    body: Markup


def report_page(report: Report, store: Store, all_metrics: bool = False) -> str:
    packs = [
        {
            "pack": part.pack,
            "boards": [_board(part.pack, board) for board in part.boards(all_metrics)],
            "analyses": draw_blocks(part.analyses),
            "transcripts": list(_transcripts(part, store)),
            "finished": sum(game.status == "finished" for game in part.shown),
        }
        for part in report.packs
    ]
    texts = {"agreement": "", "scope": methods.scope(report), "methods": methods.methods(report)}
    if compared := agreement.blocks(report.agreement)[1:]:
        texts["agreement"] = draw_blocks(compared)
    return str(render("report.html", report=report, packs=packs, cap=MOST_TRANSCRIPTS, **texts))


def _board(pack: AnyPack, board: Board) -> dict[str, object]:
    blocks: list[Block] = [tables.leaderboard(board)]
    blocks += [Paragraph(wording.UNEVEN, tone="muted")] * board.uneven
    paired = tables.differences(board, wording.PAIRED)
    series = {cell: Series(wording.cell_name(board, cell), place) for place, cell in enumerate(board.cells)}
    return {
        "title": wording.title(board),
        "subtitle": wording.subtitle(board),
        "open": board.evaluated,
        "table": draw_blocks(blocks),
        "paired": draw_blocks([paired] if paired.rows else []),
        "scores": list(_scores(board, series)),
        "figures": [*_scatters(pack, series), *_curves(pack, series)],
    }


def _scores(board: Board, series: dict[Cell, Series]) -> Iterator[Figure]:
    for column in board.columns:
        rows = [(series[cell], cell.row(column)) for cell in board.ranked(column)]
        if any(row.n for _, row in rows):
            quantity = Quantity(wording.column_name(board, column), *_ends(column[0]))
            yield Figure(interval_plot(quantity, [(s, Estimate(r.value, r.low, r.high)) for s, r in rows]))


def _ends(metric: Metric | None) -> tuple[float | None, float | None]:
    """Errors crowd at the bottom of their range, so their axis stops where the data do."""
    return (None, None) if metric is None else (metric.low, None if metric.better == "lower" else metric.high)


def _scatters(pack: AnyPack, series: dict[Cell, Series]) -> Iterator[Figure]:
    metrics = {metric.name: metric for metric in pack.metrics}
    for scatter in pack.scatters:
        x, y = metrics[scatter.x], metrics[scatter.y]
        raters = {rater for cell in series for name, rater in cell.scores if name in (x.name, y.name)}
        for rater in sorted(raters, key=lambda name: name or ""):
            across, up = (x, rater if x.rated else None), (y, rater if y.rated else None)
            both = {one: pairs for cell, one in series.items() if (pairs := _pairs(cell, across, up))}
            if both:
                means = {s: (aggregate(a for a, _ in p), aggregate(b for _, b in p)) for s, p in both.items()}
                games = {s: [(a.value / a.out_of, b.value / b.out_of) for a, b in p] for s, p in both.items()}
                svg = scatter_plot(
                    Quantity(x.name, x.low, x.high), Quantity(y.name, y.low, y.high), means, games
                )
                yield Figure(
                    svg,
                    f"{x.name} against {y.name}{f', rated by {rater}' if rater else ''}. Markers are means "
                    "with 95% intervals, over the games that have both values. Pale discs count those games.",
                )


def _pairs(cell: Cell, across: Column, up: Column) -> list[tuple[Sample, Sample]]:
    second = cell.samples(up)
    return [(sample, second[game]) for game, sample in cell.samples(across).items() if game in second]


def _curves(pack: AnyPack, series: dict[Cell, Series]) -> Iterator[Figure]:
    found: defaultdict[str, dict[Series, dict[int, Estimate]]] = defaultdict(dict)
    for cell, one in series.items():
        for name, curve in cell.curves().items():
            found[name][one] = curve
    for name, curves in found.items():
        metric = next((metric for metric in pack.metrics if metric.name == name), None)
        counts = [estimate.n for curve in curves.values() for estimate in curve.values()]
        yield Figure(
            curve_plot("the seat's own turn", Quantity(name, *_ends(metric)), curves),
            f"{name} by turn, with 95% bands. A turn counts only the games that lasted that long "
            f"(as few as {min(counts):,}).",
        )


def _transcripts(part: PackReport, store: Store) -> Iterator[Transcript]:
    """Taken from each cast in turn, so that a large run does not crowd out the others."""
    casts: defaultdict[tuple[str, ...], list[GameRow]] = defaultdict(list)
    for game in sorted(part.shown, key=lambda game: (game.seed, game.scenario)):
        if game.status == "finished":
            casts[tuple(f"{seat} {game.player(seat)}" for seat in sorted(game.cast))].append(game)
    in_turn = (
        game for turn in zip_longest(*(casts[cast] for cast in sorted(casts))) for game in turn if game
    )
    for game in sorted(islice(in_turn, MOST_TRANSCRIPTS), key=lambda game: game.scenario):
        try:
            session = store.load(game.id)
            body = draw_transcript(session) + draw_blocks(part.pack.card(session))
            yield Transcript(game, session.header.scenario["title"], body)
        except Exception as error:  # any pack's code, on any record
            misfit = f"Game {game.id} cannot be drawn, as its record does not fit its pack."
            why = str(error) if isinstance(error, OthermindsError) else misfit
            yield Transcript(game, game.scenario, draw_blocks([Flag(why, "bad")]))
