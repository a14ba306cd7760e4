import subprocess
import sys
from importlib.metadata import EntryPoint
from pathlib import Path

import pytest

from playground.errors import InputError, OthermindsError
from scenario_packs import (
    check_scenarios,
    find_scenario,
    find_scenarios,
    get_pack,
    pack_names,
)
from scenario_packs.loading import loader, plugins
from tests.packs.games import TEXT


@pytest.fixture
def own(tmp_path):
    (tmp_path / "own/deep").mkdir(parents=True)
    (tmp_path / "own/deep/My Bike.YML").write_text(TEXT, "utf-8")
    (tmp_path / "own/._bike.yaml").write_bytes(b"\0\5")
    return tmp_path / "own"


def ids(found):
    return [each.id for each in found]


def test_naming_the_packs_imports_none_of_them():
    heavy = {"scenario_packs.side", "yaml"}
    code = f"import sys, scenario_packs; scenario_packs.pack_names(); print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_one_shipped_scenario_is_found_without_reading_the_rest(monkeypatch, own):
    read, real = [], loader.read_yaml
    monkeypatch.setattr(loader, "read_yaml", lambda path: read.append(path.name) or real(path))
    assert find_scenario("Side/Espresso-Machine", [own]).id == "side/espresso-machine"
    assert read == ["espresso-machine.yaml"]


def test_every_shipped_scenario_is_named_for_its_id_and_passes_without_warning():
    assert all(each.path.stem == each.scenario.id for each in find_scenarios(None))
    assert [each for each in check_scenarios(None) if each.problems] == []


def test_sets(own):
    side = ids(find_scenarios("side"))
    assert ids(find_scenarios("side", [own, own / "deep", own / "absent"])) == [*side, "side/bike"]
    assert "side/bike" in ids(find_scenarios(None, [own]))
    assert {each.scenario.domain for each in find_scenarios("side:Personal", [own])} == {"personal"}
    for ref in ("own", own, "own/deep/My Bike.YML", "side/bike", "bike"):
        assert ids(find_scenarios(ref, [own])) == ["side/bike"]


@pytest.mark.parametrize(
    ("ref", "words"),
    [
        ("side/expresso-machine", "Did you mean 'side/espresso-machine'?"),
        ("sdie/espresso", "Did you mean 'side/espresso-machine'?"),
        ("sied", "Did you mean 'side'?"),
        ("side:lit", "Did you mean 'lite'?"),
        ("gone.yaml", "does not exist"),
        ("", "lists them all"),
        ("x" * 5000 + ".yaml", "cannot be read"),
        (".", "holds no scenario files"),
    ],
    ids=lambda text: text[:30],
)
def test_a_set_that_is_not_there(ref, words):
    with pytest.raises(InputError) as error:
        find_scenarios(ref)
    assert words in str(error.value)


def test_a_set_is_not_a_scenario():
    with pytest.raises(InputError, match="is a set of scenarios"):
        find_scenario("side")


def test_a_bad_file_or_a_second_id_hides_no_other(own):
    (own / "bad.yaml").write_text("id: [")
    (own / "twin.yaml").write_text(TEXT, "utf-8")
    problems = []
    assert ids(find_scenarios(own, on_problem=problems.append)) == ["side/bike"]
    assert "bad.yaml:1:" in problems[0]
    assert "twin.yaml:1:" in problems[1] and "already has the id side/bike" in problems[1]
    assert [each.ok for each in check_scenarios(own)] == [False, True, False]
    for ref, words in [(own, "not valid YAML"), ("side/bad", "not valid YAML"), ("bike", "already has")]:
        with pytest.raises(InputError, match=words):
            find_scenarios(ref, [own])


@pytest.mark.parametrize("target", ["no_such_module:pack", "json:loads", "scenario_packs.side:pack"])
def test_a_broken_plugin_hides_no_other_pack(monkeypatch, own, target):
    points = {"odd": EntryPoint("odd", target, plugins.GROUP), **plugins._entry_points()}
    monkeypatch.setattr(plugins, "_entry_points", lambda: points)
    assert {"odd", "side"} <= set(pack_names())
    with pytest.raises(OthermindsError, match=r"'odd' could not be loaded.*uninstall"):
        get_pack("odd")
    problems = []
    assert {"side/espresso-machine", "side/bike"} <= set(ids(find_scenarios(None, [own], problems.append)))
    assert len(problems) == 1


def test_the_example_in_the_manual_passes(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/side.md").read_text("utf-8")
    (tmp_path / "example.yaml").write_text(manual.split("```yaml\n")[1].split("```")[0], "utf-8")
    assert [(each.ok, each.problems) for each in check_scenarios("example.yaml")] == [(True, ())]
