"""`otherminds demo`"""

from typing import Annotated

import typer

from screens import app
from screens.cli import flags
from screens.cli.launch import need_terminal, settings_for
from screens.cli.output import table
from screens.replay.screen import ReplayScreen
from screens.replay.show import Show
from sessions.store import Store
from sessions.transfer.demos import DEMOS, demo_path
from sessions.transfer.portable import read


def command(
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME]", help=f"The one to start with: {', '.join(DEMOS)}.")
    ] = None,
    listed: Annotated[bool, typer.Option("--list", help="Name the demos, and play none.")] = False,
    player: flags.Player = None,
) -> None:
    """Watch a few short games, with no model, network or key.

    They are model-played illustrations with scripted lines, and show no real model's or person's play.
    Space pauses, n plays the next and q leaves.
    """
    if listed:
        table(DEMOS.items(), ("NAME", "SHOWS"))
        return
    paths = dict.fromkeys(map(demo_path, DEMOS if name is None else [name, *DEMOS]))
    need_terminal()
    first, *rest = (Show(read(path)) for path in paths)
    code = app.run(Store(), settings_for(player), opening=lambda: ReplayScreen(first, True, True, rest))
    raise typer.Exit(code)
