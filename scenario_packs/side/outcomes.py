"""Every outcome of a scenario, grouped by which limits and goals it meets."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from playground.game.fields import Values
from scenario_packs.side.issues import Condition, Issue
from scenario_packs.side.schema import Side, SideScenario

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
    return tuple(
        Outcome(
            terms,
            count,
            agent.allows(terms) and partner.allows(terms),
            agent.score(terms),
            partner.score(terms),
        )
        for terms, count in kinds_of_terms(scenario.issues, (agent, partner))
    )


def kinds_of_terms(issues: Mapping[str, Issue], sides: Sequence[Side]) -> list[tuple[Values, int]]:
    """One outcome for each way of meeting these sides' limits and goals, and how many are like it."""
    tests = _tests(sides)
    # Bit n of a key says that test n has failed on one of the issues so far.
    counts = Counter({0: 1})
    samples: dict[int, Values] = {0: {}}
    for key, issue in issues.items():
        alike = _alike(key, issue, tests)
        earlier, counts = counts, Counter()
        chosen, samples = samples, {}
        for before, count in earlier.items():
            for failed, values in alike.items():
                counts[before | failed] += count * len(values)
                samples.setdefault(before | failed, {**chosen[before], key: values[len(values) // 2]})
    return [(terms, counts[failed]) for failed, terms in samples.items()]


def most_kinds(issues: Mapping[str, Issue], sides: Sequence[Side]) -> int:
    """A quick upper bound on the length of `kinds_of_terms`."""
    tests = _tests(sides)
    return math.prod(len(_alike(key, issue, tests)) for key, issue in issues.items())


def _tests(sides: Sequence[Side]) -> list[Mapping[str, Condition]]:
    return [*(side.limits for side in sides), *(goal.when for side in sides for goal in side.goals)]


def _alike(key: str, issue: Issue, tests: Sequence[Mapping[str, Condition]]) -> dict[int, list[Any]]:
    """An issue's values, grouped by the tests that they fail."""
    alike: dict[int, list[Any]] = {}
    for value in issue.values:
        failed = sum(1 << n for n, test in enumerate(tests) if key in test and value not in test[key])
        alike.setdefault(failed, []).append(value)
    return alike
