"""What a FUSE report adds: MSR beside its reference lines, the paired gaps, and MSR by turn and category."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean, multimode
from typing import Any, NamedTuple

from playground.game.record import Session
from playground.metrics import (
    Estimate,
    Figure,
    GameRow,
    PoolKey,
    Sample,
    aggregate,
    format_estimate,
    paired_difference,
    pool_key,
)
from playground.metrics.games import HUMAN
from playground.pack.blocks import Block, Paragraph, Table
from scenario_packs.fuse import scores
from scenario_packs.fuse.schema import ABSTAIN, CATEGORIES, OBSERVER, FuseOptions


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
        enacted = "enacted, " if self.mode == "enact" else ""
        turns = f", {self.turns} turns" if self.turns > 1 else ""
        return f"{enacted}{self.bias}, {self.detail}{turns}"


class _Case(NamedTuple):
    row: GameRow
    outcomes: list[str | None]
    verdict: str
    rater: str = ""

    def sample(self, step: int = -1, share: str | None = None) -> Sample:
        outcome = self.outcomes[step]
        credit = {"correct": 1, "abstained": self.row.options["abstain_credit"]}.get(outcome or "", 0)
        value = 100 * (credit if share is None else outcome == share)
        return Sample(value, self.row.cluster, self.row.participant(self.row.evaluated))

    @property
    def place(self) -> tuple[str, str, str]:
        return self.row.scenario, self.row.options["motive"], self.row.options["realisation"]


class _Pool(NamedTuple):
    """What a row pools. The dials are taken out of the key, since gaps are taken along them."""

    key: PoolKey
    dials: _Dials

    @property
    def player(self) -> str:
        label, partner = self.key.label, self.key.partner
        return label if partner in (None, "baseline") else f"{label} with {partner}"


class _Gap(NamedTuple):
    name: str
    estimate: Estimate
    first: _Pool
    subtracted: _Pool


_Pools = dict[_Pool, list[_Case]]


def report(rows: Sequence[GameRow]) -> list[Block]:
    return [block for note, pools in _by_setting(rows).items() for block in _tables(pools, note)]


def figures(rows: Sequence[GameRow]) -> list[Figure]:
    """Each gap, under the condition that is subtracted: opposing bias, low detail, or the assistant."""
    found = []
    for pools in _by_setting(rows).values():
        for gap in _gaps(pools):
            case = pools[gap.subtracted][0]
            found.append(Figure(gap.name, gap.estimate, case.row, case.row.evaluated, case.rater or None))
    return found


def _by_setting(rows: Sequence[GameRow]) -> dict[str, _Pools]:
    """The pools that share a table, by the words for what they share."""
    by_rater: dict[tuple[str, _Pool], list[_Case]] = defaultdict(list)
    for row in rows:
        if not row.facts or row.group == "forked" or row.options["mode"] == "simulate":
            continue
        dials = _Dials(*(row.options[name] for name in _Dials._fields))
        pool = _Pool(pool_key(row, row.evaluated).without(*_Dials._fields), dials)
        for rater, outcomes in row.facts["outcomes"].items():
            if outcomes[-1]:
                by_rater[rater, pool].append(_Case(row, outcomes, row.facts["last"][rater], rater))
    tables: dict[str, _Pools] = defaultdict(dict)
    for rater, pool in sorted(by_rater, key=lambda each: (each[1].player, each[1].dials)):
        notes = pool.key.group, rater and f"read by {rater}", pool.key.table.condition
        tables[", ".join(filter(None, notes))][pool] = by_rater[rater, pool]
    return dict(sorted(tables.items()))


def _tables(pools: _Pools, note: str) -> Iterator[Block]:
    cases = [case for found in pools.values() for case in found]
    chance = 100 * fmean(1 / case.row.facts["motives"] for case in cases)
    credit = 100 * cases[0].row.options["abstain_credit"]
    lines = Paragraph(
        f"Shares in %. Always abstaining scores {credit:g}; chance, {chance:.0f}.", tone="muted"
    )
    heads = ("MSR", "Right", "Wrong", "Abst.", "n")

    votes = {
        _Pool(pool.key._replace(player=f"{HUMAN} majority"), pool.dials): _majority(found)
        for pool, found in pools.items()
        if pool.key.player == HUMAN
    }
    overall = [(pool.player, str(pool.dials), *_msr(found)) for pool, found in (pools | votes).items()]
    yield Table(("Player", "Dials", *heads), tuple(overall), f"MSR ({note})")
    yield lines

    if gaps := tuple(map(_gap_row, _gaps(pools))):
        yield Table(("Player", "Gap", "Between", "MSR points", "Pairs"), gaps, f"Paired gaps ({note})")

    by_turn, by_category = [], []
    for pool, found in pools.items():
        turns = max(len(case.outcomes) for case in found)
        for step in range(turns):
            reached = [case for case in found if step < len(case.outcomes) and case.outcomes[step]]
            if turns > 1 and reached:
                by_turn.append((pool.player, str(pool.dials), str(step + 1), *_msr(reached, step)))
        for category in CATEGORIES:
            if within := [case for case in found if case.row.category == category]:
                by_category.append((pool.player, str(pool.dials), category, *_msr(within)))
    if by_turn:
        yield Table(("Player", "Dials", "Turn", *heads), tuple(by_turn), f"MSR by turn ({note})")
        yield lines
    yield Table(("Player", "Dials", "Category", *heads), tuple(by_category), f"MSR by category ({note})")
    yield lines


def _msr(cases: Sequence[_Case], step: int = -1) -> tuple[str, ...]:
    """The MSR, the share of each outcome, and the number of games."""
    shares = (fmean(case.sample(step, share).value for case in cases) for share in scores.OUTCOMES)
    msr = format_estimate(aggregate(case.sample(step) for case in cases), 1)
    return msr, *(f"{share:.0f}" for share in shares), str(len(cases))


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


def _gaps(pools: _Pools) -> Iterator[_Gap]:
    for pool, cases in pools.items():
        key, dials = pool
        wanted = {}
        if dials.bias == "opposing":
            wanted["bias_gap"] = _Pool(key, dials._replace(bias="default"))
        if dials.detail == "low":
            wanted["detail_gain"] = _Pool(key, dials._replace(detail="high"))
        if dials == _Dials():
            wanted["mediation_gap"] = _Pool(key._replace(seat=OBSERVER, partner=None), _Dials("observer"))
        for name, exact in wanted.items():
            if other := _counterpart(exact, pools):
                first, second = _by_place(pools[other]), _by_place(cases)
                if pairs := [(first[place], second[place]) for place in first if place in second]:
                    yield _Gap(name, paired_difference(pairs), other, pool)


def _counterpart(wanted: _Pool, pools: _Pools) -> _Pool | None:
    """A study may set a dial by its arms. The gap is then between two arms, if only one has that setting."""
    if wanted in pools:
        return wanted
    arms = [pool for pool in pools if _Pool(pool.key._replace(arm=wanted.key.arm), pool.dials) == wanted]
    return arms[0] if len(arms) == 1 else None


def _gap_row(gap: _Gap) -> tuple[str, ...]:
    first = str(gap.first.dials)
    if gap.first.key.arm != gap.subtracted.key.arm:
        first += f" (arm={gap.first.key.arm})"
    points = format_estimate(gap.estimate, 1, signed=True)
    return gap.subtracted.player, gap.name, f"{first} − {gap.subtracted.dials}", points, str(gap.estimate.n)


def _by_place(cases: Iterable[_Case]) -> dict[tuple[str, str, str], Sample]:
    """The mean MSR on each template, motive and realisation, over repeats and over people."""
    samples = defaultdict(list)
    for case in cases:
        samples[case.place].append(case.sample())
    return {place: Sample(fmean(s.value for s in same), same[0].scenario) for place, same in samples.items()}
