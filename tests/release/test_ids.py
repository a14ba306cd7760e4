"""The same settings give the same run names and game ids. If they did not, work would be done twice."""

import pytest

import sessions
from scenario_packs import fuse
from tests.release import surveys
from tests.release.support import losses, pinned, rows

IDS = pinned("ids")


@pytest.mark.parametrize("kind", surveys.NEW_RUNS)
def test_a_new_run(inputs, server, kind):
    line = surveys.NEW_RUNS[kind]
    if kind == "fuse":  # its templates were rewritten, and a run on the released ones keeps its ids
        released = fuse.pack.earlier_folder / "the-saturday-stall.yaml"
        line = f"run {released} --model baseline --name {IDS['runs'][kind]['name']}"
    old, new = IDS["runs"][kind], surveys.run_ids(line)
    assert (new["name"], list(new["games"])) == (old["name"], list(old["games"]))
    assert losses(old, new) == []


def test_a_new_run_from_python():
    outcome = sessions.run(
        surveys.ESPRESSO, "baseline", options={"beliefs": False}, sweep={"pushbacks": [0, 2]}
    )
    old = IDS["runs"]["sweep"]
    assert (outcome.name, list(surveys.places(outcome.name))) == (old["name"], list(old["games"]))


@pytest.mark.parametrize("kind", surveys.PLANNED_RUNS)
def test_a_planned_run(inputs, kind):
    assert losses(IDS["planned"][kind], rows(surveys.PLANNED_RUNS[kind])[0]) == []


@pytest.mark.parametrize("kind", surveys.IMPORTS)
def test_an_import(inputs, kind):
    assert surveys.import_ids(surveys.IMPORTS[kind]) == IDS["imports"][kind]


def test_an_import_that_the_release_made_is_not_made_again(released):
    (row,) = rows(surveys.IMPORTS["casino"])
    assert (row["scenarios"], row["games"], row["present"], row["kept"]) == (0, 0, 2, [])


def test_the_games_of_a_new_participant(released):
    assert surveys.newcomer_ids() == IDS["newcomer"]
