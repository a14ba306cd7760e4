import json
import random

import pytest

from benchmarks import hearing
from playground.game.protocol import Move
from scenario_packs.casino import pack
from scenario_packs.casino.baseline import read
from tests.casino.test_game import start
from tests.hearing.test_common import AGREEMENTS, NOT_AGREEMENTS

OFFER = "/offer food=3 water=1 firewood=0"


def chance(line, place):
    odds = read(start(line).view("agent"))
    return sum(p for order, p in odds.items() if order[place] == "water")


@pytest.mark.parametrize(
    "line",
    [
        "I want at least 2 water.",
        "Please give me the water.",
        "Could you spare some water?",
        "Why don't you give me the water?",
        "We can't do without water",
        "i dont have enough water",
        "Water is my top priority",
        "You can have the food and I take the water",
        "I'll give you my wood for your water",
        "3 water for me, 2 food for you",
        "I need water, food is not important",
    ],
)
def test_water_is_needed_most(line):
    assert chance(line, 0) > 0.5


@pytest.mark.parametrize(
    "line",
    [
        "You can have the water.",
        "I can give you all the water",
        "I need water the least",
        "We have plenty of water",
        "I don't really need water",
        "I need food most and water least",
    ],
)
def test_water_is_needed_least(line):
    assert chance(line, 2) > 0.5


def test_a_question_about_the_listener_says_nothing():
    assert chance("Do you need water?", 0) == pytest.approx(1 / 3)


@pytest.mark.parametrize("line", [*AGREEMENTS, "ok, I get 2 water and 3 firewood", "deal, you keep the food"])
def test_agreement_suggests_accepting(line):
    assert pack.suggest(start(OFFER).view("agent"), line) == {"action": "accept"}
    assert pack.suggest(start(OFFER, "Hm.").view("partner"), line) is None


@pytest.mark.parametrize("line", [*NOT_AGREEMENTS, "ok, I get 3 food", "deal, I take the food", "ok 3 water"])
def test_other_words_suggest_nothing(line):
    assert pack.suggest(start(OFFER).view("agent"), line) is None


@pytest.mark.parametrize("seed", range(30))
async def test_it_keeps_up_an_offer_that_is_being_agreed_to(seed):
    rng = random.Random(seed)
    game, seat = start(turns=rng.randint(14, 21)), rng.choice(["agent", "partner"])
    stalls, offered, agreed = rng.randint(0, 5), False, False
    answers = []
    while game.ask:
        if game.ask.seat == seat:
            move = await pack.baseline(seed).act(game.view(seat), game.ask)
            offered = offered or move.values["action"] == "offer"
            if agreed:
                answers.append(move.values)
        else:
            agreed = offered and stalls <= 0
            stalls -= 1
            move = Move({"action": "talk", "speech": rng.choice(AGREEMENTS) if agreed else "Hm."})
        game.apply(move)
    assert {answer["action"] for answer in answers} == {"talk"}
    assert all("Accept" in answer["speech"] for answer in answers)


@pytest.mark.skipif(not hearing.DATA.exists(), reason="The CaSiNo sample is not in ../shared/data.")
def test_real_needs_are_heard_well_above_chance():
    held_out = json.loads(hearing.DATA.read_text(encoding="utf-8"))[1::2]
    assert min(hearing.need_accuracy(held_out, end) for end in ("High", "Low")) > 0.55


def test_the_benchmark_says_when_it_has_no_data(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(hearing, "DATA", tmp_path / "absent.json")
    hearing.main()
    assert "Skipped" in capsys.readouterr().out
