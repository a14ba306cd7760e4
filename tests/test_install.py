"""A wheel and a git URL each install outside the checkout, and there play a game in the real app.

Building fetches the build backend. The libraries are borrowed from the running environment.
"""

import json
import os
import shutil
import subprocess
import sysconfig
import venv
from pathlib import Path

import pytest

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")]

ROOT = Path(__file__).parents[1]
PACKAGES = ("playground", "scenario_packs", "sessions", "screens")
SPEECH = "Too dear"
GAME = f"""
import asyncio, sys

import playground, scenario_packs, screens, sessions
from playground.prompting.prompts import Prompts
from screens.app import OthermindsApp
from sessions.play.live import Choices, LiveGame
from sessions.store.settings import Settings
from sessions.store import Store
from textual.screen import ModalScreen
from textual.widgets import TextArea

for package in (playground, scenario_packs, screens, sessions):
    assert package.__file__.startswith(sys.prefix), package.__file__
store = Store()
listed = scenario_packs.find_scenario("side/espresso-machine")
live = LiveGame.start(store, listed, Choices("Ann", "baseline"))
assert "You are Sam" in Prompts().messages(live.game.view(live.seat), live.game.ask)[0].content


async def main():
    app = OthermindsApp(store, Settings(), live)
    async with app.run_test(size=(120, 36)) as pilot, asyncio.timeout(120):

        async def until(condition):
            await pilot.pause()
            while not condition():
                await pilot.pause()

        await until(lambda: isinstance(app.focused, TextArea))
        await pilot.press(*{SPEECH!r}, "enter")
        await until(lambda: live.game.turn == 3)
        await pilot.press(*"/walk", "enter")
        await until(lambda: live.session.finished or isinstance(app.screen, ModalScreen))
        if not live.session.finished:
            await pilot.press("y")
        await until(lambda: live.session.finished)


asyncio.run(main())
"""


def run(*command, cwd=None):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def shipped(folder):
    files = (path for package in PACKAGES for path in (folder / package).rglob("*") if path.is_file())
    return {path.relative_to(folder) for path in files if "__pycache__" not in path.parts}


@pytest.fixture
def tree(tmp_path):
    """A committed copy of the working tree's sources."""
    tree = tmp_path / "tree"
    for package in PACKAGES:
        shutil.copytree(ROOT / package, tree / package, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, tree)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")
    for step in (("init",), ("add", "."), (*author, "commit", "-m", "Copy")):
        run("git", *step, cwd=tree)
    return tree


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_plays_a_game(tmp_path, tree, source):
    folder = tmp_path / "env"
    venv.create(folder, with_pip=True, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": folder, "platbase": folder})
    python, otherminds, site = (
        Path(paths["scripts"], "python"),
        Path(paths["scripts"], "otherminds"),
        Path(paths["purelib"]),
    )
    if source == "wheel":
        run(python, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path / "dist", tree)
        (target,) = (tmp_path / "dist").glob("*.whl")
    else:
        target = f"git+{tree.as_uri()}"
    run(python, "-m", "pip", "install", "--no-deps", target)
    # A folder named in a .pth file has its own .pth files ignored, so the checkout stays out of reach.
    (site / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    assert shipped(site) == shipped(tree)

    run(python, "-c", GAME)
    (game,) = json.loads(run(otherminds, "sessions", "--json"))
    assert (game["status"], game["moves"]) == ("finished", 3)
    values = [row["value"] for row in json.loads(run(otherminds, "show", game["id"], "--json"))]
    assert SPEECH in values and "walk_away" in values
