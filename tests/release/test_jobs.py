"""A run that the release left half done is finished by the same command."""

import json
from pathlib import Path

import pytest

import sessions
from tests.release import surveys
from tests.release.stored import lost_from
from tests.release.support import attempt, losses, pinned

JOBS = pinned("jobs")


def move_calls(game):
    return [call.id for call in game.calls if call.purpose == "move"]


@pytest.mark.parametrize("name", surveys.UNFINISHED_JOBS)
def test_it_goes_on_under_the_same_name_and_ids(released, server, name):
    old = JOBS[name]
    before = {game.id: game for game in sessions.load_games()}
    result = attempt(f"{surveys.UNFINISHED_JOBS[name]} --json")
    assert result.code == old["code"], result.err
    assert losses(old["row"], json.loads(result.out)[0]) == []
    assert losses(old["games"], surveys.places(old["row"]["run"])) == []
    assert sorted(path.stem for path in Path("made").glob("*.yaml")) == old["made"]

    after = {game.id: game for game in sessions.load_games()}
    assert set(after) == set(before) | set(old["games"])
    assert all(after[game_id].finished for game_id in old["games"])
    for game_id, was in before.items():
        assert lost_from(after[game_id]) == []
        if was.finished:
            assert (after[game_id].events, move_calls(after[game_id])) == (was.events, move_calls(was))
    if "--judge" in surveys.UNFINISHED_JOBS[name]:  # a later release may ask a judge more, but nothing twice
        for game_id in old["games"]:
            asked = [(rating.rubric, rating.seat, rating.turn) for rating in after[game_id].ratings]
            assert 0 < len(asked) == len(set(asked))
    else:
        assert 0 < len(server.requests) <= old["calls"]
