import asyncio

import pytest

from playground.models import ModelError, Reply
from playground.prompting.caller import Caller
from sessions.jobs import judging
from tests.core.tiny import PACK, advance, new_game


class Judge:
    """Fails on the calls numbered in `faults`. With `hang`, the others never return."""

    spec, small = "a/judge", False

    def __init__(self, faults=None, hang=False):
        self.faults, self.hang = faults or {}, hang
        self.calls = self.open = self.most = 0

    async def complete(self, request, on_text=None):
        self.calls += 1
        self.open += 1
        fault, self.most = self.faults.get(self.calls), max(self.most, self.open)
        await (asyncio.Event().wait() if self.hang and not fault else asyncio.sleep(0))
        self.open -= 1
        if fault:
            raise ModelError(fault, f"Fault: {fault}.")
        return Reply('{"clarity": 5}')


@pytest.fixture
def games(store, monkeypatch):
    monkeypatch.setattr(judging, "get_pack", lambda name: PACK)
    sessions = [advance(new_game()).session for _ in range(6)]
    for session in sessions:
        store.add(session).save()
    return [session.id for session in sessions]


async def test_concurrency_is_bounded_and_nothing_is_rated_twice(store, games):
    judge = Judge()
    for _ in range(2):
        outcome = await judging.judge_games(store, games + games, Caller(judge), concurrency=3)
        assert (sorted(outcome.done), judge.calls, judge.most) == (sorted(games), 18, 3)
    assert [len(store.load(game).ratings) for game in games] == [3] * 6


async def test_one_games_failure_leaves_the_others(store, games):
    store.path(games[5]).write_text("{")
    outcome = await judging.judge_games(store, games, Caller(Judge({1: "context"})))
    assert (set(outcome.failed), set(outcome.done)) == ({games[0], games[5]}, set(games[1:5]))
    assert outcome.stopped is None


async def test_a_fatal_fault_stops_even_the_calls_under_way(store, games):
    judge = Judge({2: "auth"}, hang=True)
    outcome = await asyncio.wait_for(judging.judge_games(store, games, Caller(judge), concurrency=3), 60)
    assert (outcome.stopped, outcome.done, judge.calls) == ("Fault: auth.", [], 3)
    assert not any(rating.values for game in games for rating in store.load(game).ratings)
