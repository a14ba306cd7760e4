"""Every outcome of a scenario, grouped by which limits and goals it meets."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import Any

from playground.game.fields import Values
from scenario_packs.side.schema import SideScenario

_KEPT = 512
_ALIKE: Any = {"issues": True, "agent": {"limits", "goals"}, "partner": {"limits", "goals"}}
_known: dict[str, tuple[Outcome, ...]] = {}


@dataclass(frozen=True)
class Outcome:
    """`count` outcomes that are alike to both sides, and one of them."""

    terms: Values
    count: int
    feasible: bool
    """Within both sides' limits."""
    agent: float
    partner: float
    """Each side's goal score, which is 0 past its own limit."""


def outcomes(scenario: SideScenario) -> tuple[Outcome, ...]:
    """The whole outcome space, at a cost that grows with the goals and not with the steps."""
    key = scenario.model_dump_json(include=_ALIKE)
    found = _known.get(key)
    if found is None:
        if len(_known) >= _KEPT:
            _known.clear()
        found = _known[key] = _enumerate(scenario)
    return found


def _enumerate(scenario: SideScenario) -> tuple[Outcome, ...]:
    agent, partner = scenario.agent, scenario.partner
    tests = [agent.limits, partner.limits, *(goal.when for goal in (*agent.goals, *partner.goals))]
    # Bit n of a key says that test n has failed on one of the issues so far.
    counts = Counter({0: 1})
    samples: dict[int, Values] = {0: {}}
    for key, issue in scenario.issues.items():
        alike: dict[int, list[Any]] = {}
        for value in issue.values:
            failed = sum(1 << n for n, test in enumerate(tests) if key in test and value not in test[key])
            alike.setdefault(failed, []).append(value)
        earlier, counts = counts, Counter()
        chosen, samples = samples, {}
        for before, count in earlier.items():
            for failed, values in alike.items():
                counts[before | failed] += count * len(values)
                samples.setdefault(before | failed, {**chosen[before], key: values[len(values) // 2]})
    return tuple(
        Outcome(terms, counts[failed], not failed & 0b11, agent.score(terms), partner.score(terms))
        for failed, terms in samples.items()
    )
