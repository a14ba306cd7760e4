"""Conversations and ratings in the other forms that real files have."""

import json

import pytest

from tests.sotopia import files
from tests.sotopia.test_import import REAL, mean, public, read, real


@pytest.mark.parametrize(
    ("written", "action", "speech"),
    [
        ("A pen, for $2?", "speak", "A pen, for $2?"),
        ('"A pen, please?', "speak", "A pen, please?"),
        ("A pen, please?”", "speak", "A pen, please?"),
        ('Ada Moss said: "A "good" pen?', "speak", 'A "good" pen?'),
        ("Ada Moss: A pen?", "speak", "A pen?"),
        ('You said "later"', "speak", 'You said "later"'),
        ("Ada Moss is my name.", "speak", "Ada Moss is my name."),
        ('"did nothing"', "speak", "did nothing"),
        ("Ada Moss Did nothing.", "wait", ""),
        ("Ada Moss: [Action] knocks", "act", "knocks"),
    ],
)
def test_what_is_not_marked_as_another_action_is_speech(tmp_path, written, action, speech):
    (game,) = read(files.ratings(tmp_path / "r.csv", opening=written)).sessions
    assert (public(game)[0], mean([game], "goal")) == (("agent", action, speech), 5.5)


def test_a_log_may_have_unquoted_speech_too(tmp_path):
    (game,) = read(files.jsonl(tmp_path / "e.jsonl", [files.episode(said=["said: Hello", "Hm."])])).sessions
    assert public(game) == [("agent", "speak", "Hello"), ("partner", "speak", "Hm.")]


@pytest.mark.parametrize("gap", ["\n\n", "\n", "\r\n\r\n"])
def test_an_episode_with_no_log_is_read_from_its_text(tmp_path, gap):
    lines = [
        'Ada Moss said: "A pen?\n\nBo Lund always has one."',
        "Bo Lund: [non-verbal communication] shrugs",
        "Bo Lund [action] points",
        "Ada Moss left the conversation",
    ]
    episode = files.short_episode("s", gap.join([*lines, ""]))
    found = read(files.jsonl(tmp_path / "e.jsonl", [episode, files.episode()]))
    short, _ = found.sessions
    assert public(short) == [
        ("agent", "speak", "A pen?\n\nBo Lund always has one."),
        ("partner", "gesture", "shrugs"),
        ("partner", "act", "points"),
        ("agent", "leave", ""),
    ]
    assert (short.header.scenario["partner"]["goal"], mean([short], "goal")) == ("Keep your pen", 7)
    assert read(files.jsonl(tmp_path / "alone.jsonl", [episode])).sessions[0].events == short.events


def test_the_opener_is_agent_1_whatever_the_order_of_the_keys(tmp_path):
    episode = files.short_episode("s", 'Bo Lund said: "Hi"', [files.SCORES, files.SCORES | {"goal": 1}])
    episode["agents_background"]["Someone in another row"] = None
    found = read(files.jsonl(tmp_path / "e.jsonl", [episode]))
    (game,) = found.sessions
    goals = {game.header.scenario[rating.seat]["name"]: rating.values["goal"] for rating in game.ratings}
    assert goals == {"Bo Lund": 7, "Ada Moss": 1}
    assert any(note.endswith("taken for Agent 1: 1.") for note in found.notes)


def test_ratings_that_are_all_zero_are_kept_and_pointed_out(tmp_path):
    zeros = dict.fromkeys(files.SCORES, 0.0)
    rows = [
        files.short_episode("a", 'Ada Moss said: "Hi"', [zeros, zeros]),
        files.short_episode("b", 'Ada Moss said: "Hi"', [zeros, files.SCORES]),
    ]
    found = read(files.jsonl(tmp_path / "e.jsonl", rows))
    assert mean(found.sessions[:1], "overall_score") == 0
    assert any(note.endswith("nobody rated them: 1.") for note in found.notes)


@pytest.mark.parametrize(
    ("models", "player", "warned"),
    [
        (("old", "new"), "new or old or its partner", True),
        (("new", "NEW "), "new or its partner", False),
        (("", "new"), "new or its partner", False),
    ],
)
def test_rows_of_one_game_that_name_two_models_are_pointed_out(tmp_path, models, player, warned):
    found = read(files.ratings(tmp_path / "r.csv", models=models))
    (game,) = found.sessions
    assert ({move.player.name for move in game.moves}, len(game.ratings)) == ({player}, 4)
    assert any("two models or more: r1 (new and old)" in note for note in found.notes) == warned


@pytest.mark.parametrize("separator", [";", ","])
@pytest.mark.parametrize(("saved", "goal"), [("6,5", 6.5), ("6,250", 6.25), ("6,50E+00", 6.5), (",5", 0.5)])
def test_a_comma_is_the_decimal_mark(tmp_path, separator, saved, goal):
    path = files.ratings(tmp_path / "r.csv", (saved, saved), age="30,0", separator=separator)
    (game,) = read(path).sessions
    assert (mean([game], "goal"), game.header.scenario["agent"]["age"]) == (goal, 30)


@pytest.mark.parametrize("saved", ["4,5,6", "4, 5", "10,5", ""])
def test_a_rating_that_is_not_one_number_on_its_scale_is_skipped(tmp_path, saved):
    found = read(files.ratings(tmp_path / "r.csv", (saved, 4)))
    assert found.skipped == {"a rating's goal is not a number from 0 to 10": 1}
    assert mean(found.sessions, "goal") == 4


@real
def test_the_real_episodes_say_the_same_without_their_logs(tmp_path):
    path = REAL / "sotopia_episodes/episodes.jsonl"
    rows = [json.loads(line) | {"raw_messages": None} for line in path.read_text().splitlines()]
    short = read(files.jsonl(tmp_path / "e.jsonl", rows)).sessions
    for whole, cut in zip(read(path).sessions, short, strict=True):
        assert public(cut) == [move for move in public(whole) if move[1] != "wait"]
        assert cut.scenario_id == whole.scenario_id
