"""The same game with the other side's secrets changed, to show that none of them reaches a seat."""

from __future__ import annotations

from collections.abc import Iterator

from scenario_packs.side import disguises as side_disguises
from scenario_packs.side.schema import AGENT
from scenario_packs.side_hidden.schema import HiddenOptions, HiddenScenario


def disguises(
    scenario: HiddenScenario, options: HiddenOptions, seat: str
) -> Iterator[tuple[HiddenScenario, HiddenOptions]]:
    met = scenario.find(options.who)
    assert met is not None
    if seat == AGENT:
        for partner in scenario.partners:
            yield scenario, options.model_copy(update={"who": partner.id})
        common = scenario.common.model_copy(update={"brief": "You have other reasons altogether."})
        yield scenario.model_copy(update={"common": common}), options
        return
    yield scenario.model_copy(update={"partners": [met]}), options
    for changed in side_disguises.disguises(scenario.meeting(met), seat):
        yield scenario.model_copy(update={"agent": changed.agent, "power": changed.power}), options
