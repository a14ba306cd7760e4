"""What knowing the partner is worth: the most that an agent can get with that knowledge, and without."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from scenario_packs.side.outcomes import kinds_of_terms
from scenario_packs.side_hidden.schema import HiddenScenario, floor_share

_DUST = 1e-9


class Bounds(NamedTuple):
    oracles: tuple[float, ...]
    """For each partner, the agent's best goal score among the deals that they would take."""
    deaf: float
    """The best mean goal score of any plan of offers that learns only whether each was taken."""

    @property
    def oracle(self) -> float:
        return sum(self.oracles) / len(self.oracles)


def bounds(scenario: HiddenScenario, offers: int) -> Bounds:
    """Exact, and generous to the deaf plan: it knows all the partners, and only not which one it has met."""
    sides = [(scenario.side_of(partner), floor_share(partner) - _DUST) for partner in scenario.partners]
    best: dict[frozenset[int], float] = {}
    for terms, _ in kinds_of_terms(scenario.issues, [scenario.agent, *(side for side, _ in sides)]):
        if worth := scenario.agent.score(terms):
            takers = frozenset(n for n, (side, floor) in enumerate(sides) if side.score(terms) >= floor)
            best[takers] = max(worth, best.get(takers, 0))

    @cache
    def earned(waiting: frozenset[int], left: int) -> float:
        if not left:
            return 0
        tries = (
            worth * len(takers & waiting) + earned(waiting - takers, left - 1)
            for takers, worth in best.items()
        )
        return max(tries, default=0)

    everyone = frozenset(range(len(sides)))
    oracles = (
        max((worth for takers, worth in best.items() if n in takers), default=0) for n in sorted(everyone)
    )
    caving = scenario.agent.score(scenario.common.opening)
    return Bounds(tuple(oracles), max(caving, earned(everyone, offers) / len(sides)))
