"""A game's scores: a row per metric and rater, a column per seat."""

from __future__ import annotations

from typing import NamedTuple

from textual.content import Content

from playground.game.record import Session
from playground.metrics.declare import NO_JUDGE, Metric, Score
from playground.pack import AnyPack
from playground.scoring import score
from playground.text import one_line
from screens.widgets.figures import figure, rated_by
from screens.widgets.lines import MINE, MUTED, THEIRS, Lines, fit, widest, wrap

__all__ = ["ScoreRow", "ScoreTable", "figure", "score_rows"]


class ScoreRow(NamedTuple):
    metric: Metric
    cells: list[Score | None]
    """One for each seat."""
    note: str
    """What the metric means, who rated it, and why a value is missing."""


def score_rows(
    pack: AnyPack, session: Session, first: str, names: dict[str, str]
) -> tuple[list[str], list[ScoreRow]]:
    """The seats that have scores, from `first`, and the rows."""
    scores = score(pack, session)
    seats = sorted(dict.fromkeys(found.seat for found in scores), key=lambda seat: seat != first)
    rows, explained = [], set[str]()
    for metric in pack.metrics:
        own = {(found.rater, found.seat): found for found in scores if found.metric == metric.name}
        for rater in dict.fromkeys(rater for rater, _ in own):
            cells = [own.get((rater, seat)) for seat in seats]
            reasons = [reason for reason in _reasons(cells, names) if reason not in explained]
            explained.update(reasons)
            rows.append(ScoreRow(metric, cells, " · ".join([metric.meaning, *rated_by(rater), *reasons])))
    return seats, rows


class ScoreTable(Lines):
    def __init__(self, pack: AnyPack, session: Session, seat: str) -> None:
        super().__init__(id="scores")
        self._pack, self._session, self._seat = pack, session, seat

    def lines(self, width: int) -> list[Content]:
        session = self._session
        names = session.names | ({session.person: "You"} if session.person else {})
        seats, rows = score_rows(self._pack, session, self._seat, names)
        first = widest([row.metric.name for row in rows]) + 2
        cell = max(widest([figure(found) for row in rows for found in row.cells]), 6) + 2
        heading = fit("", first)
        for seat in seats:
            heading += fit(names[seat], cell, f"bold {MINE if seat == self._seat else THEIRS}")
        lines = [heading]
        for metric, cells, note in rows:
            lead = fit(metric.name, first, "bold" if metric.headline else "")
            for found in cells:
                lead += fit(figure(found), cell, MUTED if found is None or found.value is None else "bold")
            lines += wrap(note, width, MUTED, lead)
        return lines


def _reasons(cells: list[Score | None], names: dict[str, str]) -> list[str]:
    """Why values are missing. The table gives each reason once, where it first applies."""
    scored = [cell for cell in cells if cell]
    missing = {
        c.seat: one_line(c.reason or "", 90) for c in scored if c.value is None and c.reason != NO_JUDGE
    }
    if len(missing) == len(scored) and len(set(missing.values())) == 1:
        return list(missing.values())[:1]
    return [f"{names[seat]}: {reason}" for seat, reason in missing.items()]
