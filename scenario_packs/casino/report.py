"""Each player beside the people who held the same seat in the same scenarios."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from playground.metrics import GameRow, Sample, paired_difference
from playground.pack.blocks import Block, Heading, Paragraph, Table


def _points(game: GameRow, seat: str) -> float:
    return next(s.value or 0 for s in game.scores if (s.seat, s.metric) == (seat, "points"))


def report(rows: Sequence[GameRow]) -> list[Block]:
    finished = [game for game in rows if game.status == "finished"]
    people = {game.scenario: game for game in finished if game.facts["imported"] and game.group != "forked"}
    pools: defaultdict[tuple[str, ...], dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for game in finished:
        if game.scenario in people and people[game.scenario] is not game:
            for seat in game.cast:
                key = game.condition, game.group, seat, game.player(seat), game.partner(seat) or ""
                pools[key][game.scenario].append(_points(game, seat))
    tables: defaultdict[str, list[tuple[str, ...]]] = defaultdict(list)
    for (condition, group, seat, player, partner), played in sorted(pools.items()):
        pairs = [
            (Sample(fmean(own), id), Sample(_points(people[id], seat), id)) for id, own in played.items()
        ]
        gap = paired_difference(pairs)
        interval = "" if gap.low is None else f" [{gap.low:+.1f}, {gap.high:+.1f}]"
        means = (f"{fmean(sample.value for sample in side):.1f}" for side in zip(*pairs, strict=True))
        row = (player, seat, partner, str(len(pairs)), *means, f"{gap.value:+.1f}{interval}")
        tables[f"{group} games · {condition}"].append(row)
    if not tables:
        return []
    columns = ("player", "seat", "partner", "scenarios", "points", "people", "difference")
    caution = (
        "The partners differ. Each person bargained with another person, and each player here with the "
        "partner named, so a difference may be the partner's doing. Only scenarios that both played count."
    )
    return [
        Heading("Beside the people of CaSiNo"),
        *(Table(columns, tuple(found), title) for title, found in tables.items()),
        Paragraph(caution, tone="muted"),
    ]
