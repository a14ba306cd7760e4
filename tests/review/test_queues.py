import shutil

import pytest

from playground.errors import InvalidMove
from scenario_packs import find_scenario
from sessions.store.exposure import has_seen
from tests.review.support import ESPRESSO, filled, finish, game, queue
from tests.sessions.games import unfinished


def test_order_is_the_raters_own_and_resumes(store):
    for number in range(6):
        game(store, f"g{number}")
    ann = queue(store, "dialogues")
    order = [task.key for task in ann.tasks]
    assert order != [task.key for task in queue(store, "dialogues", "Bob").tasks]
    item = ann.open()
    with pytest.raises(InvalidMove):
        ann.answer(item, filled(item) | {"rapport": 9})
    ann.answer(item, filled(item))
    again = queue(store, "dialogues", " ANN ")
    assert ([task.key for task in again.tasks], again.place, again.done) == (order, 1, 1)
    assert (again.rater_work.rater, queue(store, "dialogues", "Bob").rater_work.answers) == ("Ann", {})
    [rating] = store.load(item.key.subject).ratings
    assert (rating.rater.label, rating.values["rapport"]) == ("human:Ann", -5)
    assert has_seen(store.home, "Ann", item.scenario)
    assert not has_seen(store.home, "Bob", item.scenario)


def test_no_later_turn_before_the_earlier_is_answered(store):
    game(store, "g1"), game(store, "g2")
    turns = queue(store, "turns")
    assert [task.key.turn for task in turns.tasks[:4]] == [2, 4, None, None]
    for step in (turns.skip, turns.back, turns.skip, turns.skip, turns.back):
        step()
        assert turns.open().key.turn == 2
        assert "LATER-WORDS" not in turns.open().material
    turns.answer(turns.open(), filled(turns.open()))
    assert "LATER-WORDS" in turns.open().material
    turns.skip()
    finish(turns)
    assert turns.done == len(turns.tasks) == 8


def test_a_verdict_lapses_when_the_scenario_is_edited(store, cli, tmp_path):
    file = tmp_path / "espresso-machine.yaml"
    shutil.copy(find_scenario(ESPRESSO).path, file)
    finish(queue(store, "scenarios", only=ESPRESSO))
    file.write_text("pack: side\n# a comment\n" + file.read_text())
    assert queue(store, "scenarios", only=str(file)).done == 1
    file.write_text(file.read_text().replace("six years", "seven years"))
    assert queue(store, "scenarios", only=str(file)).done == 0
    assert "Ann (before it was edited): natural, valid, keep. Because." in cli("review", "status", file).out
    assert [row["current"] for row in cli("review", "status", ESPRESSO, "--json").rows] == [True]


def test_reading_a_scenario_exposes_the_raters_unfinished_game(store):
    mine, theirs = (unfinished(store, player=name).file.session.id for name in ("ann", "Bob"))
    item = queue(store, "scenarios", only=ESPRESSO).open()
    assert "swimming final" in item.material
    assert find_scenario(ESPRESSO).pack.verify(find_scenario(ESPRESSO).scenario).summary in item.material
    assert store.load(mine).header.exposure == "xray" != store.load(theirs).header.exposure


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["turns"], "Missing option '--rater'"),
        (["turns", "--rater", " "], "--rater"),
        (["turns", "--rater", "Ann"], "nothing to review"),
        (["turns", "--rater", "Ann", "--run", "nope"], "a run named 'nope'"),
        (["gone.json", "--rater", "Ann"], "no file gone.json"),
        (["merge"], "Missing argument"),
        (["merge", "a.json", "--run", "x"], "No such option: --run"),
        (["export", "a.json", "--rater", "Ann"], "no answers"),
    ],
)
def test_bad_commands(cli, args, message):
    result = cli("review", *args)
    assert result.code == 2
    assert message in result.err
