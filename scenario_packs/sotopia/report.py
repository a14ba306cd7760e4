"""The means of imported games, to check against the figures that their sources give."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from playground.metrics.formatting import NO_VALUE
from playground.metrics.games import GameRow
from playground.pack.blocks import Block, Heading, Paragraph, Table
from scenario_packs.sotopia.scores import DIMENSIONS, OVERALL

RATERS = "sotopia-pi-rater"
"""The start of the name of each imported human rating's author."""


def report(rows: Sequence[GameRow]) -> list[Block]:
    values: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    games: dict[str, set[str]] = defaultdict(set)
    metrics = [*(each.name for each in DIMENSIONS), OVERALL]
    for row in rows:
        if not row.facts or not row.facts["imported"] or row.group == "forked":
            continue
        for score in row.scores:
            if score.rater and score.value is not None and score.metric in metrics:
                rater = "SOTOPIA-π's raters" if score.rater.startswith(f"human:{RATERS}") else score.rater
                values[rater][score.metric].append(score.value)
                games[rater].add(row.id)
    if not values:
        return []
    raters = sorted(values)
    table = [
        ("games", *(str(len(games[rater])) for rater in raters)),
        ("ratings of a seat", *(str(len(values[rater][OVERALL])) for rater in raters)),
        *(
            (m, *(f"{fmean(values[r][m]):.4f}" if values[r][m] else NO_VALUE for r in raters))
            for m in metrics
        ),
    ]
    return [
        Heading("Imported SOTOPIA games"),
        Table(("Mean, as rated by", *raters), tuple(table)),
        Paragraph(
            "These pool both seats and all players. They describe the data, and rank nobody.", tone="muted"
        ),
    ]
