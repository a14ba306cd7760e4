"""Wrote `home/`, `pinned/` and `inputs/shared-game.json`. It is kept to show where they came from.

It is run against the released commit, a88cb57, and its output is never rewritten: with this folder copied
into a checkout of that commit, `python -m tests.release.record`. A later release gets a folder of its own.
"""

import ast
import contextlib
import importlib
import inspect
import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

import yaml

from sessions.batch.settings import RunSettings
from sessions.study.design import Design
from tests.release import record_home, shapes, surveys
from tests.release.support import HOME, INPUTS, PINNED, attempt, bring_inputs, cli, rows, serving

PACKAGES = ("playground", "playground.metrics", "scenario_packs", "sessions")
MODULES = ("playground.fields", "playground.blocks")
DOCUMENTED = (
    "playground.models:Message",
    "playground.models:ModelError",
    "playground.models:Reply",
    "playground.models:Request",
    "playground.models:open_model",
    "playground.pack:Pack",
    "screens.cli:main",
    "sessions.reports:report",
    "sessions.store:Store",
)
# Of these, only what the docs show is promised.
SHOWN = {
    "sessions.store:Store": ("games", "load"),
    "sessions.run(...)": ("name", "total", "finished", "failed", "stopped", "complete"),
    "sessions.report()": ("records",),
    "Store().games()[0]": ("id",),
    "open_model(spec)": ("complete",),
}


@contextlib.contextmanager
def scratch(start=None):
    """A working folder with the inputs, and in it a home: empty, or a copy of `start`."""
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        bring_inputs()
        os.environ["OTHERMINDS_HOME"] = str(Path("home").absolute())
        if start:
            shutil.copytree(start, "home")
        yield


def each(survey, lines, start=None):
    found = {}
    for name, line in lines.items():
        with scratch(start):
            found[name] = survey(line)
    return found


def defined_in(module):
    names = []
    for node in ast.parse(inspect.getsource(importlib.import_module(module))).body:
        if isinstance(node, ast.Assign):
            names += [target.id for target in node.targets]
        elif isinstance(node, ast.ClassDef | ast.FunctionDef):
            names.append(node.name)
    return [name for name in names if not name.startswith("_")]


def shown(name, shape):
    if name in SHOWN:
        shape["members"] = {member: shape["members"][member] for member in SHOWN[name]}
    return shape


def api():
    exported = {package: importlib.import_module(package).__all__ for package in PACKAGES}
    public = exported | {module: defined_in(module) for module in MODULES}
    names = [f"{module}:{name}" for module in public for name in public[module]] + list(DOCUMENTED)
    with scratch(HOME):
        given = {name: {"members": shapes.members(type(it))} for name, it in shapes.handed_out().items()}
    return {
        "exported": exported,
        "named": {name: shown(name, shapes.describe(shapes.find(name))) for name in names},
        "handed out": {name: shown(name, shape) for name, shape in given.items()},
    }


def finish_job(line, server):
    server.requests.clear()
    result = attempt(f"{line} --json")
    (row,) = json.loads(result.out)
    made = sorted(path.stem for path in Path("made").glob("*.yaml"))
    counts = {key: row[key] for key in ("run", "games", "finished", "scenarios", "failed") if key in row}
    games, calls = surveys.places(row["run"]), len(server.requests)
    return {"code": result.code, "row": counts, "games": games, "made": made, "calls": calls}


def answers(facts, server):
    game = facts["finished"]["side"]
    outputs = {name: line.replace("GAME", game) for name, line in surveys.JSON_OUTPUTS.items()}
    with scratch(HOME):
        listed = [{key: row[key] for key in row if key != "updated"} for row in rows("sessions")]
        facts |= {
            "listed": {row["id"]: row for row in listed},
            "links": cli("study links study.yaml --count 2"),
        }
        facts["verdicts"] = rows(f"review status {surveys.ESPRESSO}")
        scores, columns, newcomer = surveys.scores(), surveys.columns(), surveys.newcomer_ids()
    return {
        "api": api(),
        "commands": surveys.commands(),
        "packs": {name: surveys.pack_words(name) for name in surveys.PACKS},
        "outputs": {"json": each(surveys.json_keys, outputs, HOME), "columns": columns},
        "ids": {
            "runs": each(surveys.run_ids, surveys.NEW_RUNS),
            "planned": each(
                lambda line: {k: rows(line)[0][k] for k in ("run", "games")}, surveys.PLANNED_RUNS
            ),
            "imports": each(surveys.import_ids, surveys.IMPORTS),
            "newcomer": newcomer,
        },
        "jobs": each(lambda line: finish_job(line, server), surveys.UNFINISHED_JOBS, HOME),
        "home": facts,
        "scores": scores,
    }


def main():
    if HOME.exists() or PINNED.exists():
        sys.exit("The release has been recorded, and its record is never rewritten.")
    for file, settings in (("run.yaml", RunSettings), ("study.yaml", Design)):
        assert set(yaml.safe_load((INPUTS / file).read_text("utf-8"))) == set(settings.model_fields)
    with serving() as server:
        with scratch():
            facts = record_home.write(server)
            shutil.copytree("home", HOME, ignore=shutil.ignore_patterns("cache", "catalog", "locks"))
            shutil.copy("shared-game.json", INPUTS)
        found = answers(facts, server)
    PINNED.mkdir()
    for name, answer in found.items():
        (PINNED / f"{name}.json").write_text(json.dumps(answer, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()
