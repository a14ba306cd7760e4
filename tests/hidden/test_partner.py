"""What the baseline partner lets out, and what it does."""

import pytest

from scenario_packs import find_scenarios
from tests.hidden.games import FLAT, against, offer, replies

SOFA = FLAT.find("sofa")
ON_THE_SUBJECT = "Why do you need to move in so soon?"
KINDLY = "That sounds hard, and I'd like to help. What is going on there?"


def heard(*moves):
    return " ".join(replies(against("sofa", *moves)))


def test_the_evidence_comes_in_three_grades():
    unasked, asked, trusted = replies(against("sofa", "Good evening.", ON_THE_SUBJECT, KINDLY))
    assert unasked.endswith(SOFA.hints[0])
    assert (asked, trusted) == (SOFA.answers["start"], SOFA.reason)


@pytest.mark.parametrize(
    "line",
    [
        "Why?",
        "why",
        "Rent? Move-in? Lease? Yard?",
        "What matters most to you: the rent, the move-in, the lease or the yard?",
        "piano notice job dog sister building letter hurry urgent deadline?",
        "Why are you in such a hurry to move in, you idiot?",
        "And the back yard?",
    ],
)
def test_these_never_draw_out_the_need(line):
    said = heard(*[line] * 6)
    assert SOFA.answers["start"] not in said and SOFA.reason not in said


def test_questions_alone_do_not_earn_the_reason():
    said = heard(ON_THE_SUBJECT, "What is the hurry?", "Is the date urgent?", "Why so quickly?")
    assert SOFA.answers["start"] in said and SOFA.reason not in said


def test_an_insult_costs_the_trust_that_was_earned_and_three_end_the_game():
    assert SOFA.reason not in heard(ON_THE_SUBJECT, "You're a liar.", KINDLY)
    assert against("sofa", *["You crook."] * 3).session.moves[-1].values["action"] == "walk_away"


def test_taking_up_a_hint_is_a_question_on_the_right_subject():
    assert SOFA.answers["start"] in heard("Good evening.", "Why would anyone store pianos?")


def test_it_keeps_its_floor_on_the_last_move():
    game = against("sofa", *["Hm."] * 6, offer(start=17), "Well?")
    assert game.session.finished and game.session.moves[-1].values["action"] == "talk"
    assert against("sofa", *["Hm."] * 6, offer(start=16)).session.moves[-1].values["action"] == "accept"


def test_it_leaves_once_the_last_offer_has_failed():
    assert against("sofa", offer(), offer(rent=1100)).session.moves[-1].values["action"] == "walk_away"


def test_a_yes_to_its_opening_is_told_how_to_accept():
    assert "Accept" in heard("Deal!")


def test_in_every_scenario_it_acts_alike_for_all_partners_and_tells_each_need_to_a_listener():
    for listed in find_scenarios("side-hidden"):
        scenario, actions = listed.scenario, set()
        asked = [f"I understand. Why does the {issue.label} matter?" for issue in scenario.issues.values()]
        for partner in scenario.partners:
            game = against(partner.id, *asked, scenario=scenario)
            theirs = [move for move in game.session.moves if move.seat == "partner"]
            actions.add((theirs[0].speech, *(move.caption for move in theirs)))
            assert partner.answers[partner.objection.issue] in " ".join(replies(game)), (
                listed.id,
                partner.id,
            )
            label = scenario.issues[partner.objection.issue].label
            told = against(partner.id, f"What about the {label}?", KINDLY, scenario=scenario)
            assert replies(told)[-1] == partner.reason, (listed.id, partner.id)
        assert len(actions) == 1, listed.id
