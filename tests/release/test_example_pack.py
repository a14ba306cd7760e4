"""The release's example pack, found through its entry point as an installed one is."""

import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]
PROGRAM = """
import json
import sessions
from scenario_packs import check_scenarios, get_pack

outcome = sessions.run("cups", "baseline", repeats=4)
pack, games = get_pack("cups"), sessions.load_games()
print(json.dumps({
    "checked": [each.ok for each in check_scenarios("cups")],
    "finished": outcome.finished,
    "drawn": all(pack.card(game) and pack.panel(game, "hider", "xray") for game in games),
    "reported": [row["n"] for row in sessions.report().records() if row["metric"] == "found"],
}))
"""


def test_it_loads_plays_and_is_reported(inputs):
    site = Path("example-pack").absolute()
    groups = tomllib.loads((site / "pyproject.toml").read_text("utf-8"))["project"]["entry-points"]
    info = site / "otherminds_cups-0.1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: otherminds-cups\nVersion: 0.1.0\n")
    (info / "entry_points.txt").write_text(
        f"[otherminds.packs]\ncups = {groups['otherminds.packs']['cups']}\n"
    )
    env = {**os.environ, "PYTHONPATH": os.pathsep.join([str(ROOT), str(site)])}
    done = subprocess.run([sys.executable, "-c", PROGRAM], env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == {"checked": [True], "finished": 4, "drawn": True, "reported": [4]}
