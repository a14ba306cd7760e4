"""What a FUSE report adds: MSR beside its reference lines, the paired gaps, and MSR by turn and category."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from statistics import multimode
from typing import Any, NamedTuple

from playground.game.record import Session
from playground.metrics import Estimate, Figure, GameRow, Sample, aggregate, paired_difference
from playground.metrics.games import HUMAN
from playground.pack.blocks import Block, Paragraph, Table
from scenario_packs.fuse import scores
from scenario_packs.fuse.schema import ABSTAIN, CATEGORIES, FuseOptions


def facts(session: Session, options: FuseOptions) -> dict[str, Any]:
    outcomes = {
        rater or "": [verdict and scores.outcome(verdict, options.motive) for verdict in found.given]
        for rater, found in scores.verdicts(session, options).items()
    }
    last = {rater or "": found.given[-1] for rater, found in scores.verdicts(session, options).items()}
    return {"outcomes": outcomes, "last": last, "motives": len(session.header.scenario["motives"])}


class _Dials(NamedTuple):
    mode: str = "assistant"
    bias: str = "default"
    detail: str = "medium"
    turns: int = 1

    def __str__(self) -> str:
        if self.mode == "observer":
            return "observer"
        turns = f", {self.turns} turns" * (self.turns > 1)
        return f"{'enacted, ' * (self.mode == 'enact')}{self.bias}, {self.detail}{turns}"


class _Case(NamedTuple):
    row: GameRow
    outcomes: list[str | None]
    verdict: str
    rater: str = ""

    def sample(self, step: int = -1, share: str | None = None) -> Sample:
        outcome = self.outcomes[step]
        credit = {"correct": 1, "abstained": self.row.options["abstain_credit"]}.get(outcome or "", 0)
        value = 100 * (credit if share is None else outcome == share)
        return Sample(value, self.row.scenario, self.row.participant(self.row.evaluated))

    @property
    def place(self) -> tuple[str, str, str]:
        return self.row.scenario, self.row.options["motive"], self.row.options["realisation"]


_Cells = dict[tuple[str, str | None, _Dials], list[_Case]]
"""Cases by player, partner and dials."""


def report(rows: Sequence[GameRow]) -> list[Block]:
    return [block for (note, credit), cells in _settings(rows) for block in _tables(cells, note, credit)]


def figures(rows: Sequence[GameRow]) -> list[Figure]:
    """Each gap, under the condition that is subtracted: opposing bias, low detail, or the assistant."""
    gaps = (gap for _, cells in _settings(rows) for gap in _gaps(cells))
    return [
        Figure(name, gap, case.row, case.row.evaluated, case.rater or None) for name, gap, case, _, _ in gaps
    ]


def _settings(rows: Sequence[GameRow]) -> Iterator[tuple[tuple[str, float], _Cells]]:
    """The cells of each rater, group and setting that must not be pooled with another."""
    settings: dict[tuple[str, float], _Cells] = defaultdict(lambda: defaultdict(list))
    for row in rows:
        options, seat = row.options, row.evaluated
        if not row.facts or row.group == "forked" or options["mode"] == "simulate":
            continue
        dials = _Dials(*(options[name] for name in _Dials._fields))
        for rater, outcomes in row.facts["outcomes"].items():
            if outcomes[-1]:
                notes = [row.group, rater and f"read by {rater}", not options["beliefs"] and "beliefs off"]
                notes += [options.get("may_finish") and "may finish early", row.sampling]
                key = ", ".join(note for note in notes if note), options["abstain_credit"]
                settings[key][row.player(seat), row.partner(seat), dials].append(
                    _Case(row, outcomes, row.facts["last"][rater], rater)
                )
    for key, cells in sorted(settings.items()):
        yield key, dict(sorted(cells.items(), key=lambda cell: str(cell[0])))


def _tables(cells: _Cells, note: str, credit: float) -> Iterator[Block]:
    cases = [case for found in cells.values() for case in found]
    chance = 100 * sum(1 / case.row.facts["motives"] for case in cases) / len(cases)
    lines = Paragraph(
        f"Shares in %. Always abstaining scores {100 * credit:g}; chance, {chance:.0f}.", tone="muted"
    )
    labelled = {
        (_who(player, partner), str(dials)): found for (player, partner, dials), found in cells.items()
    }
    shares = ("Right", "Wrong", "Abst.", "n")

    def msr(found: Sequence[_Case], step: int = -1) -> tuple[str, ...]:
        split = (_mean(case.sample(step, share) for case in found) for share in scores.OUTCOMES)
        return _shown(aggregate(case.sample(step) for case in found)), *split, str(len(found))

    votes = {
        (_who(f"{HUMAN} majority", partner), str(dials)): _majority(found)
        for (player, partner, dials), found in cells.items()
        if player == HUMAN
    }
    overall = tuple((*label, *msr(found)) for label, found in (labelled | votes).items())
    yield from (Table(("Player", "Dials", "MSR", *shares), overall, f"MSR ({note})"), lines)
    if gaps := tuple(
        (who, name, between, _shown(gap, "+"), str(gap.n)) for name, gap, _, who, between in _gaps(cells)
    ):
        yield Table(("Player", "Gap", "Between", "MSR points", "Pairs"), gaps, f"Paired gaps ({note})")
    by_turn = tuple(
        (*label, str(step + 1), *msr(reached, step))
        for label, found in labelled.items()
        if (most := max(len(case.outcomes) for case in found)) > 1
        for step in range(most)
        if (reached := [case for case in found if step < len(case.outcomes) and case.outcomes[step]])
    )
    if by_turn:
        yield from (
            Table(("Player", "Dials", "Turn", "MSR", *shares), by_turn, f"MSR by turn ({note})"),
            lines,
        )
    by_category = tuple(
        (*label, category, *msr(within))
        for label, found in labelled.items()
        for category in CATEGORIES
        if (within := [case for case in found if case.row.category == category])
    )
    yield Table(("Player", "Dials", "Category", "MSR", *shares), by_category, f"MSR by category ({note})")
    yield lines


def _majority(cases: Iterable[_Case]) -> list[_Case]:
    """One vote for each template, motive and realisation: the commonest verdict, or on a tie an
    abstention."""
    places = defaultdict(list)
    for case in cases:
        places[case.place].append(case)
    votes = []
    for (_, truth, _), found in places.items():
        winners = multimode(case.verdict for case in found)
        verdict = winners[0] if len(winners) == 1 else ABSTAIN
        row = found[0].row._replace(cast=dict.fromkeys(found[0].row.cast, HUMAN))  # it is no one person's
        votes.append(_Case(row, [scores.outcome(verdict, truth)], verdict))
    return votes


def _gaps(cells: _Cells) -> Iterator[tuple[str, Estimate, _Case, str, str]]:
    for (player, partner, dials), found in cells.items():
        contrasts = []
        if dials.bias == "opposing":
            contrasts.append(("bias_gap", partner, dials._replace(bias="default")))
        if dials.detail == "low":
            contrasts.append(("detail_gain", partner, dials._replace(detail="high")))
        if dials == _Dials():
            contrasts.append(("mediation_gap", None, _Dials("observer")))
        for name, its_partner, its_dials in contrasts:
            first, second = _by_place(cells.get((player, its_partner, its_dials), [])), _by_place(found)
            if pairs := [(first[place], second[place]) for place in first if place in second]:
                between = f"{its_dials} − {dials}"
                yield name, paired_difference(pairs), found[0], _who(player, partner), between


def _by_place(cases: Iterable[_Case]) -> dict[tuple[str, str, str], Sample]:
    """The mean MSR on each template, motive and realisation, over repeats and over people."""
    values = defaultdict(list)
    for case in cases:
        values[case.place].append(case.sample().value)
    return {place: Sample(sum(found) / len(found), place[0]) for place, found in values.items()}


def _who(player: str, partner: str | None) -> str:
    return player if partner in (None, "baseline") else f"{player} with {partner}"


def _mean(samples: Iterable[Sample]) -> str:
    values = [sample.value for sample in samples]
    return f"{sum(values) / len(values):.0f}"


def _shown(estimate: Estimate, sign: str = "") -> str:
    interval = "" if estimate.low is None else f" [{estimate.low:.1f}, {estimate.high:.1f}]"
    return f"{estimate.value:{sign}.1f}{interval}"
