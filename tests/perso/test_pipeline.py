from pathlib import Path

import pytest

from scenario_packs import find_scenario, find_scenarios
from scenario_packs.perso import checks
from sessions.review.rater_work import RaterWork
from sessions.review.workspace import Scope
from sessions.store import Store
from tests.server import FAULTS, Server

THREAD = "cmv/free-city-buses"
COGNITIVE = {
    "question": "What moves the poster?",
    "answer": "Concern for those with least",
    "wrong1": "Dislike of slow journeys",
    "wrong2": "Worry about dirty air",
    "wrong3": "Distrust of the council",
    "why": "The food bank.",
}
BEHAVIOURAL = {
    "answer": "Offer a better use of the money",
    "wrong1": "Complain about the cost in taxes",
    "wrong2": "Warn of crowding at peak hours",
    "wrong3": "Praise the health gains of walking",
    "why": "It shares their aim.",
}


@pytest.fixture
def server():
    with Server() as running:
        yield running


def draft(cli, server, *more):
    return cli("draft", THREAD, "--model", server.spec, "--out", "new", "--json", *more)


def made(folder):
    return {each.scenario.dimension: each.scenario for each in find_scenarios(Path(folder))}


def decide(rater, dimension, decision, **edits):
    queue = RaterWork(Scope(Store(), "./new"), rater).queue("drafts")
    (item,) = (item for task in queue.tasks if dimension in (item := task.load()).material.lower())
    queue.answer(item, {"decision": decision, **item.start, **edits})
    return item


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"wrong": ["concern for those with LEAST!", "Other"]}, "two options say the same"),
        ({"wrong": ["A dislike of waiting", "A dislike of waiting."]}, "two options say the same"),
        ({"question": "Why such concern for those with least?"}, "the question contains its answer"),
        ({"answer": "Concern (correct)"}, "an option is marked as the one that is right"),
        ({"answer": "The one that earned the delta"}, "an option is marked as the one that is right"),
        ({"wrong": ["It is none of the above"]}, "an option points to those above it"),
        ({"answer": "The return fare is a meal"}, "only the answer is copied from the post"),
        ({"wrong": ["Spite", "Envy"]}, "the answer is far the longest option"),
        ({"wrong": ["Least concern for those with"]}, None),
    ],
)
def test_checks(change, cause):
    base = {"question": COGNITIVE["question"], "answer": COGNITIVE["answer"]}
    asked = find_scenario("perso/free-city-buses-1").scenario.model_copy(update=base | change)
    assert next(map(checks.cause, checks.problems(asked)), None) == cause


def test_a_run_repairs_drops_and_resumes_without_calling_twice(cli, server):
    twice = COGNITIVE | {"wrong2": COGNITIVE["answer"]}
    server.queue(twice, COGNITIVE, COGNITIVE, COGNITIVE, FAULTS["context"])
    flags = "--option", "cognitive=2", "--attempts", "2"
    assert draft(cli, server, *flags).code == 1
    assert "Two options say the same" in server.requests[1].body["messages"][-1]["content"]
    server.queue(BEHAVIOURAL)
    done = draft(cli, server, *flags)
    assert (done.code, done.rows[0]["scenarios"], len(server.requests)) == (0, 2, 6)
    assert done.rows[0]["discarded"] == {
        "two options say the same": 1,
        "it repeats an earlier question or answer": 2,
        "a question was dropped, since none of its drafts passed": 1,
    }
    won, lost = (reply.text for reply in find_scenario(THREAD).scenario.replies)
    assert won not in server.requests[0].body["messages"][-1]["content"]
    sent = server.requests[-1].body["messages"][-1]["content"]
    assert f"changed the poster's view\n{won}" in sent
    assert f"did not\n{lost}" in sent
    asked = made("new")["behavioural"]
    assert (asked.answer, asked.evidence, asked.written_by) == (BEHAVIOURAL["answer"], won, "fake")
    assert asked.standing == "unvalidated practice"


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (["side:lite", "--model", "acme/m"], "Name a set from cmv"),
        ([THREAD, "--model", "baseline"], "cannot draft"),
        ([THREAD, "--model", "acme/m", "--option", "cognitive=9"], "cognitive"),
    ],
)
def test_a_bad_order_is_refused(cli, args, said):
    done = cli("draft", *args, "--out", "new")
    assert (done.code, said in done.err, Path("new").exists()) == (2, True, False)


def test_only_what_a_person_accepted_is_marked_validated(cli, server):
    server.queue(COGNITIVE, BEHAVIOURAL)
    draft(cli, server)
    assert cli("review", "accept", "good", "new").code == 2
    decide("Ann", "cognitive", "accept")
    item = decide("Ann", "behavioural", "reject")
    assert "I cleaned offices" in item.material
    assert "1 rejected" in cli("review", "accept", "good", "new").out
    assert {name: q.validated_by for name, q in made("good").items()} == {"cognitive": ["Ann"]}
    assert "1 already there" in cli("review", "accept", "good", "new").out
    assert not any(asked.validated_by for asked in made("new").values())

    decide("Bo", "behavioural", "edit", wrong1=BEHAVIOURAL["answer"])
    assert "1 rejected" in cli("review", "accept", "good", "new").out
    refused = cli("review", "accept", "good", "new", "--rater", "bo")
    assert (refused.code, "Two options say the same" in refused.err) == (1, True)

    decide("Bo", "behavioural", "edit", answer="Offer passes and more routes", wrong3="")
    decide("Ann", "behavioural", "edit", why="Mine.")
    assert "edited it differently" in cli("review", "accept", "good", "new").err
    decide("Ann", "behavioural", "accept")
    assert (
        cli("review", "export", "bo.json", "--rater", "Bo").code
        == cli("review", "merge", "bo.json").code
        == 0
    )
    assert cli("review", "accept", "new", "new").code == 0
    asked = made("new")["behavioural"]
    assert (asked.answer, len(asked.wrong), asked.validated_by) == ("Offer passes and more routes", 2, ["Bo"])
    assert not RaterWork(Scope(Store(), "./new"), "Cy").queue("drafts").tasks
