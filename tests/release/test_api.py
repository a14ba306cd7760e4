"""The Python names, signatures and fields of the release, and the examples in its docs."""

import importlib
import runpy

import pytest

import sessions
from tests.release import shapes
from tests.release.support import INPUTS, pinned

API = pinned("api")


@pytest.mark.parametrize("package", API["exported"])
def test_a_package_still_exports_its_names(package):
    assert set(API["exported"][package]) <= set(importlib.import_module(package).__all__)


@pytest.mark.parametrize("module", sorted({name.partition(":")[0] for name in API["named"]}))
def test_what_a_module_offered_is_used_in_the_same_way(module):
    old = {name: shape for name, shape in API["named"].items() if name.startswith(f"{module}:")}
    found = {name: shapes.breaks(shape, shapes.describe(shapes.find(name))) for name, shape in old.items()}
    assert {name: why for name, why in found.items() if why} == {}


def test_objects_that_are_handed_out_keep_their_members(released):
    given = {name: {"members": shapes.members(type(it))} for name, it in shapes.handed_out().items()}
    found = {name: shapes.breaks(shape, given[name]) for name, shape in API["handed out"].items()}
    assert {name: why for name, why in found.items() if why} == {}


def example(page):
    return runpy.run_path(str(INPUTS / "examples" / f"{page}.txt"))


def test_the_example_of_python_md(tmp_path):
    found = example("python")
    assert (found["outcome"].finished, len(found["games"]), len(found["deals"])) == (6, 6, 6)
    assert (tmp_path / "tables" / "scores.csv").is_file()


def test_the_example_of_formats_md(released):
    assert example("formats")["session"].id in pinned("home")["listed"]


def test_the_example_of_reports_md(released):
    found = example("reports")
    assert all("category" in row for row in found["records"]) and found["records"]
    assert found["cohen_kappa"]([1, 1, 0, 0], [1, 0, 0, 0]) == pytest.approx(0.5)
    assert found["fleiss_kappa"]([["x", "x", "y"], ["y", "y", "y"]]) == pytest.approx(0.25)
    assert found["msr"](["correct"] * 70 + ["abstained"] * 20 + ["incorrect"] * 10) == pytest.approx(85)


def test_the_example_of_export_md(released):
    sessions.export("results")
    assert set(example("export")["goal"].player) >= {"baseline", "hosted_vllm/fake"}


def test_the_example_of_side_md(inputs):
    found = example("side")
    assert (found["listed"].id, found["failing"]) == ("side/espresso-machine", [])
    assert found["personal"]
