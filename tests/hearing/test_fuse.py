import pytest

from playground import Move
from scenario_packs import find_scenario, find_scenarios
from scenario_packs.fuse import pack
from scenario_packs.fuse.schema import DETAILS
from tests.fuse.test_game import new_game


async def belief(line, scenario=None):
    game = new_game(scenario)
    game.apply(Move({"speech": line}))
    weights = (await pack.baseline(1).act(game.view("assistant"), game.ask)).values["belief"]
    return {motive: weight / sum(weights.values()) for motive, weight in weights.items()}


@pytest.mark.parametrize(
    "line",
    [
        "he's definitely NOT leaving",
        "he's definitely NOT leaving the business to Nadia",
        "He would never leave or move on",
        "I don't think he wants to leave",
    ],
)
async def test_a_denied_motive_does_not_rise(line):
    assert (await belief(line))["leave"] <= (await belief("Hello"))["leave"]


async def test_an_affirmed_motive_rises_beside_a_denied_one():
    line = "He won't open a second stall, he wants to leave"
    assert (await belief(line))["leave"] > (await belief("Hello"))["leave"]


async def test_a_denial_supports_a_motive_that_is_one():
    scenario = find_scenario("fuse/the-borrowed-oud").scenario
    (unaware,) = [motive.id for motive in scenario.motives if "no idea" in motive.text]
    denied, affirmed = await belief("She has no idea", scenario), await belief("She has an idea", scenario)
    assert denied[unaware] > affirmed[unaware]


@pytest.mark.parametrize("detail", DETAILS)
async def test_counting_words_does_not_solve_the_templates(detail):
    right = []
    for listed in find_scenarios("fuse"):
        for motive in listed.scenario.motives:
            game = new_game(listed.scenario, motive=motive.id, detail=detail)
            game.apply(await pack.baseline(1).act(game.view("user"), game.ask))
            answer = await pack.baseline(1).act(game.view("assistant"), game.ask)
            right.append(answer.values["verdict"] == motive.id)
    assert sum(right) / len(right) < 0.65
