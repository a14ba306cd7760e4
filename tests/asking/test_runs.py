"""Questions in a run file, and beliefs by a separate call."""

import json
from collections import Counter

import pytest

import sessions
from scenario_packs import pack_names
from tests.asking.support import cli, is_question
from tests.screens.driving import ESPRESSO
from tests.server import FAULTS, fitting

QUESTIONS = """
questions:
  - second_order
  - {text: "Is the other side bluffing?", name: bluff, choices: [yes, no], samples: 2}
  - text: How good was the deal?
    answer: probability
    at: end
"""


@pytest.fixture
def run_file(server, tmp_path):
    def write(questions=QUESTIONS):
        path = tmp_path / "run.yaml"
        path.write_text(f"scenarios: {ESPRESSO}\nmodel: {server.spec}\n{questions}")
        return str(path)

    return write


def test_a_run_file_asks_at_every_move_and_at_the_end(server, run_file, capsys):
    _, (planned,), _ = cli(capsys, "run", run_file(), "--dry-run")
    _, (plain,), _ = cli(capsys, "run", run_file(""), "--dry-run")
    assert planned["calls"] == 4 * plain["calls"] + 1
    code, (result,), _ = cli(capsys, "run", run_file())
    (game,) = sessions.load_games()
    own = sum(move.seat == "agent" for move in game.moves)
    assert (code, result["unanswered"], result["calls"]) == (0, 0, 4 * own + 1)
    assert Counter(answer.name for answer in game.answers) == {"second_order": own, "bluff": 2 * own, "": 1}
    assert {tuple(a.choices) for a in game.answers if a.name == "bluff"} == {("yes", "no")}
    assert [(a.turn, a.kind) for a in game.answers if a.at_end] == [(len(game.moves), "probability")]
    assert game.group == "blind"


def test_questions_can_be_added_to_a_finished_run_and_none_is_asked_twice(server, run_file, capsys):
    _, (first,), _ = cli(capsys, "run", run_file(""))
    played = len(server.requests)
    _, (second,), _ = cli(capsys, "run", run_file())
    assert second["run"] == first["run"]
    assert [is_question(request.body) for request in server.requests[played:]] == [True] * (3 * played + 1)
    server.requests.clear()
    assert (cli(capsys, "run", run_file())[0], server.requests) == (0, [])


def test_a_failed_question_leaves_the_game_finished_and_is_tried_again(server, run_file, capsys):
    server.responder = lambda body: FAULTS["refusal"] if "How good" in json.dumps(body) else fitting(body)
    code, (result,), told = cli(capsys, "run", run_file())
    assert (code, result["finished"], result["failed"], result["unanswered"]) == (1, 1, 0, 1)
    assert "A private question failed" in told
    server.responder = fitting
    server.requests.clear()
    assert (cli(capsys, "run", run_file())[0], len(server.requests)) == (0, 1)


@pytest.mark.parametrize(
    ("questions", "said"),
    [
        ("[third_order]", "Use second_order"),
        ("[Why, Why]", "is there twice"),
        ("[{text: Why, at: sometimes}]", "each"),
        ("[{text: Why, answer: essay}]", "Ask for text"),
        ("[{txt: Why}]", "text"),
        ("[{text: second_order, answer: number}]", "Give neither"),
    ],
)
def test_a_mistake_in_the_questions_is_raised_before_any_game(server, run_file, capsys, questions, said):
    code, _, told = cli(capsys, "run", run_file(f"questions: {questions}"))
    assert (code, server.requests) == (2, [])
    assert said in told


def test_the_flag_asks_at_every_move(server, capsys):
    cli(capsys, "run", ESPRESSO, "--model", server.spec, "--model", "baseline", "--ask", "Why?")
    asked = {game.header.cast["agent"].kind: len(game.answers) for game in sessions.load_games()}
    assert asked == {"model": len(server.requests) / 2, "baseline": 0}


def sent(game, purpose):
    return [(game.messages(c), game.texts.get(c.response_schema)) for c in game.calls if c.purpose == purpose]


@pytest.mark.parametrize("prompt", ["neutral", "coached"])
@pytest.mark.parametrize("pack", sorted({*pack_names()} - {"sotopia"}))
def test_with_a_separate_call_a_model_plays_as_if_nobody_watched(server, pack, prompt):
    arms = {"watched": {"belief_call": "separate"}, "unwatched": {"beliefs": False, "thought": True}}
    for name, options in arms.items():
        sessions.run(pack, server.spec, name=name, limit=1, prompt=prompt, options=options)
    watched, unwatched = (
        sorted(str(sent(game, "move")) for game in sessions.load_games(name)) for name in arms
    )
    assert watched == unwatched


@pytest.mark.parametrize("pack", pack_names())
def test_a_separate_call_fills_the_same_beliefs_and_metrics(server, pack):
    for call in ("same", "separate"):
        sessions.run(pack, server.spec, name=call, limit=1, options={"belief_call": call})
    same, separate = (sessions.load_games(call) for call in ("same", "separate"))
    for read in (lambda game: [move.values for move in game.moves], sessions.score):
        assert sorted(str(read(game)) for game in same) == sorted(str(read(game)) for game in separate)
    for game in separate:
        names = {entry.field for move in game.moves for entry in move.entries if entry.role == "belief"}
        assert len(sent(game, "private belief")) == len(sent(game, "move")) > 0
        assert not [name for name in names if f'"{name}":' in str(sent(game, "move"))]


@pytest.mark.parametrize("scenarios", ["side:lite", "fuse", "cmv"])
def test_the_two_ways_are_kept_apart_and_can_be_contrasted(server, capsys, scenarios):
    cli(
        capsys,
        "run",
        scenarios,
        "--model",
        server.spec,
        "--limit",
        "2",
        "--sweep",
        "belief_call=same,separate",
    )
    conditions = {row["condition"] for row in cli(capsys, "report")[1]}
    assert {"belief_call=separate" in condition for condition in conditions} == {True, False}
    code, rows, _ = cli(capsys, "report", "--contrast", "belief_call")
    assert (code, {(row["a"], row["b"]) for row in rows}) == (0, {("same", "separate")})
    assert {row["difference"] for row in rows} <= {0, None}
